import { ShardlabError } from '../../../../proto/errors.js';
import { Client } from '../../../../sim/client/client.js';
import { runScenario } from '../../../../sim/index.js';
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

test.run();
