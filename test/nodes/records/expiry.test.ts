import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isSweepDue, markExpiry, sweepExpired } from '../../../nodes/records/expiry.js';
import { WriteBatch } from '../../../nodes/replication/write-batch.js';
import { MemoryStore } from '../../../nodes/storage/memory-store.js';
import { ROW_KIND } from '../../../proto/encoding/keys.js';
import { stampRecord } from '../../../proto/encoding/record-format.js';
import { failureOf, tests } from '../../harness/suite.js';
import { ANY_SKEW, fill, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();

const stored = (runtime) =>
  [...runtime.stores().values()].reduce((sum, { size }) => sum + size.records, 0);

test("0 takes the namespace's default, -1 never expires, and -2 keeps the expiry", () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    const ttlAfter = async (key, ttl, set = 'cache.pages') => {
      await client.put(set, key, { n: 1 }, { ttl });
      return (await client.get(set, key)).ttl;
    };
    assert.equal(await ttlAfter('early'), -1);
    await client.admin.catalog.setDefaultTtl('cache', '100s');
    await cluster.fault({ do: 'restart', node: 'coordinator' });
    await cluster.addNode();
    await cluster.settled();

    assert.equal(await ttlAfter('early', -2), -1);
    assert.equal(await ttlAfter(1), 100);
    assert.equal(await ttlAfter(2, 0), 100);
    assert.equal(await ttlAfter(3, 'keep'), 100);
    assert.equal(await ttlAfter(4, -1), -1);
    assert.equal(await ttlAfter(1, 0, 'cached.pages'), -1);
    await runtime.sleep('3s');
    assert.equal(await ttlAfter(1, -2), 97);
    assert.equal(await ttlAfter(2), 100);
    await client.admin.catalog.setDefaultTtl('cache', 'never');
    assert.equal(await ttlAfter(2), -1);
  }));

test('a TTL past the cap fails the whole write with code 4', () =>
  simulate({ nodes: 1 }, async ({ client }) => {
    await client.put('users', 1, { n: 1 }, { ttl: 315_360_000 });
    const error = await failureOf(client.put('users', 1, { n: 2 }, { ttl: 315_360_001 }));
    assert.equal(error.resultCode, 4);
    const { bins, ttl } = await client.get('users', 1);
    assert.deepEqual([bins, ttl], [{ n: 1 }, 315_360_000]);
  }));

test('an expiry past the cap is refused by the client, and by a node if the client is wrong', () =>
  simulate({ nodes: 1 }, async ({ cluster, client, runtime }) => {
    const put = (pastCapMs) => {
      const expiry = new Date(runtime.host.now() + 315_360_000_000 + pastCapMs);
      return client.putMany('users', [{ key: pastCapMs, bins: {}, expiry }]);
    };
    await put(0);
    assert.match((await failureOf(put(1000))).message, /Nothing was written.*ten years/);
    await cluster.fault({ do: 'skew', node: 'client', by: '3d' });
    assert.equal((await failureOf(put(2 * 86_400_000))).resultCode, 4);
    assert.deepEqual(await keysOf(client), [0]);
  }));

test('expired records are swept from every copy, also after a failover', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    await fill(client, 50, 'lasting');
    await client.admin.catalog.setDefaultTtl('cache', 2);
    await fill(client, 200, 'cache.pages');
    await client.put('cache.pages', 'later', { n: 1 }, { ttl: 25 });
    await cluster.kill('n1');
    await cluster.addNode();
    await cluster.settled();
    await runtime.sleep('18s');
    assert.equal(stored(runtime), 2 * 51);
    await runtime.sleep('24s');
    assert.equal(stored(runtime), 2 * 50);
  }));

test('a record that a fast clock has reported expired stays gone under a slow one', async () => {
  const looks = [
    (client) => client.get('users', 1),
    async (client) => (await keysOf(client))[0],
    async (client) => (await client.admin.catalog.sets())[0],
  ];
  for (const look of looks) {
    await simulate({ partitions: 1, settings: ANY_SKEW }, async ({ cluster, client }) => {
      await client.put('users', 1, { n: 1 }, { ttl: '1m' });
      const primary = (await client.admin.map()).primaryOf(0).id;
      await cluster.fault({ do: 'skew', node: primary, by: '2m' });
      assert.equal(await look(client), undefined);
      await cluster.kill(primary);
      await cluster.settled();
      for (const again of looks) assert.equal(await again(client), undefined);
    });
  }
});

test('a sweep among writes deletes no live record, and leaves no expired one unmarked', () => {
  const write = fc.record({ key: fc.nat(7), ttl: fc.nat(4) });
  const batches = fc.array(fc.array(fc.oneof(write, fc.constant('sweep')), { maxLength: 4 }), {
    maxLength: 30,
  });
  const keyOf = (key) => Buffer.of(ROW_KIND.RECORD, key);
  // Large enough that a sweep takes several batches.
  const value = Buffer.alloc(200_000);
  const holds = (steps) => {
    const store = new MemoryStore();
    const expiries = new Map();
    let timeMs = 0;
    const commit = (batch) => {
      const writeBatch = new WriteBatch(store, 0, ++timeMs);
      for (const step of batch) {
        if (step === 'sweep') {
          sweepExpired({ store }, writeBatch, (key) => writeBatch.delete(key));
          continue;
        }
        const expiryMs = step.ttl && timeMs + step.ttl;
        stampRecord(value, 0, 1, timeMs, expiryMs);
        writeBatch.put(keyOf(step.key), value);
        if (expiryMs) markExpiry(writeBatch, expiryMs);
        expiries.set(step.key, expiryMs || Infinity);
      }
      store.apply(0, { mutations: writeBatch.mutations, state: {} });
      for (const [key, expiryMs] of expiries) {
        const isStored = store.get(0, keyOf(key)) !== undefined;
        assert.ok(expiryMs > timeMs ? isStored : !isStored || isSweepDue(store, 0, timeMs));
      }
    };
    for (const batch of [...steps, ...Array(14).fill(['sweep'])]) commit(batch);
    assert.equal(isSweepDue(store, 0, Infinity), false);
  };
  fc.assert(fc.property(batches, holds), { seed: 1, numRuns: 60 });
});

test.run();
