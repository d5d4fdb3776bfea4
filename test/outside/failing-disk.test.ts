import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { startCluster } from '../../sim/index.js';
import { BROWSER_TEST_MS, openPage } from '../harness/browser.js';
import { failureOf, tests } from '../harness/suite.js';
import { fill, keysOf } from '../harness/virtual.js';

const test = tests();
const LARGE = { text: 'x'.repeat(4 * 2 ** 20) };

/** From now on the kernel fails the node's writes past the first MiB of a file. */
function limitFiles(cluster, node) {
  const { pid } = cluster.processes().find(({ id }) => id === node);
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${2 ** 20}`]);
}

test('the other copy carries on past a failed disk, and its node can return', async ({ defer }) => {
  const cluster = await startCluster({ storage: 'disk', nodes: 2, partitions: 8 });
  defer(() => cluster.stop());
  const client = cluster.client();
  const keys = await fill(client, 100);
  limitFiles(cluster, 'n2');
  await client.put('large', 1, LARGE);
  await cluster.settled();
  assert.match((await cluster.status()).nodes[1].load.diskFailure, /disk of n2 failed a write/);
  await cluster.restart('n2');
  await cluster.settled();
  await cluster.kill('n1');
  assert.deepEqual(await keysOf(client), keys);
  assert.equal((await client.get('large', 1)).bins.text.length, LARGE.text.length);
});

test(
  'the only copy fails the write with its cause, and the dashboard names its disk',
  async ({ defer }) => {
    const cluster = await startCluster({
      storage: 'disk',
      nodes: 1,
      partitions: 8,
      dashboard: true,
    });
    defer(() => cluster.stop());
    const client = cluster.client();
    const keys = await fill(client, 100);
    const { page, press } = await openPage(defer, cluster.dashboard);
    limitFiles(cluster, 'n1');
    assert.match((await failureOf(client.put('large', 1, LARGE))).message, /disk of n1 failed/);
    const notices = page.getByRole('alert');
    await notices.getByText('n1 holds 8').waitFor();
    await notices.getByText('disk of n1 failed').waitFor();
    await press('Restart n1');
    await page.getByRole('status').getByText('Settled').waitFor();
    assert.equal(await notices.innerText(), '');
    assert.deepEqual(await keysOf(client), keys);
  },
  BROWSER_TEST_MS,
);

test(
  'the dashboard names a node whose folder is an older copy, until that is accepted',
  async ({ defer }) => {
    const shape = { storage: 'disk', nodes: 1, partitions: 8 };
    const cluster = await startCluster({ ...shape, dashboard: true });
    defer(() => cluster.stop());
    const client = cluster.client();
    const keys = await fill(client, 100);
    await cluster.fault({ do: 'snapshot', node: 'n1' });
    await client.put('users', 'later', { n: 1 });
    // A heartbeat must report the write, and a node's load has no event to wait for.
    while ((await cluster.status()).nodes[0].load.records < 101) await setTimeout(50);
    const { page } = await openPage(defer, cluster.dashboard);
    await cluster.fault({ do: 'roll-back', node: 'n1' });
    await page.getByRole('alert').getByText('folder of n1 is an older copy').waitFor();
    await client.admin.revive({ older: true });
    await page.getByRole('status').getByText('Settled').waitFor();
    assert.equal(await page.getByRole('alert').innerText(), '');
    assert.deepEqual(await keysOf(client), keys);
  },
  BROWSER_TEST_MS,
);

test.run();
