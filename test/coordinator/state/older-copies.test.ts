import assert from 'node:assert/strict';
import { COORDINATOR } from '../../../proto/base/methods.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, holdersOf, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();
const DISK = { storage: 'disk' };
const NODES = ['n1', 'n2', 'n3'];

/** Takes a snapshot among 200 records, then deletes some and adds others. Gives the keys left. */
async function changeAfterSnapshot({ cluster, client, runtime }, node) {
  await fill(client, 200);
  await cluster.fault({ do: 'snapshot', node });
  const keys = await fill(client, 400);
  await Promise.all(keys.splice(0, 100).map((key) => client.delete('users', key)));
  await runtime.sleep('300ms');
  return keys;
}

const keptOut = (cluster) => cluster.admin.until(({ nodes }) => nodes[0].outdated, '10s');

async function expectNoScan(client) {
  const error = await failureOf(client.count('users', { timeout: '3s' }));
  assert.equal(error.code, 'TIMEOUT');
}

for (const [shape, options] of Object.entries({
  'three nodes': {},
  'two nodes': { nodes: 2 },
  'two nodes at min-copies 2': { nodes: 2, minCopies: 2 },
})) {
  test(`of ${shape}, one that returns with an older folder is refilled`, () =>
    simulate({ ...DISK, ...options }, async (rig) => {
      const { cluster, client } = rig;
      const keys = await changeAfterSnapshot(rig, 'n1');
      await cluster.fault({ do: 'roll-back', node: 'n1' });
      await cluster.admin.until(({ nodes }) => nodes[0].outdated);
      await cluster.admin.until(({ nodes, settled }) => settled && nodes[0].copies > 0);
      if (!options.minCopies) await cluster.kill('n2');
      assert.deepEqual(await keysOf(client), keys);
    }));
}

test('while the other holders are down, an older folder serves nothing', () =>
  simulate(DISK, async (rig) => {
    const { cluster, client } = rig;
    const keys = await changeAfterSnapshot(rig, 'n1');
    await Promise.all(NODES.map((node) => cluster.kill(node)));
    await cluster.admin.until(({ nodes }) => nodes.every(({ state }) => state === 'down'));
    await cluster.fault({ do: 'roll-back', node: 'n1' });
    assert.equal((await keptOut(cluster)).settled, false);
    await expectNoScan(client);
    await assert.rejects(cluster.admin.revive({ older: true }), /has a current copy/);
    await Promise.all(['n2', 'n3'].map((node) => cluster.restart(node)));
    assert.deepEqual(await keysOf(client), keys);
  }));

test('with one replica, an older folder is found after a full stop, and can be accepted', () =>
  simulate({ ...DISK, replicas: 1 }, async (rig) => {
    const { cluster, client } = rig;
    await changeAfterSnapshot(rig, 'n1');
    await Promise.all(['coordinator', ...NODES].map((name) => cluster.kill(name)));
    await cluster.fault({ do: 'roll-back', node: 'n1' });
    await Promise.all(['coordinator', 'n2', 'n3'].map((name) => cluster.restart(name)));
    await keptOut(cluster);
    await expectNoScan(client);
    await assert.rejects(cluster.admin.settled({ timeout: '1s' }), /n1 has an older copy/);

    const revived = await cluster.admin.revive({ older: true });
    assert.equal(revived.length, (await cluster.status()).nodes[0].copies);
    await cluster.settled();
    for await (const { key, partition } of client.scan('users'))
      assert.ok(revived.includes(partition) ? key < 200 : key >= 100);
    assert.ok((await keysOf(client)).some((key) => key < 100));
  }));

for (const writes of [1, 60]) {
  test(`an older folder that lacks ${writes} writes of which the coordinator never heard is found by its peers`, () =>
    simulate({ ...DISK, partitions: 8 }, async ({ cluster, client, runtime }) => {
      await fill(client, 100);
      await runtime.sleep('1s');
      await cluster.kill('coordinator');
      await cluster.fault({ do: 'snapshot', node: 'n1' });
      // One write for each partition reaches n1 both as a primary and as a backup.
      const written = new Map();
      for await (const { key, partition } of client.scan('users')) written.set(partition, key);
      for (let n = 1; n <= writes; n++)
        for (const key of written.values()) await client.put('users', key, { n });
      await Promise.all(NODES.map((node) => cluster.kill(node)));
      await cluster.fault({ do: 'roll-back', node: 'n1' });
      await Promise.all(['coordinator', 'n2', 'n3'].map((name) => cluster.restart(name)));
      await runtime.sleep('3s');
      await cluster.settled();
      assert.deepEqual(cluster.crashes, []);
      for (const node of ['n2', 'n3']) {
        await cluster.kill(node);
        assert.equal(await client.count('users', { where: `n == ${writes}` }), written.size);
        await cluster.restart(node);
        await cluster.settled();
      }
    }));
}

test('a node that only restarts, however often and under whatever writes, is never kept out', () =>
  simulate({ ...DISK, replicas: 1 }, async ({ cluster, client, runtime }) => {
    for (let round = 0; round < 8; round++) {
      const writing = fill(client, 300);
      await runtime.sleep(round);
      await cluster.restart(round % 3 === 2 ? 'coordinator' : 'n1');
      await writing;
    }
    assert.equal((await keysOf(client)).length, 300);
  }));

for (const [how, storage, stopped] of [
  ['running nodes', 'memory', []],
  ['the disks of nodes that were stopped', 'disk', ['n1', 'n3', 'n4']],
]) {
  test(`a coordinator with an older state rebuilds the map and the catalog from ${how}`, () =>
    simulate({ storage }, async ({ cluster, client, runtime }) => {
      await fill(client, 100);
      await client.jobs.run('users', { operations: [{ op: 'add', bin: 'n', value: 1 }], rps: 50 });
      await cluster.fault({ do: 'snapshot', node: 'coordinator' });
      await cluster.addNode();
      await cluster.removeNode('n2');
      await client.jobs.wait((await client.jobs.list())[0].id);
      await client.admin.catalog.setDefaultTtl('cache', '1h');
      await cluster.configure({ concurrentCopies: 7 });
      // The command waits only for the coordinator's disk, which is about to go back.
      await runtime.sleep('300ms');
      await cluster.kill('coordinator');
      await Promise.all(stopped.map((node) => cluster.kill(node)));

      await cluster.fault({ do: 'roll-back', node: 'coordinator' });
      for (const node of stopped) await cluster.restart(node);
      await cluster.settled({ timeout: '20s' });
      const { nodes, settings } = await cluster.status();
      assert.deepEqual(
        nodes.map(({ state }) => state),
        ['active', 'left', 'active', 'active'],
      );
      assert.equal(settings.concurrentCopies, 7);
      assert.equal((await client.admin.catalog.namespaces())[0].defaultTtl, 3600);
      await cluster.kill('n3');
      assert.equal(await cluster.client().count('users', { where: 'n == 1' }), 100);
      await fill(client, 200);
    }));
}

test('it says which node it waits for, through a restart, and can give that node up', () =>
  simulate(DISK, async ({ cluster, client, runtime }) => {
    await cluster.fault({ do: 'snapshot', node: 'coordinator' });
    await cluster.addNode();
    await cluster.settled();
    const keys = await fill(client, 200);
    await Promise.all(['coordinator', 'n4'].map((name) => cluster.kill(name)));
    await cluster.fault({ do: 'roll-back', node: 'coordinator' });
    await runtime.sleep('1s');
    await cluster.restart('coordinator');
    await runtime.sleep('1s');
    await assert.rejects(cluster.admin.status(), /older copy.*waits for n4.*remove n4 --force/);
    await cluster.admin.removeNode('n4', { force: true });
    await cluster.admin.settled({ timeout: '20s' });
    assert.deepEqual(await keysOf(client), keys);
  }));

test('a damaged copy is not used, and is refilled from a good one', () =>
  simulate({ ...DISK, nodes: 2, partitions: 2 }, async ({ cluster, client, runtime }) => {
    const keys = await fill(client, 200);
    for (const partition of [0, 1]) runtime.simulation.damage('n1', partition);
    await cluster.restart('n1');
    await cluster.settled();
    assert.deepEqual((await cluster.status()).nodes[0].damaged, [0, 1]);
    await cluster.kill('n2');
    assert.deepEqual(await keysOf(client), keys);
  }));

test('a damaged copy waits for a good one that is down', () =>
  simulate({ ...DISK, nodes: 2, partitions: 1 }, async ({ cluster, client, runtime }) => {
    const keys = await fill(client, 200);
    await Promise.all([cluster.kill('n1'), cluster.kill('n2')]);
    runtime.simulation.damage('n1', 0);
    await cluster.restart('n1');
    await expectNoScan(client);
    await cluster.restart('n2');
    assert.deepEqual(await keysOf(client), keys);
  }));

test('a partition whose only copy is damaged is lost, until it is revived', () =>
  simulate({ ...DISK, replicas: 1, partitions: 1 }, async ({ cluster, client, runtime }) => {
    await fill(client, 10);
    const [holder] = await holdersOf(cluster, 0);
    runtime.simulation.damage(holder, 0);
    await cluster.restart(holder);
    assert.equal((await failureOf(client.get('users', 1))).code, 'PARTITION_LOST');
    assert.deepEqual(await cluster.revive(), [0]);
    await cluster.settled();
    assert.deepEqual(await fill(client, 1), await keysOf(client));
  }));

test('marks that are stored on request cover the last write of a steady load', () =>
  simulate({ ...DISK, replicas: 1 }, async ({ cluster, client, runtime }) => {
    for (let round = 0; round < 30; round++) {
      await fill(client, 50);
      await runtime.sleep('250ms');
    }
    await cluster.fault({ do: 'snapshot', node: 'n1' });
    await fill(client, 50);
    await callUnary(runtime.host, cluster.coordinator, COORDINATOR.storeMarks, {}, 3000);
    await Promise.all(['coordinator', ...NODES].map((name) => cluster.kill(name)));
    await cluster.fault({ do: 'roll-back', node: 'n1' });
    await cluster.restart('coordinator');
    await keptOut(cluster);
  }));

test.run();
