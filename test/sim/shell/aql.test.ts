import assert from 'node:assert/strict';
import { Digest } from '../../../proto/encoding/keys.js';
import { Typed } from '../../../proto/encoding/values.js';
import { indexesIn } from '../../../sim/fronts/aerospike/server/indexes.js';
import { tests } from '../../harness/suite.js';
import { withShell } from './rig.js';

const test = tests();
const SMALL = { partitions: 4 };

const STATS = `
local function add(a, b) return a + b end
function total(stream, bin, factor)
  return stream:map(function(rec) return rec[bin] end):reduce(add):map(function(sum) return sum * factor end)
end
function count(stream) return stream:aggregate(0, function(n) return n + 1 end):reduce(add) end
function each(stream) return stream:map(function(rec) return record.key(rec) + record.gen(rec) end) end
function forget(rec)
  record.drop_key(rec)
  aerospike:update(rec)
  return record.device_size(rec) > 0 and record.memory_size(rec) == record.size(rec)
end`;

const SCRIPT = `# A script as people write them for aql.
SET ECHO true
SET KEY_SEND true
SET DURABLE_DELETE true
SET LUA_USERPATH '/opt/lua'
CREATE INDEX by_floor ON test.rooms (floor) NUMERIC
CREATE LIST INDEX by_bed ON test.rooms (beds) NUMERIC
CREATE MAPKEYS INDEX by_extra ON test.rooms (extras) STRING
CREATE INDEX by_place ON test.rooms (place) GEO2DSPHERE
PRINT >>> Here's two rooms; # and no comment
INSERT INTO test.rooms (PK, floor, beds, extras, "sea view") VALUES ('a', INT('1'), LIST('[90,140]'), MAP('{"tv":5}'), BOOL('true'))
INSERT INTO test.rooms (PK, floor, beds, extras, place) VALUES ('b', CAST('2' AS INT), LIST('[180]'), MAP('{"bar":9}'), GEOJSON('{"type":"Point","coordinates":[1,2]}'))
PRINT
REGISTER PACKAGE './lua/stats.lua'
SHOW PACKAGES; DESC MODULE stats.lua
SHOW INDEXES test
DESC INDEX test by_bed
SET OUTPUT RAW
SELECT floor FROM test.rooms WHERE PK = 'a'
AGGREGATE stats.total("floor", 10) ON test.rooms WHERE floor BETWEEN 1 AND 5
RESET OUTPUT
DROP INDEX test by_extra
REMOVE PACKAGE stats.lua
SET ECHO false
GET OUTPUT
`;

test("a script in aql's style runs to its end", () =>
  withShell(SMALL, async ({ client, files, script, rows }) => {
    files['./lua/stats.lua'] = STATS;
    const { out, notes } = await script(SCRIPT);
    assert.equal(notes, '');
    assert.match(out, /^ECHO = true\nSET KEY_SEND true\n/);
    assert.match(out, /\n>>> Here's two rooms; # and no comment\n/);
    assert.match(out, /function total\(stream/);
    assert.match(out, /\*{27} 1\. row \*{27}\nfloor: 1\n\n1 row in set.*\ntotal: 30\n/s);
    assert.match(out, /ECHO = false\nOUTPUT = TABLE\n$/);
    assert.equal((await client.get('rooms', 'a')).bins['sea view'], true);
    assert.ok((await client.get('rooms', 'b')).bins.place instanceof Typed);
    const declared = indexesIn(await client.routing.currentCatalog()).map(({ name }) => name);
    assert.deepEqual(declared.sort(), ['by_bed', 'by_floor', 'by_place']);
    for (const [search, keys] of [
      ['IN LIST WHERE beds = 140', 'a'],
      ['IN LIST WHERE beds BETWEEN 140 AND 180', 'ab'],
      ['IN LIST WHERE beds BETWEEN 91 AND 139', ''],
      ['IN LIST WHERE extras = "tv"', ''],
      ['IN MAPKEYS WHERE extras = "bar"', 'b'],
      ['IN MAPVALUES WHERE extras BETWEEN 1 AND 5', 'a'],
      ["WHERE PK = 'c'", undefined],
      ['WHERE floor = 2', 'b'],
    ]) {
      const counted = await rows(`SELECT count(*) FROM test.rooms ${search}`);
      assert.deepEqual(counted, [{ 'count(*)': keys?.length ?? 0 }], search);
      if (keys === undefined) continue;
      const found = await rows(`SELECT PK FROM test.rooms ${search}`);
      assert.equal(
        found
          .map(({ PK }) => PK)
          .sort()
          .join(''),
        keys,
        search,
      );
    }
    const bins = (await rows('SHOW BINS')).map(({ bin, records }) => `${bin} ${records}`);
    assert.deepEqual(bins, ['beds 2', 'extras 2', 'floor 2', 'place 1', 'sea view 1']);
  }));

test("aql's conditions name bins in quotes or with dashes, and take casts", () =>
  withShell(SMALL, async ({ script, rows }) => {
    await script(`INSERT INTO test.s (PK, "a b", first-name, top-score, ns:n, l, top, score)
      VALUES (1, 'x', 'Ada', +7, 3, LIST('[4]'), 5, 3)
      INSERT INTO test.s (PK, "a b") VALUES (2, 'y')`);
    for (const search of [
      `WHERE "a b" = 'x'`,
      `WHERE "a b" = 'x' AND 'top-score' BETWEEN 1 AND 9`,
      `WHERE first-name = "Ada" LIMIT 5`,
      'WHERE ns:n = 3',
      'WHERE `top-score` = 7',
      'WHERE top - score = 2',
      `WHERE PK = INT('1')`,
      `WHERE "top" = CAST('5' AS INT)`,
      `WHERE top BETWEEN 1 AND INT('5')`,
      `IN LIST WHERE "l" = INT(4)`,
    ])
      assert.deepEqual(await rows(`SELECT PK FROM test.s ${search}`), [{ PK: 1 }], search);
    const { notes } = await script('SELECT * FROM test.s WHERE top-score = 7');
    assert.match(notes, /as `top-score`, or a subtraction as top - score/);
    assert.match((await script('SET LUA_SYSPATH /opt\nGET ALL')).out, /ECHO = .*SYSPATH = \/opt/s);
  }));

test("the backslashes in JSON are JSON's own", () =>
  withShell(SMALL, async ({ client, script }) => {
    const value = { path: 'C:\\temp', said: '"hi"\n' };
    const json = JSON.stringify(value);
    const { notes } = await script(`INSERT INTO test.s (PK, a, b, c, d, e) VALUES (1,
      JSON('${json}'), CAST('${json}' AS MAP), 'JSON${json}', JSON(${JSON.stringify(json)}),
      LIST('["it''s", "it\\'s"]'))`);
    assert.equal(notes, '');
    const { bins } = await client.get('s', 1);
    assert.deepEqual(bins, { a: value, b: value, c: value, d: value, e: ["it's", "it's"] });
  }));

test('an aggregation counts each record once, though its node dies', () =>
  withShell({ ...SMALL, nodes: 3 }, async ({ client, cluster, runtime, rows }) => {
    const keys = Array.from({ length: 1100 }, (_, key) => key);
    await client.putMany(
      's',
      keys.map((key) => ({ key, bins: { n: key } })),
    );
    await client.udf.register('stats', STATS);
    assert.deepEqual(await rows('AGGREGATE stats.count() ON test.none'), [{ count: 0 }]);
    const each = await rows('AGGREGATE stats.each() ON test.s WHERE n < 100');
    assert.deepEqual(
      each.map((row) => row.each).sort((a, b) => a - b),
      keys.slice(1, 101),
    );
    const total = rows(`SET SCAN_RECORDS_PER_SECOND 500; AGGREGATE stats.total('n', 2) ON test.s`);
    await runtime.sleep('1s');
    await cluster.kill('n1');
    assert.deepEqual(await total, [{ total: 1099 * 1100 }]);
  }));

test('a record may be in no set, or without its key', () =>
  withShell(SMALL, async ({ client, script, rows }) => {
    await client.udf.register('stats', STATS);
    const { notes } = await script(`INSERT INTO test (PK, a) VALUES (1, 'bare')
      INSERT INTO test.s (PK, a) VALUES (1, 'kept')
      SET KEY_SEND false
      INSERT INTO test.s (PK, a) VALUES (2, 'hidden')`);
    assert.equal(notes, '');
    assert.deepEqual(await rows('SELECT * FROM test WHERE PK = 1'), [{ PK: 1, a: 'bare' }]);
    await script('DELETE FROM test WHERE PK = 1');
    assert.deepEqual(await rows('SELECT count(*) FROM test'), [{ 'count(*)': 2 }]);
    const { key, digest } = await client.get('s', 2);
    assert.ok(key instanceof Digest);
    assert.deepEqual(await rows(`SELECT a FROM test WHERE EDIGEST = '${digest}'`), [
      { a: 'hidden' },
    ]);
    assert.deepEqual(await rows('EXECUTE stats.forget() ON test.s WHERE PK = 1'), [
      { forget: true },
    ]);
    const dropped = await client.get('s', 1);
    assert.deepEqual(
      [dropped.key instanceof Digest, dropped.generation, dropped.bins],
      [true, 2, { a: 'kept' }],
    );
    assert.match((await script('INSERT INTO s (PK, a) VALUES (1, 2)')).notes, /write test\.s/);
  }));

test('what stays out is refused by its name, and a script can go on after it', () =>
  withShell(SMALL, async ({ shell, script }) => {
    const refused = {
      'SHOW USERS': 'show users',
      GRANT: 'GRANT ROLE read TO ada',
      STAT: 'STAT SYSTEM',
      ASINFO: "ASINFO 'statistics'",
      SYSTEM: 'SYSTEM sleep 1',
      UPTO: 'TRUNCATE test.s UPTO 1513687224599000000',
      WITHIN: "SELECT * FROM test.s WHERE g WITHIN GEOJSON('{}')",
      'option VERBOSE': 'SET VERBOSE true',
    };
    shell.keepsGoing = true;
    const { out, notes } = await script(
      [...Object.values(refused), 'SET BANANA 1', 'PRINT end'].join('\n'),
    );
    assert.deepEqual(notes.match(/(?<=aql's ).*(?= is not supported)/g), Object.keys(refused));
    assert.match(notes, /no option BANANA\. GET lists all/);
    assert.deepEqual([out, shell.failure.badInput], ['end\n', true]);
  }));

test.run();
