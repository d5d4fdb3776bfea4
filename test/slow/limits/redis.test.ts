import assert from 'node:assert/strict';
import { CommandReader } from '../../../sim/fronts/redis/server/command-reader.js';
import { tests } from '../../harness/suite.js';
import { withGateway } from '../../sim/fronts/redis/server/rig.js';
import { edge, KIB, list, refused, text } from './edges.js';

const test = tests();
const framed = (words) =>
  `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join('')}`;

test('requests', () => {
  const read = (request, isKnown) => {
    const reader = new CommandReader();
    reader.add(Buffer.from(request));
    return reader.next(isKnown);
  };
  for (const [most, request, isKnown = true] of [
    [8e6, (n) => framed([text(n)])],
    [250_000, (n) => framed(list(n, () => 'a'))],
    [32e6, (n) => framed([...list(4, () => text(7e6)), text(n - 28e6)])],
    [64 * KIB, (n) => `${text(n - 1)}\n`],
    [10, (n) => framed(list(n, () => 'a')), false],
    [16 * KIB, (n) => framed([text(n)]), false],
  ]) {
    assert.ok(read(request(most), isKnown), String(most));
    assert.throws(() => read(request(most + 1), isKnown), /length|too big/, String(most));
  }
});

test('keys, values, expiries and globs', () =>
  withGateway(async ({ redis }) => {
    await edge(8 * KIB, /8 KiB/, (n) => redis('SET', text(n), 'v'));
    await edge(8e6, /8000000/, (n) => redis('HSET', 'h', 'f', text(n - 1)));
    await edge(315_360_000, /expire/, (n) => redis('SET', 'k', 'v', 'EX', n));
    await edge(4096, /4,?096/, (n) => redis('SCAN', 0, 'MATCH', text(n)));
  }));

test('a glob on a large member', () =>
  withGateway(({ redis }) =>
    edge(400_000, /too large for this glob/, async (n) => {
      await redis('SADD', `s${n}`, text(n));
      await redis('SSCAN', `s${n}`, 0, 'MATCH', `*${'y'.repeat(98)}`);
    }),
  ));

test('replies', () =>
  withGateway(async ({ redis }) => {
    await redis('RPUSH', 'l', text(6e6));
    await redis('RPUSH', 'l', text(6e6 - 100), text(100));
    await edge(1, /12000000/, (last) => redis('LRANGE', 'l', 0, last));
    await redis('SET', 'k', text(6.4e6 - 100));
    await edge(10, /64/, (n) => redis('MGET', ...list(n, () => 'k')));
  }));

test('what one command stores or removes', () =>
  withGateway(async ({ redis }) => {
    const key = text(8000);
    await redis('SADD', key, ...list(2500));
    await refused(/20 MiB/, redis('SADD', key, ...list(2600, (i) => `m${i}`)));
    for (const part of list(4))
      await redis('ZADD', 'z', ...list(25_001, (i) => [i, `${part}-${i}`]).flat());
    await refused(/100,?000/, redis('ZREMRANGEBYRANK', 'z', 0, 100_000));
    assert.equal(await redis('ZREMRANGEBYRANK', 'z', 0, 99_999), 100_000);
  }));

test.run();
