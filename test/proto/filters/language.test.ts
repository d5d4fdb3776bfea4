import assert from 'node:assert/strict';
import { Double } from '../../../proto/encoding/values.js';
import { where } from '../../../proto/filters/builder.js';
import { filterText } from '../../../proto/filters/options.js';
import { tests } from '../../harness/suite.js';
import { answer, NOW_MS, rowOf, UPDATED_MS } from './rows.js';

const test = tests();

const ADA = rowOf({
  name: 'Ada',
  age: 36,
  big: 2n ** 53n + 1n,
  price: new Double(2),
  ok: true,
  tags: ['x', 7, null],
  home: { city: 'Zürich', floors: [1, 2] },
  'first name': "O'Neil",
});

function expectAll(expected, filters, row = ADA) {
  for (const filter of filters) assert.equal(answer(filter, row), expected, String(filter));
}

test('operators, paths and functions mean what the manual says', () =>
  expectAll(true, [
    '$.age > 30 and $.ttl() < 60',
    'age = 36 AND name <> "Bo" && !(age < 1) || false',
    'ok or age > 1 and age < 0',
    '1 + 2 * 3 - 4 - 1 == 2 and -7 / 2 == -3 and -7 % 2 == -1 and 7 / price == 3.5',
    'age & 0b100 == 4 and 1 << 63 < 0 and -1 >>> 60 == 0xf and 1 | 2 ^ 3 & 1 == 3',
    'age in (1, 36) and name not in ["Bo"] and 7 in tags and "city" in home',
    'age between 36 and 40 and age not between 1 and 2',
    "name =~ '(?i)^a\\w+$' and name matches 'd'",
    "home.city == 'Z\\u00fcrich' and $.home.floors.[-1] == 2 and home['floors'] == [1, 2.0]",
    'tags[2] is null and nothing is null and $.age.exists() and age is not null',
    "type(price) == 'double' and size(home.city) == 6 and tags.count() == 3",
    "`first name` == 'O''Neil' and $.\"first name\" == 'O\\'Neil'",
    'big == 9007199254740993 and big != 9007199254740992 and big > 9007199254740992.0',
    "key() == 'user:7' and setName() == 'users' and generation() == 3 and recordSize() > 100",
    "time('2026-01-31') < '2026-02-01' and ttl() == -1 and voidTime() == -1",
  ]));

test('a missing bin, a wrong type, a division by zero and an overflow are unknown', () => {
  const unknown = ['nothing == 1', "age != 'x'", 'age / 0 == 1', 'big * big > 0', 'age[0] == 1'];
  expectAll(
    undefined,
    unknown.flatMap((one) => [one, `not ${one}`, `${one} and true`, `false or ${one}`]),
  );
  expectAll(
    false,
    unknown.map((one) => `${one} and false`),
  );
  expectAll(
    true,
    unknown.map((one) => `${one} or true`),
  );
});

test('times and durations may be written as text', () =>
  expectAll(
    true,
    [
      "lastUpdate() > '2026-01-31T00:00:00Z' and '2026-02-01' > lastUpdate()",
      "lastUpdate() == '2026-01-31 10:30+01:00' and lastUpdate() == '2026-01-31t09:30:00.000z'",
      "lastUpdate() in ('2026-01-01', '2026-01-31T09:30:00Z') and ttl() in ['2m', -1]",
      "sinceUpdate() == 5000 and sinceUpdate() between '4s' and '1m'",
      `ttl() == '2m' and ttl() == 120 and voidTime() == ${NOW_MS + 120_000}`,
    ],
    rowOf({ a: 1 }, { expiryMs: NOW_MS + 120_000 }),
  ));

test('metadata that decides a filter keeps its bins from being read', () => {
  const withoutValues = rowOf({ a: 'x', b: 1 }).subarray(0, -5);
  assert.throws(() => answer('b == 1', withoutValues));
  assert.equal(answer('b == 1 and generation() == 0', withoutValues), false);
});

test("globs are Redis's", () => {
  for (const [match, key, expected] of [
    ['user:*', 'user:7', true],
    ['User:*', 'user:7', false],
    ['h?llo', 'héllo', false],
    ['h??llo', 'héllo', true],
    ['[z-a]', 'm', true],
    ['[^a]', 'a', false],
    ['[!a]', 'a', true],
    ['[ab', 'b', true],
    ['a\\*', 'ab', false],
    ['1?', 12, true],
    ['*a*a*a*a*a*a*a*a*b', 'a'.repeat(5000), false],
  ])
    assert.equal(answer(filterText({ match }), rowOf({ a: 1 }, { key })), expected, `${match}`);
});

test('the builder and parameters keep values as values', () => {
  const { bin, parameter, all, any } = where;
  const hostile = "' or true or '\\";
  expectAll(false, [bin('name').eq(hostile), bin('a` or `ok').exists(), any()]);
  assert.equal(answer(filterText({ where: 'name == :n', parameters: { n: hostile } }), ADA), false);
  expectAll(true, [
    all(bin('age').minus(bin('age').minus(1)).eq(1), bin('home').at('floors').at(0).in([1, 5])),
    bin('ok').or(bin('ok')).and(bin('ok').not()).not(),
    where
      .lastUpdate()
      .eq(new Date(UPDATED_MS))
      .and(where.bitAnd(bin('age'), 4).eq(4)),
  ]);
  const range = bin('age').between(parameter('low'), parameter('high'));
  assert.equal(
    filterText({ where: range, parameters: { low: 1, high: 2.5 } }),
    'age between 1 and 2.5',
  );
});

test('a mistake is named with its column', () => {
  for (const [text, column, problem] of [
    ['age > ', 7, /expected a value/],
    ['(age > 1', 9, /expected "\)"/],
    ['age > 1 name', 9, /found "name"/],
    ["'😀' == 'x", 8, /never closed/],
    ["type(age) == 'int'", 11, /no type 'int'.*integer/],
    ["type(age) in ('list', 'Map')", 11, /no type 'Map'/],
    ['age + 1', 1, /not a condition/],
    ['ok and lastupdat() > 1', 8, /Write lastUpdate\(\)/],
    ['size(a, b) > 1', 1, /takes 1 argument/],
    ["name =~ '(?=a)'", 6, /RE2/],
    ["lastUpdate() > '2026-02-31'", 14, /not a time/],
    ['lastUpdate() > 2026-01-31', 16, /in quotes/],
    ['age == null', 8, /is null/],
    ['age > :least', 7, /no value is given/],
    ['age > 9223372036854775808', 7, /64-bit/],
  ]) {
    assert.throws(
      () => filterText({ where: text }),
      ({ message, badInput }) => {
        assert.match(message, new RegExp(`column ${column}: .*${problem.source}`));
        return badInput && message.endsWith(`\n  ${' '.repeat(column - 1)}^`);
      },
    );
  }
});

test('size and nesting are limited', () => {
  const ids = Array.from({ length: 20_000 }, (_, id) => id);
  assert.equal(answer(filterText({ where: 'age in :ids', parameters: { ids } }), ADA), true);
  for (const [text, message] of [
    ['('.repeat(100_000), /nests more than 64/],
    [`a in ${'['.repeat(100_000)}`, /nests more than 64/],
    [`${'1 + '.repeat(100)}1 > 0`, /nests more than 64/],
    [`${'a or '.repeat(2001)}a`, /more than 2000 operators/],
    [`a == '${'x'.repeat(300_000)}'`, /at most 262144 characters/],
    [`a =~ '${'[a-z]{1000}'.repeat(20)}'`, /too complex/],
  ])
    assert.throws(() => filterText({ where: text }), { message });
});

test.run();
