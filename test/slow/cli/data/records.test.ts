import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shardlab, startShardlab, temporaryFolder } from '../../../harness/cli.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const cwd = temporaryFolder();
const run = (words, input = '') => shardlab(words, { cwd, input });
const keysOf = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line).key);
const COUNT = 3000;
let cluster;

async function succeed(words, input = '') {
  const result = await run(words, input);
  assert.equal(result.code, 0, result.stderr);
  return result;
}

async function refused(code, pattern, words, input = '') {
  const result = await run(words, input);
  assert.match(result.stderr, pattern);
  assert.deepEqual([result.code, result.stdout], [code, '']);
}

test('load --generate writes the standard records', async () => {
  cluster = startShardlab(['up', '--nodes', 2, '--partitions', 16, '--json'], { cwd });
  process.on('exit', () => cluster.child.kill());
  await cluster.printed(/"coordinator"/);
  const { stdout } = await succeed(['load', 'many', '--generate', COUNT, '--json']);
  assert.equal(JSON.parse(stdout).loaded, COUNT);
});

test('put, get and delete keep every type, and take a negative key', async () => {
  const bins =
    '{"id":9223372036854775807,"whole":2.0,"raw":{"$bytes":"aGk="},"map":{"$map":[[1,null]]}}';
  await succeed(['put', 'users', '-7', '-', '--ttl', '1d'], bins);
  const { stdout } = await succeed(['get', 'users', '-7']);
  assert.match(
    stdout,
    /^{"key":-7,"set":"users","digest":"\S{28}","partition":\d+,"generation":1,"ttl":86\d{3},"expiry":"\S+Z","lastUpdate":"\S+Z","bins":/,
  );
  assert.ok(stdout.endsWith(`"bins":${bins}}\n`), stdout);
  await refused(1, /generation/i, ['put', 'users', '-7', '{}', '--generation', 5]);
  await refused(1, /--key-type integer/, ['delete', 'users', '-7', '--key-type', 'string']);
  await succeed(['delete', 'users', '-7']);
  await refused(1, /No record has the key -7/, ['get', 'users', '-7']);
  await refused(2, /8 MiB/, ['put', 'users', 1, '-'], `{"a":"${'x'.repeat(8 * 1024 * 1024)}"}`);
});

test('load writes nothing from a bad file, and the last row of a shared key only if told to', async () => {
  await refused(
    2,
    /Line 3: .*Nothing was loaded/s,
    ['load', 'rows', '-', '--key', 'k'],
    'k,v\nz,1\n1,2,3\nb,2\n',
  );
  const twice = 'k,v\na,1.5\na,-2\n';
  await refused(
    2,
    /--duplicates last.\nNothing was loaded/,
    ['load', 'rows', '-', '--key', 'k'],
    twice,
  );
  const { stderr } = await succeed(
    ['load', 'rows', '-', '--key', 'k', '--duplicates', 'last'],
    twice,
  );
  assert.match(stderr, /Duplicate keys/);
  assert.equal((await succeed(['scan', 'rows', '--format', 'csv'])).stdout, '_key,k,v\na,a,-2.0\n');
  assert.match(
    (await succeed(['scan', 'rows', '--format', 'table'])).stdout,
    /^KEY +k +v\na +a +-2.0\n$/,
  );
});

test('a cursor file carries a scan across a limit, a timeout, a signal and a rebalance', async () => {
  const scan = ['scan', 'many', '--cursor', 'scan.cursor'];
  const keys = keysOf((await succeed([...scan, '--limit', 100])).stdout);
  assert.equal(keys.length, 100);
  const late = await run([...scan, '--rps', 200, '--timeout', '300ms']);
  assert.equal(late.code, 1);
  const slow = startShardlab([...scan, '--rps', 200], { cwd });
  await slow.printed(/"key"/);
  slow.child.kill('SIGTERM');
  const stopped = await slow.ended;
  assert.equal(stopped.code, 143);
  await succeed(['node', 'add']);
  keys.push(...keysOf(late.stdout + stopped.stdout + (await succeed(scan)).stdout));
  assert.deepEqual(
    keys.sort((a, b) => a - b),
    [...Array(COUNT).keys()],
  );
  assert.equal((await succeed(scan)).stdout, '');
});

test('a cursor file that cannot be used is refused and left as it is', async () => {
  const path = join(cwd, 'bad.cursor');
  const good = readFileSync(join(cwd, 'scan.cursor'), 'utf8');
  for (const [set, text] of [
    ['many', ''],
    ['many', good.slice(0, -6)],
    ['rows', good],
  ]) {
    writeFileSync(path, text);
    await refused(2, /bad\.cursor/, ['scan', set, '--cursor', path]);
    assert.equal(readFileSync(path, 'utf8'), text);
  }
  await refused(2, /Cannot write the cursor file/, ['scan', 'many', '--cursor', 'no/such.cursor']);
});

test('scan takes a filter, bins and partitions, counts, and says which page is the last', async () => {
  const query = [
    'scan',
    'many',
    '--where',
    'id >= 10',
    '--match',
    '1?',
    '--modified-after',
    '2020-01-01',
  ];
  const page = await succeed([
    ...query,
    '--bins',
    'id, age',
    '--limit',
    11,
    '--cursor',
    'q.cursor',
  ]);
  assert.match(page.stdout, /^(.*"bins":{"id":1\d,"age":\d+}}\n){10}$/);
  assert.match(page.stderr, /last page/);
  const again = await succeed([...query, '--bins', 'id, age', '--cursor', 'q.cursor']);
  assert.match(again.stderr, /q.cursor is at the end of the scan/);
  const bare = await succeed([...query, '--no-bins', '--segment', '1/2']);
  assert.match(bare.stdout, /^(.*"partition":([89]|1\d),.*"bins":{}}\n)+$/);
  const others = await succeed([...query, '--partitions', '0-7', '--count']);
  assert.equal(others.stdout, `${10 - keysOf(bare.stdout).length}\n`);
  await refused(2, /column 7/, ['scan', 'many', '--where', 'age > ']);
});

test('a closed pipe ends a scan without an error, and saves no cursor', async () => {
  const scan = startShardlab(['scan', 'many', '--rps', 500, '--cursor', 'pipe.cursor'], { cwd });
  await scan.printed(/"key"/);
  scan.child.stdout.destroy();
  const { code, stderr } = await scan.ended;
  assert.match(stderr, /pipe.cursor has not moved/);
  assert.deepEqual([code, existsSync(join(cwd, 'pipe.cursor'))], [0, false]);
});

test('scan and then load keeps each expiry, or the lack of one, in both formats', async () => {
  await succeed(['namespaces', 'set', 'cache', '--default-ttl', '1h']);
  await succeed(
    ['load', 'aging', '-'],
    '{"key":1,"ttl":600,"bins":{"a":1}}\n{"key":2,"bins":{"a":2}}',
  );
  const expiriesOf = (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .map(({ key, expiry }) => [key, expiry])
      .sort();
  const original = expiriesOf((await succeed(['scan', 'aging'])).stdout);
  assert.deepEqual(
    original.map(([, expiry]) => typeof expiry),
    ['string', 'undefined'],
  );
  for (const format of ['ndjson', 'csv']) {
    const { stdout } = await succeed(['scan', 'aging', '--format', format]);
    await succeed(['load', `cache.${format}`, '-'], stdout);
    assert.deepEqual(expiriesOf((await succeed(['scan', `cache.${format}`])).stdout), original);
  }
});

test('a bandwidth without its unit is refused', async () => {
  await refused(2, /a number and a unit/, ['config', 'set', 'copy-bandwidth', 5]);
  await refused(2, /a number and a unit/, ['fault', 'bandwidth', 'n1', '--limit', 5]);
});

test('the cluster ends cleanly after all of that', async () => {
  await succeed(['down']);
  await cluster.ended;
  await refused(2, /shardlab up/, ['get', 'users', 1]);
});

test.run();
