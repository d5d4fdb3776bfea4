import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Double } from '../../../proto/encoding/values.js';
import { literalText } from '../../../proto/filters/format.js';
import { Mistake } from '../../../sim/shell/language/mistake.js';
import { parseStatement } from '../../../sim/shell/language/parse.js';
import { MAX_STATEMENT_CHARACTERS } from '../../../sim/shell/language/statement-reader.js';
import { failureOf as placed } from '../../../sim/shell/located-error.js';
import { statementsOf } from '../../../sim/shell/script.js';
import { HELP } from '../../../sim/shell/statements/help.js';
import { failureOf, runs, tests } from '../../harness/suite.js';

const test = tests();

async function cut(...pieces) {
  const statements = [];
  for await (const statement of statementsOf(pieces, 'a.aql')) statements.push(statement);
  return statements;
}

/** Each statement of a script, or the message of its mistake. */
async function read(...pieces) {
  return (await cut(...pieces)).map((statement) => {
    const parsed = parseStatement(statement.text);
    return parsed instanceof Mistake ? placed(parsed, statement, 'a.aql').message : parsed;
  });
}

test('a WHERE clause is a filter, in which PK is the key', () => {
  for (const [clause, expected] of [
    ['pk = 1', { where: 'key() == 1', key: 1 }],
    ["PK in (1, '1', 1)", { where: "key() in [1, '1', 1]", keys: [1, '1'] }],
    ['PK = 1 and a', { where: 'key() == 1 and a' }],
    ['`PK` = 1 or $.pk = 2', { where: 'PK == 1 or pk == 2' }],
    ['b BETWEEN 1 AND 2', { where: 'b between 1 and 2' }],
    ["ttl() < '1m' && tags[0] =~ '^a'", { where: "ttl() < 60 and tags[0] =~ '^a'" }],
  ]) {
    assert.deepEqual(parseStatement(`select a, PK from test.s where ${clause} LIMIT 5`), {
      kind: 'select',
      bins: ['a', null],
      target: 'test.s',
      limit: 5,
      ...expected,
    });
  }
});

test('values keep their types and digits, and may be computed', () => {
  const values = `-9223372036854775808, 2.0, x'00', NULL, JSON('[1.0]'), 2 * 3, time('1970-01-02')`;
  assert.deepEqual(parseStatement(`EXECUTE m.lua.f(${values}) ON test`).udf, {
    module: 'm',
    function: 'f',
    args: [-(2n ** 63n), new Double(2), Buffer.of(0), null, [new Double(1)], 6, 86_400_000],
  });
});

test('a name may hold dashes and dots, or anything in quotes', () => {
  for (const [written, target] of [
    ['my-ns.a.b', 'my-ns.a.b'],
    ['test.`my set`', 'test.my set'],
    ["'test.my set'", 'test.my set'],
    ['zoë', { namespace: 'zoë' }],
  ])
    assert.deepEqual(parseStatement(`TRUNCATE ${written}`).target, target);
});

test('a mistake names its line and column, and points there', async () => {
  assert.deepEqual((await read('help\n\n/* 😀 */ get; select *\tform x')).slice(2), [
    'a.aql, line 3, column 23: expected FROM, and found "form".\n  select * form x\n           ^',
  ]);
  for (const [text, message] of [
    ['select * from s\n  where a >\n limit 1', /line 3, column 8: expected LIMIT or the end/],
    ['truncate test.s where a = 1', /column 17: expected the end/],
    ['delete from test.s', /column 19: expected WHERE/],
    ['delete from test.s where a = 10 // 2', /column 34: expected a value/],
    ['selct 1', /column 1: no statement begins with "selct"/],
    ['insert into t.s (PK, a) values (1)', /as many values as names: 2, not 1/],
    ['insert into t.s (a, b) values (1, 2)', /name PK/],
    ['insert into t.s (PK, a, a) values (1, 2, 3)', /a is named twice/],
    ['insert into t.s (PK, a) values (1.5, 2)', /a key is .* 1\.5 is not/],
    ['insert into t.s (PK, a) values (1, ada)', /column 36: ada is not a value/],
    ['insert into t.s (PK, a) values (1, 1 / 0)', /column 36: this has no value/],
    ["insert into t.s (PK, a) values (1, JSON('{'))", /column 36: this is not valid JSON/],
    ['register module ‘a.lua’', /column 17: .*straight quotes/],
    ["select * from s where a = 'b\nhelp", /line 1, column 27: this quote is never closed/],
    ['truncate s /* where\nhelp', /line 1, column 12: this comment is never closed/],
    ['select * from s limit 0', /a limit is from 1/],
    ['set recordttl 1', /The nearest is RECORD_TTL/],
    ['drop query executor pool p if ttl() > 1', /ttl\(\) needs a record/],
    ["select * from s where queryExecutorPoolExists('p')", /only in a statement about pools/],
    [`execute m.f(${'['.repeat(100_000)}) on s`, /nests more than 64/],
  ]) {
    const found = await read(text);
    assert.equal(found.length, 1, text);
    assert.match(found[0], message);
  }
});

const CLEAN = [
  "insert into t.s (PK, a) values (1, 'x; -- # y')",
  'execute m.f(5--1) on t.s where a = 1 and set = 2',
  'help',
  'select a, get from t.s limit 3',
];

test('a script reads the same however it was saved', async () => {
  const expected = CLEAN.map(parseStatement);
  assert.deepEqual(
    expected.map(({ kind }) => kind),
    ['insert', 'execute', 'help', 'select'],
  );
  const spread = `-- it's a script
    insert into t.s (PK, a) # the names
      values (1, 'x; -- # y')

    /* two;
       lines */ EXECUTE m.f(5--1) on t.s
    // whose records
    where a = 1 and
    set = 2
    help
    select a,
    get from t.s \\
    limit 3`;
  for (const text of [
    CLEAN.join(';'),
    `${CLEAN.join(';;\n')};\n`,
    `\ufeff${CLEAN.join('\r\n')}\r\n`,
    CLEAN.join('\r'),
    spread,
  ])
    assert.deepEqual(await read(text), expected);
  const windows = spread.replaceAll('\n', '\r\n');
  assert.deepEqual(await cut(...windows), await cut(spread));
});

test('an endless line or quote is refused at the limit', async () => {
  for (const [piece, message] of [
    ['x'.repeat(65_536), /^a\.aql, line 2: A line has at most/],
    [`${'x'.repeat(65_535)}\n`, /The statement from line 2 on has more than/],
  ]) {
    let given = 0;
    function* endless() {
      yield "\nrun '";
      for (; ; given += piece.length) yield piece;
    }
    assert.match((await failureOf(statementsOf(endless(), 'a.aql').next())).message, message);
    assert.ok(given <= MAX_STATEMENT_CHARACTERS);
  }
});

const EXAMPLES = HELP.flatMap(([, , example]) => example ?? []);

test("HELP's examples are statements", () => {
  assert.ok(EXAMPLES.length > 5);
  for (const example of EXAMPLES) assert.ok(parseStatement(example).kind, example);
});

test('any input gives statements, or mistakes with a place', async () => {
  const tokensOf = (text) => text.match(/\w+|\s+|./g);
  const seeds = [...EXAMPLES, ...CLEAN, "run 'a'", 'drop query executor pool p if 1 < 2'];
  const odd = ['\n', '/*', '*/', '\\', '`', '"', '\0', '\ud800', '{', '}', '1e999', '__proto__'];
  const token = fc.oneof(
    fc.constantFrom(...new Set(seeds.flatMap(tokensOf))),
    fc.constantFrom(...odd, 'constructor', 'null', 'key()', '[]', 'JSON('),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), token), { maxLength: 3 });
  const outcomes = { string: 0, object: 0 };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...seeds), edits, async (seed, changes) => {
      const tokens = tokensOf(seed);
      for (const [at, count, added] of changes) tokens.splice(at % tokens.length, count, added);
      for (const outcome of await read(tokens.join(''))) {
        outcomes[typeof outcome]++;
        if (typeof outcome === 'string') assert.match(outcome, /^a\.aql, line \d+, column \d+: \S/);
        else assert.equal(typeof outcome.kind, 'string');
      }
    }),
    runs(1000),
  );
  assert.ok(outcomes.string > 100 && outcomes.object > 100, JSON.stringify(outcomes));
});

test('quoted text stays one value, whatever it holds', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'\'"`\\;#-/* \n\ra😀', '\nquit\n') });
  await fc.assert(
    fc.asyncProperty(text, async (value) => {
      const script = `insert into t.s (PK, a) values (1, ${literalText(value)})\nquit`;
      assert.deepEqual(await read(script), [
        { kind: 'insert', target: 't.s', key: 1, bins: [['a', value]] },
        { kind: 'quit' },
      ]);
    }),
    runs(200),
  );
});

test.run();
