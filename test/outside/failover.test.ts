import { Etcd3 } from 'etcd3';
import * as assert from 'uvu/assert';
import { connect } from '../../sim/index.js';
import { shardlab, startShardlab } from '../harness/cli.js';
import { startEtcd } from '../harness/etcd.js';
import { logOf, readiness, serve, serveNodes } from '../harness/served.js';
import { failureOf, tests } from '../harness/suite.js';
import { fill, follow, keysOf, sorted } from '../harness/virtual.js';

const test = tests();
const RECORDS = 3000;
const TIME_LIMIT_MS = 70_000;

/** Three coordinators on a new etcd, and three nodes. */
async function startSpread(defer, flags = ['--partitions', 64]) {
  const etcd = await startEtcd(defer);
  const words = ['coordinator', '--etcd', etcd.url, '--health-port', 0, ...flags];
  const coordinators = await Promise.all([1, 2, 3].map(() => serve(defer, words)));
  const addresses = coordinators.map(({ address }) => address).join();
  await serveNodes(defer, addresses, [1, 2, 3]);
  const client = connect({ coordinator: addresses, timeout: '30s' });
  defer(() => client.close());
  await client.admin.settled();
  return { etcd, coordinators, addresses, client, leader: await leaderOf(coordinators) };
}

function leaderOf(coordinators) {
  return Promise.any(coordinators.map((each) => each.printed(/"Leading"/).then(() => each)));
}

const without = (all, ...some) => all.filter((each) => !some.includes(each));

for (const signal of ['SIGKILL', 'SIGSTOP']) {
  test(
    `a scan and a job stay exactly-once through a ${signal} of the leader in mid-migration`,
    async ({ defer }) => {
      const { coordinators, addresses, client, leader } = await startSpread(defer);
      const keys = await fill(client, RECORDS);
      // So slow that the join outlasts the leader, however long the machine takes over the rest.
      await client.admin.configure({ copyBandwidth: 2000, concurrentCopies: 1 });
      const operations = [{ op: 'add', bin: 'visits', value: 1 }];
      const job = await client.jobs.run('users', { operations, rps: 20 });
      const scan = client.scan('users', { rps: 400 });
      const underWay = signalled();
      const failedOver = signalled();
      const scanned = follow(scan, (count) => {
        if (count === 100) underWay.resolve();
        return count === RECORDS / 2 && failedOver.promise;
      });
      await serveNodes(defer, addresses, [4]);
      await underWay.promise;
      await client.admin.until(({ nodes, migrations }) => nodes[3]?.copies > 0 && migrations > 0);

      leader.child.kill(signal);
      await client.put('other', 1, { during: 'the election' });
      const successor = await leaderOf(without(coordinators, leader));
      await client.admin.until(({ migrations }) => migrations > 0);
      assert.is((await client.jobs.show(job.id)).state, 'running');
      await client.admin.configure({ copyBandwidth: 40_000, concurrentCopies: 4 });
      await client.jobs.set(job.id, { rps: 1000 });
      if (signal === 'SIGSTOP') {
        // It wakes to find every node gone, and would store that if it could.
        leader.child.kill('SIGCONT');
        await leader.printed(/"No longer leading"[\s\S]*"Standing by"/);
      }
      failedOver.resolve();

      assert.equal(sorted(await scanned), keys);
      assert.is((await client.jobs.wait(job.id)).changed, RECORDS);
      const { nodes } = await client.admin.settled();
      assert.equal(
        nodes.map(({ state, copies }) => `${state} ${copies}`),
        Array(4).fill('active 32'),
      );
      const visits = [];
      for await (const { bins } of client.scan('users')) visits.push(bins.visits);
      assert.equal(visits, Array(RECORDS).fill(1));
      if (signal === 'SIGKILL') return;

      // The deposed leader is a whole standby: with the others gone, it leads again.
      for (const other of without(coordinators, leader)) other.child.kill('SIGTERM');
      assert.is((await successor.ended).code, 0);
      await leader.printed(/"Leading"[\s\S]*"Leading"/);
      assert.is((await client.admin.settled()).settings.copyBandwidth, 40_000);
    },
    TIME_LIMIT_MS,
  );
}

test(
  'with etcd down reads, writes and scans go on, and a join waits for its return',
  async ({ defer }) => {
    const { etcd, addresses, client, leader } = await startSpread(defer);
    const { version } = await client.admin.map();
    await etcd.kill();
    await serveNodes(defer, addresses, [4]);
    await leader.printed(/Cannot store the state/);
    // This takes longer than the lease, which only etcd may end.
    assert.match((await readiness(leader, 'stalled')).cause, 'etcd does not answer');
    assert.is((await failureOf(client.admin.configure({ chunkBytes: 4096 }))).code, 'FORBIDDEN');

    const keys = await fill(client, 500);
    assert.equal(await keysOf(client), keys);
    const got = await shardlab(['get', 'users', 7, '--coordinator', addresses]);
    assert.is(JSON.parse(got.stdout).bins.name, 'name7');
    assert.is((await client.admin.map()).version, version);

    await etcd.start();
    await client.admin.until(({ settled, nodes }) => settled && nodes[3]?.copies === 32);
    assert.equal(await keysOf(client), keys);
  },
  TIME_LIMIT_MS,
);

test(
  'commands, the feed and every dashboard follow the leader of 16,384 partitions',
  async ({ defer }) => {
    const flags = ['--partitions', 16_384, '--replicas', 3];
    const { etcd, coordinators, addresses, client, leader } = await startSpread(defer, flags);
    const keys = await fill(client, 200);
    const { clusterId } = await client.admin.status();
    const [standby] = without(coordinators, leader);
    const refused = await shardlab(['status', '--coordinator', standby.address]);
    assert.match(refused.stderr, `is a standby, and ${leader.address} leads`);
    assert.is((await (await fetch(`${standby.health}/ready`)).json()).state, 'standby');
    const contradicted = await shardlab([
      'serve',
      'coordinator',
      '--etcd',
      etcd.url,
      '--replicas',
      2,
    ]);
    assert.is(contradicted.code, 2);
    assert.match(logOf(contradicted.stdout).at(-1).msg, 'founded with --replicas 3');

    const watch = startShardlab(['watch', '--machine', 'membership', '--coordinator', addresses]);
    defer(() => watch.child.kill('SIGKILL'));
    leader.child.kill('SIGTERM');
    assert.is((await leader.ended).code, 0);
    const successor = await leaderOf(without(coordinators, leader));
    const status = await shardlab(['status', '--wait', '--json', '--coordinator', addresses]);
    assert.is(JSON.parse(status.stdout).clusterId, clusterId);
    assert.equal(await keysOf(client), keys);
    const [last] = without(coordinators, leader, successor);
    while (!(await (await fetch(`${last.dashboard}/metrics`)).text()).includes('n3'));
    await serveNodes(defer, addresses, [4]);
    await watch.printed(/n4: joining → active/);

    const reader = new Etcd3({ hosts: etcd.url });
    defer(() => reader.close());
    assert.is(await reader.get('/shardlab/leader').string(), successor.address);
  },
  TIME_LIMIT_MS,
);

function signalled() {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test.run();
