// What the comparison with redis-server cannot judge: draws, estimates, and keys of many pages.
import assert from 'node:assert/strict';
import { failureOf, tests } from '../../../../../harness/suite.js';
import { clientOf, pipelined, withGateway } from '../rig.js';

const test = tests();
const names = (count, start = 'm') => Array.from({ length: count }, (_, i) => start + i);

test('draws reach every member, and repeat one only if the count is negative', () =>
  withGateway(async ({ redis }) => {
    const all = names(100);
    await redis('SADD', 's', ...all);
    const singles = await Promise.all(names(1200).map(() => redis('SRANDMEMBER', 's')));
    assert.equal(new Set(singles).size, 100);
    assert.equal(new Set(await redis('SRANDMEMBER', 's', 60)).size, 60);
    assert.equal((await redis('SRANDMEMBER', 's', -300)).length, 300);
    const popped = [await redis('SPOP', 's'), ...(await redis('SPOP', 's', 40))];
    assert.deepEqual([...popped, ...(await redis('SMEMBERS', 's'))].sort(), all.sort());
    await redis('HSET', 'h', 'f', 'v');
    assert.equal(await redis('HRANDFIELD', 'h'), 'f');
    assert.deepEqual(await redis('HRANDFIELD', 'h', -2, 'WITHVALUES'), ['f', 'v', 'f', 'v']);
    const keys = await Promise.all(names(40).map(() => redis('RANDOMKEY')));
    assert.deepEqual([...new Set(keys)].sort(), ['h', 's']);
    await redis('FLUSHDB');
    assert.equal(await redis('RANDOMKEY'), null);
  }));

test('keys of several pages are renamed and combined whole', () =>
  withGateway(async ({ redis }) => {
    const all = names(150, 'x'.repeat(8000));
    await redis('RPUSH', 'l', ...all);
    await redis('EXPIRE', 'l', 1000);
    await redis('RENAME', 'l', 'moved');
    assert.deepEqual(
      [await redis('LRANGE', 'moved', 0, -1), await redis('TTL', 'moved')],
      [all, 1000],
    );
    await redis('SADD', 'a', ...all.slice(0, 100));
    await redis('SADD', 'b', ...all.slice(20));
    assert.equal(await redis('SINTERSTORE', 'a', 'a', 'b'), 80);
    assert.deepEqual((await redis('SDIFF', 'b', 'a')).sort(), all.slice(100));
    const bytes = await redis('MEMORY', 'USAGE', 'moved', 'SAMPLES', 0);
    assert.ok(bytes > 150 * 8000 && bytes < 150 * 8300, `${bytes}`);
    assert.equal(await redis('MEMORY', 'USAGE', 'l'), null);
  }));

test('INFO names database 0 once it has keys, for tools that look there for what to dump', () =>
  withGateway(async ({ redis, gateway }) => {
    assert.equal(await redis('INFO', 'keyspace'), '# Keyspace\r\n');
    await Promise.all([redis('SET', 'a', 1, 'EX', 100), redis('SADD', 'b', 'x', 'y')]);
    const section = '# Keyspace\r\ndb0:keys=2,expires=1,avg_ttl=0\r\n';
    assert.equal(await redis('INFO', 'KEYSPACE'), section);
    assert.equal(await redis('INFO', 'all'), `${await redis('INFO')}\r\n${section}`);
    const replies = await pipelined(await clientOf(gateway), 'MULTI; INFO; INFO keyspace; EXEC');
    assert.deepEqual(replies, ['OK', 'QUEUED', '-ERR', '-EXECABORT']);
  }));

test('the commands of clusters and scripts point to the real servers', () =>
  withGateway(async ({ redis }) => {
    for (const words of [
      ['CLUSTER', 'SLOTS'],
      ['EVAL', 'return 1', 0],
      ['SCRIPT', 'LOAD', 'x'],
    ])
      assert.match((await failureOf(redis(...words))).message, /--system valkey/);
  }));

test.run();
