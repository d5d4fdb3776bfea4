import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Double } from '../../../proto/encoding/values.js';
import { failureOf, tests } from '../../harness/suite.js';
import { simulate } from '../../harness/virtual.js';
import { RUNAWAY_SOURCE, RUNAWAYS } from './runaways.js';
import { EVALUATE, withModule } from './with-module.js';

const test = tests();

const ADD = `function add(rec)
  rec.n = (rec.n or 0) + 1
  if aerospike:exists(rec) then aerospike:update(rec) else aerospike:create(rec) end
  return rec.n
end`;

test('every value passes through Lua and a bin unchanged', () =>
  withModule(
    'function keep(rec, v) rec.v, rec.w = v, 1; aerospike:create(rec); return rec.v end',
    async ({ client, call }) => {
      const { value } = fc.letrec((tie) => ({
        value: fc.oneof(
          { maxDepth: 3 },
          fc.integer(),
          fc.boolean(),
          fc.bigInt(2n ** 53n, 2n ** 63n - 1n),
          fc.double().map((double) => new Double(double)),
          fc.string({ unit: 'binary', size: 'medium' }),
          fc.uint8Array().map((bytes) => Buffer.from(bytes)),
          fc.array(fc.option(tie('value'))),
          fc.dictionary(fc.string(), fc.option(tie('value'))).map((object) => ({ ...object })),
          fc.tuple(fc.integer(), tie('value')).map((entry) => new Map([entry])),
        ),
      }));
      const edges = [-(2n ** 63n), 'a\0b', new Double(2), 'é'.repeat(5000)];
      for (const [key, each] of [
        ...edges,
        ...fc.sample(value, { seed: 1, numRuns: 60 }),
      ].entries()) {
        assert.deepEqual(await call('keep', key, each), each);
        assert.deepEqual((await client.get('s', key, { keepDoubles: true })).bins.v, each);
      }
    },
  ));

test('a record changes only by a write, and only if its function returns', () =>
  withModule(EVALUATE, async ({ client, evaluate, logs }) => {
    await client.put('s', 1, { a: 1, b: 'x' }, { ttl: 1000 });
    const stored = async () => {
      const { generation, ttl, bins } = await client.get('s', 1);
      return { generation, ttl: Math.round(ttl / 100) * 100, bins };
    };
    const before = await stored();
    assert.equal(await evaluate('rec.a = 2; return rec.a'), 2);
    const failure = await failureOf(evaluate('rec.a = 3; aerospike:update(rec); error("no", 0)'));
    assert.deepEqual([failure.code, failure.resultCode], ['UDF_FAILED', 100]);
    assert.equal(
      await evaluate('rec.a = 4; record.set_ttl(rec, 4e9); return aerospike:update(rec)'),
      -1,
    );
    assert.match(logs.join(), /m\.lua.*a TTL of 4000000000 s/);
    assert.equal(await evaluate('return aerospike:create(rec)'), 1);
    assert.equal(await evaluate('rec.a = 1; return aerospike:update(rec)', 2), -2);
    assert.deepEqual(await stored(), before);

    await evaluate(
      'rec.c = 5; aerospike:update(rec); rec.b = nil; aerospike:update(rec); rec.d = 1',
    );
    assert.deepEqual(await stored(), { generation: 2, ttl: 1000, bins: { a: 1, c: 5 } });
    const facts = 'record.key(rec), record.setname(rec), record.gen(rec), record.numbins(rec)';
    assert.deepEqual(await evaluate(`return {${facts}, record.bin_names(rec)}`), [
      1,
      's',
      2,
      2,
      ['a', 'c'],
    ]);
    const { digest, lastUpdate } = await client.get('s', 1);
    assert.equal((await evaluate('return record.digest(rec)')).toString('base64'), digest);
    assert.equal(
      await evaluate('return record.last_update_time(rec)'),
      lastUpdate - Date.UTC(2010, 0),
    );
    await evaluate('record.set_ttl(rec, -1); aerospike:update(rec)');
    assert.equal(await evaluate('return record.ttl(rec)'), 0);
    await evaluate('rec.a, rec.c = nil; aerospike:update(rec)');
    assert.equal(await client.get('s', 1), undefined);
  }));

test('lists, maps, bytes and dates work as scripts expect', () =>
  withModule(EVALUATE, async ({ evaluate }) => {
    const cases = {
      'local l = list{2, 4}; list.prepend(l, 1); list.insert(l, 3, 3); list.append(l, 5); list.remove(l, 2); return l':
        [1, 3, 4, 5],
      'local l = list.merge(list{1, 2}, list{3}); return {list.take(l, 2), list.drop(l, 2), #l}': [
        [1, 2],
        [3],
        3,
      ],
      'local l, n = list{1, 2, 3}, 0; list.trim(l, 3); for v in list.iterator(l) do n = n + v end; return n': 3,
      'return map.merge(map{a = 1}, map{a = 2, b = 5}, function(x, y) return x + y end)': {
        a: 3,
        b: 5,
      },
      'local m = map.diff(map{a = 1, b = 2}, map{b = 2, c = 3}); map.remove(m, "a"); return {m, #m}':
        [{ c: 3 }, 1],
      'local b = bytes(8); bytes.append_int16_le(b, 258); bytes.append_int32(b, -2); return b':
        Buffer.from('0201fffffffe', 'hex'),
      'local b = bytes(0); bytes.append_var_int(b, 300); return {bytes.get_var_int(b, 1)}': [
        300, 2,
      ],
      'return os.date("!%F %T", os.time{year = 2024, month = 2, day = 30})': '2024-03-01 12:00:00',
      'return type(io) .. type(os.getenv) .. type(package) .. type(dofile) .. type(debug)':
        'nilnilnilnilfunction',
    };
    for (const [text, expected] of Object.entries(cases))
      assert.deepEqual(await evaluate(text), expected, text);
  }));

test('no state passes from one call to the next', () =>
  withModule(
    `local calls, loaded = 0, os.time()
    math.randomseed(loaded)
    function spoil(rec)
      calls = calls + 1
      local seen = { calls, tostring(total), ("a"):upper(), list.size(list{1}), os.time() - loaded }
      total, getmetatable("").__index, list.size = 1, {}, nil
      return seen
    end
    function draw() return math.random(1 << 40) end`,
    async ({ call, runtime }) => {
      for (const key of [1, 1, 2]) {
        assert.deepEqual(await call('spoil', key), [1, 'nil', 'A', 1, 0]);
        await runtime.sleep('2s');
      }
      assert.notEqual(await call('draw', 1), await call('draw', 1));
    },
  ));

test('a seed replays what scripts see, whatever ran before', async () => {
  const look =
    'local t = {}; for k in pairs(_G) do t[#t + 1] = k end; return {t, tostring(t), math.random(), os.time()}';
  const run = (seed) =>
    withModule(
      EVALUATE,
      async ({ evaluate, runtime }) => [await evaluate(look), runtime.traceHash()],
      { seed },
    );
  const [first, other, again] = [await run(3), await run(4), await run(3)];
  assert.deepEqual(again, first);
  assert.notDeepEqual(other[0], first[0]);
});

test('whatever runs away fails its record, and names its line', () => {
  return withModule(`${RUNAWAY_SOURCE}\n${ADD}`, async ({ call }) => {
    for (const [i, [body, cause]] of RUNAWAYS.entries()) {
      const { code, message } = await failureOf(call(`f${i}`, 1));
      assert.equal(code, 'UDF_LIMIT', body);
      assert.match(message, new RegExp(`^m\\.lua:${i + 1}: `));
      assert.match(message, cause);
      assert.equal(await call('add', 1), i + 1);
    }
  });
});

test('a node rests between runaway calls, and serves others meanwhile', () =>
  simulate({ nodes: 1, partitions: 1 }, async ({ client, runtime }) => {
    await client.put('users', 1, { name: 'Ada' });
    await client.udf.register('m', 'function f(rec) while true do end end');
    const endsMs = [];
    const calls = [1, 2, 3].map(async () => {
      const { code } = await failureOf(
        client.udf.execute('users', 1, { module: 'm', function: 'f' }),
      );
      assert.equal(code, 'UDF_LIMIT');
      endsMs.push(runtime.elapsedMs);
    });
    await Promise.race(calls);
    await client.get('users', 1);
    assert.equal(endsMs.length, 1);
    await Promise.all(calls);
    assert.ok(endsMs[1] - endsMs[0] >= 50 && endsMs[2] - endsMs[1] >= 50, String(endsMs));
  }));

test('a bad module is refused with its line, and the old one stays', () =>
  withModule(ADD, async ({ client: { udf }, call }) => {
    for (const [source, cause] of [
      ['\nfunction add(', /^m\.lua:2: .* near <eof>/],
      ['while true do end', /^m\.lua:1: stopped/],
      ['local other = require("other")', /^m\.lua:1: require: no module "other"/],
      ['\x1bLua', /compiled/],
      [' '.repeat(2 ** 20 + 1), /1 MiB/],
    ]) {
      const failure = await failureOf(udf.register('m', source));
      assert.ok(failure.badInput);
      assert.match(failure.message, cause);
    }
    const saved = `\ufeff#!/usr/bin/lua\r\n${ADD.replaceAll('\n', '\r\n')}`;
    for (const encoding of ['utf8', 'utf16le'])
      assert.deepEqual((await udf.register('M.LUA', Buffer.from(saved, encoding))).functions, [
        'add',
      ]);
    assert.equal(await call('add', 1), 1);
    assert.match((await failureOf(call('print', 1))).message, /no function "print". It has add/);
    await udf.remove('m');
    assert.equal((await failureOf(call('add', 1))).code, 'NOT_FOUND');
    assert.deepEqual(
      (await udf.list()).map(({ name }) => name),
      ['M'],
    );
  }));

test('calls are applied once through failures, and modules reach a node that joins', () =>
  withModule(
    ADD,
    async ({ cluster, call, runtime }) => {
      await cluster.fault({ do: 'restart', node: 'coordinator' });
      const keys = [0, 1, 2, 3, 4, 5, 6, 7];
      let isOver = false;
      const callers = keys.map(async (key) => {
        for (let n = 1; !isOver; n++) {
          assert.equal(await call('add', key), n);
          await runtime.sleep('50ms');
        }
      });
      // The answers are lost, so every call that was applied is sent again.
      const cut = await cluster.fault({ do: 'cut', from: 'n1', to: 'client' });
      await runtime.sleep('2s');
      await cluster.kill('n1');
      await cut.undo();
      await cluster.addNode();
      await runtime.sleep('5s');
      isOver = true;
      await Promise.all(callers);
      const { nodes } = await cluster.status();
      assert.ok(nodes.find(({ id }) => id === 'n4').primaries > 0);
    },
    { partitions: 8 },
  ));

test.run();
