import assert from 'node:assert/strict';
import { startCluster } from '../../../../sim/index.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();

test('processes guard the namespace though no gateway listens', async ({ defer }) => {
  const cluster = await startCluster({ nodes: 1, partitions: 4 });
  defer(() => cluster.stop());
  const client = cluster.client();
  const head = { layout: 1, type: 'set', id: 1, size: 1 };
  const sortKey = { bin: 'at', type: 'string' };
  for (const [change, refusal] of [
    [() => client.put('redis.keys', 'k', head), /would break collections/],
    [() => client.put('redis.members', 'k', { member: 'a' }), /would break collections/],
    [() => client.jobs.run('redis.members', { operations: [{ op: 'delete' }] }), /would break/],
    [() => client.admin.catalog.createSet('redis.other', { sortKey }), /take no sort keys/],
  ])
    assert.match((await failureOf(change())).message, refusal);
});

test.run();
