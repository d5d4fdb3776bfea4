import assert from 'node:assert/strict';
import { explain, runScenario } from '../../../../sim/index.js';
import { tests } from '../../../harness/suite.js';
import { small } from '../small.js';

const test = tests();

test('a paged scan survives two crashes in its second page', async () => {
  const result = await runScenario(
    small({
      data: [{ set: 'users', generate: 400 }],
      workloads: [{ scan: { set: 'users', page: 100, rps: 100 } }],
      faults: ['1500ms', '2s'].map((at) => ({ at, do: 'crash-consumer', for: '100ms' })),
    }),
  );
  assert.equal(result.verdict, 'pass', explain(result));
});

test.run();
