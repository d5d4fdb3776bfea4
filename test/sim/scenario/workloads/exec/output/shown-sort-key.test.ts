import assert from 'node:assert/strict';
import { Typed } from '../../../../../../proto/encoding/values.js';
import { tests } from '../../../../../harness/suite.js';
import { logOf } from './rig.js';

const test = tests();
const LONG = '0.12345678901234567890123';

/** The kinds of violation in an export of one key's records, which have these sort keys. */
function kindsOf(sortKeys, text) {
  const records = sortKeys.map((at, total) => ['ada', { id: 'ada', at, total }]);
  const { violations } = logOf(records, { sortBin: 'at' }).read(text);
  return [...new Set(violations.map(({ kind }) => kind))].filter(
    (kind) => kind !== 'unread-record',
  );
}

test('a sort key is known in each spelling that loses nothing', () => {
  for (const [sortKeys, text] of [
    [[1, 2.5], '{"id":"ada","at":1.0,"total":0}\n{"id":"ada","at":2.5,"total":1}'],
    [[1, -2], 'ID;At;Total\nada;1.0;0\nada;-2;1'],
    [['1', '01'], 'id,at\nada,1\nada,01'],
    [['=x'], "id,at\nada,'=x"],
    [[2n ** 60n + 1n], `{"id":"ada","at":"${2n ** 60n + 1n}"}`],
    [[new Typed('decimal', LONG)], `{"id":"ada","at":"${LONG}"}`],
    [[Buffer.from('hi'), Buffer.of(255)], 'id,at\nada,aGk=\nada,ff'],
    [[1], '{"key":"ada","bins":{"id":"ada","at":1,"total":0}}'],
  ])
    assert.deepEqual(kindsOf(sortKeys, text), [], text);
});

test('the records of one key are judged apart', () => {
  for (const [text, kinds] of [
    ['id,at\nada,1', ['missing-record']],
    ['id,at\nada,1\nada,2\nada,2', ['duplicate-record']],
    ['id,at\nada,1\nada,2\nada,3', ['unknown-record']],
    ['id,at,total\nada,1,1\nada,2,0', ['wrong-value']],
    ['{"id":"ada","at":1}\n{"id":"ada","at":"2"}', ['missing-record', 'unknown-record']],
  ])
    assert.deepEqual(kindsOf([1, 2], text).sort(), kinds, text);
});

test('a bin that repeats either key must be written all the same', () => {
  const records = [['ada', { id: 'ada', at: 1, owner: 'ada', version: 1 }]];
  for (const [text, missing] of [
    ['id,at,owner\nada,1,ada', /without its bin "version"/],
    ['{"id":"ada","at":1,"version":1}', /without its bin "owner"/],
  ]) {
    const { violations } = logOf(records, { sortBin: 'at' }).read(text);
    assert.match(violations.find(({ kind }) => kind === 'missing-bin').message, missing);
  }
});

test('a row without its sort key is refused by that name', () => {
  for (const text of ['ada', '{"id":"ada"}', '{"id":"ada","at":[1]}', 'id,total\nada,0']) {
    const { problem } = logOf([['ada', { at: 1 }]], { sortBin: 'at' }).read(text);
    assert.match(problem, /lacks the sort key "at"/, text);
  }
});

test.run();
