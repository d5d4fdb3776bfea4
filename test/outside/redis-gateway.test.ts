import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { createClient } from 'redis';
import {
  addUser,
  backup,
  explain,
  removeUser,
  restore,
  runScenario,
} from '../../dist/sim/index.js';
import { privateFiles } from '../harness/access.js';
import { shardlab, temporaryFolder } from '../harness/cli.js';
import { exchange, outputOf, portOf, startWithGateway, TIME_LIMIT_MS } from '../harness/redis.js';
import { serve, serveNodes } from '../harness/served.js';
import { failureOf, tests } from '../harness/suite.js';

const test = tests();
const SMALL = { nodes: 2, partitions: 16 };
const cliAt =
  (port) =>
  (...words) =>
    outputOf('redis-cli', ['-h', '127.0.0.1', '-p', port, ...words]);

test('up serves Redis, outlasts its gateway, and deletes by a glob', async ({ defer }) => {
  const env = { SHARDLAB_DIR: temporaryFolder() };
  const run = (...words) => shardlab(words, { env });
  const json = async (...words) => JSON.parse((await run(...words, '--json')).stdout);
  defer(() => run('down'));
  const taken = createServer().listen(0, '127.0.0.1');
  defer(() => taken.close());
  await once(taken, 'listening');
  const up = ['up', '--detach', '--nodes', 2, '--partitions', 16, '--redis-port'];
  const refused = await run(...up, taken.address().port);
  assert.equal(refused.code, 2);
  assert.match(refused.stderr, /--redis-port: Port \d+ is in use/);

  const { redis: address, redisPid } = await json(...up, 0);
  const redis = new Redis(portOf(address), '127.0.0.1').on('error', () => {});
  defer(() => redis.disconnect());
  const keys = Array.from({ length: 200 }, (_, i) => `${i % 2 ? 'new' : 'old'}:${i}`);
  await Promise.all(keys.map((key) => redis.sadd(key, 'a', 'b')));
  let [cursor, seen] = await redis.scan(0, 'COUNT', 20);
  process.kill(redisPid, 'SIGKILL');
  while (cursor !== '0') {
    const page = await redis.scan(cursor, 'COUNT', 20);
    [cursor, seen] = [page[0], [...seen, ...page[1]]];
  }
  assert.deepEqual(seen.sort(), keys.sort());
  const status = await json('status');
  assert.equal(status.redis, address);
  assert.notEqual(status.redisPid, redisPid);

  for (const words of [[], ['--match', ''], ['k', '--match', '*'], ['k', '--dry-run']])
    assert.equal((await run('delete', 'redis.keys', ...words)).code, 2);
  assert.equal((await json('delete', 'redis.keys', '--match', 'old:*', '--dry-run')).matched, 100);
  assert.equal(await redis.dbsize(), 200);
  const job = await json('delete', 'redis.keys', '--match', 'old:*', '--rps', 500);
  assert.deepEqual([job.changed, job.rps], [100, 500]);
  assert.deepEqual(
    (await redis.keys('*')).sort(),
    keys.filter((key) => key.startsWith('new')),
  );
  await run('down');
  assert.throws(() => process.kill(status.redisPid, 0), /ESRCH/);
});

test('a bad frame closes its own connection, after the replies that are due', async ({ defer }) => {
  const { port } = await startWithGateway(defer, SMALL);
  const bystander = new Redis(port, '127.0.0.1', { retryStrategy: null });
  defer(() => bystander.disconnect());
  await bystander.set('k', 'v');
  for (const bad of [
    '*1\r\n$x\r\n',
    `*2\r\n$9000000\r\n${'v'.repeat(3e6)}`,
    'POST / HTTP/1.1\r\nHost: localhost\r\n\r\nFLUSHALL\r\n',
  ])
    assert.match(
      await exchange(port, `GET k\r\n${bad}`),
      /^\$1\r\nv\r\n-ERR Protocol error: .*\r\n$/,
    );
  assert.equal(await exchange(port, 'INCR n\nINCR n\n', { end: true }), ':1\r\n:2\r\n');
  assert.equal(await exchange(port, 'QUIT\nINCR n\n'), '+OK\r\n');
  const large = Buffer.alloc(7_900_000, 0xfe);
  await bystander.set('large', large);
  assert.ok((await bystander.mgetBuffer('k', 'large'))[1].equals(large));
  assert.match((await failureOf(bystander.del('k', 'k'.repeat(9000)))).message, /8 KiB/);
  assert.deepEqual(await bystander.mget('k', 'n'), ['v', '2']);
});

test('redis-py connects and walks, and a backup brings every type back', async ({ defer }) => {
  const { cluster, port } = await startWithGateway(defer, { ...SMALL, storage: 'disk' });
  const script = `import redis
r = redis.Redis(host='127.0.0.1', port=${port}, client_name='test')
p = r.pipeline(transaction=False)
p.set('s', b'\\xff', ex=100).hset('h', 'f', 'v').zadd('z', {'a': 1.5, 'b': 0}).rpush('l', 1, 2).execute()
print(len(list(r.scan_iter())), r.get('s'), dict(r.hscan_iter('h')), dict(r.zscan_iter('z'))[b'a'])`;
  assert.equal(await outputOf('/usr/bin/python3', ['-c', script]), "4 b'\\xff' {b'f': b'v'} 1.5");
  const [cli, client, folder] = [cliAt(port), cluster.client(), join(temporaryFolder(), 'backup')];
  await backup(client, { namespace: 'redis' }, { to: folder });
  assert.equal(await cli('flushall'), 'OK');
  assert.equal(await cli('dbsize'), '0');
  await restore(client, folder);
  assert.equal(await cli('zrange', 'z', 0, -1), 'b\na');
  assert.equal(await cli('rpop', 'l', 2), '2\n1');
  assert.equal(await cli('hscan', 'h', 0, 'novalues'), '0\nf');
});

test('real clients run transactions, and change nothing in a database that was refused', async ({
  defer,
}) => {
  const { port } = await startWithGateway(defer, SMALL);
  const cli = cliAt(port);
  await cli('set', 'k', 'v');
  assert.match(await cli('-n', 1, 'flushdb'), /SELECT was refused/);
  assert.match(await cli('--no-auth-warning', '-a', 'secret', 'flushdb'), /AUTH was refused/);
  const typed = `printf 'MULTI\\nDEL k\\nDISCARD\\nGET k\\n' | redis-cli -h 127.0.0.1 -p ${port}`;
  assert.match(await outputOf('bash', ['-c', typed]), /^OK\s+QUEUED\s+OK\s+v$/);

  const [plain, other] = [0, 1].map((db) => new Redis({ port, host: '127.0.0.1', db }));
  for (const redis of [plain, other]) defer(() => redis.disconnect());
  other.on('error', () => {});
  const replies = await plain.multi().incr('a').sadd('b', 'x').mget('a', 'k').exec();
  assert.deepEqual(
    replies.map(([, reply]) => reply),
    [1, 1, ['1', 'v']],
  );
  assert.match((await failureOf(plain.multi().del('k').flushdb().exec())).message, /^EXECABORT/);
  assert.match((await failureOf(other.flushdb())).message, /SELECT was refused/);
  other.disconnect(true);
  assert.match((await failureOf(other.flushdb())).message, /SELECT was refused/);

  const script = `import redis
r, other = (redis.Redis(host='127.0.0.1', port=${port}, db=db) for db in (0, 1))
p = r.pipeline()
for i in range(700): p.set(f'many:{i}', i)
def double(p):
    old = int(p.get('many:21'))
    p.multi()
    p.set('a', 2 * old).get('a')
print(p.execute().count(True), r.transaction(double, 'many:21'))
for attempt in (other.flushdb, other.flushdb):
    try: attempt()
    except redis.ResponseError: print('refused', r.get('k'))`;
  const printed = await outputOf('/usr/bin/python3', ['-c', script]);
  assert.deepEqual(printed.split('\n'), ["700 [True, b'42']", "refused b'v'", "refused b'v'"]);
  assert.equal(await plain.get('k'), 'v');
});

test('redis-benchmark and redis-cli --memkeys run to their end', async ({ defer }) => {
  const { port } = await startWithGateway(defer, SMALL);
  const words = ['-h', '127.0.0.1', '-p', port, '-n', 48, '-c', 3, '-P', 4, '-r', 50, '--csv'];
  const rows = (await outputOf('redis-benchmark', words)).split('\n');
  assert.match(rows.at(-1), /^"MSET/);
  assert.ok(rows.some((row) => row.startsWith('"ZPOPMIN')));
  assert.match(await cliAt(port)('--memkeys'), /Biggest +list found '"mylist"' has \d+ bytes/);
});

test('TLS, tokens, roles and quotas are those of the cluster', async ({ defer }) => {
  const { options, tokens } = await privateFiles();
  const slow = addUser(options.users, {
    name: 'slow',
    role: 'write',
    writeQuota: 100,
    readQuota: 100,
  });
  const { port } = await startWithGateway(defer, { ...SMALL, ...options });
  const cli = (...words) => cliAt(port)('--tls', '--cacert', options.tlsCert, ...words);
  const as = (role, ...words) => cli('--no-auth-warning', '-a', tokens[role], ...words);
  await failureOf(cliAt(port)('ping'));
  for (const words of [['ping'], ['get', 'k'], ['scan', 0], ['hello', 3]])
    assert.match(await cli(...words), /^NOAUTH/);
  assert.match(await cli('auth', 'wrong'), /^WRONGPASS/);
  assert.match(await cli('auth', 'admin', tokens.read), /^WRONGPASS/);
  assert.equal(await as('write', 'set', 'k', 'v'), 'OK');
  assert.match(await as('read', 'del', 'k'), /^NOPERM/);
  assert.match(await as('write', 'flushall'), /^NOPERM/);
  assert.equal(await as('read', 'get', 'k'), 'v');
  assert.equal(await as('admin', 'flushall'), 'OK');

  const socket = {
    host: '127.0.0.1',
    port,
    tls: true,
    ca: readFileSync(options.tlsCert),
    reconnectStrategy: false,
  };
  const redis = await createClient({ socket, username: 'slow', password: slow }).connect();
  defer(() => redis.isOpen && redis.destroy());
  // A quota allows at most two seconds' worth ahead.
  for (const work of [
    () => Promise.all(Array.from({ length: 320 }, (_, i) => redis.set(`k${i}`, 'v'))),
    () => redis.keys('*'),
  ]) {
    const startedMs = performance.now();
    assert.equal((await work()).length, 320);
    assert.ok(performance.now() - startedMs > 800);
  }
  const hungUp = new Promise((resolve) => redis.on('error', resolve));
  removeUser(options.users, 'slow');
  await hungUp;
});

test('serve redis waits for its cluster, serves it, and stops when told', async ({ defer }) => {
  const { address } = await serve(defer, ['coordinator', '--nodes', 2, '--partitions', 16]);
  const starting = serve(defer, ['redis', '--coordinator', address]);
  await serveNodes(defer, address, [1, 2]);
  const gateway = await starting;
  assert.equal(await cliAt(portOf(gateway.address))('sadd', 's', 'a', 'b'), '2');
  gateway.child.kill('SIGTERM');
  assert.equal((await gateway.ended).code, 0);
});

test(
  "a scenario judges what a user's Redis script prints and deletes",
  async () => {
    const cli = 'redis-cli -h 127.0.0.1 -p {redis-port}';
    const scan = `${cli} --scan -i 0.05 --pattern 'old:*'`;
    const judge = (script) =>
      runScenario(
        {
          cluster: { nodes: 3, partitions: 64 },
          data: [
            { set: 'redis.keys', generate: 3000, prefix: 'old:' },
            { set: 'redis.keys', generate: 20, prefix: 'kept:', type: 'hash' },
          ],
          workloads: [{ exec: { command: ['bash', '-c', script], match: 'old:*', deletes: true } }],
          faults: [{ when: { scan: '20%' }, do: 'kill', node: 'n1' }],
        },
        { mode: 'processes' },
      );
    const cleanUp = (filter) =>
      `stdbuf -oL ${scan} | tee {scratch}/keys && ${filter} {scratch}/keys | xargs ${cli} del >&2`;
    const right = await judge(cleanUp('cat'));
    assert.equal(right.verdict, 'pass', explain(right));
    const wrong = await judge(
      `${cleanUp('grep -vx old:8')}; ${cli} del kept:7 >&2; ${cli} set old:9 9 >&2; echo old:3`,
    );
    assert.deepEqual(
      wrong.violations.map(({ record }) => record.key).sort(),
      ['"kept:7"', '"old:3"', '"old:8"', '"old:9"'],
      explain(wrong),
    );
    const left = wrong.violations.find(({ record }) => record.key === '"old:8"');
    assert.match(left.message, /which it was to delete/);
  },
  TIME_LIMIT_MS,
);

test.run();
