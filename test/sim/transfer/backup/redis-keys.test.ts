import * as assert from 'uvu/assert';
import { restoreBackup } from '../../../../sim/transfer/backup/restore-backup.js';
import { writeBackup } from '../../../../sim/transfer/backup/write-backup.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { stateOf, statesOf } from './redis-state.js';
import { newFolder, withRedisBackups } from './rig.js';

const test = tests();
const REDIS = { namespace: 'redis' };
const MAKERS = {
  string: (key, tag) => ['SET', key, tag],
  set: (key, tag) => ['SADD', key, 'a', tag],
  hash: (key, tag) => ['HSET', key, 'a', tag, tag, 1],
  zset: (key, tag) => ['ZADD', key, tag.length, 'a', 0.1, tag],
  list: (key, tag) => ['LPUSH', key, 'a', tag],
};
const TYPES = Object.keys(MAKERS);
/** Every member's row holds its key, so a few hundred of them make several pages. */
const LONG = 'k'.repeat(4000);
const scored = (count, score) => Array.from({ length: count }, (_, i) => [score, `m${i}`]).flat();

async function makeEveryType(redis) {
  for (const type of TYPES) await redis(...MAKERS[type](type, 'old'));
  return statesOf(redis, TYPES);
}

test('each type replaces each type whole, with its expiry, and leaves no member behind', () =>
  withRedisBackups({}, async ({ redis, client, runtime, world }) => {
    const cases = TYPES.flatMap((saved) =>
      TYPES.map((later) => [`${saved}-${later}`, saved, later]),
    );
    const keys = cases.map(([key]) => key);
    for (const [key, saved] of cases) await redis(...MAKERS[saved](key, 'old'));
    await redis('EXPIRE', 'zset-zset', 1000);
    const { expiry } = await client.get('redis.keys', 'zset-zset');
    const [states, members] = [await statesOf(redis, keys), await client.count('redis.members')];
    await writeBackup(world, REDIS);
    for (const [key, saved, later] of cases) {
      if (saved !== later) await redis('DEL', key);
      await redis(...MAKERS[later](key, 'newer'));
      await redis('EXPIRE', key, 5);
    }
    await restoreBackup(world);
    await runtime.sleep('35s');
    assert.equal(await statesOf(redis, keys), states);
    assert.equal((await client.get('redis.keys', 'zset-zset')).expiry, expiry);
    assert.is(await client.count('redis.members'), members);
  }));

test('a key of many pages that never stops changing is saved as it was at one moment', () =>
  withRedisBackups({}, async ({ redis, world }) => {
    await redis('ZADD', LONG, ...scored(300, 0));
    let [score, isDone] = [0, false];
    const writer = (async () => {
      while (!isDone) await redis('ZADD', LONG, ...scored(20, ++score));
    })();
    await writeBackup(world, REDIS);
    isDone = true;
    await writer;
    await restoreBackup(world);
    const changed = (await stateOf(redis, LONG))
      .split(' ')
      .slice(1)
      .filter((pair) => !pair.endsWith('=0'));
    assert.is(changed.length, 20);
    const scores = new Set(changed.map((pair) => Number(pair.split('=')[1])));
    assert.is(scores.size, 1);
    assert.ok([...scores][0] < score, 'it changed while it was read');
  }));

test('a restore that stops within a key leaves it as it was, and its members are removed', () =>
  withRedisBackups({}, async ({ redis, client, runtime, world }) => {
    await redis('ZADD', 'z', ...scored(100, 1));
    const saved = await stateOf(redis, 'z');
    await writeBackup(world, REDIS);
    await redis('ZREMRANGEBYRANK', 'z', 1, -1);
    const stop = new AbortController();
    world.clock.after(500, () => stop.abort());
    const error = await failureOf(restoreBackup(world, { rps: 100, signal: stop.signal }));
    assert.is(error.code, 'ABORTED');
    assert.is(await stateOf(redis, 'z'), 'zset m0=1');
    assert.ok((await client.count('redis.members')) > 50);
    await restoreBackup(world, { rps: 1000 });
    await runtime.sleep('6m');
    assert.is(await stateOf(redis, 'z'), saved);
    assert.is(await client.count('redis.members'), 200);
  }));

test('a flush in the middle of a key stops the restore, and leaves no part of the key', () =>
  withRedisBackups({}, async ({ redis, runtime, world }) => {
    await redis('ZADD', 'z', ...scored(100, 1));
    await writeBackup(world, REDIS);
    const failure = failureOf(restoreBackup(world, { rps: 100 }));
    await runtime.sleep('300ms');
    await redis('FLUSHALL');
    assert.match((await failure).message, /lost its first members/);
    assert.is(await stateOf(redis, 'z'), 'none');
  }));

test('a filter or a range of partitions chooses whole keys', () =>
  withRedisBackups({}, async ({ redis, world }) => {
    const states = await makeEveryType(redis);
    const through = async (target, ...choices) => {
      const worlds = choices.map(() => ({ ...world, folder: newFolder() }));
      for (const [i, options] of choices.entries()) await writeBackup(worlds[i], target, options);
      await redis('FLUSHALL');
      for (const each of worlds) await restoreBackup(each);
      return statesOf(redis, TYPES);
    };
    for (const target of [REDIS, 'redis.keys']) {
      assert.equal(await through(target, { segment: '0/2' }, { segment: '1/2' }), states);
      assert.equal(await through(target, { where: 'size == 2' }, { match: 'str*' }), states);
    }
    const only = await through(REDIS, { where: "type == 'zset'" });
    assert.equal(only, ['none', 'none', 'none', states[3], 'none']);
  }));

test('a backup or a restore of parts of keys is refused', () =>
  withRedisBackups({}, async ({ redis, world }) => {
    await makeEveryType(redis);
    const refusal = async (work) => (await failureOf(work)).message;
    assert.match(await refusal(writeBackup(world, 'redis.members')), /Back up redis.keys/);
    assert.match(await refusal(writeBackup(world, REDIS, { bins: ['value'] })), /some of its bins/);
    await writeBackup(world, 'redis.keys');
    for (const set of ['copy', 'redis.members'])
      assert.match(await refusal(restoreBackup(world, { set })), /cannot go into one set/);
  }));

test('keys that were restored into another namespace come back whole from its backup', () =>
  withRedisBackups({}, async ({ redis, world }) => {
    const states = await makeEveryType(redis);
    await writeBackup(world, REDIS);
    await restoreBackup(world, { namespace: 'aside' });
    await redis('FLUSHALL');
    const second = { ...world, folder: newFolder() };
    await writeBackup(second, { namespace: 'aside' });
    await restoreBackup(second, REDIS);
    assert.equal(await statesOf(redis, TYPES), states);
  }));

test('no put, operation, job or Lua function changes a part of a collection', () =>
  withRedisBackups({}, async ({ redis, client, runtime }) => {
    const states = await makeEveryType(redis);
    const head = await client.get('redis.keys', 'set');
    const [{ sortKey, bins }] = (await client.queryPage('redis.members', 'set', { limit: 1 }))
      .records;
    await client.udf.register('m', 'function grow(r) r.size = 9; aerospike:update(r) end');
    const grow = [{ op: 'add', bin: 'size', value: 1 }];
    for (const write of [
      () => client.put('redis.keys', 'other', head.bins),
      () => client.putMany('redis.keys', [{ key: 'other', bins: { value: 1 } }, head]),
      () => client.operate('redis.keys', 'set', grow),
      () => client.operate('redis.keys', 'set', [{ op: 'remove', bin: 'layout' }]),
      () => client.udf.execute('redis.keys', 'set', { module: 'm', function: 'grow' }),
      () => client.put('redis.members', 'other', bins),
      () => client.operate('redis.members', 'set', [{ op: 'touch', ttl: 1 }], { sortKey }),
      () => client.delete('redis.members', 'set', { sortKey }),
      () => client.jobs.run('redis.members', { operations: [{ op: 'delete' }] }),
    ])
      assert.match((await failureOf(write())).message, 'would break collections');
    const run = async (options) => client.jobs.wait((await client.jobs.run(REDIS, options)).id);
    assert.is((await failureOf(run({ operations: grow }))).job.failed, 4);
    assert.is((await run({ where: "member == 'a'", operations: [{ op: 'delete' }] })).changed, 0);
    assert.is((await run({ operations: [{ op: 'touch', ttl: 2 }] })).changed, 5);
    for (const key of TYPES) await redis('PERSIST', key);
    await runtime.sleep('20s');
    assert.equal(await statesOf(redis, [...TYPES, 'other']), [...states, 'none']);
  }));

test.run();
