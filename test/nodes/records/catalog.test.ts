import assert from 'node:assert/strict';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, keysOf, simulate } from '../../harness/virtual.js';

const test = tests();

const countsOf = async ({ admin }) =>
  Object.fromEntries(
    (await admin.catalog.sets()).map(({ namespace, set, records }) => [
      `${namespace}.${set}`,
      records,
    ]),
  );

test('sets are listed with their live records, each counted once while partitions move', () =>
  simulate({ settings: { copyBandwidth: 5000 } }, async ({ cluster, client, runtime }) => {
    await fill(client, 300);
    await fill(client, 20, 'shop.orders.2026');
    await client.put('shop.carts', 1, { n: 1 }, { ttl: 1 });
    await client.put('shop.orders.2026', 1, { n: 1 }, { ttl: '1d' });
    await runtime.sleep('1s');
    await cluster.addNode();
    await cluster.fault({ do: 'pause', node: 'n1' });
    assert.deepEqual(await countsOf(client), { 'shop.orders.2026': 20, 'test.users': 300 });
    assert.equal((await client.admin.catalog.sets())[0].expiring, 1);
    await client.admin.catalog.setDefaultTtl('cache', '1h');
    assert.deepEqual(await client.admin.catalog.namespaces(), [
      { name: 'cache', defaultTtl: 3600, sets: 0, records: 0 },
      { name: 'shop', defaultTtl: -1, sets: 1, records: 20 },
      { name: 'test', defaultTtl: -1, sets: 1, records: 300 },
    ]);
  }));

test('a truncation takes its set or namespace, and spares the rest and what comes after', () =>
  simulate({}, async ({ cluster, client }) => {
    for (const set of ['a.x', 'a.xx', 'aa.x', 'b.x', 'b.y']) await fill(client, 50, set);
    await client.admin.catalog.truncate('a.x');
    await fill(client, 5, 'a.x');
    await client.admin.catalog.truncate({ namespace: 'b' });
    await cluster.addNode();
    await cluster.kill('n1');
    assert.deepEqual(await countsOf(client), { 'a.x': 5, 'a.xx': 50, 'aa.x': 50 });
    assert.deepEqual((await client.admin.map()).catalog.truncations, []);
  }));

test('a default TTL that cannot reach a partition is spread by the next coordinator', () =>
  simulate({ replicas: 1, storage: 'disk' }, async ({ cluster, client, runtime }) => {
    await fill(client, 100);
    const cut = await cluster.fault({ do: 'isolate', node: 'n2' });
    const error = await failureOf(
      client.admin.catalog.setDefaultTtl('test', '1h', { timeout: '5s' }),
    );
    assert.equal(error.code, 'IN_DOUBT');
    assert.match(error.message, /is recorded.*cannot be served/);
    const uncounted = await failureOf(client.admin.catalog.sets({ timeout: '1s' }));
    assert.deepEqual(uncounted.partitions, error.partitions);

    await cluster.fault({ do: 'restart', node: 'coordinator' });
    await cut.undo();
    await runtime.sleep('10s');
    assert.equal((await cluster.status()).catalogApplied, 1);
  }));

test('a node that was down during a truncation brings nothing back', () =>
  simulate({ storage: 'disk' }, async ({ cluster, client }) => {
    await fill(client, 100);
    const down = await cluster.fault({ do: 'kill', node: 'n2' });
    await client.admin.catalog.truncate('users');
    await down.undo();
    await cluster.settled();
    await cluster.kill('n1');
    assert.deepEqual(await keysOf(client), []);
  }));

test('a lost partition holds up no truncation, and spoils a count', () =>
  simulate({ replicas: 1 }, async ({ cluster, client }) => {
    await fill(client, 100);
    await cluster.kill('n2');
    await client.admin.catalog.truncate('users');
    assert.equal((await failureOf(client.admin.catalog.sets())).code, 'PARTITION_LOST');
    await client.admin.revive();
    assert.deepEqual(await keysOf(client), []);
  }));

test('bad names and TTLs change nothing', () =>
  simulate({ nodes: 1 }, async ({ client }) => {
    const { catalog } = client.admin;
    for (const change of [
      () => catalog.truncate(''),
      () => catalog.truncate('test.'),
      () => catalog.truncate({ namespace: '' }),
      () => catalog.truncate(undefined),
      () => catalog.setDefaultTtl('a.b', 1),
      () => catalog.setDefaultTtl('a', 'keep'),
      () => catalog.setDefaultTtl('a', 315_360_001),
    ]) {
      assert.equal((await failureOf(change)).code, 'PARAMETER');
    }
    assert.equal((await client.admin.map()).catalog.version, 0);
  }));

test.run();
