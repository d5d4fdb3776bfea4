import * as assert from 'uvu/assert';
import { restoreBackup } from '../../../../sim/transfer/backup/restore-backup.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { stateOf, statesOf } from './redis-state.js';
import { fixture, withBackups, withRedisBackups } from './rig.js';

const test = tests();
const kept = (name) => fixture(`first-release/${name}`);

async function binsOf(scan) {
  const all = [];
  for await (const { bins } of scan) all.push(bins);
  return all;
}

async function assertEveryKey({ redis, client }) {
  assert.equal(await statesOf(redis, ['string', 'set', 'hash', 'zset', 'list', 'remade']), [
    'string text',
    'set a b \xff',
    'hash f=1 g=',
    'zset c=-inf b=0.5 a=2',
    'list a b c b',
    'set new',
  ]);
  const binary = await client.get('redis.keys', Buffer.of(255, 0));
  assert.equal([...binary.bins.value], [254, 1]);
  assert.is((await client.get('redis.keys', 'hash')).expiry.getTime(), Date.UTC(2035, 0));
  assert.is(await redis('TTL', 'set'), -1);
}

test('format 2 restores with its sort key and its local index', async () => {
  await withBackups({ folder: await kept('format-2') }, async ({ client, world }) => {
    assert.is((await restoreBackup(world)).restored, 4);
    const sent = { placed: 1, state: 'sent', total: 30 };
    const open = { placed: 2, state: 'open', total: 12 };
    const query = (key, options) => binsOf(client.query('shop.orders', key, options));
    assert.equal(await query('ada'), [sent, open, { placed: 3, total: 5 }]);
    assert.equal(await query('ada', { index: 'by-state' }), [open, sent]);
    assert.equal(await query('bob'), [{ placed: 1, state: 'open', total: 7 }]);
  });
});

test('format 3 restores with its global index, and again over that index', async () => {
  await withBackups({ folder: await kept('format-3') }, async ({ client, world }) => {
    for (const unindexed of [0, 2]) {
      const result = await restoreBackup(world);
      assert.equal([result.restored, result.unindexed], [4, unindexed]);
      const titles = async (options) =>
        (await binsOf(client.scan('shop.films', options))).map(({ title }) => title).sort();
      assert.equal(await titles(), [1917, 300, 'Alien', 'Heat']);
      assert.equal(await titles({ index: 'by-title' }), ['Alien', 'Heat']);
      assert.is((await client.describeTable('shop.films')).globalIndexes[0].writeRate, 500);
    }
  });
});

test('Redis keys of every type restore, over keys of any type', async () => {
  await withRedisBackups({ folder: await kept('redis-quiet') }, async (given) => {
    await restoreBackup(given.world);
    await assertEveryKey(given);
    await given.redis('SADD', 'set', 'c');
    await given.redis('ZADD', 'zset', 7, 'b');
    await given.redis('SET', 'list', 'text');
    await restoreBackup(given.world);
    await assertEveryKey(given);
  });
});

test('Redis keys that changed while they were read restore consistently', async () => {
  await withRedisBackups({ folder: await kept('redis-torn') }, async ({ redis, world }) => {
    await restoreBackup(world);
    assert.equal(await statesOf(redis, ['set', 'zset', 'list', 'remade']), [
      'set a b c d',
      'zset a=1 b=2',
      'list c d',
      'hash f=old',
    ]);
  });
});

test('backups of the keys alone and of the members alone restore only together', async () => {
  const [folder, members] = [await kept('redis-keys-alone'), await kept('redis-members-alone')];
  await withRedisBackups({ folder }, async (given) => {
    const { world, client } = given;
    assert.match(
      (await failureOf(restoreBackup(world))).message,
      /without their members.*--members/,
    );
    const alone = await failureOf(restoreBackup({ ...world, folder: members }));
    assert.match(alone.message, /without its keys.*--members/);
    assert.is(await client.count({ namespace: 'redis' }), 0);
    await restoreBackup(world, { members });
    await assertEveryKey(given);
  });
});

test('a backup whose filter left members out makes no Redis keys, and can be looked at', async () => {
  await withRedisBackups({ folder: await kept('redis-filtered') }, async ({ redis, world }) => {
    assert.match((await failureOf(restoreBackup(world))).message, /only parts of Redis keys/);
    assert.is(await stateOf(redis, 'set'), 'none');
    assert.equal((await restoreBackup(world, { namespace: 'old' })).sets, { 'old.keys': 2 });
  });
});

test.run();
