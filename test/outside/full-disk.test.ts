// Each test fills a small tmpfs. The file runs itself again in a mount namespace of its own.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { connect } from '../../sim/index.js';
import { shardlab, temporaryFolder } from '../harness/cli.js';
import { serve } from '../harness/served.js';
import { tests } from '../harness/suite.js';
import { fill, keysOf } from '../harness/virtual.js';

if (!process.env.SHARDLAB_OWN_MOUNTS) {
  const words = ['-rm', process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const env = { ...process.env, SHARDLAB_OWN_MOUNTS: '1' };
  process.exit(spawnSync('unshare', words, { env, stdio: 'inherit' }).status ?? 1);
}

const test = tests();
const FULL = /^error: .*The disk of \S+ is full\. Free some space there, and try again\.\n$/;

function smallDisk(defer) {
  const path = temporaryFolder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', path]);
  defer(() => execFileSync('umount', ['--lazy', path]));
  const filler = join(path, 'filler');
  return {
    path,
    fill: () =>
      assert.throws(() => appendFileSync(filler, Buffer.alloc(2 ** 22)), { code: 'ENOSPC' }),
    free: () => rmSync(filler),
  };
}

async function clusterOn(disk, defer) {
  const dir = join(disk.path, 'cluster');
  const run = (...words) => shardlab([...words, '--dir', dir]);
  defer(() => run('down'));
  assert.equal((await run('up', '--detach', '--partitions', 256)).code, 0);
  const client = await connect({ dir });
  defer(() => client.close());
  const entryOf = (name) =>
    JSON.parse(readFileSync(join(dir, 'cluster.json'), 'utf8')).processes.find(
      (process) => process.name === name,
    );
  return { dir, run, client, entryOf, keys: await fill(client, 500) };
}

async function refused(result, cause = FULL) {
  const { code, stderr } = await result;
  assert.match(stderr, cause);
  assert.equal(code, 1);
}

/** Neither a file nor a refused call has an event to wait for. */
async function eventually(holds) {
  while (!(await holds())) await setTimeout(50);
}

test('commands fail and change nothing, and the cluster still fails over', async ({ defer }) => {
  const disk = smallDisk(defer);
  const { run, client, entryOf, keys } = await clusterOn(disk, defer);
  const module = join(temporaryFolder(), 'm.lua');
  writeFileSync(module, 'function f() end');
  const { settings } = await client.admin.status();
  disk.fill();
  await refused(run('node', 'kill', 'n1'));
  await refused(run('node', 'add'));
  await refused(run('config', 'set', 'copy-bandwidth', '5MB/s'));
  await refused(run('udf', 'register', module));
  await assert.rejects(client.admin.catalog.truncate('users'), { code: 'DISK_FULL' });

  process.kill(entryOf('n1').pid, 'SIGKILL');
  await client.admin.until(({ nodes, settled }) => nodes[0].gone && settled);
  assert.deepEqual(await keysOf(client), keys);
  process.kill(entryOf('coordinator').pid, 'SIGKILL');

  disk.free();
  await eventually(() => entryOf('coordinator').state === 'ended');
  assert.equal((await run('coordinator', 'restart')).code, 0);
  const after = await client.admin.status();
  assert.deepEqual([after.settings, after.nodes[0].gone], [settings, true]);
  assert.equal((await run('node', 'kill', 'n2')).code, 0);
  assert.deepEqual(await keysOf(client), keys);
});

test('a coordinator with no room left says so, and goes on once there is', async ({ defer }) => {
  const disk = smallDisk(defer);
  const { dir, run, client, entryOf, keys } = await clusterOn(disk, defer);
  const before = readFileSync(join(dir, 'coordinator.state'));
  for (const name of ['a', 'b']) rmSync(join(dir, `coordinator.state.reserve-${name}`));
  disk.fill();
  process.kill(entryOf('n1').pid, 'SIGKILL');
  await eventually(async () => (await run('status')).code !== 0);
  await refused(run('status'), /cannot store its state.* is full/);
  assert.deepEqual(readFileSync(join(dir, 'coordinator.state')), before);

  disk.free();
  await client.admin.until(({ nodes, settled }) => nodes[0].gone && settled);
  assert.deepEqual(await keysOf(client), keys);
  await eventually(async () => /Can store/.test((await run('logs', 'coordinator')).stdout));
});

test('whatever starts on a full disk says that it is full', async ({ defer }) => {
  const disk = smallDisk(defer);
  const [dir, data] = ['cluster', 'data'].map((name) => join(disk.path, name));
  const labelled = join(disk.path, 'labelled');
  mkdirSync(labelled);
  writeFileSync(join(labelled, 'node.json'), '{"format":2,"node":"n1"}');
  const { address } = await serve(defer, ['coordinator', '--no-dashboard']);
  const node = ['serve', 'node', '--name', 'n1', '--coordinator', address, '--storage', 'disk'];
  disk.fill();
  await refused(shardlab(['up', '--dir', dir]));
  await refused(shardlab(['up', '--detach', '--storage', 'disk', '--dir', dir]));
  await refused(shardlab([...node, '--data', data]));
  await refused(shardlab([...node, '--data', labelled]));
  await refused(shardlab(['serve', 'coordinator', '--no-dashboard', '--data', `${data}2`]));

  // Room for the launcher's files, and not for the coordinator's.
  disk.free();
  writeFileSync(join(disk.path, 'room'), Buffer.alloc(128 * 2 ** 10));
  disk.fill();
  rmSync(join(disk.path, 'room'));
  await refused(shardlab(['up', '--detach', '--dir', dir]));
});

test.run();
