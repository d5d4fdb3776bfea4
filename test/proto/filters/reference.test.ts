import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RecordReader } from '../../../proto/encoding/record-reader.js';
import { binChooser } from '../../../proto/encoding/row-bins.js';
import { Double } from '../../../proto/encoding/values.js';
import { compile } from '../../../proto/filters/compile.js';
import { formatFilter, operandOf } from '../../../proto/filters/format.js';
import { CALCULATIONS, OPERAND_COUNTS, TESTS } from '../../../proto/filters/functions.js';
import { parseFilter } from '../../../proto/filters/parse.js';
import { globTest } from '../../../proto/filters/patterns.js';
import { evaluate } from '../../../sim/check/filters/reference-evaluator.js';
import { globMatches, plain } from '../../../sim/check/filters/reference-values.js';
import { runs, tests } from '../../harness/suite.js';
import { NOW_MS, rowOf, UPDATED_MS, USERS } from './rows.js';

const test = tests();

const EDGES = [255n, 256n, 2n ** 31n, 2n ** 53n - 1n, 2n ** 53n, 2n ** 53n + 1n, 2n ** 63n - 1n];
const integer = fc.oneof(
  fc.integer({ min: -3, max: 3 }),
  fc.constantFrom(63, 64, ...EDGES, ...EDGES.map((edge) => -edge), -(2n ** 63n)),
  fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
);
const double = fc
  .constantFrom(0, 1, 2, 0.5, -2.5, 2 ** 53, 2 ** 63, 1e300, Infinity)
  .map((n) => new Double(n));
const text = fc.string({ unit: fc.constantFrom(...'aB\'\\"\né\uffff😀'), maxLength: 2 });
const bytes = fc.uint8Array({ max: 1, maxLength: 2 });
const number = fc.oneof(integer, double);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 2 }, number, integer, text, fc.boolean(), bytes, tie('collection')),
  item: fc.option(tie('value')),
  collection: fc.oneof(
    fc.array(tie('item'), { maxLength: 3 }),
    fc
      .array(fc.tuple(fc.constantFrom('a', '', '__proto__', 1, 0), tie('item')), { maxLength: 2 })
      .map((entries) => new Map(entries)),
  ),
}));
const stored = fc.oneof(
  { weight: 20, arbitrary: value },
  { weight: 1, arbitrary: fc.constantFrom(Number.NaN, -0, 'a'.repeat(300)) },
);
const NAMES = ['a', 'b', 'in', 'é `'];
const bins = fc.dictionary(fc.constantFrom(...NAMES), stored, { minKeys: 1 });
const key = fc.oneof(integer, text, bytes);

const call = (name, ...operands) => ({ kind: 'call', name, operands });
const literal = (constant) => ({ kind: 'literal', value: operandOf(constant) });
const bin = (name) => ({ kind: 'bin', name });
const callOf = (names, operand) =>
  fc
    .tuple(fc.constantFrom(...names), operand, operand, operand)
    .map(([name, ...operands]) => call(name, ...operands.slice(0, OPERAND_COUNTS.get(name))));
const leaf = fc.oneof(
  fc.constantFrom(...NAMES, 'constructor').map(bin),
  value.map(literal),
  number.map(literal),
  fc.constantFrom(
    call('key'),
    call('generation'),
    call('setName'),
    call('digestModulo', literal(3)),
  ),
);
const { condition, term } = fc.letrec((tie) => ({
  term: fc.oneof(
    { maxDepth: 3 },
    leaf,
    callOf(
      Object.keys(CALCULATIONS).filter((name) => name !== 'time'),
      tie('term'),
      // The parser refuses a bare type() beside text that names no type.
    ).map((one) => (one.name === 'type' ? call('lower', one) : one)),
  ),
  condition: fc.oneof(
    { maxDepth: 3 },
    callOf(
      [...Object.keys(TESTS).filter((name) => name !== 'not'), 'between', 'exists'],
      tie('term'),
    ),
    fc
      .tuple(fc.constantFrom('=~', 'glob'), tie('term'), fc.constantFrom('a', '^.$', '1*', '[^a]'))
      .map(([name, subject, pattern]) => call(name, subject, literal(pattern))),
    callOf(['not'], tie('condition')),
    callOf(['and', 'or'], tie('condition')),
    callOf(['=='], tie('condition')),
  ),
}));

function assertAgree(expression, bins, key = 'k', meant = expression) {
  // A row is evaluated in the middle of a page.
  const before = rowOf({ other: 1 });
  const rows = Buffer.concat([before, rowOf(bins, { key }), before]);
  const metadata = { key, generation: 3, setName: 'users', lastUpdate: UPDATED_MS };
  const expected = evaluate(meant, { bins, metadata, digest: () => USERS.digest(key) });
  assert.deepEqual(plain(compile(expression)(rows, before.length, NOW_MS)), expected ?? null);
}

test('every operator gives what the reference evaluator gives, on operands of every type', () => {
  for (const name of [...Object.keys({ ...TESTS, ...CALCULATIONS }), 'between', 'exists']) {
    const operand = fc.oneof(stored, number);
    const property = fc.property(operand, operand, value, (a, b, c) => {
      for (const operands of [
        [bin('a'), bin('b'), literal(c)],
        [bin('a'), literal(c), bin('b')],
        [bin('a'), bin('a'), bin('b')],
      ])
        assertAgree(call(name, ...operands.slice(0, OPERAND_COUNTS.get(name))), { a, b });
    });
    fc.assert(property, runs(100));
  }
});

test('any filter, written out and parsed, gives what the reference evaluator gives for its tree', () => {
  const whole = fc.oneof(
    condition,
    term.map((one) => call('exists', one)),
  );
  const property = fc.property(whole, bins, key, (tree, bins, key) => {
    const text = formatFilter(tree);
    const parsed = parseFilter(text);
    assert.equal(formatFilter(parsed), text);
    assertAgree(parsed, bins, key, tree);
  });
  fc.assert(property, runs(1000));
});

test('a glob matches what the reference says', () => {
  const among = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength });
  const property = fc.property(
    among('ab*?[[]^-\\é.', 6),
    fc.array(among('ab]^-\\é\n', 2)),
    (glob, subjects) => {
      const matches = globTest(glob);
      for (const subject of subjects)
        assert.equal(matches(subject), globMatches(Buffer.from(glob), Buffer.from(subject)));
    },
  );
  fc.assert(property, runs(1000));
});

test('choosing bins leaves the rest of each record as it was', () => {
  const read = (rows) => new RecordReader(true).read(rows, 0, NOW_MS);
  const property = fc.property(
    fc.array(bins, { maxLength: 4 }),
    fc.subarray(NAMES),
    (records, names) => {
      const rows = Buffer.concat(records.map((one, key) => rowOf(one, { key })));
      const expected = read(rows);
      for (const record of expected)
        for (const name of NAMES) if (!names.includes(name)) delete record.bins[name];
      assert.deepEqual(read(binChooser(names)(rows)), expected);
    },
  );
  fc.assert(property, runs(100));
});

test('any text is either parsed or refused as bad input', () => {
  const pieces = [
    'a',
    '1',
    '-',
    '.',
    '(',
    ')',
    '[',
    ']',
    '{',
    '}',
    ':',
    ',',
    "'",
    '`',
    '\\',
    '$',
    ' ',
    '=',
    '>',
    '~',
    'x',
    'in ',
    'not ',
    ' and ',
    ' is ',
    'null',
    'ttl',
    '0x',
    '1e',
  ];
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), (parts) => {
    try {
      compile(parseFilter(parts.join('')))(rowOf({ a: 1 }), 0, NOW_MS);
    } catch (error) {
      assert.match(error.message, /^The filter is wrong at column \d+/);
    }
  });
  fc.assert(property, runs(2000));
});

test.run();
