import * as assert from 'uvu/assert';
import { runScenario } from '../../../../sim/index.js';
import { planOf } from '../../../../sim/scenario/file/plan.io.js';
import { variedBy } from '../../../../sim/scenario/file/variations.js';
import { tests } from '../../../harness/suite.js';
import { small } from '../small.js';

const test = tests();
const writes = { writes: { set: 'users', rate: 20, 'lasting-ttl': true } };
const varied = (scenario) => Array.from({ length: 200 }, (_, seed) => variedBy(scenario, seed));

test('each variation is in about its share of the seeds, whatever the others do', () => {
  const variations = [
    { chance: '25%', cluster: { replicas: 3 } },
    { chance: '50%', workloads: [writes] },
  ];
  const mixes = varied(small({ variations })).map(
    ({ cluster, workloads }) => `${cluster.replicas} ${workloads.length}`,
  );
  for (const [mix, expected] of Object.entries({ '2 1': 75, '2 2': 75, '3 1': 25, '3 2': 25 }))
    assert.ok(Math.abs(mixes.filter((each) => each === mix).length - expected) < 20, mix);
});

test('a flag overrides every variation', () => {
  const { scenario } = planOf('everything', { replicas: 2, storage: 'disk' });
  assert.ok(
    varied(scenario).every(({ cluster }) => cluster.replicas === 2 && cluster.storage === 'disk'),
  );
});

test('a variation that some seed could not run is refused, by its place', () => {
  const plan =
    (...variations) =>
    () =>
      planOf(small({ variations: variations.map((each) => ({ chance: '1%', ...each })) }));
  assert.throws(
    plan({ workloads: [{ reads: { set: 'other' } }] }),
    /variations.0.workloads.0.reads.set: "data" has no set/,
  );
  assert.throws(
    plan({ workloads: [writes] }, { workloads: [{ writes: { set: 'users' } }] }),
    /may take all of these. Give "lasting-ttl"/,
  );
});

test('a run tells which features met on one record', async () => {
  const data = [
    { set: 'users', generate: 10 },
    { set: 'apart', generate: 10 },
  ];
  const workloads = [
    writes,
    { backup: { set: 'users', start: '500ms' } },
    { scan: { set: 'apart' } },
  ];
  const { verdict, pairs } = await runScenario(small({ data, workloads, duration: '1s' }));
  assert.equal([verdict, pairs], ['pass', ['backup + ttl', 'backup + writes', 'ttl + writes']]);
});

test.run();
