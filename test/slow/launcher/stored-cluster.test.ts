import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addUser, connect, startCluster } from '../../../sim/index.js';
import { readStoredCluster } from '../../../sim/launcher/stored-cluster.io.js';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { contentsOf, killEverything } from '../../harness/folders.js';
import { tests } from '../../harness/suite.js';
import { fill, keysOf } from '../../harness/virtual.js';

const test = tests();
const root = temporaryFolder();
/**
 * Never to be written anew. It has two nodes, and users
 * 0 to 39 less the deleted 7. A Lua job over them had begun. `cursor` follows the first 15.
 */
const FORMAT_1 = 'test/slow/launcher/format-1';
const VISIT = 'function visit(r) r.visits = (r.visits or 0) + 1; aerospike:update(r) end';

function copyOfFixture() {
  const dir = mkdtempSync(join(root, 'copy-'));
  cpSync(join(FORMAT_1, 'folder'), dir, { recursive: true });
  return dir;
}

async function recordsOf(scan) {
  const records = [];
  for await (const record of scan) records.push(record);
  return records;
}

test('a folder and a cursor of format 1 still open', async ({ defer }) => {
  const cluster = await startCluster({ dir: copyOfFixture() });
  defer(() => cluster.stop());
  const client = cluster.client();
  const cursor = readFileSync(join(FORMAT_1, 'cursor'), 'utf8').trim();
  const all = (await recordsOf(client.scan('users'))).map(({ key }) => key);
  const rest = (await recordsOf(client.scan('users', { cursor }))).map(({ key }) => key);
  const first = JSON.parse(readFileSync(join(FORMAT_1, 'first-page.json'), 'utf8'));
  assert.deepEqual([all.length, all.includes(7)], [39, false]);
  assert.deepEqual([...first, ...rest].sort(), all.sort());

  const [job] = await client.jobs.list();
  await client.jobs.set(job.id, { rps: 1000 });
  assert.equal((await client.jobs.wait(job.id)).changed, 39);
  for (const { key, bins } of await recordsOf(client.scan('users')))
    assert.deepEqual(bins, { name: `name${key}`, visits: 1 });
  assert.equal(await client.get('cache.pages', 'expired'), undefined);
  await client.put('cache.pages', 'new', { n: 1 });
  assert.ok((await client.get('cache.pages', 'new')).ttl > 3500);
});

test('a folder that a start must not use is refused untouched', async () => {
  const edit = (name, from, to) => (dir) =>
    writeFileSync(join(dir, name), readFileSync(join(dir, name), 'utf8').replace(from, to));
  const remove = (name) => (dir) => rmSync(join(dir, name));
  for (const [options, spoil, cause] of [
    [{ storage: 'memory' }, undefined, /--storage disk, not memory/],
    [{ nodes: 3 }, undefined, /--nodes 2, not 3/],
    [{ replicas: 1 }, undefined, /--replicas 2, not 1/],
    [{ partitions: 8 }, undefined, /--partitions 4, not 8/],
    [{ minCopies: 2 }, undefined, /--min-copies 1, not 2/],
    [{}, edit('storage.json', '"format": 1', '"format": 2'), /newer Shardlab/],
    [{}, edit('storage.json', '{', '{"tls": true,'), /ran with --tls-cert, --tls-key\./],
    [{}, edit('storage.json', '{', '{"usErs": true,'), /storage.json is damaged/],
    [{}, edit('n2.data/node.json', '"format": 1', '"format": 3'), /newer Shardlab/],
    [{}, edit('n2.data/node.json', '"clusterId": "', '"clusterId": "x'), /another cluster/],
    [{}, edit('coordinator.state', /.*/s, ''), /state is damaged/],
    [{}, remove('coordinator.state'), /coordinator.state is missing/],
    [{}, remove('storage.json'), /storage.json is missing/],
    [{}, remove('n1.data/data.mdb'), /data.mdb is gone/],
  ]) {
    const dir = copyOfFixture();
    spoil?.(dir);
    const before = contentsOf(dir);
    await assert.rejects(startCluster({ dir, ...options }), { code: 'PARAMETER', message: cause });
    assert.deepEqual(contentsOf(dir), before);
  }
});

test('a cluster that had users starts without them only with --insecure', async () => {
  const dir = copyOfFixture();
  const users = join(dir, 'users.json');
  addUser(users, { name: 'ops', role: 'admin' });
  await (await startCluster({ dir, users })).stop();
  await assert.rejects(startCluster({ dir }), /ran with --users\. Give that again/);
  assert.equal(readStoredCluster(dir, { insecure: true }).nodes.length, 2);
});

test('after SIGKILL of everything, up brings the cluster back as it was', async ({ defer }) => {
  const dir = join(root, 'cluster');
  const run = async (...words) => {
    const { code, stdout, stderr } = await shardlab([...words, '--dir', dir]);
    assert.equal(code, 0, stderr);
    return stdout;
  };
  const reach = async () => {
    const client = await connect({ dir });
    defer(() => client.close());
    return client;
  };
  const up = ['up', '--detach', '--no-dashboard', '--json'];
  defer(() => run('down'));
  await run(...up, '--storage', 'disk', '--nodes', 2, '--replicas', 1, '--partitions', 8);
  let client = await reach();
  const keys = await fill(client, 300);
  await client.delete('users', keys.pop());
  await client.put('sessions', 1, { n: 1 }, { ttl: '1d' });
  const { expiry } = await client.get('sessions', 1);
  await run('node', 'remove', 'n1');
  await client.udf.register('m', VISIT);
  const { id } = await client.jobs.run('users', {
    udf: { module: 'm', function: 'visit' },
    rps: 10,
  });
  await killEverything(dir);

  const { nodes, settled } = JSON.parse(await run(...up));
  assert.deepEqual([nodes.map(({ id }) => id), settled], [['n2'], true]);
  client = await reach();
  await client.jobs.set(id, { rps: 5000 });
  assert.equal((await client.jobs.wait(id)).changed, keys.length);
  assert.deepEqual(await keysOf(client), keys);
  assert.equal(await client.count('users', { where: 'visits = 1' }), keys.length);
  assert.deepEqual((await client.get('sessions', 1)).expiry, expiry);

  assert.equal(await run('node', 'add'), 'n3 has joined.\n');
  await run('status', '--wait');
  await run('node', 'kill', 'n3');
  await client.admin.until(({ unavailable }) => unavailable.length > 0);
  assert.match(await run('status'), /The disk of n3 holds 4 of them/);
  assert.match(await run('node', 'restart', 'n3'), /with the data on its disk/);
  assert.deepEqual(await keysOf(client), keys);
  await run('down', '--purge');
  assert.equal(existsSync(dir), false);
});

test('a cluster that has lost a folder comes back with its loss, and obeys its limit', async ({
  defer,
}) => {
  const dir = copyOfFixture();
  for (const node of ['n1', 'n2']) rmSync(join(dir, `${node}.data`), { recursive: true });
  const cluster = await startCluster({ dir, memoryLimitBytes: 2 ** 20 });
  defer(() => cluster.stop());
  assert.equal((await cluster.revive()).length, 4);
  await cluster.settled();
  const client = cluster.client();
  await client.put('users', 1, { large: 'x'.repeat(2 ** 20) });
  await assert.rejects(client.put('users', 2, { n: 1 }), { code: 'DISK_FULL' });
  await client.delete('users', 1);
});

test('after a stop, a folder that lacks only the last write is known to be older', async ({
  defer,
}) => {
  const dir = mkdtempSync(join(root, 'older-'));
  const start = async () => {
    const cluster = await startCluster({
      dir,
      storage: 'disk',
      nodes: 1,
      replicas: 1,
      partitions: 16,
    });
    defer(() => cluster.stop());
    return cluster;
  };
  await (await start()).stop();
  const [folder, copy] = [join(dir, 'n1.data'), `${dir}-n1`];
  cpSync(folder, copy, { recursive: true });
  const second = await start();
  await second.client().put('users', 1, { n: 1 });
  await second.stop();
  rmSync(folder, { recursive: true });
  cpSync(copy, folder, { recursive: true });

  const third = await start();
  assert.equal((await third.status()).nodes[0].outdated, true);
  assert.equal((await third.revive({ older: true })).length, 16);
  await third.settled();
});

test.run();
