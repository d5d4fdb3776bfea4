import * as assert from 'uvu/assert';
import { explain, runScenario } from '../../../sim/index.js';
import { builtInNames } from '../../../sim/scenario/file/plan.io.js';
import { tests } from '../../harness/suite.js';

const test = tests();

for (const name of builtInNames()) {
  test(`${name} passes in virtual time`, async () => {
    const result = await runScenario(name);
    assert.is(result.verdict, 'pass', explain(result));
    assert.is(result.scenario, name);
    assert.ok(result.faultsFired >= (name === 'chaos' ? 10 : result.faults.length));
  });
}

test.run();
