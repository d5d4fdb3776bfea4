import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { madeAwkward } from '../../../../../../sim/scenario/file/awkward-data.js';
import { CsvFormat } from '../../../../../../sim/transfer/export/csv-format.js';
import { standardRecord } from '../../../../../../sim/transfer/standard-records.js';
import { binsText, jsonText } from '../../../../../../sim/transfer/text/json-text.js';
import { runs, tests } from '../../../../../harness/suite.js';
import { logOf } from './rig.js';

const test = tests();
const ADA = [1, { id: 1, name: 'Ada', age: 36, big: 2n ** 53n + 1n }];
const countsOf = (text, options?) => logOf([ADA], options).read(text).counts;
const BIG = '9007199254740993';

test('bins are read under "bins", flat, or as a table, however it is spelled', () => {
  for (const text of [
    `{"key":1,"bins":{"id":1,"name":"Ada","age":36,"big":${BIG}}}`,
    `{"id":1,"name":"Ada","age":36.0,"big":"${BIG}","exportedAt":"now"}`,
    `key,name,age,big\n1,Ada,36,${BIG}`,
    `\uFEFF"ID";"big";"age";"name"\r\n\r\n"1";"${BIG}";"36";"Ada"\r\n`,
    `name\t_key\tage\tbig\nAda\t1\t36\t${BIG}\n`,
    '{"key":1}',
    'key\n1',
  ])
    assert.equal(countsOf(text), {}, text);
});

test('a changed, retyped, rounded, added or dropped bin is a fault', () => {
  const line = (bins) => `{"key":1,"bins":{"id":1,${bins}}}`;
  for (const [text, kind] of [
    [line(`"name":"Ada","age":37,"big":${BIG}`), 'wrong-value'],
    [line(`"name":"Ada","age":"36","big":${BIG}`), 'wrong-value'],
    [line('"name":"Ada","age":36,"big":9007199254740992'), 'wrong-value'],
    [line(`"name":"Ada","age":36,"big":${BIG},"more":1`), 'wrong-value'],
    [line(`"name":null,"age":36,"big":${BIG}`), 'missing-bin'],
    ['{"key":1,"bins":{}}', 'missing-bin'],
    ['{"key":1,"name":"Ada"}', 'missing-bin'],
    [`key,name,age,big\n1,,36,${BIG}`, 'missing-bin'],
    [`Key,NAME,Age,Big\n1,Ada,37,${BIG}`, 'wrong-value'],
    [`key,name,age,big\n1,ada,36,${BIG}`, 'wrong-value'],
    [`key,name,age,big\n1,A,da,36,${BIG}`, 'consumer-failed'],
  ])
    assert.equal(countsOf(text), { [kind]: 1 }, text);
});

test('only the bins that the user names are judged, and those must be there', () => {
  const terms = { kept: ['name'] };
  assert.equal(countsOf('{"key":1,"name":"Ada","age":"hidden"}', { terms }), {});
  assert.equal(countsOf('1', { terms }), { 'missing-bin': 1 });
  assert.equal(countsOf('{"key":1,"bins":{}}', { terms: { kept: [] } }), {});
});

test('any version that the record had will do, but not a mix of two', () => {
  const judged = (a, b) => {
    const { recorder, read } = logOf([[1, { a: 1, b: 1 }]]);
    recorder.invoke('churn', 'users', 1, { type: 'put', bins: { a: 2, b: 2 } });
    const refused = recorder.invoke('churn', 'users', 1, { type: 'put', bins: { a: 3, b: 3 } });
    refused({ status: 'failed', code: 'FORBIDDEN' });
    return read(JSON.stringify({ key: 1, a, b })).counts['wrong-value'] ?? 0;
  };
  assert.equal([judged(1, 1), judged(2, 2), judged(1, 2), judged(3, 3)], [0, 0, 1, 1]);
});

test('a header may come again on standard output, and not in a file', () => {
  const text = 'key,v\n1,1\nkey,v\n2,1\n';
  const records = [1, 2].map((key) => [key, { v: 1 }]);
  assert.equal(logOf(records, { isStream: true }).read(text).counts, {});
  assert.equal(logOf(records).read(text).counts, { 'unknown-record': 1 });
});

test("a front's translator has each line first", () => {
  const translate = (line) => line.replace('digest-of-', '');
  assert.equal(countsOf('digest-of-1', { translate }), {});
});

function assertOwnExportsPass(records) {
  const csv = new CsvFormat();
  const lines = records.map(({ key, bins }) => `{"key":${jsonText(key)},"bins":${binsText(bins)}}`);
  for (const text of [lines.join('\n'), csv.add(records) + csv.end()]) {
    const { violations } = logOf(records.map(({ key, bins }) => [key, bins])).read(text);
    assert.equal(
      violations.map(({ message }) => message),
      [],
    );
  }
}

test('what "shardlab scan" writes of the awkward data passes', () => {
  for (const kind of ['values', 'big-integers'])
    assertOwnExportsPass(
      Array.from({ length: 60 }, (_, id) => madeAwkward(standardRecord(id), id, kind, 0)),
    );
});

test('and so does what it writes of any values', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 ,;"\'=-\r\n\\é') });
  const plain = fc.oneof(text, fc.integer(), fc.boolean(), fc.double(), fc.uint8Array());
  const value = fc.oneof(plain, fc.array(plain), fc.record({ inner: plain }));
  const property = fc.property(
    fc.array(fc.record({ a: value, b: value }), { minLength: 1 }),
    (all) => assertOwnExportsPass(all.map((bins, key) => ({ key, bins }))),
  );
  fc.assert(property, runs(100));
});

test.run();
