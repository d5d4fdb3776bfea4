import * as assert from 'uvu/assert';
import { explain, runScenario } from '../../../sim/index.js';
import { ownBuiltIns } from '../../harness/built-ins.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const TIME_LIMIT_MS = 180_000;

for (const name of ownBuiltIns()) {
  const run = async () => {
    const result = await runScenario(name, { mode: 'processes' });
    assert.is(result.verdict, 'pass', explain(result));
  };
  test(`${name} passes on real processes`, run, TIME_LIMIT_MS);
}

test.run();
