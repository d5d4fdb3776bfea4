import * as assert from 'uvu/assert';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { Client } from '../../../../sim/client/client.js';
import { RedisClient } from '../../../../sim/fronts/redis/scenario/client.js';
import { explain, runScenario } from '../../../../sim/index.js';
import { tests } from '../../../harness/suite.js';
import { assertFails, breakMethod } from '../broken.js';
import { small } from '../small.js';

const test = tests();

for (const [method, workload, message] of [
  ['put', { writes: { set: 'users', mix: { put: 1 } } }, /a write to each of partitions 0-7/],
  ['get', { reads: { set: 'users' } }, /a read of each of partitions 0-7/],
]) {
  test(`a cluster that answers no ${method} fails`, async ({ defer }) => {
    breakMethod(defer, Client, method, () => Promise.reject(new ShardlabError('TIMEOUT', 'Late.')));
    assertFails(await runScenario(small({ workloads: [workload] })), 'unfinished-work', message);
  });
}

test('a scan that gives up on partitions that are not lost fails', async ({ defer }) => {
  breakMethod(defer, Client, 'scan', (scan, set, options) => {
    if (!options.rps) return scan(set, options);
    throw new ShardlabError('PARTITION_LOST', 'Gone.', { partitions: [0, 1, 2, 3, 4, 5, 6, 7] });
  });
  assertFails(await runScenario(small()), 'unfinished-work', /failed on partitions 0-7/);
});

const LOSING = {
  duration: '2s',
  faults: ['n1', 'n2'].map((node) => ({ at: '1s', do: 'kill', node })),
  expect: { loss: true },
};

test('a right cluster passes an expected loss, but for the indexes that it cannot compare', async () => {
  const workloads = [{ redis: {} }, { sorted: {} }, { count: { set: 'users', every: '300ms' } }];
  const result = await runScenario(small({ ...LOSING, workloads }));
  assert.is(result.verdict, 'pass', explain(result));
  const indexed = await runScenario(small({ ...LOSING, workloads: [{ indexed: {} }] }));
  assert.is(indexed.verdict, 'inconclusive');
  assert.match(indexed.doubts.join(), 'could not be compared');
});

test('a loss does not hide that a Redis key in another partition is gone', async ({ defer }) => {
  breakMethod(defer, RedisClient, 'call', async (call, command, ...words) => {
    const reply = await call(command, ...words);
    return command === 'EXISTS' ? 0 : reply;
  });
  const result = await runScenario(small({ ...LOSING, workloads: [{ redis: {} }] }));
  assertFails(result, 'redis-missing');
});

test('a cluster that answers no count fails', async ({ defer }) => {
  breakMethod(defer, Client, 'count', () => Promise.reject(new ShardlabError('TIMEOUT', 'Late.')));
  const workloads = [{ count: { set: 'users' } }];
  assertFails(await runScenario(small({ workloads })), 'unfinished-work', /"count"/);
});

test.run();
