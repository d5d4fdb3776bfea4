import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Etcd3 } from 'etcd3';
import { WebSocket } from 'ws';
import { EtcdElection } from '../../coordinator/failover/etcd-election.io.js';
import { createProcessHost } from '../../proto/os/process-host.io.js';
import { certificate } from '../harness/access.js';
import { shardlab, temporaryFolder } from '../harness/cli.js';
import { startEtcd } from '../harness/etcd.js';
import { readiness, serve, serveNodes } from '../harness/served.js';
import { failureOf, tests } from '../harness/suite.js';

const test = tests();
const TIME_LIMIT_MS = 120_000;
const SMALL = ['--partitions', 16, '--health-port', 0];

function clientOf(defer, { url }, options = {}) {
  const client = new Etcd3({ hosts: url, ...options });
  defer(() => client.close());
  return client;
}

test(
  'with etcd at its quota nothing says that all is well, and all is once there is room',
  async ({ defer }) => {
    const etcd = await startEtcd(defer, { flags: ['--quota-backend-bytes', 2 ** 21] });
    const leader = await serve(defer, ['coordinator', '--etcd', etcd.url, ...SMALL]);
    const run = (...words) => shardlab([...words, '--coordinator', leader.address]);
    const [n1] = await serveNodes(defer, leader.address, [1, 2, 3]);
    assert.equal((await run('status', '--wait')).code, 0);
    const viewer = new WebSocket(`${leader.dashboard}/view`).on('error', () => {});
    defer(() => viewer.terminate());
    const refusal = new Promise((resolve) =>
      viewer.on('message', (data) => JSON.parse(data).refusal && resolve(JSON.parse(data).refusal)),
    );
    await once(viewer, 'message');

    const other = clientOf(defer, etcd);
    const fill = async () => {
      for (;;) await other.put('/other').value(Buffer.alloc(2 ** 16));
    };
    assert.match((await failureOf(fill())).message, /space exceeded/);
    const { status, cause } = await readiness(leader, 'stalled');
    assert.equal(status, 503);
    assert.match(cause, /quota.*alarm disarm/);
    n1.child.kill('SIGKILL');
    for (const words of [['status'], ['config', 'set', 'concurrent-copies', 7]]) {
      const { code, stdout, stderr } = await run(...words);
      assert.deepEqual([code, stdout, stderr.includes(cause)], [1, '', true]);
    }
    assert.equal(await refusal, cause);
    assert.match(await (await fetch(`${leader.dashboard}/metrics`)).text(), /coordinator_up 0/);

    const { header } = await other.delete().key('/other');
    await other.kv.compact({ revision: header.revision, physical: true });
    await other.maintenance.defragment();
    for (const alarm of (await other.maintenance.alarm({ action: 'Get' })).alarms)
      await other.maintenance.alarm({ ...alarm, action: 'Deactivate' });
    assert.equal((await readiness(leader, 'leading')).status, 200);
    const { nodes } = JSON.parse((await run('status', '--wait', '--json')).stdout);
    assert.equal(nodes[0].state, 'down');
    assert.notEqual((await run('config', 'get', 'concurrent-copies')).stdout, '7\n');
  },
  TIME_LIMIT_MS,
);

test(
  'a coordinator logs in to etcd over TLS, and again after its restart',
  async ({ defer }) => {
    const { tlsCert, tlsKey } = await certificate();
    const flags = ['--cert-file', tlsCert, '--key-file', tlsKey];
    const etcd = await startEtcd(defer, { scheme: 'https', flags });
    const root = clientOf(defer, etcd, { credentials: { rootCertificate: readFileSync(tlsCert) } });
    const password = ' pa:ss wörd ';
    await root.role('root').create();
    await (await root.user('root').create('other')).addRole('root');
    await (await root.role('lab').create()).grant({
      permission: 'Readwrite',
      range: root.range({ prefix: '/shardlab/' }),
    });
    await (await root.user('lab').create(password)).addRole('lab');
    await root.auth.authEnable();

    const words = ['coordinator', '--etcd', etcd.url, '--etcd-ca', tlsCert, '--nodes', 1, ...SMALL];
    for (const env of [{}, { SHARDLAB_ETCD_USER: 'lab', SHARDLAB_ETCD_PASSWORD: 'mistaken' }]) {
      const { code, stdout } = await shardlab(['serve', ...words], { env });
      assert.equal(code, 2);
      assert.match(stdout, /does not admit.*--etcd-password-file/);
      assert.doesNotMatch(stdout, /mistaken/);
    }
    const file = join(temporaryFolder(), 'password');
    writeFileSync(file, `${password}\n`, { mode: 0o600 });
    const login = ['--etcd-user', 'lab', '--etcd-password-file', file];
    // Nothing listens at this proxy, so a login that went through it would fail.
    const env = { grpc_proxy: 'http://127.0.0.1:1', no_proxy: '' };
    const leader = await serve(defer, [...words, ...login], { env });
    await readiness(leader, 'leading');
    await etcd.kill();
    await readiness(leader, 'stalled');
    await etcd.start();
    await serveNodes(defer, leader.address, [1]);
    assert.equal((await shardlab(['status', '--wait', '--coordinator', leader.address])).code, 0);
  },
  TIME_LIMIT_MS,
);

test(
  'a leader that is busy for two leases keeps its place, and one that hangs loses it',
  async ({ defer }) => {
    const etcd = await startEtcd(defer);
    const host = createProcessHost('coordinator');
    defer(() => host.close());
    const options = { urls: [etcd.url], prefix: '/shardlab', leaseSeconds: 2 };
    const term = await new EtcdElection(host, options, () => {}).campaign('busy:1', () => {});
    const reader = clientOf(defer, etcd);

    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5000);
    assert.equal(await reader.get('/shardlab/leader').string(), 'busy:1');

    // This thread stands still until another process has seen the key go.
    const watch = `const client = new (require('etcd3').Etcd3)({ hosts: '${etcd.url}' });
      setInterval(async () => (await client.get('/shardlab/leader')) ?? process.exit(), 250);`;
    execFileSync(process.execPath, ['--eval', watch], { timeout: TIME_LIMIT_MS / 2 });
    await term.ended;
  },
  TIME_LIMIT_MS,
);

test.run();
