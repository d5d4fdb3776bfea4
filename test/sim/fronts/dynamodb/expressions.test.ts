import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyUpdate } from '../../../../sim/fronts/dynamodb/expressions/apply-update.js';
import { holds } from '../../../../sim/fronts/dynamodb/expressions/evaluate.js';
import { keyTestsOf } from '../../../../sim/fronts/dynamodb/expressions/key-conditions.js';
import { parseCondition } from '../../../../sim/fronts/dynamodb/expressions/parse-condition.js';
import {
  parseProjection,
  parseUpdate,
} from '../../../../sim/fronts/dynamodb/expressions/parse-update.js';
import { project } from '../../../../sim/fronts/dynamodb/expressions/paths.js';
import { Placeholders } from '../../../../sim/fronts/dynamodb/expressions/placeholders.js';
import { checkItem, ITEM } from '../../../../sim/fronts/dynamodb/items/values.js';
import { DynamoError } from '../../../../sim/fronts/dynamodb/wire/errors.js';
import { runs, tests } from '../../../harness/suite.js';

const test = tests();
const item = ITEM.read(
  {
    n: { N: '1' },
    s: { S: 'é😀' },
    l: { L: [{ M: { s: { SS: ['a'] } } }] },
    m: { M: { n: { N: '2' } } },
  },
  false,
);
const placeholders = () =>
  new Placeholders({
    ExpressionAttributeNames: { '#p': '__proto__' },
    ExpressionAttributeValues: {
      ':n': { N: '1' },
      ':s': { S: 'S' },
      ':l': item.l,
      ':e': { SS: ['a'] },
    },
  });
const USES = [
  (text) => holds(parseCondition(text, placeholders()), item),
  (text) => keyTestsOf(parseCondition(text, placeholders())),
  (text) => checkItem(applyUpdate(item, parseUpdate(text, placeholders()))),
  (text) => checkItem(project(item, parseProjection(text, placeholders()))),
];
const VALID = [
  'NOT ( n = :n OR size ( s ) BETWEEN :n AND n ) AND l [ 0 ] . s IN ( :e , :s )',
  'contains ( l [ 0 ] . s , :s ) OR attribute_type ( m . #p , :s )',
  'n = :n AND begins_with ( s , :s )',
  'SET m . #p = if_not_exists ( n , :n ) + :n , l = list_append ( l , :l ) REMOVE s ADD e :e DELETE constructor :e',
  'n , l [ 0 ] . s , m . #p',
].map((text) => text.split(' '));

/** How many of the uses take the text. The others must refuse it as DynamoDB would. */
function takers(text) {
  return USES.filter((use) => {
    try {
      use(text);
      return true;
    } catch (error) {
      if (!(error instanceof DynamoError)) throw error;
      return false;
    }
  }).length;
}

test('whatever the text, an expression is either used or refused', () => {
  const tokens = fc.oneof(
    fc.constantFrom(...VALID.flat(), '', '<>', '-', '9'.repeat(30)),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(2), tokens), { maxLength: 3 });
  let taken = 0;
  fc.assert(
    fc.property(fc.constantFrom(...VALID), edits, (words, changes) => {
      const edited = changes.reduce(
        (all, [at, count, token]) => all.toSpliced(at % all.length, count, token),
        words,
      );
      taken += Math.min(1, takers(edited.join(' ')));
    }),
    runs(2500),
  );
  assert.ok(taken > 100, `${taken} were valid`);
});

test('the deepest nesting that 4 KB can hold neither overflows nor takes long', () => {
  for (const levels of [290, 2000])
    for (const [open, core, close] of [
      ['(', 'n = :n', ')'],
      ['(', '', ''],
      ['NOT ', 'n = :n', ''],
      ['f(', 'n', ')'],
      ['(n=:n OR', '(n)', ')'],
    ])
      for (const start of ['', 'SET n = '])
        takers(`${start}${open.repeat(levels)}${core}${close.repeat(levels)}`.slice(0, 4096));
  assert.equal(takers(`${'NOT '.repeat(290)}n = :n`), 1);
});

test('a syntax error names its token between its neighbours', () => {
  for (const [parse, text, message] of [
    [parseUpdate, 'INVALID SYNTAX HERE', 'token: "INVALID", near: "INVALID SYNTAX"'],
    [parseUpdate, 'SET a =', 'token: "<EOF>", near: "="'],
    [parseUpdate, 'SET a = :n + :n + :n', 'token: "+", near: ":n + :n"'],
    [parseCondition, 'a AND b = :n', 'token: "AND", near: "a AND b"'],
    [parseProjection, 'a-b', 'token: "-", near: "a-b"'],
  ])
    assert.throws(() => parse(text, placeholders()), { message: `Syntax error; ${message}` });
});

test.run();
