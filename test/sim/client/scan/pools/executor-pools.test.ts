import * as assert from 'uvu/assert';
import {
  ExecutorPools,
  executorPools,
} from '../../../../../sim/client/scan/pools/executor-pools.js';
import { failureOf, tests } from '../../../../harness/suite.js';
import { fill, simulate } from '../../../../harness/virtual.js';

const test = tests();

test("a pool has HBql's defaults, and takes its settings in any spelling", () => {
  const pools = new ExecutorPools();
  const defaults = {
    maxExecutorPoolSize: 5,
    minThreadCount: 1,
    maxThreadCount: 10,
    keepAliveSecs: Infinity,
    threadsReadResults: true,
    completionQueueSize: 25,
  };
  assert.equal(pools.create('plain').settings, defaults);
  const spelled = [
    ['MIN_THREAD_COUNT', '12'],
    ['threads-read-results', 'FALSE'],
  ];
  assert.equal(pools.create('spelled', spelled).settings, {
    ...defaults,
    minThreadCount: 12,
    maxThreadCount: 12,
    threadsReadResults: false,
  });
});

test('bad settings are refused by name, and make no pool', () => {
  const pools = new ExecutorPools();
  for (const [settings, message] of [
    [{ maxThreadCount: 2, MAX_THREAD_COUNT: 2 }, /max-thread-count is given twice/],
    [{ threads: 2 }, /no setting "threads"/],
    [{ minThreadCount: 3, maxThreadCount: 2 }, /max-thread-count must be .* from 3/],
    [{ maxExecutorPoolSize: 0 }, /max-executor-pool-size/],
    [{ completionQueueSize: 'many' }, /completion-queue-size .* not "many"/],
    [{ keepAliveSecs: -1 }, /keep-alive-secs/],
    [{ threadsReadResults: 1 }, /true or false/],
  ]) {
    assert.throws(() => pools.create('bad', settings), message);
  }
  assert.not(pools.exists('bad'));
});

test('connections share a pool by name until it is dropped, and closing one clears its choice', () =>
  simulate({}, async ({ client, cluster }) => {
    await fill(client, 10);
    const other = cluster.client();
    assert.throws(() => client.usePool('reports'), /no pool "reports"/);
    executorPools.create('reports');
    assert.is((await failureOf(() => executorPools.create('reports'))).code, 'EXISTS');
    client.usePool('reports');
    other.usePool('reports');
    const queries = [
      client.scan('users'),
      other.getMany('users', [1, 2]),
      other.scan('users', { pool: null }),
    ];
    const [first] = queries
      .map((query) => query[Symbol.asyncIterator]())
      .filter((each) => each.next().catch(() => {}));
    await first.next();
    assert.equal(
      executorPools.list().map(({ name, running }) => [name, running]),
      [['reports', 2]],
    );
    other.close();
    assert.equal(
      [other.pool, client.pool, executorPools.list()[0].running],
      [undefined, 'reports', 1],
    );
    executorPools.drop('reports');
    assert.not((await first.next()).done, 'a running query outlasts the name');
    assert.throws(() => client.scan('users'), /no pool "reports"/);
  }));

test.run();
