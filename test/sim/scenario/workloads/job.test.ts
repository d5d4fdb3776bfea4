import assert from 'node:assert/strict';
import { explain, runScenario } from '../../../../sim/index.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();
const scenario = (workloads, more = {}) => ({
  cluster: { nodes: 3, replicas: 2, partitions: 8 },
  data: [{ set: 'users', generate: 120 }],
  workloads,
  ...more,
});

test('filtered, aborted and failing jobs are checked beside every kind of write', async () => {
  const result = await runScenario(
    scenario(
      [
        { job: { namespace: 'test', rps: 40, where: 'age > 40', as: 'lua' } },
        { job: { set: 'users', rps: 20, 'abort-after': '1s' } },
        { job: { set: 'users', rps: 60, bin: 'name' } },
        { writes: { set: 'users', rate: 20 } },
      ],
      { faults: [{ when: { scan: '30%' }, do: 'kill', node: 'n2', for: '1s' }] },
    ),
  );
  assert.equal(result.verdict, 'pass', explain(result));
  const job = (name) => result.jobs.find((each) => each.name === name);
  assert.ok(job('job 1').changed > 0 && job('job 1').changed < job('job 1').examined);
  assert.equal(job('job 2').state, 'aborted');
  assert.ok(job('job 3').failed > 50);
});

test('a fault that misses every job leaves the run inconclusive', async () => {
  const faults = [{ at: '5s', do: 'add-node' }];
  const result = await runScenario(scenario([{ job: { set: 'users' } }], { faults }));
  assert.match(result.doubts.join(), /Nothing overlapped/);
});

test('a job that could not be checked is refused', async () => {
  for (const [workloads, cause] of [
    [[{ job: { set: 'users', where: 'lastUpdate() > 0' } }], /lastUpdate/],
    [[{ job: { set: 'users' } }, { expiring: { set: 'users' } }], /expire/],
  ])
    assert.match((await failureOf(runScenario(scenario(workloads)))).message, cause);
});

test('a Lua job and a scan outlast the loss of the calls that steer them', async () => {
  const faults = ['Fetch', 'Tally', 'Show', 'Follow'].flatMap((method) => [
    { at: '0s', do: 'drop', method },
    { at: '0s', do: 'fail', method },
  ]);
  const workloads = [
    { job: { set: 'users', rps: 10, as: 'lua' } },
    { scan: { set: 'users', rps: 10 } },
  ];
  const result = await runScenario(scenario(workloads, { faults }));
  assert.equal(result.verdict, 'pass', explain(result));
  assert.equal(result.jobs[0].changed, 120);
});

test.run();
