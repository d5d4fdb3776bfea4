import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();

async function refused(words, pattern, cwd = temporaryFolder()) {
  const { code, stdout, stderr } = await shardlab(words, { cwd });
  assert.match(stderr, pattern);
  assert.doesNotMatch(stderr, /\n\s+at /);
  assert.deepEqual([code, stdout], [2, '']);
}

test('an unknown flag or command gets the nearest known one', async () => {
  await refused(['up', '--node', 3], /Did you mean --nodes/);
  await refused(['staus'], /Did you mean status/);
});

test('a cluster that cannot work is refused before anything is written', async () => {
  const cwd = temporaryFolder();
  await refused(
    ['up', '--detach', '--nodes', 2, '--replicas', 3],
    /3 replicas need at least 3 nodes/,
    cwd,
  );
  await refused(['up', '--detach', '--partitions', 1000], /power of two/, cwd);
  await refused(['up', '--detach', '--storage', 'tape'], /memory or disk/, cwd);
  assert.equal(existsSync(join(cwd, '.shardlab')), false);
});

test("a bad flag of run is not blamed on the scenario's file", async () => {
  const { code, stderr } = await shardlab(['run', 'chaos', '--partitions', 3]);
  assert.equal(code, 2);
  assert.match(stderr, /^error: partitions must be a power of two .* not 3\.\n$/);
});

test('a command says so when no cluster runs', async () => {
  await refused(['status'], /No cluster is running in .*\.shardlab.*shardlab up/);
  await refused(['node', 'add'], /No cluster is running/);
  await refused(['--coordinator', 'localhost', 'status'], /HOST:PORT/);
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `127.0.0.1:${server.address().port}`;
  await once(server.close(), 'close');
  await refused(['status', '--coordinator', address], /No cluster is running at 127/);
});

test("a cluster.json that is not Shardlab's is left as it is", async () => {
  const dir = temporaryFolder();
  writeFileSync(join(dir, 'cluster.json'), '{"mine":true}');
  await refused(['down', '--purge', '--dir', dir], /not Shardlab's/);
  assert.equal(readFileSync(join(dir, 'cluster.json'), 'utf8'), '{"mine":true}');
});

test('a purge leaves a file that is given as the folder', async () => {
  const file = join(temporaryFolder(), 'notes');
  writeFileSync(file, 'mine');
  await refused(['down', '--purge', '--dir', file], /notes is a file.*--dir/);
  assert.equal(readFileSync(file, 'utf8'), 'mine');
});

test('a bulk delete of Redis members is refused', () =>
  refused(['delete', 'redis.members', '--match', '*'], /Delete from redis\.keys/));

test.run();
