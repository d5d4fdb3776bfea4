import assert from 'node:assert/strict';
import { failureOf, tests } from '../../../harness/suite.js';
import { fill, follow, holdersOf, keysOf, simulate, sorted } from '../../../harness/virtual.js';

const test = tests();

/** More than a scan buffers, so that the nodes are still sending when a fault lands. */
async function fillLarge(client, count = 600) {
  const keys = [...Array(count).keys()];
  const bins = { blob: Buffer.alloc(10_000) };
  await client.putMany(
    'users',
    keys.map((key) => ({ key, bins })),
  );
  return keys;
}

const scansServed = async (cluster) =>
  (await cluster.status()).nodes.reduce((sum, { load }) => sum + load.scans, 0);

for (const [name, fault] of Object.entries({
  'a drain': { do: 'drain', node: 'n1' },
  'a kill': { do: 'kill', node: 'n1' },
  'a frozen node': { do: 'pause', node: 'n1' },
  'a wiped restart': { do: 'restart', node: 'n1', wipe: true },
  'broken connections': { do: 'reset', node: 'client' },
})) {
  test(`a scan resumes through ${name}, and delivers each record once`, () =>
    simulate({ partitions: 4 }, async ({ cluster, client, runtime }) => {
      const keys = await fillLarge(client);
      const scan = client.scan('users');
      const seen = await follow(scan, async (count) => {
        if (count !== 20) return;
        await cluster.fault(fault);
        await runtime.sleep('1s');
      });
      assert.deepEqual(sorted(seen), keys);
      const { resumes, delivered, partitions, partitionsDone } = scan.progress();
      assert.deepEqual([delivered, partitions, partitionsDone], [600, 4, 4]);
      assert.ok(resumes > 0 && scan.finished);
    }));
}

test('a record arrives once although its stream is cut three times right after it', () =>
  simulate({ partitions: 1 }, async ({ cluster, client, runtime }) => {
    // The second record keeps the partition unfinished, and is too slow to get through.
    for (const key of [0, 1]) await client.put('users', key, { blob: Buffer.alloc(100_000) });
    await cluster.fault({ do: 'bandwidth', to: 'client', limit: '250KB' });
    const scan = client.scan('users');
    const seen = await follow(scan, async (count) => {
      for (let cuts = 0; count === 1 && cuts < 3; cuts++) {
        await cluster.fault({ do: 'reset', node: 'client' });
        await runtime.sleep('100ms');
      }
    });
    assert.deepEqual(sorted(seen), [0, 1]);
    assert.ok(scan.progress().resumes >= 3);
  }));

test('a scan names the partitions whose holders are all dead, and resumes after a revival', () =>
  simulate({}, async ({ cluster, client }) => {
    await fill(client, 300);
    const partitionOf = new Map();
    await follow(client.scan('users'), (_, { key, partition }) => partitionOf.set(key, partition));
    await Promise.all((await holdersOf(cluster, 0)).map((id) => cluster.kill(id)));
    const seen = [];
    const error = await failureOf(follow(client.scan('users'), (_, { key }) => seen.push(key)));
    assert.equal(error.code, 'PARTITION_LOST');
    assert.deepEqual(error.partitions, (await cluster.status()).lost);
    const [[lostKey]] = [...partitionOf].filter(([, partition]) => partition === 0);
    await assert.rejects(client.get('users', lostKey), { code: 'PARTITION_LOST' });
    const kept = [...partitionOf].filter(([, partition]) => !error.partitions.includes(partition));
    assert.deepEqual(sorted(seen), sorted(kept.map(([key]) => key)));
    await cluster.revive();
    await cluster.settled();
    assert.deepEqual(await follow(client.scan('users', { cursor: error.cursor })), []);
  }));

for (const timeout of ['3s', undefined]) {
  test(`with its only copy frozen, a scan with timeout ${timeout} fails with a usable cursor`, () =>
    simulate({ replicas: 1 }, async ({ cluster, client }) => {
      const keys = await fill(client, 200);
      await cluster.pause('n2');
      const seen = [];
      const scan = client.scan('users', { timeout });
      const { code, partitions, cursor } = await failureOf(
        follow(scan, (_, { key }) => seen.push(key)),
      );
      assert.equal(code, 'TIMEOUT');
      assert.deepEqual(partitions, (await cluster.status()).unavailable);
      await cluster.resume('n2');
      seen.push(...(await follow(client.scan('users', { cursor }))));
      assert.deepEqual(sorted(seen), keys);
    }));
}

test('a stalled consumer stops the nodes, and then gets the rest with no repeats', () =>
  simulate({}, async ({ client, runtime }) => {
    const keys = await fillLarge(client, 2000);
    const seen = await follow(client.scan('users'), async (count) => {
      if (count !== 1) return;
      await runtime.sleep('2s');
      const received = runtime.traffic('client').receivedBytes;
      assert.ok(received < 10_000_000, `${received} of 20 MB`);
      await runtime.sleep('90s');
      assert.ok(runtime.traffic('client').receivedBytes - received < 10_000);
    });
    assert.deepEqual(sorted(seen), keys);
  }));

test('a scan that is left at its first record is sent a small part of the set', () =>
  simulate({}, async ({ client, runtime }) => {
    const bins = { text: 'x'.repeat(100) };
    await client.putMany(
      'users',
      Array.from({ length: 20_000 }, (_, key) => ({ key, bins })),
    );
    const before = runtime.traffic('client').receivedBytes;
    for await (const _ of client.scan('users')) break;
    await runtime.sleep('1s');
    const received = runtime.traffic('client').receivedBytes - before;
    assert.ok(received < 200_000, `${received} of 3 MB`);
  }));

test('leaving the loop, a signal and closing the client each free the nodes', () =>
  simulate({}, async ({ cluster, client, runtime }) => {
    await fillLarge(client);
    for (const [stop, code] of [
      [({ records }) => records.return(), undefined],
      [({ controller }) => controller.abort(), 'ABORTED'],
      [() => client.close(), 'ABORTED'],
    ]) {
      const controller = new AbortController();
      const records = client.scan('users', { signal: controller.signal })[Symbol.asyncIterator]();
      await records.next();
      await runtime.sleep('500ms');
      assert.ok((await scansServed(cluster)) > 0);
      await stop({ records, controller });
      await runtime.sleep('500ms');
      assert.equal(await scansServed(cluster), 0);
      if (code) await assert.rejects(records.next(), { code });
      else assert.equal((await records.next()).done, true);
    }
  }));

test('a limit is met exactly, also across a retry', () =>
  simulate({}, async ({ cluster, client }) => {
    await fill(client, 100);
    await cluster.fault({ do: 'fail', method: 'Scan', count: 2 });
    const scan = client.scan('users', { limit: 10 });
    const seen = await follow(scan);
    assert.deepEqual([seen.length, new Set(seen).size, scan.finished], [10, 10, false]);
    assert.ok(scan.progress().resumes > 0);
  }));

test('a rate counts for the whole scan', () =>
  simulate({}, async ({ client, runtime }) => {
    await fill(client, 1000);
    const started = runtime.host.elapsed();
    await follow(client.scan('users', { rps: 200 }));
    const tookMs = runtime.host.elapsed() - started;
    assert.ok(Math.abs(tookMs - 5000) < 250, `${tookMs} ms`);
  }));

test('a namespace is scanned with all its sets, and batches hold one partition each', () =>
  simulate({}, async ({ client }) => {
    for (const set of ['shop.a', 'shop.ab', 'shops.a']) await fill(client, 30, set);
    const counts = {};
    for await (const batch of client.scan({ namespace: 'shop' }).batches()) {
      assert.equal(new Set(batch.map(({ partition }) => partition)).size, 1);
      for (const { set } of batch) counts[set] = (counts[set] ?? 0) + 1;
    }
    assert.deepEqual(counts, { a: 30, ab: 30 });
    assert.equal((await keysOf(client, 'shop.a')).length, 30);
  }));

test('the strategies for comparison are right at rest, and wrong when a node dies', async () => {
  for (const [strategy, sign] of [
    ['per-node', -1],
    ['restart', 1],
  ]) {
    await simulate({ partitions: 1 }, async ({ cluster, client }) => {
      const keys = await fillLarge(client);
      assert.deepEqual(sorted(await follow(client.scan('users', { strategy }))), keys);
      const [primary] = await holdersOf(cluster, 0);
      const scan = client.scan('users', { strategy });
      const seen = await follow(scan, (count) => count === 20 && cluster.kill(primary));
      assert.equal(Math.sign(seen.length - keys.length), sign);
    });
  }
});

test('a bad option is refused before anything is sent', () =>
  simulate({}, async ({ client }) => {
    for (const [options, message] of [
      [{ limt: 1 }, /no option "limt"/],
      [{ limit: 0 }, /limit/],
      [{ rps: -1 }, /rps/],
      [{ timeout: 'soon' }, /soon/],
      [{ strategy: 'fast' }, /per-partition/],
    ]) {
      assert.throws(() => client.scan('users', options), { code: 'PARAMETER', message });
    }
  }));

test.run();
