import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { seededRandom } from '../../sim/runtime/virtual/seeded-random.js';
import { PeerServer } from '../../sim/systems/valkey/bench/server.io.js';
import { sized, startWithGateway, TIME_LIMIT_MS } from '../harness/redis.js';
import { tests } from '../harness/suite.js';

const test = tests();
const SEEDS = sized(4, 40);
const COMMANDS = sized(2500, 5000);
/** Far enough that nothing expires while the test runs. */
const LATER_S = Math.floor(Date.now() / 1000) + 500_000;

/** A connection that gives each reply as [type, content], so that no difference is lost. */
async function rawClient(port, defer) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
  defer(() => socket.destroy());
  await once(socket, 'connect');
  const waiting = [];
  let [input, at] = ['', 0];
  const read = () => {
    const end = input.indexOf('\r\n', at);
    if (end < 0) return undefined;
    const [type, line] = [input[at], input.slice(at + 1, end)];
    at = end + 2;
    if (!'$*~%'.includes(type) || line === '-1') return [type, line];
    if (type === '$') {
      at += Number(line) + 2;
      return at > input.length ? undefined : [type, input.slice(end + 2, at - 2), line];
    }
    const items = [];
    while (items.length < Number(line) * (type === '%' ? 2 : 1))
      if (!items[items.push(read()) - 1]) return undefined;
    return [type, items];
  };
  socket.on('data', (more) => {
    input += more;
    for (at = 0; ; at = 0) {
      const reply = read();
      if (!reply) return;
      input = input.slice(at);
      waiting.shift()(reply);
    }
  });
  return (words) => {
    const bulks = words.map((word) => `$${word.length}\r\n${word}\r\n`);
    socket.write(`*${words.length}\r\n${bulks.join('')}`, 'latin1');
    return new Promise((resolve) => waiting.push(resolve));
  };
}

/** Gives random commands: most are sound, and some have a wrong type, word or length. */
function commandMaker(random) {
  const pick = (...items) => items[Math.floor(random() * items.length)];
  const below = (end) => Math.floor(random() * end);
  const some = (make, most = 4) => Array.from({ length: 1 + below(most) }, make).flat();
  const maybe = (...words) => (random() < 0.3 ? words : []);
  const odd = (usual, ...others) => (random() < 0.08 ? pick(...others) : usual);
  const anyKey = () => pick('s', 'h', 't', 'z', 'l') + pick('0', '1', '\xff\0\r\n', '\xc3\xa9');
  const key = (type) => odd(type + anyKey().slice(1), anyKey(), anyKey(), '');
  const member = () => odd(`m${below(30)}`, '', '\0', 'm1\0', '\xfe\xff', '7', 'x'.repeat(300));
  const integer = () =>
    odd(
      below(16) - 6,
      'x',
      '1.5',
      '01',
      '',
      '9223372036854775807',
      '-9223372036854775808',
      '9223372036854775808',
    );
  const value = () => pick(member(), integer());
  const score = () =>
    odd(pick(below(5), below(9) / 4 - 1, random()), 'inf', '-inf', 'nan', 'x', '1e30', '1e-7', '');
  const bound = () => pick('', '(') + (score() || 0);
  const seconds = () => odd(100_000 * (1 + below(3)), 0, -5, 'x', '9223372036854775807');
  const moment = () => odd(LATER_S + below(3) * 1000, 1, 0, 'x');
  const glob = () =>
    pick('*', 'm1*', '?1', '[sh]*', '[^s]?', 'm[3-1]', '*\\0', '[t-z', '*\xa9', 'm?*5');
  const paging = () => [
    odd('0', 'x'),
    ...maybe('MATCH', glob()),
    ...maybe('COUNT', odd(1 + below(9), 0, 'x')),
  ];
  // biome-ignore format: one command a line
  const makers = [
    () => ['SET', key('s'), value(), ...maybe(pick('NX', 'xx')), ...maybe('GET'), ...maybe(...pick(['EX', seconds()], ['PX', 9e8], ['EXAT', moment()], ['KEEPTTL'], ['EX', 9e5, 'KEEPTTL']))],
    () => [pick('GET', 'GET', 'GETDEL', 'STRLEN', 'INCR', 'DECR'), key('s')],
    () => [pick('INCRBY', 'DECRBY', 'SETNX'), key('s'), integer()],
    () => ['SETEX', key('s'), seconds(), value()],
    () => ['MSET', ...some(() => [key('s'), value()])],
    () => [pick('MGET', 'EXISTS', 'MGET', 'EXISTS', 'DEL', 'UNLINK'), ...some(anyKey, 3)],
    () => [pick('TYPE', 'TTL', 'PTTL', 'PERSIST'), anyKey()],
    () => ['EXPIRE', anyKey(), seconds(), ...maybe(pick('NX', 'XX', 'no'))],
    () => ['EXPIREAT', anyKey(), moment(), ...maybe(pick('NX', 'XX', 'GT', 'LT')), ...maybe(pick('GT', 'LT'))],
    () => pick(['KEYS', glob()], ['DBSIZE'], ['PING'], ['ECHO', value()], ['NOSUCH', value()], odd(['SELECT', 0], ['FLUSHDB'], ['FLUSHALL', 'x'])),
    () => ['SCAN', ...paging(), ...maybe('TYPE', pick('string', 'ZSET', 'list', 'no'))],
    () => [pick('HSET', 'HSET', 'HMSET'), key('h'), ...some(() => [member(), value()])],
    () => [pick('HDEL', 'HMGET'), key('h'), ...some(member)],
    () => pick([pick('HGET', 'HEXISTS'), key('h'), member()], ['HINCRBY', key('h'), member(), integer()]),
    () => [pick('HLEN', 'HGETALL', 'HKEYS', 'HVALS'), key('h')],
    () => [pick('SADD', 'SADD', 'SREM'), key('t'), ...some(member, 8)],
    () => pick([pick('SCARD', 'SMEMBERS'), key('t')], ['SISMEMBER', key('t'), member()]),
    () => [...pick(['SSCAN', key('t')], ['HSCAN', key('h')], ['ZSCAN', key('z')]), ...paging()],
    () => ['ZADD', key('z'), ...some(() => [score(), member()], 8)],
    () => ['ZADD', key('z'), ...some(() => pick('NX', 'XX', 'GT', 'LT', 'CH', 'INCR'), 2), ...some(() => [score(), member()], 2)],
    () => pick(['ZREM', key('z'), ...some(member)], ['ZSCORE', key('z'), member()], ['ZCARD', key('z')]),
    () => [pick('ZRANGE', 'ZRANGE', 'ZREVRANGE'), key('z'), integer(), integer(), ...maybe('REV'), ...maybe('WITHSCORES')],
    () => ['ZRANGE', key('z'), bound(), bound(), odd('BYSCORE', 'REV'), ...maybe('REV'), ...maybe('LIMIT', below(3), below(5) - 1), ...maybe('WITHSCORES')],
    () => ['ZREMRANGEBYRANK', key('z'), integer(), integer()],
    () => [pick('LPUSH', 'RPUSH'), key('l'), ...some(value, 16)],
    () => [pick('LPOP', 'RPOP'), key('l'), ...maybe(integer())],
    () => pick([pick('LRANGE', 'LRANGE', 'LTRIM'), key('l'), integer(), integer()], ['LINDEX', key('l'), integer()], ['LLEN', key('l')]),
  ];
  return () => {
    const words = pick(...makers)().map(String);
    const isCut = words.length > 1 && random() < 0.02;
    return isCut ? words.slice(0, -1) : [...words, ...(random() < 0.02 ? ['extra'] : [])];
  };
}

/** The reply, without what Redis leaves open: order, cursors, and the time that has passed. */
async function outcomeOf(send, words) {
  const [name] = words;
  let reply = await send(words);
  if (reply[0] === '-') return reply;
  if (name.endsWith('TTL') && reply[1] > 0)
    return Math.round(reply[1] / (name === 'TTL' ? 1e4 : 1e7) + 0.2);
  if (name.endsWith('SCAN')) {
    const items = [...reply[1][1][1]];
    for (let cursor = reply[1][0][1]; cursor !== '0'; cursor = reply[1][0][1]) {
      assert.ok(Number(cursor) < 2 ** 53);
      reply = await send(words.with(name === 'SCAN' ? 1 : 2, cursor));
      items.push(...reply[1][1][1]);
    }
    reply = ['*', items];
  } else if (!/^(KEYS|HGETALL|HKEYS|HVALS|SMEMBERS)$/.test(name)) return reply;
  const step = /^(HGETALL|HSCAN|ZSCAN)$/.test(name) ? 2 : 1;
  const [type, items] = reply;
  return [
    type,
    items.flatMap((_, i) => (i % step ? [] : JSON.stringify(items.slice(i, i + step)))).sort(),
  ];
}

test(
  'random commands get the replies that redis-server gives, in RESP2 and RESP3',
  async ({ defer }) => {
    const server = new PeerServer();
    defer(() => server.kill());
    await server.start({ binary: 'redis-server' });
    const { port } = await startWithGateway(defer, { partitions: 8 });
    const both = [await rawClient(port, defer), await rawClient(server.port, defer)];
    let errors = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seededRandom(seed, 'redis');
      const nextCommand = commandMaker(random);
      for (const send of both)
        await Promise.all([send(['HELLO', String(2 + (seed % 2))]), send(['FLUSHALL'])]);
      for (let sent = 0; sent < COMMANDS; ) {
        // A scan takes several trips, so it ends a pipeline.
        const pipeline = [nextCommand()];
        while (random() < 0.95 && !pipeline.at(-1)[0].endsWith('SCAN'))
          pipeline.push(nextCommand());
        const [ours, theirs] = await Promise.all(
          both.map((send) => Promise.all(pipeline.map((words) => outcomeOf(send, words)))),
        );
        for (const [i, words] of pipeline.entries()) {
          const shown = JSON.stringify({
            seed,
            sent: sent++,
            words,
            ours: ours[i],
            theirs: theirs[i],
          });
          assert.deepEqual(ours[i], theirs[i], shown);
          if (ours[i][0] === '-') errors++;
        }
      }
    }
    assert.ok(errors > 0 && errors < (SEEDS * COMMANDS) / 2);
  },
  TIME_LIMIT_MS,
);

test.run();
