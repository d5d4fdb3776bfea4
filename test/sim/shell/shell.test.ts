import assert from 'node:assert/strict';
import { tests } from '../../harness/suite.js';
import { fill, holdersOf, keysOf, sorted } from '../../harness/virtual.js';
import { withShell } from './rig.js';

const test = tests();
const keysIn = (rows) => sorted(rows.map(({ PK }) => PK));

test('records are written, merged, shown as aql shows them, and deleted', () =>
  withShell({}, async ({ script, rows }) => {
    const { out, notes } = await script(`
      INSERT INTO test.testset (PK, a, b, c) VALUES (1, '日本', 2.0, 3)
      SET RECORD_TTL 1000
      insert into test.testset (pk, c, \`PK\`) values (1, null, [9223372036854775807])
      set record_print_metadata TRUE
      select * from test.testset`);
    assert.equal(notes, '');
    assert.equal(
      out,
      `OK, 1 record affected.
RECORD_TTL = 1000
OK, 1 record affected.
RECORD_PRINT_METADATA = true
+----+--------+-----+-----------------------+--------------------------------+-----------+-------+-------+
| PK | a      | b   | \`PK\`                  | {edigest}                      | {set}     | {ttl} | {gen} |
+----+--------+-----+-----------------------+--------------------------------+-----------+-------+-------+
| 1  | "日本" | 2.0 | [9223372036854775807] | "9ZEkmG6WrRdbN0yUh5RbvK1Te3Q=" | "testset" | 1000  | 2     |
+----+--------+-----+-----------------------+--------------------------------+-----------+-------+-------+
1 row in set (… secs)

`,
    );
    const metadata = { edigest: '9ZEkmG6WrRdbN0yUh5RbvK1Te3Q=', set: 'testset', ttl: 1000, gen: 2 };
    assert.deepEqual(await rows('select b, z from test.testset where PK = 1'), [
      { ...metadata, bins: { b: 2, z: null } },
    ]);
    await script('set record_print_metadata false; set no_bins true');
    assert.deepEqual(await rows('select * from test'), [{ PK: 1, '{set}': 'testset' }]);
    const remove = 'delete from test.testset where PK = 1\n';
    assert.deepEqual(await script(`${remove}${remove}help`), {
      out: 'OK, 1 record affected.\n',
      notes:
        "Error: (2) line 2: No record has the key 1 in test.testset. The keys 1 and '1' differ.\n",
    });
  }));

test('WHERE, LIMIT, SHOW and TRUNCATE take the records that they name', () =>
  withShell({}, async ({ client, script, rows }) => {
    await fill(client, 30);
    await fill(client, 2, 'shop.carts');
    const select = async (rest) => keysIn(await rows(`select * from test.users ${rest}`));
    assert.deepEqual(await select("where name =~ '7$' and PK > 10"), [17, 27]);
    assert.deepEqual(await select('where PK in (99, 3, 3, 2, 1) limit 2'), [2, 3]);
    assert.equal((await select('limit 7')).length, 7);
    assert.match((await script('truncate users')).notes, /For the set, write test\.users/);
    await script('truncate test.users');
    assert.deepEqual(
      (await rows('show sets')).map(({ namespace, set, records }) => [namespace, set, records]),
      [['shop', 'carts', 2]],
    );
    assert.deepEqual(await rows('show namespaces'), [
      { namespace: 'shop', default_ttl: -1, sets: 1, records: 2 },
      { namespace: 'test', default_ttl: -1, sets: 0, records: 0 },
    ]);
  }));

test('stored text cannot steer the terminal, as a key, a name, a value or in an error', () =>
  withShell({}, async ({ client, script, rows }) => {
    const evil = '\x1b]0;x\x07\x9b2J\r\x7f\u202e';
    await client.put('users', evil, { [evil]: evil, map: { [evil]: [evil] } });
    const table = await script('select * from test.users');
    const json = await script('set output json; select * from test.users');
    const error = await script(`set output '${evil.replace('\r', '')}'`);
    for (const text of [table.out, json.out, error.notes]) {
      assert.match(text, /\\u001b\]0;x\\u0007\\u009b2J/);
      assert.match(text, /^[ -~…\n]+$/);
    }
    assert.deepEqual(await rows('select * from test.users'), [
      { PK: evil, [evil]: evil, map: { [evil]: [evil] } },
    ]);
  }));

test('a large result is written piece by piece, at the pace of its reader', () =>
  withShell({}, async ({ client, runtime, io, script }) => {
    await fill(client, 4000);
    await client.put('users', 'odd', { late: 'x'.repeat(100_000) });
    for (const output of ['TABLE', 'JSON']) {
      const pieces = [];
      let writing = 0;
      io.write = async (text) => {
        assert.equal(++writing, 1);
        pieces.push(text);
        await runtime.sleep('100ms');
        writing--;
      };
      await script(`set output ${output}; select * from test.users`);
      assert.ok(pieces.every((piece) => piece.split('\n').length < 1100));
      const whole = pieces.join('');
      assert.equal(new Set(whole.match(/"name\d+"/g)).size, 4000);
      assert.ok(whole.includes(`"${'x'.repeat(100_000)}"`));
      assert.ok(whole.length < 1_000_000, 'One long value does not widen every row');
      if (output === 'JSON') assert.equal(JSON.parse(whole)[0].length, 4001);
      else assert.match(whole, /\| late +\|.*4001 rows in set/s);
    }
  }));

test('a scan that cannot finish prints no count, and its JSON carries the error', () =>
  withShell({ replicas: 1 }, async ({ cluster, client, script }) => {
    await fill(client, 100);
    await cluster.pause((await holdersOf(cluster, 0))[0]);
    const table = await script('set timeout 500; select * from test.users');
    assert.match(table.notes, /^Error: \(9\) line 1: The scan did not finish/);
    assert.match(table.out, /"name\d+" +\|\n[-+]+\n$/);
    const { out } = await script('set output json; select * from test.users');
    assert.equal(JSON.parse(out)[1][0].Status, 9);
  }));

test('options are checked, and the rate holds', () =>
  withShell({}, async ({ client, runtime, script, rows }) => {
    for (const [setting, message] of [
      ['RECORD_TTL 3153600000', /ten years/],
      ['OUTPUT xml', /TABLE, JSON, RAW or MUTE, not "xml"/],
      ['TIMEOUT soon', /not a duration/],
      ['SCAN_RECORDS_PER_SECOND -5', /whole number/],
      ['QUERY EXECUTOR POOL p', /no pool "p"/],
    ]) {
      const before = await script('get');
      assert.match((await script(`set ${setting}`)).notes, message);
      assert.deepEqual(await script('get'), before);
    }
    assert.match((await script('set record_ttl = 1d; get record_ttl')).out, /= 86400\n$/);
    await fill(client, 100);
    const startMs = runtime.elapsedMs;
    await rows('set scan_records_per_second 20; select * from test.users');
    assert.ok(Math.abs(runtime.elapsedMs - startMs - 5000) < 500);
  }));

test('pools are made from expressions, chosen, used and dropped', () =>
  withShell({}, async ({ client, script, rows }) => {
    await fill(client, 200);
    const create = `CREATE QUERY EXECUTOR POOL p (MAX_THREAD_COUNT: 2 * 3, KEEP_ALIVE_SECS: 1.5,
      THREADS_READ_RESULTS: 1 > 2) IF NOT queryExecutorPoolExists('p');`;
    assert.equal(
      (await script(`${create}${create} set query executor pool p`)).out,
      'OK, 1 pool created.\nOK, nothing done: the condition is false.\nQUERY_EXECUTOR_POOL = p\n',
    );
    const [pool] = await rows('show query executor pools');
    assert.deepEqual(
      [pool.chosen, pool.max_thread_count, pool.keep_alive_secs, pool.threads_read_results],
      [true, 6, 1.5, false],
    );
    const found = await rows('set record_print_metadata true; select * from test.users');
    const partitions = found.map(({ edigest }) => Buffer.from(edigest, 'base64')[0] % 16);
    assert.deepEqual([found.length, partitions], [200, sorted(partitions)]);
    for (const [rest, message] of [
      ['p', /\(5\) .*already a pool/],
      ['q (MAX_THREAD_COUNT: 1, max_thread_count: 2)', /given twice/],
      ['q (MAX_THREAD_COUNT: 1 / 0)', /1 \/ 0 has no value/],
      ["q if 1 < 'a'", /has no value/],
      ['none', /means no pool/],
    ])
      assert.match((await script(`create query executor pool ${rest}`)).notes, message);
    const { out } = await script('drop query executor pool p; get query_executor_pool');
    assert.equal(out, 'OK, 1 pool dropped.\nQUERY_EXECUTOR_POOL = NONE\n');
    assert.equal(client.pool, undefined);
  }));

test('RUN nests up to a limit, names the innermost line, and obeys QUIT', () =>
  withShell({}, async ({ client, files, script }) => {
    files.self = "get output\nrun 'self'";
    const { out, notes } = await script('run self');
    assert.equal(out, 'OUTPUT = TABLE\n'.repeat(16));
    assert.match(notes, /^Error: \(4\) self, line 2: RUN nests more than 16 deep/);
    const insert = (key) => `insert into test.users (PK, a) values (${key}, 1)\n`;
    files.leaves = `${insert(1)}quit\n${insert(2)}`;
    assert.equal((await script(`run leaves\n${insert(3)}`)).notes, '');
    assert.deepEqual(await keysOf(client), [1]);
  }));

test('DIGEST and EDIGEST name one record, and are never taken for bins', () =>
  withShell({}, async ({ client, script, rows, files }) => {
    await fill(client, 30);
    await client.put('users', 7, { digest: 'mine' });
    const { digest } = await client.get('users', 7);
    const hex = Buffer.from(digest, 'base64').toString('hex');
    for (const rest of [
      `test.users where EDIGEST='${digest}'`,
      `test where digest = '${hex.toUpperCase()}' limit 1`,
      "test.users where `digest` = 'mine'",
    ])
      assert.deepEqual(keysIn(await rows(`select * from ${rest}`)), [7]);
    for (const [clause, pattern] of [
      [`DIGEST = '${digest}'`, /40 hex digits/],
      [`DIGEST = '${hex}' or age > 3`, /whole WHERE clause/],
      [`EDIGEST != '${digest}'`, /whole WHERE clause/],
    ])
      assert.match((await script(`delete from test.users where ${clause}`)).notes, pattern);
    files['f.lua'] = 'function bin(r) return r.digest end';
    await script("register module 'f.lua'");
    const where = `test.users where DIGEST = '${hex}'`;
    assert.deepEqual(await rows(`execute f.bin() on ${where}`), [{ bin: 'mine' }]);
    assert.equal((await script(`delete from ${where}`)).out, 'OK, 1 record affected.\n');
    assert.match((await script(`select * from ${where}`)).notes, /\(2\).*No record has the digest/);
    assert.equal(await client.count('users'), 29);
  }));

test("aql's typed values are stored as their types, or refused", () =>
  withShell({}, async ({ client, script }) => {
    const insert = (value) => script(`insert into test.t (PK, v) values (1, ${value})`);
    for (const [text, value] of [
      ["'JSON[1,2]'", [1, 2]],
      [`'JSON{"a": [1.5]}'`, { a: [1.5] }],
      ["'JSON is text'", 'JSON is text'],
      ["STRING('JSON[1,2]')", 'JSON[1,2]'],
      ["CAST('123' AS INT)", 123],
      ['cast(12 as text)', '12'],
      ["float('2.5')", 2.5],
      ["CAST('[3]' AS LIST)", [3]],
    ]) {
      assert.equal((await insert(text)).notes, '');
      assert.deepEqual((await client.get('t', 1)).bins.v, value);
    }
    for (const [text, pattern] of [
      ["'JSON[1,'", /not valid JSON/],
      ["LIST('{}')", /not a list/],
      ["MAP('[]')", /not a map/],
      ["INT('1.5')", /not a 64-bit integer/],
      [`GEOJSON('{"type":"Point"}')`, /not GeoJSON/],
      ["CAST('{}' AS GEOJSON)", /not GeoJSON/],
      ['010', /octal/],
    ])
      assert.match((await insert(text)).notes, pattern);
  }));

test.run();
