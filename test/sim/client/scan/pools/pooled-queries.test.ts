import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { ExecutorPool } from '../../../../../sim/client/scan/pools/executor-pool.js';
import { failureOf, tests } from '../../../../harness/suite.js';
import { fill, simulate } from '../../../../harness/virtual.js';
import { all, watchGets } from './watch.js';

const test = tests();
const sortedKeys = (records) => records.map(({ key }) => key).sort((one, other) => one - other);
const QUERIES = {
  scan: (client, _, options) => client.scan('users', options),
  getMany: (client, keys, options) => client.getMany('users', keys, options),
};

test('pages are exact under any settings, and a cursor resumes with or without a pool', () =>
  simulate({ partitions: 32 }, async ({ client }) => {
    const keys = await fill(client, 150);
    const settings = fc.record({
      minThreadCount: fc.integer({ min: 1, max: 10 }),
      threadsReadResults: fc.boolean(),
      completionQueueSize: fc.integer({ min: 1, max: 8 }),
    });
    const pools = fc.array(fc.option(settings), { minLength: 1, maxLength: 3 });
    const check = async (choices, limit) => {
      const records = [];
      for (let page = 0, cursor, finished = false; !finished; page++) {
        const choice = choices[page % choices.length];
        const scan = client.scan('users', {
          limit,
          cursor,
          pool: choice && new ExecutorPool('', choice),
        });
        records.push(...(await all(scan)));
        assert.is(records.length, Math.min(keys.length, (page + 1) * limit));
        [cursor, finished] = [scan.cursor(), scan.finished];
      }
      assert.equal(sortedKeys(records), keys);
    };
    await fc.assert(fc.asyncProperty(pools, fc.integer({ min: 7, max: 160 }), check), {
      seed: 1,
      numRuns: 15,
    });
  }));

for (const threadsReadResults of [true, false]) {
  const newPool = () => new ExecutorPool('pool', { threadsReadResults, maxThreadCount: 3 });

  test(`threads-read-results ${threadsReadResults}: the rate holds through a join and a kill`, () =>
    simulate({ partitions: 32 }, async ({ client, cluster, runtime }) => {
      const keys = await fill(client, 1000);
      const startMs = runtime.host.elapsed();
      const records = all(client.scan('users', { pool: newPool(), rps: 100 }));
      await runtime.sleep('1s');
      await cluster.addNode();
      await cluster.kill('n2');
      assert.equal(sortedKeys(await records), keys);
      const partitions = (await records).map(({ partition }) => partition);
      assert.ok(threadsReadResults || partitions.every((each, at) => !(each < partitions[at - 1])));
      const tookMs = runtime.host.elapsed() - startMs;
      assert.ok(Math.abs(tookMs - 10_000) < 500, `${tookMs}`);
    }));

  test(`threads-read-results ${threadsReadResults}: a scan may be a client's first call`, () =>
    simulate({}, async ({ client, cluster }) => {
      const keys = await fill(client, 20);
      assert.equal(
        sortedKeys(await all(cluster.client().scan('users', { pool: newPool() }))),
        keys,
      );
    }));

  test(`threads-read-results ${threadsReadResults}: a failed range or key is an error, never a gap`, () =>
    simulate({ replicas: 1 }, async ({ client, cluster }) => {
      const keys = await fill(client, 100);
      await cluster.kill('n2');
      await cluster.restart('n2', { wipe: true });
      const pool = newPool();
      const seen = [];
      const onResult = (result) => seen.push(result);
      const plain = await failureOf(client.scan('users').listen({ onResult }));
      const expected = sortedKeys(seen.splice(0));
      const error = await failureOf(client.scan('users', { pool }).listen({ onResult }));
      assert.equal([error.code, error.partitions], ['PARTITION_LOST', plain.partitions]);
      assert.equal(sortedKeys(seen.splice(0)), expected);
      assert.is(
        (await failureOf(client.getMany('users', keys, { pool }).listen({ onResult }))).code,
        'PARTITION_LOST',
      );
      assert.ok(seen.every(({ record }) => record));
      assert.is(pool.status().running, 0);
    }));
}

for (const [name, query] of Object.entries(QUERIES)) {
  test(`${name} releases its executor however it ends, and leaves no worker running`, () =>
    simulate({}, async ({ client, cluster, runtime }) => {
      const keys = await fill(client, 200);
      const pool = new ExecutorPool('pool', { maxExecutorPoolSize: 1, completionQueueSize: 2 });
      const endings = {
        'using it up': (iterator) => all(iterator),
        'leaving the loop': (iterator) => iterator.return(),
        aborting: (_, controller) => controller.abort(),
        'closing the client': (_, __, own) => own.close(),
      };
      for (const [how, end] of Object.entries(endings)) {
        const [own, controller] = [cluster.client(), new AbortController()];
        const gets = watchGets(own);
        const iterator = query(own, keys, { pool, signal: controller.signal })[
          Symbol.asyncIterator
        ]();
        await iterator.next();
        assert.is(pool.status().running, 1);
        await end(iterator, controller, own);
        const { made } = gets;
        assert.equal([pool.status().running, pool.status().busyWorkers], [0, 0], how);
        await runtime.sleep('200ms');
        assert.equal([gets.made, gets.open], [made, 0], how);
        assert.equal(
          (await client.admin.scans.list()).filter(({ state }) => state === 'running'),
          [],
          how,
        );
      }
    }));

  test(`${name} can give up its wait for an executor`, () =>
    simulate({}, async ({ client, runtime }) => {
      const keys = await fill(client, 20);
      const pool = new ExecutorPool('busy', { maxExecutorPoolSize: 1 });
      const holder = query(client, keys, { pool })[Symbol.asyncIterator]();
      await holder.next();
      const controller = new AbortController();
      const aborted = failureOf(all(query(client, keys, { pool, signal: controller.signal })));
      const left = query(client, keys, { pool })[Symbol.asyncIterator]();
      const pending = left.next();
      const late = await failureOf(all(query(client, keys, { pool, timeout: '1s' })));
      assert.equal([late.code, pool.status().waiting], ['TIMEOUT', 2]);
      assert.match(late.message, 'Every executor of the pool "busy" is in use');
      controller.abort();
      await left.return();
      assert.equal([(await aborted).code, (await pending).done], ['ABORTED', true]);
      await holder.return();
      await runtime.sleep('100ms');
      assert.equal([pool.status().running, pool.status().waiting], [0, 0]);
    }));

  test(`a listener to ${name} hears of the end or of the error, and never of both`, () =>
    simulate({}, async ({ client }) => {
      const keys = await fill(client, 3);
      const pool = new ExecutorPool('pool');
      const heard = [];
      const listener = {
        onEnd: () => heard.push('end'),
        onError: ({ message }) => heard.push(message),
      };
      await query(client, keys, { pool }).listen({
        ...listener,
        onResult: () => heard.push('result'),
      });
      await query(client, keys, { pool }).listen({
        ...listener,
        onResult: () => Promise.reject(new Error('mine')),
      });
      assert.equal(
        [heard, pool.status().running],
        [['result', 'result', 'result', 'end', 'mine'], 0],
      );
    }));
}

test('a pool serves filters, chosen bins and counts', () =>
  simulate({}, async ({ client }) => {
    await fill(client, 200);
    const options = {
      pool: new ExecutorPool('pool', { minThreadCount: 4 }),
      where: "name < 'name2'",
    };
    const records = await all(client.scan('users', { ...options, bins: [] }));
    assert.equal([records.length, records[0].bins], [112, {}]);
    assert.is(await client.count('users', options), 112);
    assert.is(await client.count('users', { ...options, limit: 31 }), 31);
  }));

test('getMany without a pool answers each key in order, repeated and missing ones too', () =>
  simulate({}, async ({ client }) => {
    await fill(client, 3);
    const results = await all(client.getMany('users', [2, 'none', 0, 2]));
    assert.equal(
      results.map(({ record }) => record?.key),
      [2, undefined, 0, 2],
    );
    assert.equal(await all(client.getMany('users', [])), []);
    assert.throws(() => client.getMany('users', 'ada'), /as an array/);
    assert.match((await failureOf(all(client.getMany('users', [1.5])))).message, 'cannot be a key');
  }));

test.run();
