import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { explain, runScenario } from '../../../sim/index.js';
import { tests } from '../../harness/suite.js';
import { faultsOf, small } from './small.js';

const test = tests();
const WRITES = { writes: { set: 'users', rate: 20 } };

async function passing(scenario, options) {
  const result = await runScenario(scenario, options);
  assert.is(result.verdict, 'pass', explain(result));
  return result;
}

test('chaos and the entries that it drew give one trace, and another seed another', async () => {
  const scenario = small({
    duration: '6s',
    workloads: [WRITES],
    faults: [{ do: 'chaos', count: 8 }],
  });
  const drawn = await passing(scenario, { seed: 3 });
  const listed = await passing({ ...scenario, faults: drawn.faults }, { seed: 3 });
  assert.is(listed.traceHash, drawn.traceHash);
  assert.is.not((await passing(scenario, { seed: 4 })).traceHash, drawn.traceHash);
});

test('a run lasts until its timed faults have fired and been undone', async () => {
  const faults = [{ at: '5s', do: 'cut', between: ['n1', 'n2'], for: '1s', every: '2s', times: 2 }];
  const { timeline } = await passing(small({ workloads: [WRITES], faults }));
  assert.equal(
    timeline.faults.map(({ atMs, untilMs }) => [Math.round(atMs), Math.round(untilMs)]),
    [
      [5000, 6000],
      [7000, 8000],
    ],
  );
});

test('a progress trigger fires at its record', async () => {
  const faults = [{ when: { scan: '50%' }, do: 'pause', node: 'n1', for: '100ms' }];
  const { timeline } = await passing(small({ faults }));
  assert.is(
    timeline.faults[0].atMs,
    timeline.scans.find(({ delivered }) => delivered === 100).atMs,
  );
});

test('a state trigger hits the role in the very transition that fired it', async () => {
  const when = { machine: 'migration', state: 'handoff', node: 'n3' };
  const faults = [
    { at: '100ms', do: 'move', partition: 0, to: 'n3' },
    { when, do: 'cut', between: ['source', 'target'], for: '500ms' },
  ];
  // With several migrations, the coordinator may hear first of another than the one that fired.
  const cluster = { nodes: 3, replicas: 2, partitions: 1 };
  const result = await passing(small({ cluster, faults }));
  const { fault, atMs } = result.timeline.faults[1];
  const handoff = result.timeline.transitions.find(({ to }) => to === 'handoff');
  assert.equal(fault.between, [handoff.source, 'n3']);
  const cleanup = result.timeline.transitions.find(
    ({ to, partition }) => to === 'cleanup' && partition === handoff.partition,
  );
  assert.ok(cleanup.atMs >= atMs + 500, 'the cut came before the handoff was over');
});

test("a partition's primary and backup can be named", async () => {
  const faults = ['primary', 'backup'].map((node) => ({
    at: '1s',
    do: 'pause',
    node,
    partition: 5,
    for: '50ms',
  }));
  const result = await passing(small({ faults }));
  const { primary, inSync } = result.timeline.maps[0].assignments[5];
  const backup = inSync.find((node) => node !== primary);
  assert.equal(faultsOf(result), [`pause ${primary}`, `pause ${backup}`]);
});

test('a fault that never fires, cannot land or meets no work is inconclusive', async () => {
  const cases = [
    [
      [{ when: { machine: 'migration', state: 'handoff' }, do: 'add-node' }],
      'No migration entered handoff',
    ],
    [
      [
        { at: '1s', do: 'kill', node: 'n1' },
        { at: '1.5s', do: 'pause', node: 'n1' },
      ],
      'The fault "pause" never fired. Cannot pause n1',
    ],
    [
      [
        { at: '1s', do: 'kill', node: 'n1' },
        { at: '1.5s', do: 'kill', node: 'n1' },
      ],
      'Fault 2 (kill) never fired.',
    ],
    [[{ at: '0s', do: 'drop', method: 'Put' }], 'met no call of Put'],
    [[{ at: '5s', do: 'add-node' }], 'Nothing overlapped fault 1'],
  ];
  for (const [faults, doubt] of cases) {
    const result = await runScenario(small({ faults }));
    assert.is(result.verdict, 'inconclusive');
    assert.match(result.doubts.join(), doubt);
  }
});

test('counts are work that a fault can overlap', async () => {
  const faults = [{ at: '1s', do: 'pause', node: 'n1', for: '100ms' }];
  await passing(small({ workloads: [{ count: { set: 'users' } }], faults }));
});

test('destroying every copy fails as that, unless it is expected', async () => {
  const faults = ['n1', 'n2'].map((node) => ({ at: '500ms', do: 'kill', node }));
  const result = await runScenario(small({ faults }));
  assert.equal(Object.keys(result.counts), ['too-many-copies-lost']);
  assert.ok((await passing(small({ faults, expect: { loss: true } }))).lostPartitions.length > 0);
  await passing(small({ faults }), { storage: 'disk' });
  await passing(
    small({
      workloads: [WRITES],
      faults: faults.map((entry) => ({ ...entry, for: '1s', safe: true })),
    }),
  );
});

test('an expected violation that does not occur fails the run', async () => {
  const { violations } = await runScenario(small({ expect: { violation: 'missing-record' } }));
  assert.equal(
    violations.map(({ kind }) => kind),
    ['expected-violation-missing'],
  );
});

test('work that only healing lets finish fails a scenario that wants it done sooner', async () => {
  const faults = [{ at: '500ms', do: 'isolate', node: 'client' }];
  await passing(small({ faults }));
  const result = await runScenario(small({ faults, expect: { 'finish-unhealed': true } }));
  assert.match(
    explain(result),
    'While the faults were still on, the workload "scan" did not finish',
  );
  assert.match(explain(result), 'a write to each of partitions 0-7');
});

test('a crashed consumer goes back to its saved cursor, and is judged from there', async () => {
  const workloads = [{ scan: { set: 'users', rps: 100, page: 30, 'save-every': 70 } }];
  const result = await passing(
    small({ workloads, faults: [{ when: { scan: '50%' }, do: 'crash-consumer' }] }),
  );
  const counts = result.timeline.scans.map(({ delivered }) => delivered);
  assert.is(counts[counts.indexOf(100) + 1], 71);
  assert.is(result.scans[0].delivered, 200);
});

test("a data file is found from the scenario's folder, and the replay command is quoted", async ({
  defer,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'shardlab test-'));
  defer(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'mine.yaml');
  writeFileSync(join(folder, 'users.csv'), 'id,name\na,Ada\nb,Bo\na,Al\n');
  writeFileSync(
    path,
    JSON.stringify(small({ data: [{ set: 'users', file: 'users.csv', key: 'id' }] })),
  );
  const result = await passing(path, { seed: 9, nodes: 4 });
  assert.is(result.scans[0].delivered, 2);
  assert.is(result.replay, `shardlab run '${path}' --nodes 4 --seed 9`);
});

test.run();
