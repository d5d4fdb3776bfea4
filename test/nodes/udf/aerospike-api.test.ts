// Each expected value follows from the source of Aerospike's server and of its Lua module.
import assert from 'node:assert/strict';
import { failureOf, tests } from '../../harness/suite.js';
import { EVALUATE, withModule } from './with-module.js';

const test = tests();
const hex = (text) => Buffer.from(text, 'hex');

function gives(cases) {
  return withModule(EVALUATE, async ({ evaluate }) => {
    for (const [text, expected] of Object.entries(cases))
      assert.deepEqual(await evaluate(text), expected, text);
  });
}

test('a record that is created first takes its bins from a later update', () =>
  withModule(
    'function put(r) aerospike:create(r); r.x = 1; aerospike:update(r) end',
    async ({ client, call }) => {
      for (const generation of [1, 2]) {
        await call('put', 1);
        const record = await client.get('s', 1);
        assert.deepEqual([record.bins, record.generation], [{ x: 1 }, generation]);
      }
    },
  ));

test('a record stays open until the call ends, even with no bin', () =>
  withModule(EVALUATE, async ({ client, evaluate }) => {
    const [create, update, remove, exists] = ['create', 'update', 'remove', 'exists'].map(
      (name) => `aerospike:${name}(rec)`,
    );
    const codes = await evaluate(`return {${[exists, remove, create, exists, create, update]}}`);
    assert.deepEqual(codes, [false, 1, 0, true, 0, 0]);
    assert.equal(await client.get('s', 1), undefined);
    for (const emptying of [remove, `rec.a = nil; ${update}`]) {
      const { generation } = await client.put('s', 1, { a: 1 });
      const facts = `{${exists}, record.gen(rec), ${update}}`;
      const seen = await evaluate(`${emptying}; rec.b = 2; return ${facts}`);
      assert.deepEqual(seen, [true, generation, 0]);
      assert.deepEqual((await client.get('s', 1)).bins, { b: 2 });
    }
    assert.deepEqual(await evaluate(`return {${[remove, remove]}}`), [0, 0]);
    assert.equal(await client.get('s', 1), undefined);
  }));

test("set_ttl holds for the call's write wherever it stands, and shows only afterwards", () =>
  withModule(EVALUATE, async ({ client, evaluate }) => {
    const ttlAfter = async (text) => {
      await client.put('s', 1, { a: 1 }, { ttl: 1000 });
      assert.equal(await evaluate(`${text}; return record.ttl(rec)`), 1000, text);
      return (await client.get('s', 1)).ttl;
    };
    const [update, rewrite] = ['aerospike:update(rec)', 'aerospike:remove(rec); rec.a = 2'];
    assert.equal(await ttlAfter(`${update}; record.set_ttl(rec, 50)`), 50);
    assert.equal(await ttlAfter(`record.set_ttl(rec, 50); ${rewrite}; ${update}`), 50);
    assert.equal(await ttlAfter(`record.set_ttl(rec, -2); ${rewrite}; ${update}`), 1000);
    assert.equal(await ttlAfter(`record.set_ttl(rec, 0xFFFFFFFF); ${update}`), -1);
    assert.equal(await ttlAfter('record.set_ttl(rec, 50)'), 1000);
    const late = await failureOf(evaluate(`rec.a = 9; ${update}; record.set_ttl(rec, 4e9)`));
    assert.match(late.message, /a TTL of 4000000000 s/);
    assert.deepEqual((await client.get('s', 1)).bins, { a: 1 });
  }));

test('an update saves what was assigned since the last, and a number names a bin', () =>
  withModule(EVALUATE, async ({ client, evaluate }) => {
    await client.put('s', 1, { 7: 'x' });
    await evaluate(`rec.l = list{1}; aerospike:update(rec)
      list.append(rec.l, 2); rec[8] = rec[7]; aerospike:update(rec)`);
    assert.deepEqual((await client.get('s', 1)).bins, { 7: 'x', 8: 'x', l: [1] });
  }));

test('bytes refuse what does not fit, and a size only reserves', () => {
  const on = (calls) => `local b = bytes(4); return {${calls}, b}`;
  return gives({
    [on('bytes.set_size(b, 4), bytes.set_size(b, 5), #b')]: [true, false, 0, hex('')],
    [on('bytes.append_int16(b, 1), bytes.set_size(b, 1)')]: [true, true, hex('0001')],
    [on('bytes.append_byte(b, 300), bytes.append_byte(b, -1), bytes.append_byte(b, 255)')]: [
      false,
      false,
      true,
      hex('ff'),
    ],
    [on(
      'bytes.append_int16(b, 70000), bytes.append_int16_le(b, 32768), bytes.append_int16(b, -32768)',
    )]: [false, false, true, hex('8000')],
    [on('bytes.set_int32(b, 1, 1 << 31), bytes.set_int64_le(b, 1, math.mininteger)')]: [
      false,
      true,
      hex('0000000000000080'),
    ],
    [on(
      'bytes.append_var_int(b, 1 << 31), bytes.append_var_int(b, -1), (bytes.get_var_int(b, 1))',
    )]: [0, 5, 2 ** 32 - 1, hex('ffffffff0f')],
    [on('bytes.append_string(b, ""), bytes.append_string(b, 12), bytes.set_type(b, 0)')]: [
      false,
      true,
      false,
      hex('3132'),
    ],
    [on('bytes.append_bytes(b, b, -1), tostring(b), b == bytes(4)')]: [
      false,
      'Bytes()',
      false,
      hex(''),
    ],
    'local b = bytes(); b[1] = 256; b[2] = 7; return b': hex('0007'),
    'local b = bytes(); b[2] = 97; return {bytes.get_string(b, 2, 1), bytes.get_string(b, 0, 1) or bytes.get_bytes(b, 2, 2) or bytes.get_var_int(b, 0) or "none"}':
      ['a', 'none'],
  });
});

test('lists and maps treat nil, false, zero and bytes as Aerospike does', () =>
  gives({
    'return {list.take(list{1}, 0) == nil, list.drop(list{1}, 0) == nil, list.drop(list{1}, 5)}': [
      true,
      true,
      [],
    ],
    'local l = list{1, 2}; list.trim(l, 0); return {l, l["2"]}': [[1, 2], 2],
    'return list{1, nil, 3, a = 4}': [1, 3],
    'local l = list.create(9); l[2] = 2.0; list.append(l, "a"); return list.tostring(l)':
      '[NIL, 2, "a"]',
    'local m = map{a = 1}; m.a = nil; return {#m, m}': [1, { a: null }],
    'local m, a, b = map.create(9), bytes(), bytes(); a[1], b[1] = 65, 65; m[a] = 1; m[b] = m[b] + 1; m.A = 5; return {#m, m[a], map.clone(m)[b]}':
      [2, 2, 2],
    'return map.merge(map{a = 1}, map{a = 2}, function() end)': { a: 2 },
    'return map.diff(map{a = 1}, map{a = false})': { a: 1 },
    'return {getmetatable(map()) == Map, getmetatable(list()) == List, getmetatable(bytes()) == Bytes, getmetatable(1) == Map}':
      [true, true, true, false],
    'return {math.sum(2, 3), math.product(2, 3), aerospike:get_current_time() // 1000 - os.time()}':
      [5, 6, 0],
  }));

test('log lines are formats, and aerospike:log takes a level', () =>
  withModule(EVALUATE, async ({ evaluate, logs }) => {
    await evaluate('info("100%% done"); aerospike:log(3, "plain")');
    assert.match(logs.join('\n'), /: 100% done/);
    assert.match(logs.join('\n'), /: plain.*debug/);
  }));

test('what is not there is refused by name', () =>
  withModule(EVALUATE, async ({ evaluate }) => {
    for (const [text, cause] of [
      ['map.nbytes(map())', /map\.nbytes are not there/],
      ['local b = bytes(); bytes.set_type(b, 19); return b', /type 19 cannot be stored/],
      ['map()[list()] = 1', /key of a map/],
      ['return list(list{1})', /use list\.clone/],
      ['bytes.append_bytes(bytes(), bytes())', /an integer was expected, not nil/],
    ])
      assert.match((await failureOf(evaluate(text))).message, cause);
  }));

test.run();
