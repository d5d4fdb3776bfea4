// Real Valkey and Redis clusters, by the commands and by the library.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Cluster, Redis } from 'ioredis';
import { startCluster } from '../../sim/index.js';
import { BROWSER_TEST_MS, openPage } from '../harness/browser.js';
import { shardlab, temporaryFolder } from '../harness/cli.js';
import { tests } from '../harness/suite.js';

const test = tests();
const KEYS = Array.from({ length: 300 }, (_, id) => `key:${id}`);

function connected(defer, client) {
  defer(() => client.disconnect());
  return client.on('error', () => {});
}

test('the commands work on Redis, and its servers end with a launcher that is killed', async ({
  defer,
}) => {
  const [cwd, temporary] = [temporaryFolder(), temporaryFolder()];
  const run = (line) => shardlab(line.split(' '), { cwd, env: { TMPDIR: temporary } });
  const output = async (line) => {
    const { code, stdout, stderr } = await run(line);
    assert.equal(code, 0, stderr);
    return stdout;
  };
  defer(() => run('down'));
  const up = JSON.parse(await output('up --system redis --nodes 2 --replicas 1 -d --json'));
  assert.deepEqual(
    up.nodes.map(({ id, primaries }) => [id, primaries]),
    [
      ['n1', 8192],
      ['n2', 8192],
    ],
  );
  writeFileSync(
    join(cwd, 'keys.csv'),
    `key,value\n${KEYS.map((key) => `${key},v${key}`).join('\n')}`,
  );
  await output('load redis.keys keys.csv --key key');
  await output('load users --generate 10 --ttl 1h');
  const client = connected(defer, new Cluster([`redis://${up.redis}`]));
  assert.equal(await client.hget('users:7', 'id'), '7');
  assert.ok((await client.ttl('users:7')) > 3000);
  for (const line of ['scan users', 'coordinator kill', 'fault skew n1 --by 1s']) {
    const { code, stderr } = await run(line);
    assert.deepEqual([code, /real (redis )?cluster/.test(stderr)], [2, true], stderr);
  }

  await output('fault stuck-migration n1 --slots 40');
  const first = connected(defer, new Redis(`redis://${up.redis}`));
  const replies = await Promise.all(KEYS.map((key) => first.get(key).catch(String)));
  assert.ok(replies.some((reply) => reply.endsWith(up.nodes[1].address) && /ASK/.test(reply)));
  assert.equal((await run('status --wait --timeout 100ms')).code, 1);
  await output('fault heal');
  await output('node restart n2');
  const { nodes } = JSON.parse(await output('status --wait --json'));
  assert.deepEqual(
    nodes.map(({ primaries }) => primaries),
    [8152, 8232],
  );
  assert.deepEqual(
    await Promise.all(KEYS.map((key) => client.get(key))),
    KEYS.map((key) => `v${key}`),
  );
  assert.match(await output('logs n2'), /Ready to accept connections/);

  await output('node pause n2');
  const { launcher } = JSON.parse(readFileSync(join(cwd, '.shardlab', 'cluster.json'), 'utf8'));
  process.kill(launcher.pid, 'SIGKILL');
  // Nothing tells of the end of a process that is not one's child.
  const isLeft = () => nodes.some(({ pid }) => existsSync(`/proc/${pid}`));
  while (isLeft() || readdirSync(temporary).length > 0) await setTimeout(20);
}, 240_000);

test(
  'Valkey keeps every key through a join, a cut and a drain, and the dashboard shows them',
  async ({ defer }) => {
    const cluster = await startCluster({ system: 'valkey', dashboard: true });
    defer(() => cluster.stop());
    const client = connected(defer, new Cluster([`redis://${cluster.redis}`]));
    await Promise.all(KEYS.map((key) => client.set(key, key)));
    const { page, press, panel, assertSound } = await openPage(defer, cluster.dashboard);
    const slotsOf = (name, slots) =>
      page.getByRole('row', { name, exact: true }).getByText(slots, { exact: true }).waitFor();
    await page.getByText('Valkey 9').waitFor();
    await press('Add node');
    await slotsOf('n4', '4,096');
    await cluster.settled();

    const cut = await cluster.fault({ do: 'isolate', node: 'n2', except: ['client'] });
    await panel('Faults').getByText('isolate n2').first().waitFor();
    await slotsOf('n2b', '4,096');
    await cut.undo();
    await cluster.settled();
    // The drain finds its source dead, and goes on from the replica.
    await cluster.kill('n3');
    await cluster.removeNode('n3');
    await cluster.settled();
    const { nodes } = await cluster.status();
    assert.deepEqual(
      nodes.map(({ id, follows }) => `${id} ${follows}`),
      ['n1 null', 'n1b n1', 'n2 n2b', 'n2b null', 'n4 null', 'n4b n4'],
    );
    const later = connected(defer, new Cluster([`redis://${cluster.redis}`]));
    assert.deepEqual(await Promise.all(KEYS.map((key) => later.get(key))), KEYS);
    await panel('Slots').getByText('16,384 in sync').waitFor();
    await assertSound();
    await cluster.stop();
    assert.deepEqual(
      nodes.filter(({ pid }) => existsSync(`/proc/${pid}`)),
      [],
    );
  },
  BROWSER_TEST_MS,
);

test('a source that has not heard of a hand-over does not serve the slot again', async ({
  defer,
}) => {
  const cluster = await startCluster({ system: 'redis', nodes: 2, replicas: 1 });
  defer(() => cluster.stop());
  const { nodes } = await cluster.status();
  const [source, target] = nodes.map(({ address }) =>
    connected(defer, new Redis(`redis://${address}`)),
  );
  const ownLine = async () => /.*myself.*/.exec(await source.cluster('NODES'))[0];
  // The one key makes its slot, 3300, the fullest.
  await source.set('b', 'v');
  const stuck = await cluster.fault({ do: 'stuck-migration', node: 'n1', slots: 1 });
  await cluster.fault({ do: 'cut', between: ['n1', 'n2'] });
  await target.cluster('SETSLOT', 3300, 'NODE', await target.cluster('MYID'));
  await stuck.undo();
  // A server tells nobody when it closes a slot.
  while ((await ownLine()).includes('[')) await setTimeout(20);
  assert.match(await ownLine(), / 0-3299 3301-8191$/);
}, 240_000);

test.run();
