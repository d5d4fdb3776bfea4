import assert from 'node:assert/strict';
import { failureOf, tests } from '../../harness/suite.js';
import { ANY_SKEW, fill, holdersOf, keysOf, rowsOf, simulate } from '../../harness/virtual.js';

const test = tests();
const ADD_ONE = [{ op: 'add', bin: 'n', value: 1 }];
const SLOW_COPIES = { copyBandwidth: 20_000, chunkBytes: 512 };

for (const [then, act] of [
  ['the same primary', async () => {}],
  ['the backup, after a failover', (cluster, primary) => cluster.kill(primary)],
  [
    'a node that the partition has moved to',
    async (cluster) => {
      await cluster.admin.movePartition(0, await cluster.addNode());
      await cluster.settled();
    },
  ],
]) {
  test(`a write whose answer was lost is applied once when it is retried on ${then}`, () =>
    simulate({ partitions: 1 }, async ({ cluster, client, runtime }) => {
      await client.operate('s', 1, ADD_ONE);
      const [primary] = await holdersOf(cluster, 0);
      const before = rowsOf(runtime, primary, 0);
      await cluster.fault({ do: 'cut', from: primary, to: 'client' });
      const write = client.operate('s', 1, ADD_ONE);
      await runtime.sleep('100ms');
      assert.notDeepEqual(rowsOf(runtime, primary, 0), before);
      await act(cluster, primary);
      await cluster.fault({ do: 'reset', node: 'client' });
      await cluster.heal();
      assert.deepEqual(await write, { generation: 2, bins: { n: 2 } });
      assert.deepEqual((await client.get('s', 1)).bins, { n: 2 });
    }));
}

test('a write past its deadline is in doubt, and a read just times out', () =>
  simulate({ partitions: 1 }, async ({ cluster, client }) => {
    await client.put('s', 1, { n: 1 });
    await cluster.fault({ do: 'cut', to: 'client' });
    const error = await failureOf(client.operate('s', 1, ADD_ONE, { timeout: '5s' }));
    assert.deepEqual([error.code, error.inDoubt], ['IN_DOUBT', true]);
    assert.equal((await failureOf(client.get('s', 1, { timeout: '1s' }))).code, 'TIMEOUT');
    await cluster.heal();
    assert.deepEqual((await client.get('s', 1)).bins, { n: 2 });
  }));

test('a client whose clock is far behind still writes, once', () =>
  simulate({}, async ({ cluster, client }) => {
    await cluster.fault({ do: 'skew', node: 'client', by: '-10m' });
    assert.deepEqual(await client.operate('s', 1, ADD_ONE), { generation: 1, bins: { n: 1 } });
  }));

test('a deposed primary serves no stale read to a client that still believes in it', () =>
  simulate({ partitions: 1 }, async ({ cluster, client }) => {
    await client.put('s', 1, { n: 1 });
    const [primary] = await holdersOf(cluster, 0);
    await cluster.fault({ do: 'cut', between: ['client', 'coordinator'] });
    await cluster.fault({ do: 'isolate', node: primary, except: ['client'] });
    await cluster.client().put('s', 1, { n: 2 });
    assert.deepEqual((await client.get('s', 1)).bins, { n: 2 });
  }));

test('below min-copies a partition serves reads, and takes writes again once it is copied', () =>
  simulate({ nodes: 2, minCopies: 2, partitions: 1 }, async ({ cluster, client }) => {
    await client.put('s', 1, { n: 1 });
    await cluster.kill('n1');
    assert.deepEqual((await client.get('s', 1)).bins, { n: 1 });
    await assert.rejects(client.put('s', 2, { n: 1 }, { timeout: '1s' }), /min-copies/);
    await cluster.addNode();
    assert.deepEqual(await client.operate('s', 1, ADD_ONE), { generation: 2, bins: { n: 2 } });
  }));

test('writes and deletes during a slow copy reach the new node', () =>
  simulate({ nodes: 2, partitions: 1, settings: SLOW_COPIES }, async ({ cluster, client }) => {
    const keys = new Set(await fill(client, 300));
    await cluster.admin.movePartition(0, await cluster.addNode());
    let writes = 0;
    for (; (await holdersOf(cluster, 0))[0] !== 'n3'; writes++) {
      keys.add(1000 + writes).delete(writes);
      await client.put('users', 1000 + writes, { n: 1 });
      await client.delete('users', writes);
    }
    assert.ok(writes > 20);
    await cluster.kill((await holdersOf(cluster, 0))[1]);
    assert.deepEqual(await keysOf(client), [...keys]);
  }));

test('records deleted after they have moved stay deleted, also when they move back', () =>
  simulate({}, async ({ cluster, client }) => {
    const keys = await fill(client, 1000);
    await cluster.addNode();
    await cluster.settled();
    await Promise.all(keys.splice(0, 100).map((key) => client.delete('users', key)));
    assert.deepEqual(await keysOf(client), keys);
    await cluster.removeNode('n4');
    assert.deepEqual(await keysOf(client), keys);
  }));

test('a node that missed a write, and has not caught up, never says that it was not made', () =>
  simulate(
    { nodes: 2, partitions: 1, storage: 'disk', settings: SLOW_COPIES },
    async ({ cluster, client, runtime }) => {
      await fill(client, 500);
      await cluster.kill('n1');
      await client.put('users', 'x', { n: 1 });
      await cluster.restart('n1');
      await cluster.admin.until(({ migrations }) => migrations > 0);
      await runtime.sleep('200ms');
      await cluster.kill('n2');
      assert.equal((await failureOf(client.get('users', 'x'))).code, 'TIMEOUT');
      await cluster.restart('n2');
      assert.deepEqual((await client.get('users', 'x')).bins, { n: 1 });
    },
  ));

test('a record seen as expired stays gone on a new primary whose clock is slow', () =>
  simulate({ partitions: 1, settings: ANY_SKEW }, async ({ cluster, client, runtime }) => {
    const [primary, backup] = await holdersOf(cluster, 0);
    await cluster.fault({ do: 'skew', node: backup, by: '-30s' });
    await client.put('users', 1, { n: 1 }, { ttl: '30d' });
    await client.put('users', 1, { n: 1 }, { ttl: '1s' });
    await runtime.sleep('2s');
    assert.deepEqual(await keysOf(client), []);
    await cluster.kill(primary);
    assert.equal(await client.get('users', 1), undefined);
  }));

test.run();
