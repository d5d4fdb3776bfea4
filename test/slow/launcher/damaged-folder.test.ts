import assert from 'node:assert/strict';
import { join } from 'node:path';
import { startCluster } from '../../../sim/index.js';
import { temporaryFolder } from '../../harness/cli.js';
import { editBytes } from '../../harness/folders.js';
import { failureOf, tests } from '../../harness/suite.js';

const test = tests();
const BINS = { note: 'balance=1000' };

/** A cluster that was stopped, had the balance changed in the file of `node`, and runs again. */
async function startDamaged(defer, nodes, node) {
  const dir = temporaryFolder();
  const first = await startCluster({ dir, storage: 'disk', nodes, partitions: 1 });
  defer(() => first.stop());
  await first.client().put('accounts', 1, BINS);
  await first.stop();
  editBytes(join(dir, `${node}.data`, 'data.mdb'), 'balance=1000', 'balance=7000');
  const cluster = await startCluster({ dir });
  defer(() => cluster.stop());
  return cluster;
}

for (const [damaged, sound] of [
  ['n1', 'n2'],
  ['n2', 'n1'],
]) {
  test(`a record changed in the file of ${damaged} is mended from ${sound}`, async ({ defer }) => {
    const cluster = await startDamaged(defer, 2, damaged);
    const client = cluster.client();
    assert.deepEqual((await client.get('accounts', 1)).bins, BINS);
    await cluster.settled();
    const { nodes } = await cluster.status();
    assert.deepEqual(nodes.find(({ id }) => id === damaged).damaged, [0]);
    await cluster.kill(sound);
    assert.deepEqual((await client.get('accounts', 1)).bins, BINS);
  });
}

test('a changed record with no other copy is lost, and never served', async ({ defer }) => {
  const cluster = await startDamaged(defer, 1, 'n1');
  assert.equal((await failureOf(cluster.client().get('accounts', 1))).code, 'PARTITION_LOST');
});

test.run();
