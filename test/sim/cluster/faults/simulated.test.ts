import assert from 'node:assert/strict';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill, holdersOf, keysOf, simulate } from '../../../harness/virtual.js';

const test = tests();
const DISK = { storage: 'disk', partitions: 1 };

test('a write whose reply is lost is applied once, and a command is left in doubt', () =>
  simulate({ partitions: 1 }, async ({ cluster, client, runtime }) => {
    await client.put('users', 1, { visits: 0 });
    await cluster.fault({ do: 'lose-reply', method: 'Exchange', count: 3 });
    const before = runtime.elapsedMs;
    const { bins } = await client.operate('users', 1, [{ op: 'add', bin: 'visits', value: 1 }]);
    assert.equal(bins.visits, 1);
    assert.ok(runtime.elapsedMs - before > 10, 'it was sent again');
    await cluster.fault({ do: 'lose-reply', method: 'Configure' });
    assert.equal(
      (await failureOf(client.admin.configure({ concurrentCopies: 7 }))).code,
      'IN_DOUBT',
    );
    assert.equal((await cluster.admin.map()).settings.concurrentCopies, 7);
  }));

test('a crash that waits for an unsynced commit loses it in some seeds', async () => {
  const records = new Set();
  for (let seed = 1; seed <= 6; seed++) {
    await simulate(
      { ...DISK, nodes: 1, replicas: 1, seed },
      async ({ cluster, client, runtime }) => {
        const killed = cluster.fault({ do: 'kill', node: 'n1', unsynced: true });
        await runtime.sleep('300ms');
        const failure = await failureOf(client.put('users', 1, {}, { timeout: '200ms' }));
        await killed;
        assert.ok(failure.inDoubt);
        records.add(runtime.stores().get('n1').size.records);
      },
    );
  }
  assert.deepEqual([...records].sort(), [0, 1]);
});

test("damage to a backup's copy is found though nobody reads it, and the copy is made anew", () =>
  simulate(DISK, async ({ cluster, client, runtime }) => {
    const keys = await fill(client, 200);
    const [primary, backup] = await holdersOf(cluster, 0);
    const damage = await cluster.fault({ do: 'damage', node: backup, partition: 0 });
    await runtime.sleep('2s');
    assert.equal(cluster.processes().find(({ id }) => id === backup).state, 'dead');
    await damage.undo();
    await cluster.settled();
    await cluster.restart(primary, { wipe: true });
    assert.deepEqual(await keysOf(client), keys);
  }));

test('writes and jobs go on once a backup has room again, though nothing else is sent to it', () =>
  simulate(DISK, async ({ cluster, client, runtime }) => {
    const [, backup] = await holdersOf(cluster, 0);
    const full = await cluster.fault({ do: 'fill-disk', node: backup });
    await fill(client, 10);
    assert.equal((await failureOf(client.put('users', 1, {}))).code, 'DISK_FULL');
    const { id } = await client.jobs.run('users', {
      operations: [{ op: 'add', bin: 'visits', value: 1 }],
    });
    await runtime.sleep('1s');
    await full.undo();
    assert.equal((await client.jobs.wait(id, { timeout: '3s' })).changed, 10);
  }));

test('a leader that has lost its lease changes nothing, and its successor has the state', () =>
  simulate({ coordinators: 2 }, async ({ cluster, runtime }) => {
    await cluster.configure({ concurrentCopies: 7 });
    await cluster.fault({ do: 'lose-lease' });
    assert.equal((await failureOf(cluster.configure({ concurrentCopies: 9 }))).code, 'IN_DOUBT');
    await runtime.sleep('1s');
    assert.equal(runtime.simulation.leader(), 'coordinator 2');
    assert.equal((await cluster.admin.map()).settings.concurrentCopies, 7);
    await cluster.heal();
    await cluster.kill('coordinator');
    await runtime.sleep('3s');
    assert.equal(runtime.simulation.leader(), 'coordinator');
    assert.equal((await cluster.admin.map()).settings.concurrentCopies, 7);
  }));

for (const [what, ask, code] of [
  ['an index', (client) => client.waitForIndex('users', 'aged'), 'INDEX_MISSING'],
  ['a table', (client) => client.describeTable('users'), 'UNREACHABLE'],
  ['a set', (client) => client.admin.catalog.describeSet('users'), 'UNREACHABLE'],
  ['a module', (client) => client.udf.functions('absent'), 'UNREACHABLE'],
  ['a set to drop', (client) => client.admin.catalog.dropSet('users'), 'IN_DOUBT'],
  ['a module to remove', (client) => client.udf.remove('absent'), 'IN_DOUBT'],
  ['a node to remove', (client) => client.admin.removeNode('n9'), 'IN_DOUBT'],
  ['a job to abort', (client) => client.jobs.abort(99), 'NOT_FOUND'],
  ['a job', (client) => client.jobs.show(99), 'NOT_FOUND'],
] as const) {
  test(`a leader that has lost its lease cannot say that ${what} is missing`, () =>
    simulate({ coordinators: 2, partitions: 4 }, async ({ cluster, client, runtime }) => {
      await cluster.fault({ do: 'lose-lease' });
      assert.equal((await failureOf(ask(client))).code, code);
      assert.equal(runtime.simulation.leader(), 'coordinator 2');
    }));
}

test('a leader confirms its map without making a new version of it', () =>
  simulate({ coordinators: 2, partitions: 4 }, async ({ cluster: { admin } }) => {
    const { version } = await admin.map();
    assert.equal((await admin.confirmedMap()).version, version);
  }));

test('a fault of a simulated disk or election is refused where there is none', () =>
  simulate({}, async ({ cluster }) => {
    await assert.rejects(
      cluster.fault({ do: 'damage', node: 'n1', partition: 0 }),
      /storage on disk/,
    );
    await assert.rejects(cluster.fault({ do: 'lose-lease' }), /coordinators: 2/);
  }));

test.run();
