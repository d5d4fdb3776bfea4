import * as assert from 'uvu/assert';
import { explain, runScenario } from '../../../sim/index.js';
import { ownBuiltIns } from '../../harness/built-ins.js';
import { tests } from '../../harness/suite.js';

const test = tests();

for (const name of ownBuiltIns()) {
  test(`${name} passes in virtual time`, async () => {
    const result = await runScenario(name);
    assert.is(result.verdict, 'pass', explain(result));
    assert.is(result.scenario, name);
    // What chaos draws is optional: a fault may find no safe moment, or its state may not occur.
    const needed = result.faults.filter(({ optional }) => !optional).length;
    assert.ok(result.faultsFired >= (name === 'chaos' ? 10 : Math.max(1, needed)));
  });
}

test.run();
