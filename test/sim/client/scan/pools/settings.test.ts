// Each setting is observed from outside the pool: by the requests made, or the time taken.
import * as assert from 'uvu/assert';
import { ExecutorPool } from '../../../../../sim/client/scan/pools/executor-pool.js';
import { tests } from '../../../../harness/suite.js';
import { fill, simulate } from '../../../../harness/virtual.js';
import { all, watchGets, watchRanges } from './watch.js';

const test = tests();
const poolOf = (settings) => new ExecutorPool('pool', settings);
const ascending = (one, other) => one - other;

function withSlowLinks(body) {
  return simulate({ partitions: 64 }, async (given) => {
    const keys = await fill(given.client, 200);
    await given.cluster.fault({ do: 'delay', from: 'client', by: '20ms' });
    await body({ ...given, keys });
  });
}

test('max-executor-pool-size: further queries wait, and start in turn', () =>
  simulate({}, async ({ client, cluster, runtime }) => {
    const keys = await fill(client, 20);
    const pool = poolOf({ maxExecutorPoolSize: 2 });
    const other = cluster.client();
    const begun = [];
    const queries = [
      client.scan('users', { pool }),
      client.getMany('users', keys, { pool }),
      client.scan('users', { pool }),
      other.scan('users', { pool }),
    ];
    const iterators = [];
    for (const [index, query] of queries.entries()) {
      iterators.push(query[Symbol.asyncIterator]());
      iterators[index].next().then(
        () => begun.push(index),
        () => {},
      );
      await runtime.sleep('1s');
    }
    await runtime.sleep('40s'); // Longer than a scan bears with a stall.
    assert.equal([begun, pool.status().waiting], [[0, 1], 2]);
    await all(iterators[1]);
    await runtime.sleep('1s');
    assert.equal(begun, [0, 1, 2]);
    await iterators[0].return();
    await runtime.sleep('1s');
    assert.equal(begun, [0, 1, 2, 3]);
  }));

test('min-thread-count and max-thread-count: gets start at the one and grow to the other', () =>
  withSlowLinks(async ({ client, keys }) => {
    const gets = watchGets(client);
    await all(
      client.getMany('users', keys, { pool: poolOf({ minThreadCount: 3, maxThreadCount: 7 }) }),
    );
    assert.equal([gets.atStart, gets.most], [3, 7]);
  }));

test('max-thread-count bounds the ranges that a scan reads at once', () =>
  withSlowLinks(async ({ client, runtime }) => {
    const tookMs = [];
    for (const maxThreadCount of [1, 6]) {
      const ranges = watchRanges(client);
      const startMs = runtime.host.elapsed();
      await all(client.scan('users', { pool: poolOf({ maxThreadCount }) }));
      tookMs.push(runtime.host.elapsed() - startMs);
      assert.is(ranges.most, maxThreadCount);
    }
    assert.ok(tookMs[1] < tookMs[0], `${tookMs}`);
  }));

test('a query whose consumer is the slower side does not grow', () =>
  simulate({}, async ({ client, runtime }) => {
    const pool = poolOf({ minThreadCount: 2 });
    const results = client.getMany('users', await fill(client, 50), { pool });
    await results.listen({ onResult: () => runtime.sleep('50ms') });
    assert.ok(pool.status().workers <= 3, `${pool.status().workers}`);
  }));

test('keep-alive-secs: the next query starts with the workers that are still kept', () =>
  withSlowLinks(async ({ client, runtime, keys }) => {
    const pool = poolOf({ minThreadCount: 2, maxThreadCount: 8, keepAliveSecs: 5 });
    const widths = [];
    for (const pause of ['0s', '4s', '4s', '6s']) {
      await runtime.sleep(pause);
      const gets = watchGets(client);
      await all(client.getMany('users', keys.slice(0, 30), { pool }));
      widths.push(gets.atStart);
    }
    assert.equal(widths, [2, 8, 8, 2]);
    await runtime.sleep('6s');
    assert.is(pool.status().workers, 2);
  }));

for (const threadsReadResults of [true, false]) {
  const mode = `threads-read-results ${threadsReadResults}`;

  test(`${mode}: a slow node's results ${threadsReadResults ? 'are overtaken' : 'keep their place'}`, () =>
    simulate({ partitions: 64 }, async ({ client, cluster }) => {
      const keys = await fill(client, 300);
      await cluster.fault({ do: 'delay', from: 'n1', to: 'client', by: '50ms' });
      const pool = poolOf({ threadsReadResults, maxThreadCount: 4 });
      const got = await all(client.getMany('users', keys, { pool }));
      const scanned = await all(client.scan('users', { pool, partitions: '0-40,50-60' }));
      const places = scanned.map(
        ({ partition, digest }) =>
          partition * 2 ** 32 + Buffer.from(digest, 'base64').readUInt32BE(),
      );
      for (const order of [got.map(({ index }) => index), places])
        assert.is(String(order) === String(order.toSorted(ascending)), !threadsReadResults);
      assert.equal(got.map(({ record }) => record.key).sort(ascending), keys);
      assert.is(
        scanned.length,
        (await all(client.scan('users', { partitions: '0-40,50-60' }))).length,
      );
    }));

  test(`completion-queue-size, with ${mode}: workers stop while the queue is full`, () =>
    simulate({ partitions: 256 }, async ({ client, runtime }) => {
      const keys = await fill(client, 1000);
      const ranges = [];
      for (const completionQueueSize of [2, 12]) {
        const pool = poolOf({ threadsReadResults, completionQueueSize, maxThreadCount: 1 });
        const [gets, scanned] = [watchGets(client), watchRanges(client)];
        for (const query of [
          client.getMany('users', keys, { pool }),
          client.scan('users', { pool }),
        ]) {
          for await (const _ of query) {
            await runtime.sleep('5s');
            assert.is(pool.status().queued, completionQueueSize);
            break;
          }
        }
        assert.is(gets.made, 1 + completionQueueSize);
        ranges.push(scanned.made);
      }
      assert.ok(ranges[0] <= 4 && ranges[0] < ranges[1] && ranges[1] <= 14, `${ranges}`);
    }));
}

test.run();
