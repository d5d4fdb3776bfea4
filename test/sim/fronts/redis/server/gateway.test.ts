import assert from 'node:assert/strict';
import { partitionOf } from '../../../../../proto/encoding/keys.js';
import { REDIS_KEYS } from '../../../../../sim/fronts/redis/layout.js';
import { BACKLOG_BYTES, Connection } from '../../../../../sim/fronts/redis/server/connection.js';
import { failureOf, tests } from '../../../../harness/suite.js';
import { clientOf, gatewayOf, withGateway } from './rig.js';

const test = tests();
const names = (count, prefix = 'm') => Array.from({ length: count }, (_, i) => `${prefix}${i}`);

test('keys are stored in layout 1, where a scan reads them', () =>
  withGateway(async ({ redis, client }) => {
    await redis('SET', 's', 'v', 'EX', 100);
    await redis('HSET', 'h', 'f', 'v');
    const { bins, ttl } = await client.get('redis.keys', 's');
    assert.deepEqual([bins, ttl], [{ layout: 1, type: 'string', value: 'v' }, 100]);
    const { id, ...head } = (await client.get('redis.keys', 'h')).bins;
    assert.deepEqual(head, { layout: 1, type: 'hash', size: 1 });
    const [member] = (await client.queryPage('redis.members', 'h', { limit: 9 })).records;
    const { at, ...rest } = member.bins;
    assert.deepEqual(rest, { member: 'f', value: 'v' });
    assert.equal(at.readDoubleBE(), id);
    // The section, and the start of the RIPEMD-160 of "f".
    assert.equal(at.toString('hex', 8), '0138f77e12c50a398d5eae85c9408667f9');
  }));

test('records that were put by hand are strings, or are refused, and can be deleted', () =>
  withGateway(async ({ redis, client }) => {
    await client.put('redis.keys', 'plain', { value: 7 });
    await client.put('redis.keys', 'later', { layout: 2, type: 'string' });
    await client.put('redis.keys', 'broken', { layout: 1, type: 'stream' });
    assert.equal(await redis('INCR', 'plain'), 8);
    assert.match((await failureOf(redis('GET', 'later'))).message, /newer Shardlab/);
    assert.match((await failureOf(redis('LPOP', 'broken'))).message, /changed by hand/);
    assert.equal(await redis('DEL', 'later', 'broken', 'none'), 2);
    const sortKey = { bin: 'a', type: 'number' };
    const refusal = await failureOf(client.admin.catalog.createSet('redis.other', { sortKey }));
    assert.match(refusal.message, /namespace redis/);
    const create = { name: 'i', partitionKey: sortKey };
    const indexing = client.updateTable('redis.members', { create });
    assert.match((await failureOf(indexing)).message, /namespace redis/);
  }));

test('however a collection goes, its members follow, and none shows in its successor', () =>
  withGateway(async ({ redis, client, runtime }) => {
    for (const key of ['deleted', 'replaced', 'expired', 'job', 'kept'])
      await redis('SADD', key, ...names(key === 'deleted' ? 2500 : 20));
    await redis('DEL', 'deleted');
    await redis('SADD', 'deleted', 'new');
    assert.deepEqual(await redis('SMEMBERS', 'deleted'), ['new']);
    await redis('SET', 'replaced', 'v');
    await redis('PEXPIRE', 'expired', 10);
    await runtime.sleep('1s');
    const job = await client.jobs.run('redis.keys', {
      match: 'j*',
      operations: [{ op: 'delete' }],
    });
    assert.equal((await client.jobs.wait(job.id)).changed, 1);
    assert.deepEqual((await redis('KEYS', '*')).sort(), ['deleted', 'kept', 'replaced']);
    await runtime.sleep('35s');
    assert.equal(await client.count('redis.members'), 21);
    await client.admin.catalog.truncate('redis.keys');
    assert.equal(await client.count('redis.members'), 0);
  }));

test('a command sees the members that those before it in its batch have put and deleted', () =>
  withGateway(async ({ redis }) => {
    await redis('ZADD', 'z', 1, 'a', 3, 'c', 5, 'e');
    const replies = await Promise.all([
      redis('ZCARD', 'z'),
      redis('ZREMRANGEBYRANK', 'z', 0, 0),
      redis('ZREM', 'z', 'e'),
      redis('ZREMRANGEBYRANK', 'z', 5, 6),
      redis('ZADD', 'z', 2, 'b', 4, 'd', 0, 'a'),
      redis('ZREMRANGEBYRANK', 'z', 0, 0),
      redis('ZREMRANGEBYRANK', 'z', 0, 0),
      redis('ZRANGE', 'z', 0, -1),
    ]);
    assert.deepEqual(replies, [3, 1, 1, 0, 3, 1, 1, ['c', 'd']]);
  }));

test('in a pipeline, a command on many keys sees the writes before it and none after', () =>
  withGateway(async ({ redis }) => {
    const commands = `SET a 1, KEYS *, SET b 2, DBSIZE, SET c 3, MGET a b c d, SET d 4, FLUSHDB,
      SET e 5, SCAN 0, SET f 6, DEL e f g, SET g 7, EXISTS f g`.split(/,\s+/);
    const replies = await Promise.all(commands.map((command) => redis(...command.split(' '))));
    assert.deepEqual(
      replies.filter((reply) => reply !== 'OK'),
      [['a'], 2, ['1', '2', '3', null], ['0', ['e']], 2, 1],
    );
  }));

test('keys that share a cursor come in one page', () =>
  withGateway(async ({ redis }) => {
    const twins = ['k1539572', 'k2010868'];
    const [one, other] = twins.map((key) => REDIS_KEYS.digest(key));
    assert.equal(one.readUIntBE(0, 5) - (one[4] & 1), other.readUIntBE(0, 5) - (other[4] & 1));
    assert.equal(partitionOf(one, 4), partitionOf(other, 4));
    await redis('MSET', ...[...twins, ...names(20)].flatMap((key) => [key, 1]));
    const pages = [];
    for (let cursor = '0'; pages.length === 0 || cursor !== '0'; ) {
      const [next, keys] = await redis('SCAN', cursor, 'COUNT', 1);
      pages.push(keys.sort());
      cursor = next;
    }
    assert.equal(new Set(pages.flat()).size, 22);
    assert.deepEqual(
      pages.filter((keys) => keys.length > 1),
      [twins],
    );
  }));

test('a scan never gets what was read ahead for an earlier one', () =>
  withGateway(async ({ redis, cluster, runtime }) => {
    const other = await clientOf(gatewayOf({ cluster, runtime }));
    const elsewhere = (...words) => other.call(...words);
    /** Each page is one partition, and is asked of the next of these gateways. */
    const walk = async (...gateways) => {
      let [cursor, keys] = ['0', []];
      for (const call of gateways) {
        const reply = await call('SCAN', cursor, 'COUNT', 100, 'MATCH', 'new*');
        [cursor, keys] = [reply[0], [...keys, ...reply[1]]];
      }
      return { cursor, keys };
    };
    await redis('MSET', ...names(320).flatMap((key) => [key, 1]));
    await walk(redis, redis, redis);
    await runtime.sleep('10ms');
    const late = names(20, 'new').find((key) => partitionOf(REDIS_KEYS.digest(key), 4) === 3);
    await elsewhere('SET', late, 1);
    assert.deepEqual(await walk(elsewhere, elsewhere, elsewhere, redis), {
      cursor: '0',
      keys: [late],
    });
  }));

test('a page never shows keys that were deleted after it was read ahead', () =>
  withGateway(async ({ redis, runtime }) => {
    for (const deletion of [['DEL', ...names(320)], ['FLUSHDB']]) {
      await redis('MSET', ...names(320).flatMap((key) => [key, 1]));
      let cursor = '0';
      for (let page = 0; page < 3; page++) [cursor] = await redis('SCAN', cursor, 'COUNT', 100);
      assert.notEqual(cursor, '0');
      await runtime.sleep('10ms');
      await redis(...deletion);
      assert.deepEqual(await redis('SCAN', cursor, 'COUNT', 100), ['0', []]);
    }
  }));

test('a command on many keys changes none if one is too long, and counts each once', () =>
  withGateway(async ({ redis }) => {
    const keys = names(600);
    await redis('MSET', ...keys.flatMap((key) => [key, key]), 'm0', 'last');
    assert.match(
      (await failureOf(redis('DEL', ...names(2100), 'k'.repeat(9000)))).message,
      /8 KiB/,
    );
    assert.deepEqual(await redis('MGET', ...names(9)), ['last', ...names(9).slice(1)]);
    assert.equal(await redis('DEL', ...keys, 'm1', 'none'), 600);
  }));

test('a glob of many stars ends, and one that would hold up a node is refused', () =>
  withGateway(async ({ redis }) => {
    await redis('SET', 'a'.repeat(2000), 1);
    assert.deepEqual(await redis('KEYS', `${'*a'.repeat(40)}b`), []);
    assert.equal((await redis('KEYS', '*a'.repeat(40))).length, 1);
    await redis('SADD', 's', 'a'.repeat(20_000));
    const costly = redis('SSCAN', 's', 0, 'MATCH', `*${'a'.repeat(4000)}b`);
    assert.match((await failureOf(costly)).message, /too large for this glob/);
    assert.equal((await redis('SSCAN', 's', 0, 'MATCH', '*a'))[1].length, 1);
  }));

test('a client that stops reading holds bounded memory, and gets the rest once it reads', () =>
  withGateway(async ({ redis, gateway, runtime }) => {
    const size = 2 ** 20;
    for (const key of ['a', 'b']) await redis('SET', key, key.repeat(size));
    let order = '';
    const link = {
      backlogBytes: 0,
      isReading: true,
      write(bytes) {
        link.backlogBytes += bytes.length;
        for (let at = 0; at < bytes.length; at += size + 12)
          order += bytes.toString('latin1', at + 20, at + 21);
      },
      setReading(isReading) {
        link.isReading = isReading;
      },
      end: () => {},
    };
    const connection = new Connection(gateway, link);
    connection.receive(Buffer.from('GET a\nGET b\n'.repeat(50_000)));
    await runtime.sleep('5s');
    assert.ok(link.backlogBytes >= BACKLOG_BYTES && link.backlogBytes < BACKLOG_BYTES + 2 * size);
    assert.equal(link.isReading, false);
    assert.equal(await redis('PING'), 'PONG');
    link.backlogBytes = 0;
    connection.taken(BACKLOG_BYTES);
    await runtime.sleep('5s');
    assert.equal(order, 'ab'.repeat(16));
  }));

test.run();
