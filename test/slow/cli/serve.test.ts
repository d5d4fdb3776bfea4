import { once } from 'node:events';
import { createServer } from 'node:net';
import * as assert from 'uvu/assert';
import { decodeState } from '../../../coordinator/state/stored-state.js';
import { connect } from '../../../sim/index.js';
import { readCoordinatorFile } from '../../../sim/runtime/processes/folder/coordinator-file.io.js';
import { coordinatorStatePath } from '../../../sim/runtime/processes/folder/folder.io.js';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { logOf, serve, serveNodes } from '../../harness/served.js';
import { tests } from '../../harness/suite.js';

const test = tests();

test('served processes make a cluster that commands and the dashboard can use', async ({
  defer,
}) => {
  const data = temporaryFolder();
  const first = await serve(defer, ['coordinator', '--data', data, '--nodes', 2], {
    env: {
      SHARDLAB_NODES: '9',
      SHARDLAB_PARTITIONS: '16',
      SHARDLAB_REPLICAS: '1',
      SHARDLAB_ADVERTISE: 'localhost',
      SHARDLAB_NO_DASHBOARD: 'false',
      SHARDLAB_SET: 'concurrent-copies=3',
    },
  });
  assert.match(first.address, /^localhost:\d+$/);
  const run = (...words) => shardlab([...words, '--coordinator', first.address]);
  const [n1, n2] = await serveNodes(defer, first.address, [1, 2], () => ['--health-port', 0]);
  const status = JSON.parse((await run('status', '--wait', '--json')).stdout);
  assert.equal([status.partitions, status.nodes[1].address], [16, n2.address]);
  assert.is((await run('config', 'get', 'concurrent-copies')).stdout, '3\n');
  assert.is((await run('load', 'users', '--generate', 100)).code, 0);
  await n1.printed(/Now active/);
  assert.equal(await (await fetch(`${n1.health}/ready`)).json(), { ready: true, state: 'active' });

  const refused = await fetch(`${first.dashboard}/actions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"do":"kill","node":"n1"}',
  });
  assert.match(await refused.text(), 'no launcher');
  assert.match(await (await fetch(`${first.dashboard}/metrics`)).text(), 'n2');

  const rivals = await Promise.all([
    shardlab(['serve', 'coordinator', '--data', data]),
    shardlab(['up', '--detach', '--dir', data]),
    shardlab(['down', '--purge', '--dir', data]),
  ]);
  assert.equal(
    rivals.map(({ code, stderr }) => [code, /in use by|holds the state/.exec(stderr)?.[0]]),
    [
      [2, 'in use by'],
      [2, 'holds the state'],
      [2, 'holds the state'],
    ],
  );

  assert.is((await run('node', 'remove', 'n2')).stdout, 'n2 has left.\n');
  assert.is((await n2.ended).code, 0);

  first.child.kill('SIGTERM');
  const { code, stdout } = await first.ended;
  assert.equal([code, logOf(stdout).at(-1).msg], [0, 'Stopped']);
  const again = ['coordinator', '--data', data, '--port', first.address.split(':')[1]];
  const contradicted = await shardlab(['serve', ...again, '--partitions', 32]);
  assert.is(contradicted.code, 2);
  assert.match(contradicted.stderr, 'founded with --partitions 16');
  await serve(defer, again);
  assert.is((await run('scan', 'users')).stdout.trim().split('\n').length, 100);
});

test('bad flags are refused with their fix', async () => {
  const node = ['node', '--name', 'n1', '--coordinator', '127.0.0.1:1'];
  for (const [words, advice] of [
    [['node', '--name', 'alpha'], 'from n1 to n9999'],
    [['node', '--name', 'n1'], '--coordinator HOST:PORT'],
    [[...node, '--bind', 'here'], 'takes an IP address'],
    [[...node, '--advertise', '0.0.0.0'], 'Nobody can dial'],
    [['coordinator', '--set', 'speed=1'], 'no setting "speed"'],
  ]) {
    const { code, stderr } = await shardlab(['serve', ...words], { cwd: temporaryFolder() });
    assert.is(code, 2);
    assert.match(stderr, advice);
  }
});

test('a coordinator keeps the default min-copies that it was founded with', async ({ defer }) => {
  const words = ['coordinator', '--no-dashboard', '--data', temporaryFolder()];
  const first = await serve(defer, words);
  // A setting is acknowledged only once the state is stored.
  await shardlab(['config', 'set', 'concurrent-copies', 3, '--coordinator', first.address]);
  first.child.kill('SIGTERM');
  await first.ended;
  const { stderr } = await shardlab(['serve', ...words, '--min-copies', 1]);
  assert.match(stderr, '--min-copies left at its default, not 1');
});

test('a coordinator that is told to stop first stores how far its nodes have got', async ({
  defer,
}) => {
  const data = temporaryFolder();
  const shape = ['--nodes', 1, '--partitions', 1];
  const coordinator = await serve(defer, [
    'coordinator',
    '--no-dashboard',
    '--data',
    data,
    ...shape,
  ]);
  await serveNodes(defer, coordinator.address, [1], () => ['--storage', 'disk']);
  const client = await connect({ coordinator: coordinator.address });
  defer(() => client.close());
  const storedMark = () =>
    Object.values(decodeState(readCoordinatorFile(coordinatorStatePath(data))).commits)[0] ?? 0;
  // Each write is a commit. They go on until the coordinator no longer stores every report.
  let writes = 0;
  for (let since = performance.now(), mark = 0; performance.now() - since < 1000; writes++) {
    await client.put('users', writes, { n: 1 });
    if (storedMark() !== mark) [since, mark] = [performance.now(), storedMark()];
  }
  coordinator.child.kill('SIGTERM');
  await coordinator.ended;
  assert.ok(storedMark() >= writes, `${storedMark()} of ${writes}`);
});

test('status --wait waits for a coordinator that has yet to listen', async ({ defer }) => {
  const notYet = createServer((socket) => socket.resetAndDestroy()).listen(0, '127.0.0.1');
  await once(notYet, 'listening');
  const { port } = notYet.address();
  const address = `127.0.0.1:${port}`;
  const waiting = shardlab(['status', '--wait', '--coordinator', address]);
  await once(notYet, 'connection');
  await once(notYet.close(), 'close');
  await serve(defer, ['coordinator', '--port', port, '--nodes', 1, '--partitions', 8]);
  await serveNodes(defer, address, [1]);
  const { code, stderr } = await waiting;
  assert.is(code, 0, stderr);
});

test.run();
