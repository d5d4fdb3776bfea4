import assert from 'node:assert/strict';
import { redis as redisWire } from '../../../../../../proto/generated/redis-messages.js';
import { tests } from '../../../../../harness/suite.js';
import { clientOf, gatedGateway, keyIn, leftovers, pipelined, withGateway } from '../rig.js';

const test = tests();
const { COMMIT, APPLY } = redisWire.Ending.Kind;
const [A, B, OLD, NEW] = ['a', 'b', 'old', 'new'].map((start, partition) =>
  keyIn(partition, start),
);
const SETUP = `SET ${A} 0; SADD ${B} x y; RPUSH ${OLD} 1 2 3`;
const CHANGE = `MULTI; INCR ${A}; SREM ${B} x; RENAME ${OLD} ${NEW}; EXEC`;
const LOOK = `MULTI; GET ${A}; SMEMBERS ${B}; LLEN ${OLD}; LRANGE ${NEW} 0 -1; EXEC`;
const BEFORE = ['0', ['x', 'y'], 3, []];
const AFTER = ['1', ['y'], 0, ['1', '2', '3']];
const NEVER = new Promise(() => {});

const last = async (gateway, commands) =>
  (await pipelined(await clientOf(gateway), commands)).at(-1);
const look = async (gateway) =>
  (await last(gateway, LOOK)).map((each) => each.toSorted?.() ?? each);

/** Begins CHANGE on a gateway that stops at an ending of this kind, until `thaw`. */
async function stoppedAt(world, kind, thaw) {
  await last(world.gateway, SETUP);
  const gateway = gatedGateway(world, ({ ending }) => ending?.kind === kind && thaw);
  const reply = last(gateway, CHANGE);
  await world.runtime.sleep('200ms');
  return { reply };
}

for (const [when, kind, expected, members] of [
  ['before it commits leaves nothing', COMMIT, BEFORE, 5],
  ['after it commits leaves all', APPLY, AFTER, 4],
]) {
  test(`a gateway that dies ${when}, though a node dies too`, () =>
    withGateway(
      async (world) => {
        await stoppedAt(world, kind, NEVER);
        await world.cluster.fault({ do: 'kill', node: 'n1' });
        assert.deepEqual(await look(world.gateway), expected);
        await world.runtime.sleep('20s');
        assert.deepEqual(await leftovers(world), []);
        assert.equal(await world.client.count('redis.members'), members);
      },
      { nodes: 3 },
    ));
}

test('nodes finish a committed transaction that no client asks about', () =>
  withGateway(async (world) => {
    await stoppedAt(world, APPLY, NEVER);
    await world.runtime.sleep('20s');
    assert.equal((await world.client.get('redis.keys', NEW)).bins.size, 3);
    assert.deepEqual(await look(world.gateway), AFTER);
  }));

test('a scan sees nothing that is not committed, and a long wait loses no member', () =>
  withGateway(async (world) => {
    const { reply } = await stoppedAt(world, COMMIT, world.runtime.sleep('20s'));
    assert.equal((await world.client.get('redis.keys', A)).bins.value, '0');
    assert.equal(await world.client.count('redis.keys'), 3);
    assert.deepEqual(await reply, [1, 1, 'OK']);
    assert.deepEqual(await look(world.gateway), AFTER);
  }));

test('a SCAN waits for a transaction that is half applied', () =>
  withGateway(async (world) => {
    await stoppedAt(world, APPLY, NEVER);
    assert.deepEqual(await world.redis('KEYS', '*'), [A, B, NEW]);
  }));

test('a frozen gateway that has lost its locks begins again when it wakes', () =>
  withGateway(async (world) => {
    const { reply } = await stoppedAt(world, COMMIT, world.runtime.sleep('5s'));
    assert.equal(await world.redis('SADD', B, 'z'), 1);
    assert.equal(await world.redis('INCRBY', A, 10), 10);
    assert.deepEqual(await reply, [11, 1, 'OK']);
    assert.deepEqual(await look(world.gateway), ['11', ['y', 'z'], ...AFTER.slice(2)]);
  }));

const operations = [{ op: 'set', bin: 'value', value: 'native' }];
const OTHER_WRITES = {
  put: (client) => client.put('redis.keys', B, { value: 'native' }),
  putMany: (client) => client.putMany('redis.keys', [{ key: B, bins: { value: 'native' } }]),
  operate: (client) => client.operate('redis.keys', B, operations),
  delete: (client) => client.delete('redis.keys', B),
  job: async ({ jobs }) => jobs.wait((await jobs.run('redis.keys', { operations })).id),
};

for (const [name, write] of Object.entries(OTHER_WRITES)) {
  test(`a native ${name} waits for a transaction, and is not overwritten`, () =>
    withGateway(async (world) => {
      await world.redis('SET', B, 'old');
      const dying = gatedGateway(world, ({ ending }) => ending?.kind === APPLY && NEVER);
      last(dying, `MULTI; SET ${A} 1; SET ${B} 1; EXEC`);
      await world.runtime.sleep('200ms');
      await write(world.client);
      assert.equal(await world.redis('GET', B), name === 'delete' ? null : 'native');
    }));
}

test('an MSET whose gateway dies is whole or nothing', () =>
  withGateway(async (world) => {
    for (const [stops, value] of [
      [({ key }) => String(key) === B, null],
      [({ ending }) => ending?.kind === APPLY, '1'],
    ] as const) {
      last(
        gatedGateway(world, (request) => stops(request) && NEVER),
        `MSET ${A} 1 ${B} 1`,
      );
      await world.runtime.sleep('200ms');
      assert.deepEqual([await world.redis('GET', A), await world.redis('GET', B)], [value, value]);
    }
  }));

test('a FLUSHDB through another gateway does not cut a transaction in two', () =>
  withGateway(async (world) => {
    let flushed;
    const gateway = gatedGateway(world, async ({ key }) => {
      if (String(key) !== NEW) return;
      flushed ??= world.runtime.sleep('50ms').then(() => world.redis('FLUSHDB'));
      await flushed;
    });
    await last(gateway, `MULTI; SET ${A} 1; SET ${B} 1; SET ${NEW} 1; EXEC`);
    assert.deepEqual(await world.redis('MGET', A, B, NEW), ['1', '1', '1']);
  }));

test('transactions of two gateways on the same keys all end, one after another', () =>
  withGateway(async (world) => {
    const gateways = [world.gateway, gatedGateway(world)];
    const sums = await Promise.all(
      Array.from({ length: 16 }, (_, i) => {
        const [one, other] = i % 4 < 2 ? [A, B] : [B, A];
        return last(gateways[i % 2], `MULTI; INCR ${one}; INCR ${other}; EXEC`);
      }),
    );
    assert.deepEqual(
      sums.sort(([one], [other]) => one - other),
      sums.map((_, i) => [i + 1, i + 1]),
    );
  }));

test('EXEC runs nothing after a change to a watched key, by whomever', () =>
  withGateway(async (world) => {
    const { gateway, client, runtime } = world;
    const local = await clientOf(gateway);
    for (const [setup, change, runs] of [
      [`SET ${A} 1`, () => last(gateway, `SETNX ${A} 2; SET ${OLD} 1`), true],
      [`SET ${A} 1`, () => last(gatedGateway(world), `SET ${A} 1`), false],
      [`SET ${A} 1`, () => client.put('redis.keys', A, { value: 'x' }), false],
      [`SET ${A} 1 PX 200`, () => runtime.sleep('300ms'), false],
      [`DEL ${A}`, () => last(gateway, `SET ${A} 1; DEL ${A}`), false],
      [`SADD ${A} x`, () => last(gateway, 'FLUSHDB'), false],
    ]) {
      await pipelined(local, `${setup}; DEL ${B}; WATCH ${A}`);
      await change();
      const [reply, value] = (await pipelined(local, `MULTI; INCR ${B}; EXEC; GET ${B}`)).slice(2);
      assert.deepEqual([reply, value], runs ? [[1], '1'] : [null, null], String(change));
    }
  }));

test('a transaction that a node refuses in part applies nothing', () =>
  withGateway(async ({ gateway, redis }) => {
    const half = 'v'.repeat(4_100_000);
    assert.equal(await last(gateway, `MULTI; SET ${A} 1; SADD ${B} ${half} ${half}; EXEC`), '-ERR');
    assert.equal(await last(gateway, `MULTI; SET ${A} 1; SET ${'k'.repeat(9000)} 1; EXEC`), '-ERR');
    assert.equal(await redis('DBSIZE'), 0);
  }));

test('a command that only Redis could run takes its whole transaction back', () =>
  withGateway(async ({ gateway, redis }) => {
    await last(gateway, `SET ${A} 1; ZADD ${B} 1 m; SADD ${NEW} m`);
    for (let i = 0; i < 2; i++) await redis('RPUSH', OLD, 'v'.repeat(6_500_000));
    for (const command of [
      `LRANGE ${OLD} 0 -1`,
      `ZRANGE ${B} - + BYLEX`,
      `EXPIRE ${B} 999999999`,
      `SETRANGE ${A} 9000000 x`,
      `SRANDMEMBER ${NEW} -100001`,
      `COPY ${A} ${A} DB 1`,
    ]) {
      const reply = await last(gateway, `MULTI; INCR ${A}; ${command}; DEL ${OLD}; EXEC`);
      const left = [await redis('GET', A), await redis('LLEN', OLD)];
      assert.deepEqual([reply, ...left], ['-ERR', '1', 2], command);
    }
    const [wrongType, deleted] = await last(gateway, `MULTI; GET ${B}; DEL ${B}; EXEC`);
    assert.deepEqual([wrongType.message.split(' ')[0], deleted], ['WRONGTYPE', 1]);
  }));

/** A gateway whose first request with such a command is half a second late. */
function lateAt(world, isLate) {
  let delay: Promise<void> | undefined;
  return gatedGateway(world, ({ commands }) => {
    if (commands.some(isLate)) delay ??= world.runtime.sleep('500ms');
    return delay;
  });
}

test('no key expires between two commands of a transaction', () =>
  withGateway(async (world) => {
    const rest = `EXISTS ${B} ${OLD}; INCR ${A}; EXEC`;
    for (const [start, replies, left] of [
      [`SET ${A} 5 PX 300; MULTI; GET ${A}`, [null, 0, 1], '1'],
      [`SET ${A} 5 PX 300; WATCH ${A}; MULTI`, null, null],
      [`MULTI; SET ${A} 5 PX 300`, ['OK', 0, 6], null],
    ]) {
      const gateway = lateAt(world, ({ name }) => name === 'incr');
      const reply = await last(gateway, `${start}; ${rest}`);
      assert.deepEqual([reply, await world.redis('GET', A)], [replies, left], start);
    }
  }));

test('a set that expires between two of its pages is not taken for its first', async () => {
  const members = Array.from({ length: 100 }, (_, i) => 'x'.repeat(8000) + i);
  for (const command of [`SUNIONSTORE ${B} ${A}`, `SINTERCARD 1 ${A}`])
    await withGateway(async (world) => {
      const gateway = lateAt(world, ({ name, words }) => name === 'Export' && words[0].length > 0);
      const setup = `SADD ${A} ${members.join(' ')}; PEXPIRE ${A} 300`;
      assert.equal(await last(gateway, `${setup}; ${command}`), 0, command);
    });
});

test.run();
