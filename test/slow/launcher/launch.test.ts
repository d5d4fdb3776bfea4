import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { connect, startCluster } from '../../../sim/index.js';
import { shardlab, startShardlab, temporaryFolder } from '../../harness/cli.js';
import { allEnded, childrenOf, living } from '../../harness/processes.js';
import { failureOf, tests } from '../../harness/suite.js';

const test = tests();
const SMALL = { nodes: 1, partitions: 4 };

async function foreground(defer, dir) {
  const up = startShardlab(['up', '--nodes', 1, '--partitions', 4, '--dir', dir]);
  defer(() => up.child.kill('SIGKILL'));
  await up.printed(/Ctrl-C/);
  const children = childrenOf(up.child.pid);
  assert.equal(children.length, 3, 'the coordinator, the node and the watchdog');
  return { ...up, children };
}

test('two clusters run side by side, and one at its memory limit refuses writes', async ({
  defer,
}) => {
  const dir = temporaryFolder();
  const [small, other] = await Promise.all([
    startCluster({ ...SMALL, memoryLimitBytes: 2 ** 22 }),
    startCluster({ ...SMALL, dir }),
  ]);
  defer(() => Promise.all([small.stop(), other.stop()]));
  const [byAddress, byFolder] = [connect(small.coordinator), connect({ dir })];
  defer(() => byAddress.close());
  defer(() => byFolder.close());
  const full = await failureOf(async () => {
    for (let key = 0; key < 200; key++)
      await byAddress.put('blobs', key, { blob: Buffer.alloc(100_000) });
  });
  assert.equal(full.code, 'MEMORY_FULL');
  assert.equal((await byAddress.get('blobs', 0)).bins.blob.length, 100_000);
  assert.equal(await byFolder.get('blobs', 0), undefined);
  assert.deepEqual(small.crashes, []);
});

test('a port in use is named, and the failed start leaves nothing', async ({ defer }) => {
  const server = createServer().listen(0, '127.0.0.1');
  defer(() => server.close());
  await once(server, 'listening');
  const { port } = server.address();
  const dir = temporaryFolder();
  const before = childrenOf(process.pid);
  const error = await failureOf(startCluster({ ...SMALL, port, dir }));
  assert.match(error.message, new RegExp(`Port ${port} is in use`));
  assert.equal(error.badInput, true);
  assert.deepEqual(
    living(childrenOf(process.pid)).filter((pid) => !before.includes(pid)),
    [],
  );
  assert.equal(existsSync(join(dir, 'cluster.json')), false);
});

test('a misspelt option is refused before anything starts', async () => {
  for (const [call, name] of [
    [() => startCluster({ replica: 3 }), 'replica'],
    [() => startCluster({ settings: { bandwidth: 1 } }), 'bandwidth'],
    [() => connect({ address: '127.0.0.1:1' }), 'address'],
  ]) {
    assert.match((await failureOf(call)).message, new RegExp(`no option "${name}"`));
  }
});

test('Ctrl-C ends every process', async ({ defer }) => {
  const dir = temporaryFolder();
  const up = await foreground(defer, dir);
  up.child.kill('SIGINT');
  assert.equal((await up.ended).code, 0);
  assert.deepEqual(living(up.children), []);
  assert.equal(existsSync(join(dir, 'cluster.json')), false);
});

test('SIGKILL of the launcher ends even stopped children, and its stale state harms nobody', async ({
  defer,
}) => {
  const dir = temporaryFolder();
  const path = join(dir, 'cluster.json');
  const up = await foreground(defer, dir);
  const text = readFileSync(path, 'utf8');
  for (const { pid } of JSON.parse(text).processes) process.kill(pid, 'SIGSTOP');
  up.child.kill('SIGKILL');
  await allEnded(up.children);

  const bystander = spawn('sleep', ['600']);
  defer(() => bystander.kill());
  writeFileSync(path, text.replace(/"pid": \d+/g, `"pid": ${bystander.pid}`));
  assert.match((await shardlab(['status', '--dir', dir])).stderr, /No cluster is running/);
  assert.match(
    (await shardlab(['node', 'kill', 'n1', '--dir', dir])).stderr,
    /No cluster is running/,
  );
  assert.match((await shardlab(['down', '--dir', dir])).stderr, /stale state/);
  assert.deepEqual(living([bystander.pid]), [bystander.pid]);
});

test('a cluster whose folder is deleted stops', async ({ defer }) => {
  const dir = temporaryFolder();
  const up = await foreground(defer, dir);
  rmSync(dir, { recursive: true });
  await up.ended;
  assert.deepEqual(living(up.children), []);
});

const ENDINGS = {
  throws: "throw new Error('bug')",
  'is killed': "process.kill(process.pid, 'SIGKILL')",
};
for (const [name, ending] of Object.entries(ENDINGS)) {
  test(`a program that ${name} leaves neither its cluster nor the temporary folder`, async () => {
    const TMPDIR = temporaryFolder();
    const program = `
      await (await import('shardlab')).startCluster(${JSON.stringify(SMALL)});
      console.log('started');
      process.stdin.on('data', () => { ${ending}; });`;
    const words = ['--input-type=module', '--eval', program];
    const child = spawn(process.execPath, words, { env: { ...process.env, TMPDIR } });
    await once(child.stdout, 'data');
    const children = childrenOf(child.pid);
    assert.equal(readdirSync(TMPDIR).length, 1);
    child.stdin.write('end');
    await allEnded(children);
    assert.deepEqual(readdirSync(TMPDIR), []);
  });
}

test.run();
