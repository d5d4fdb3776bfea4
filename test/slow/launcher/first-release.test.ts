import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { startCluster } from '../../../sim/index.js';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { editBytes } from '../../harness/folders.js';
import { tests } from '../../harness/suite.js';

const test = tests();
/**
 * Written by the first release, and never to be written anew: a cluster of two nodes for each
 * format of the coordinator's state. Each holds all that the one before it does. `written.json`
 * has an expiry, and cursors with the bins of the records before them.
 */
const FIXTURES = 'test/slow/launcher/first-release';
const USERS = Array.from({ length: 20 }, (_, i) => ({
  name: `name${i}`,
  city: i % 2 ? 'Oslo' : 'Lima',
  score: i + 0.5,
  tags: ['a', i],
})).filter(({ name }) => name !== 'name7');
const ORDERS = Array.from({ length: 6 }, (_, i) => ({ placed: i, state: `s${9 - i}` }));
const GREET = { module: 'm', function: 'greet', args: ['hello'] };

function copyOf(format) {
  const dir = temporaryFolder();
  const fixture = join(FIXTURES, `state-${format}`);
  cpSync(join(fixture, 'folder'), dir, { recursive: true });
  return { dir, ...JSON.parse(readFileSync(join(fixture, 'written.json'), 'utf8')) };
}

async function binsOf(scan) {
  const all = [];
  for await (const { bins } of scan) all.push(bins);
  return all;
}

const byScore = (users) => users.toSorted((one, other) => one.score - other.score);

async function checkRecords(cluster, { expiry, cursors }) {
  const client = cluster.client();
  assert.deepEqual(byScore(await binsOf(client.scan('users'))), USERS);
  const { cursor, before } = cursors.users;
  const rest = await binsOf(client.scan('users', { cursor, where: 'score > 2' }));
  assert.deepEqual(byScore([...before, ...rest]), USERS.slice(2));
  assert.deepEqual((await client.get('sessions', 'kept')).expiry, new Date(expiry));
  assert.equal(await client.udf.execute('users', 3, GREET), 'hello name3');
  const { settings, minCopies } = await cluster.status();
  assert.deepEqual([settings.copyBandwidth, minCopies], [5e6, 1]);
}

async function checkSortedSets(cluster, { cursors }) {
  const client = cluster.client();
  const { cursor, before } = cursors.orders;
  assert.deepEqual([...before, ...(await binsOf(client.scan('orders', { cursor })))], ORDERS);
  const byState = await binsOf(client.query('orders', 'ada', { index: 'by-state' }));
  assert.deepEqual(byState, ORDERS.toReversed());

  const redis = new Redis(cluster.redis);
  const answers = await Promise.all([
    redis.get('text'),
    redis.ttl('text').then((seconds) => seconds > 0),
    redis.hgetall('hash'),
    redis.smembers('set').then((members) => members.sort()),
    redis.zrange('zset', 0, -1, 'WITHSCORES'),
  ]).finally(() => redis.disconnect());
  const zset = ['one', '1', 'two', '2'];
  assert.deepEqual(answers, ['hello', true, { a: '1', b: '2' }, ['x', 'y'], zset]);
}

async function checkGlobalIndex(cluster) {
  const found = await binsOf(cluster.client().query('users', 'Oslo', { index: 'by-city' }));
  assert.deepEqual(
    byScore(found),
    USERS.filter(({ city }) => city === 'Oslo'),
  );
}

for (const format of [1, 2, 3]) {
  test(`a cluster with state ${format} opens whole, with its cursors`, async ({ defer }) => {
    const written = copyOf(format);
    const options = { dir: written.dir, redisPort: format > 1 ? 0 : undefined };
    // The last is opened as it was written, and again once it has been upgraded.
    for (let starts = format === 3 ? 2 : 1; starts > 0; starts--) {
      const cluster = await startCluster(options);
      defer(() => cluster.stop());
      for (const check of [checkRecords, checkSortedSets, checkGlobalIndex].slice(0, format))
        await check(cluster, written);
      await cluster.stop();
    }
  });
}

test('a module that was changed in its file is never run', async ({ defer }) => {
  const { dir } = copyOf(1);
  editBytes(join(dir, 'coordinator.modules'), '" "', '"!"');
  const cluster = await startCluster({ dir });
  defer(() => cluster.stop());
  const { udf } = cluster.client();
  await assert.rejects(udf.execute('users', 3, GREET), {
    badInput: true,
    message: /m\.lua is damaged or missing\. Register it again/,
  });
  const file = join(temporaryFolder(), 'm.lua');
  writeFileSync(file, 'function greet(r, word) return word .. ", " .. r.name end');
  const registered = await shardlab(['udf', 'register', file, '--dir', dir]);
  assert.equal(registered.code, 0, registered.stderr);
  assert.equal(await udf.execute('users', 3, GREET), 'hello, name3');
});

test.run();
