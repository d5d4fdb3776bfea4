import * as assert from 'uvu/assert';
import { explain, runScenario } from '../../../sim/index.js';
import { builtInNames } from '../../../sim/scenario/file/plan.io.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const TIME_LIMIT_MS = 180_000;

for (const name of builtInNames()) {
  const run = async () => {
    const result = await runScenario(name, { mode: 'processes' });
    assert.is(result.verdict, 'pass', explain(result));
  };
  test(`${name} passes on real processes`, run, TIME_LIMIT_MS);
}

test.run();
