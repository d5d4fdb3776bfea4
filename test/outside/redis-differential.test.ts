import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { seededRandom } from '../../sim/runtime/virtual/seeded-random.js';
import { PeerServer } from '../../sim/systems/valkey/bench/server.io.js';
import { sized, startWithGateway, TIME_LIMIT_MS } from '../harness/redis.js';
import { tests } from '../harness/suite.js';

const test = tests();
const SEEDS = sized(2, 40);
const COMMANDS = sized(3000, 5000);
/** Far enough that nothing expires while the test runs. */
const LATER_S = Math.floor(Date.now() / 1000) + 500_000;

const DRAWS = /^(SPOP|SRANDMEMBER|HRANDFIELD)$/;
const UNORDERED = /^(KEYS|HGETALL|HKEYS|HVALS|SMEMBERS|SINTER|SUNION|SDIFF|.?SCAN)$/;
/** What the gateway refuses after MULTI, what takes several trips, and what would end it. */
const NOT_QUEUED = /^(.?SCAN|KEYS|DBSIZE|FLUSH.*|SELECT|EXEC|DISCARD)$/;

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
  const member = () =>
    odd(
      `m${below(30)}`,
      '',
      '\0',
      'm1\0',
      '\xfe\xff',
      '7',
      'x'.repeat(300),
      `${'x'.repeat(360)}${below(9)}`,
      'x'.repeat(360),
    );
  const decimal = () =>
    odd(
      pick(below(9) - 3, below(99) / 10, -random(), '1e3', '.5', '3.0e-20'),
      'x',
      'inf',
      '1e5000',
      '',
    );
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
  const whole = () => odd(999, 0, 'x');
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
    () => pick(['GETSET', key('s'), value()], ['APPEND', key('s'), value()], ['INCRBYFLOAT', key('s'), decimal()], ['HINCRBYFLOAT', key('h'), member(), decimal()]),
    () => pick(['GETRANGE', key('s'), integer(), integer()], ['SETRANGE', key('s'), odd(below(9), -1, 'x'), value()]),
    () => ['GETEX', key('s'), ...maybe(...pick(['EX', seconds()], ['EXAT', moment()], ['PERSIST'], ['PERSIST', 'EX', 9e5], ['KEEPTTL']))],
    () => pick([pick('EXPIRETIME', 'PEXPIRETIME'), anyKey()], ['TOUCH', ...some(anyKey)], ['MSETNX', ...some(() => [key('s'), value()], 2)]),
    () => pick(['HSETNX', key('h'), member(), value()], ['HSTRLEN', key('h'), member()], ['SMISMEMBER', key('t'), ...some(member)]),
    // Only a draw of all members, or of none, has one right answer.
    () => pick(['HRANDFIELD', key('h'), whole(), ...maybe(odd('WITHVALUES', 'x'))], ['SRANDMEMBER', key('t'), whole()], ['SPOP', key('t'), odd(0, 999, -1, 'x')]),
    () => [pick('RENAME', 'RENAMENX', 'COPY'), ...pick([anyKey(), anyKey()], ...[...'shtzl'].map((type) => [key(type), key(type)]))],
    () => pick(['COPY', key('z'), key('z'), ...pick(['REPLACE'], ['DB', 0, 'REPLACE'], ['DB', 'x'])], ['SMOVE', key('t'), key('t'), member()]),
    () => [pick('SINTER', 'SUNION', 'SDIFF') + pick('', '', 'STORE'), key('t'), ...some(() => key('t'), 2)],
    () => ['SINTERCARD', odd(2, 0, 1, 3, 'x'), key('t'), key('t'), ...maybe('LIMIT', integer())],
    () => pick(['ZINCRBY', key('z'), score(), member()], ['ZMSCORE', key('z'), ...some(member)], [pick('ZRANK', 'ZREVRANK'), key('z'), member()]),
    () => pick([pick('ZPOPMIN', 'ZPOPMAX'), key('z'), ...maybe(integer())], [pick('ZCOUNT', 'ZCOUNT', 'ZREMRANGEBYSCORE'), key('z'), bound(), bound()]),
    () => [pick('ZRANGEBYSCORE', 'ZREVRANGEBYSCORE'), key('z'), bound(), bound(), ...maybe('LIMIT', below(3), below(5) - 1), ...maybe(odd('WITHSCORES', 'REV'))],
    () => ['ZADD', key('z'), ...some(() => [below(2), `${'x'.repeat(360)}${below(9)}`])],
    () => pick([pick('LPUSHX', 'RPUSHX'), key('l'), ...some(value)], ['LSET', key('l'), integer(), value()], ['LREM', key('l'), integer(), below(16) - 6]),
    () => pick(['RPOPLPUSH', key('l'), key('l')], ['LMOVE', key('l'), key('l'), pick('LEFT', 'right'), odd(pick('LEFT', 'RIGHT'), 'up')]),
    () => pick(['WATCH', ...some(anyKey, 2)], ['WATCH', anyKey()], ['UNWATCH'], odd(['UNWATCH'], ['EXEC'], ['DISCARD'])),
  ];
  const command = () => {
    const words = pick(...makers)().map(String);
    const isCut = words.length > (DRAWS.test(words[0]) ? 3 : 1) && random() < 0.02;
    return isCut ? words.slice(0, -1) : [...words, ...(random() < 0.02 ? ['extra'] : [])];
  };
  const transaction = () => [
    ['MULTI'],
    ...some(() => [odd(command(), command(), command(), ['MULTI'])], 8).filter(
      ([name]) => !NOT_QUEUED.test(name),
    ),
    odd(['EXEC'], ['DISCARD'], ['EXEC', 'now']),
  ];
  return () => (random() < 0.1 ? transaction() : [command()]);
}

/** The reply, or all pages of a scan as one. */
async function wholeReply(send, words) {
  const [name] = words;
  let reply = await send(words);
  if (reply[0] === '-' || !name.endsWith('SCAN')) return reply;
  const items = [...reply[1][1][1]];
  for (let cursor = reply[1][0][1]; cursor !== '0'; cursor = reply[1][0][1]) {
    assert.ok(Number(cursor) < 2 ** 53);
    reply = await send(words.with(name === 'SCAN' ? 1 : 2, cursor));
    items.push(...reply[1][1][1]);
  }
  return ['*', items];
}

/** The reply, without what Redis leaves open: order, and the time that has passed. */
function outcomeOf([name, ...words], reply) {
  const [type, items] = reply;
  if (/TTL$|EXPIRETIME$/.test(name) && items > 0) {
    const seconds =
      items / (name.startsWith('P') ? 1000 : 1) - (name.endsWith('TTL') ? 0 : LATER_S);
    return Math.round(seconds / 1e4 + 0.25);
  }
  if (!Array.isArray(items) || !(UNORDERED.test(name) || DRAWS.test(name))) return reply;
  const hasValues = name === 'HRANDFIELD' && words.length > 2 && items[0]?.[0] === '$';
  const step = hasValues || /^(HGETALL|HSCAN|ZSCAN)$/.test(name) ? 2 : 1;
  return [
    type,
    items.flatMap((_, i) => (i % step ? [] : JSON.stringify(items.slice(i, i + step)))).sort(),
  ];
}

async function outcomesOf(send, pipeline) {
  const replies = await Promise.all(pipeline.map((words) => wholeReply(send, words)));
  let queued = [];
  return pipeline.map((words, i) => {
    const [type, items] = replies[i];
    if (words[0] === 'MULTI' && type === '+') queued = [];
    if (type === '+' && items === 'QUEUED') queued.push(words);
    if (words[0] !== 'EXEC' || !Array.isArray(items)) return outcomeOf(words, replies[i]);
    return ['committed', items.map((item, at) => outcomeOf(queued[at], item))];
  });
}

test(
  'random commands get the replies that redis-server gives, in RESP2 and RESP3',
  async ({ defer }) => {
    const server = new PeerServer();
    defer(() => server.kill());
    await server.start({ binary: 'redis-server' });
    const { port } = await startWithGateway(defer, { partitions: 8 });
    const both = [await rawClient(port, defer), await rawClient(server.port, defer)];
    let [errors, committed, watchedOff] = [0, 0, 0];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seededRandom(seed, 'redis');
      const nextCommands = commandMaker(random);
      for (const send of both)
        await Promise.all([send(['HELLO', String(2 + (seed % 2))]), send(['FLUSHALL'])]);
      for (let sent = 0; sent < COMMANDS; ) {
        // A scan takes several trips, so it ends a pipeline.
        const pipeline = nextCommands();
        while (random() < 0.95 && !pipeline.at(-1)[0].endsWith('SCAN'))
          pipeline.push(...nextCommands());
        const [ours, theirs] = await Promise.all(both.map((send) => outcomesOf(send, pipeline)));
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
          if (ours[i][0] === 'committed') committed++;
          if (words[0] === 'EXEC' && /^[*_]$/.test(ours[i][0])) watchedOff++;
        }
      }
    }
    assert.ok(errors > 0 && errors < (SEEDS * COMMANDS) / 2);
    assert.ok(
      committed > 100 && watchedOff > 0,
      `${committed} committed, ${watchedOff} stopped by WATCH`,
    );
  },
  TIME_LIMIT_MS,
);

test.run();
