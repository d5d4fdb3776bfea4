import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { explain, runScenario } from '../../sim/index.js';
import { tests } from '../harness/suite.js';

const test = tests();
const TIME_LIMIT_MS = 180_000;
const run = (name) => runScenario(`docs/examples/consumers/${name}.yaml`, { mode: 'processes' });

for (const name of ['backup', 'command-line', 'python']) {
  const passes = async () => {
    const result = await run(name);
    assert.equal(result.verdict, 'pass', explain(result));
    assert.ok(result.outputs[0].delivered >= 3200);
  };
  test(`the ${name} example gets each record once`, passes, TIME_LIMIT_MS);
}

test(
  'the wrong backup fails with duplicates, and says where it was killed',
  async ({ defer }) => {
    const result = await run('backup-wrong');
    assert.deepEqual(Object.keys(result.counts), ['duplicate-record']);
    defer(() => rmSync(dirname(result.logs), { recursive: true }));
    assert.match(explain(result), /It was killed after it wrote to the output, before it/);
    assert.doesNotMatch(explain(result), /virtual time/);
  },
  TIME_LIMIT_MS,
);

test.run();
