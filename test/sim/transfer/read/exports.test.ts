import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Double, Typed } from '../../../../proto/encoding/values.js';
import { tests } from '../../../harness/suite.js';
import { fileOf, folderOf, follow, readPath, refusalOf } from './rig.js';

const test = tests();
const read = (content, flags = '') => readPath(fileOf(content), flags);
const keysOf = ({ records }) => records.map(({ key }) => key);
const TWO = [
  { id: 1, name: 'Ada' },
  { id: 2, name: 'Bo' },
];

test("mongoexport's canonical, relaxed and first forms give the same typed record", async () => {
  const id = '"_id":{"$oid":"5F1D7F3E2A"},"n":{"$numberLong":"9007199254740993"}';
  const forms = [
    `"i":{"$numberInt":"7"},"x":{"$numberDouble":"2.0"},"in":[{"$date":{"$numberLong":"1500"}}],"b":{"$binary":{"base64":"aGk=","subType":"00"}}`,
    `"i":7,"x":2.0,"in":[{"$date":"1970-01-01T00:00:01.5Z"}],"b":{"$binary":{"base64":"aGk=","subType":"00"}}`,
    `"i":7,"x":2.0,"in":[{"$date":"1970-01-01T01:00:01.500+0100"}],"b":{"$binary":"aGk=","$type":"00"},"u":{"$undefined":true}`,
  ];
  const key = '5f1d7f3e2a';
  const bins = {
    _id: key,
    n: 2n ** 53n + 1n,
    i: 7,
    x: new Double(2),
    in: [1500],
    b: Buffer.from('hi'),
  };
  for (const form of forms)
    assert.deepEqual((await read(`{${id},${form}}\n`, '--key _id')).records, [{ key, bins }]);
});

test("MongoDB's decimals keep every digit", async () => {
  const digits = '0.1000000000000000000000000000000001';
  const rows = ['9.90', digits, '1E+6000'].map((text) => `{"d":{"$numberDecimal":"${text}"}}\n`);
  assert.deepEqual((await read(rows.join(''))).bins, [
    { d: 9.9 },
    { d: new Typed('decimal', digits) },
    { d: '1E+6000' },
  ]);
});

test('a wrapper that is wrong is named, and one without a counterpart stays a map', async () => {
  const path = fileOf('{"d":{"$date":"soon"},"t":{"$timestamp":{"t":1,"i":2}}}\n');
  assert.match(await refusalOf(path), /Line 1: MongoDB's "\$date" takes a time.*--type FIELD=json/);
  assert.deepEqual((await readPath(path, '--type d=json')).bins, [
    { d: { $date: 'soon' }, t: { $timestamp: { t: 1, i: 2 } } },
  ]);
  const printed = await read('{"key":1,"bins":{"a":{"$oid":"ab"}}}\n');
  assert.deepEqual(printed.bins, [{ a: { $oid: 'ab' } }]);
});

test("MongoDB's ids may be doubles or documents", async () => {
  assert.deepEqual(keysOf(await read('{"_id":{"$numberDouble":"7.0"}}\n', '--key _id')), [7]);
  const compound = fileOf('{"_id":{"a":1,"b":{"$numberInt":"2"}}}\n');
  assert.deepEqual(keysOf(await follow(compound, '--type _id=string', '--key _id')), [
    '{"a":1,"b":2}',
  ]);
  assert.match(await refusalOf(fileOf('{"d":{"$date":"2026-02-30T00:00:00Z"}}')), /takes a time/);
});

test('a given type applies to what a wrapper holds, and json keeps each number as it is', async () => {
  const text = '{"a":NaN,"b":+Infinity,"u":{"$undefined":true},"n":2}\n{"n":1.5}\n';
  const { bins } = await read(
    text,
    '--type a=double --type b=string --type u=string --type n=json',
  );
  assert.deepEqual(bins, [{ a: Number.NaN, b: 'Infinity', n: 2 }, { n: 1.5 }]);
});

test('a gzipped file is read to its end, or refused', async () => {
  const rows = Array.from({ length: 3000 }, (_, id) => `${id},${'x'.repeat(200)}\n`);
  const packed = gzipSync(`id,text\n${rows.join('')}`);
  assert.deepEqual(keysOf(await readPath(fileOf(packed, 'a.csv.GZ'), '--key id')), [
    ...rows.keys(),
  ]);
  assert.match(
    await refusalOf(fileOf(packed.subarray(0, -9), 'a.csv.gz')),
    /Cannot unpack.*end of file/,
  );
  assert.match(await refusalOf(fileOf(packed, 'a.csv')), /name in \.gz/);
});

test('the parts of a folder are one table, with one type for each column', async () => {
  const folder = folderOf({
    _SUCCESS: '',
    '.part-2.csv.crc': 'x',
    'part-10.csv': 'id,v\n3,1.5\n',
    'part-2.csv.gz': gzipSync('id,v\n1,1\n2,2\n'),
    'part-1.csv': '',
  });
  assert.deepEqual((await readPath(folder)).records, [
    { key: 1, bins: { id: 1, v: new Double(1) } },
    { key: 2, bins: { id: 2, v: new Double(2) } },
    { key: 3, bins: { id: 3, v: 1.5 } },
  ]);
});

test("a column that is only in the folders' names is told", async () => {
  const { bins, notes } = await readPath(folderOf({ 'year=2026/part-0.csv': 'id,v\n1,2\n' }));
  assert.deepEqual(bins, [{ id: 1, v: 2 }]);
  assert.match(notes, /"year=2026", makes no bin/);
});

test("a folder's problems name their part", async () => {
  const first = { 'a.csv': 'id,v\n1,x\n' };
  const problem = (files) => refusalOf(folderOf({ ...first, ...files }), '--key id');
  assert.match(
    await problem({ 'b/c.csv': 'id,v\n2,y\n3,y,z\n4,y\n' }),
    /^Line 3 of b\/c\.csv: The row has 3/,
  );
  assert.match(await problem({ 'b.csv': 'id,v\n1,y\n' }), /1 on lines 2 of a\.csv and 2 of b\.csv/);
  assert.match(await problem({ 'b.csv': 'v,id\ny,2\n' }), /b\.csv: Its header is "v,id"/);
  assert.match(await problem({ 'README.md': 'Hello' }), /several kinds.*README\.md/);
});

test('the list of rows may lie anywhere in an object, and the key anywhere in a row', async () => {
  const rows = [{ user: { id: 5 }, rows: [] }, { user: { id: 6 } }];
  const document = { note: '"rows":[\\', more: [{ rows: 1 }], data: { rows }, after: 2 };
  for (const text of [JSON.stringify(document), JSON.stringify(document, undefined, 2)]) {
    const path = fileOf(text);
    const found = await follow(path, '--rows data.rows', '--key USER.id');
    assert.deepEqual([keysOf(found), found.bins], [[5, 6], rows]);
    assert.deepEqual(keysOf(await readPath(path, '--rows data.rows --key user.id')), [5, 6]);
    assert.match(await refusalOf(path, '--rows data.rows --key user'), /write --key user\.id/);
    assert.match(await refusalOf(path, '--rows items'), /lists at "more", "data\.rows"/);
    assert.match(await refusalOf(fileOf(text.slice(0, -2)), '--rows data.rows'), /cut short/);
  }
});

test('a list is named though it has a gap, or its rows begin with "$id"', async () => {
  assert.match(await refusalOf(fileOf('{"rows":[{"id":1},null]}')), /--rows rows/);
  const { bins } = await follow(fileOf('{"rows":[{"$id":"1","n":2}]}'), '--rows rows');
  assert.deepEqual(bins, [{ $id: '1', n: 2 }]);
});

test("PostgreSQL's text is told by its nulls", async () => {
  const text = 'id\tname\n1\t\\N\n2\ta\\fb\n';
  assert.match((await read(text)).notes, /\\N on line 2.*--backslash-escapes/);
  const { bins, notes } = await read(text, '--backslash-escapes');
  assert.deepEqual([bins, notes], [[{ id: 1 }, { id: 2, name: 'a\fb' }], '']);
});

test('backslash escapes are named, and read', async () => {
  const path = fileOf('id,map,n\n1,"{\\"1\\":505}",70\n2,"c:\\\\",\\N\n3,a\\,b\\\nc,1\n');
  assert.deepEqual((await follow(path, '--backslash-escapes', '--type n=integer')).bins, [
    { id: 1, map: '{"1":505}', n: 70 },
    { id: 2, map: 'c:\\' },
    { id: 3, map: 'a,b\nc', n: 1 },
  ]);
  assert.doesNotMatch(await refusalOf(path), /--no-quotes/);
});

test('any text survives backslash escapes', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: fc.constantFrom(...'a\\",\nNn ') }), { minLength: 1 }),
      fc.constantFrom('', '"'),
      async (texts, quote) => {
        const lines = texts.map(
          (text) => `1,${quote}<${text.replace(/[\\",\n]/g, '\\$&')}>${quote}\n`,
        );
        const { bins } = await read(
          lines.join(''),
          '--backslash-escapes --columns n,text --separator ,',
        );
        assert.deepEqual(
          bins.map(({ text }) => text.slice(1, -1)),
          texts,
        );
      },
    ),
    { seed: 1, numRuns: 40 },
  ));

test('an unusual separator is named, and one column is left alone', async () => {
  assert.deepEqual(
    (await follow(fileOf('id##name\n1##Ada\n2##Bo\n'), "--separator '##'")).bins,
    TWO,
  );
  const commas = await follow(fileOf('id##name\n1##A, B\n2##C, D\n'), "--separator '##'");
  assert.deepEqual(commas.bins[0], { id: 1, name: 'A, B' });
  assert.deepEqual((await read('mail\na@b\nc@d\n')).bins, [{ mail: 'a@b' }, { mail: 'c@d' }]);
  assert.deepEqual((await read('a:b,c\n1:2,3\n')).bins, [{ 'a:b': '1:2', c: 3 }]);
});

test('a long separator is named though a usual one fits too', async () => {
  for (const mark of ['~|~', '|~|', '#;#']) {
    const path = fileOf('id,name\n1,Ada\n2,Bo\n'.replaceAll(',', mark));
    assert.deepEqual((await follow(path, `--separator '${mark}'`)).bins, TWO);
  }
  const both = fileOf('id##name,city\n1##Ada,Rome\n');
  assert.equal((await follow(both, "--separator '##'")).bins[0].id, 1);
  assert.equal((await follow(both, '--separator ,')).bins[0].city, 'Rome');
});

test('commas in a TSV file of one column are text', async () => {
  const { bins } = await readPath(fileOf('name\nDoe, J\nRoe, K\n', 'a.tsv'));
  assert.deepEqual(bins, [{ name: 'Doe, J' }, { name: 'Roe, K' }]);
});

test('a header of two rows is named, and each way out works', async () => {
  const path = fileOf('Item,Price,\nid,net,gross\n1,10,12\n2,20,24\n');
  assert.deepEqual((await follow(path, '--header-rows 2')).bins[0], {
    'Item id': 1,
    'Price net': 10,
    'Price gross': 12,
  });
  assert.deepEqual((await follow(path, '--header-line 2')).bins[0], { id: 1, net: 10, gross: 12 });
  assert.equal((await follow(path, '--header-rows 1')).bins.length, 3);
  assert.match(await refusalOf(fileOf('name,weight\n,kg\nAda,60\nBo,70\n')), /Line 2 .*"kg"/);
  const years = await follow(fileOf('id,Sales,\n,2025,2026\n1,5,6\n'), '--header-rows 2');
  assert.deepEqual(years.bins, [{ id: 1, 'Sales 2025': 5, 'Sales 2026': 6 }]);
  assert.equal((await read('name,weight\nAl,n/a\nAda,60\nBo,70\n')).bins.length, 3);
});

test('a total below the rows is named, unless it is one category among others', async () => {
  const path = fileOf('id,name\n1,Ada\n2,Bo\nTotal,\n');
  assert.deepEqual((await follow(path, '--skip-bad-rows')).bins, TWO);
  assert.equal((await follow(path, '--keep-total')).bins.length, 3);
  assert.equal((await read('sex,n\nTotal,3\nmen,1\nTotal,4\n')).bins.length, 3);
  assert.equal((await read('firm,city\nShell,London\nTotal,Paris\n')).bins.length, 2);
});

test("an export's renamed key column is not passed over", async () => {
  const path = fileOf('Key,name\n7,Ada\n');
  assert.deepEqual(keysOf(await follow(path, '--key Key')), [7]);
  assert.deepEqual(keysOf(await follow(path, '--number-rows')), [1]);
  assert.deepEqual(keysOf(await follow(fileOf('name,_key\nAda,7\n'), '--key _key')), [7]);
  assert.deepEqual(keysOf(await read('_KEY,NAME\n7,Ada\n')), [7]);
  assert.match(await refusalOf(fileOf('_key,n\n7,1\nTotal,1\n')), /looks like a total/);
  assert.deepEqual((await read('Key,a,_other\n7,1,"{""b"":2}"\n')).records, [
    { key: 7, bins: { a: 1, b: 2 } },
  ]);
});

test("one set can be taken from a namespace's scan, and from no plain table", async () => {
  const lines = '{"key":1,"set":"a","bins":{"n":1}}\n{"key":2,"set":"b","bins":{"n":2}}\n';
  for (const text of [lines, '_key,_set,n\n1,a,1\n2,b,2\n']) {
    assert.deepEqual((await read(text, '--from-set b')).bins, [{ n: 2 }]);
    assert.deepEqual(keysOf(await read(text)), [1, 2]);
  }
  assert.match(await refusalOf(fileOf('a,b\n1,2\n'), '--from-set b'), /Leave --from-set out/);
});

test('full-width digits are numbers, and stay as typed in text', async () => {
  const { records } = await read('id,x,code\n１２,－１．５,００７\n', '--key id');
  assert.deepEqual(records, [{ key: 12, bins: { id: 12, x: -1.5, code: '００７' } }]);
});

test('bare NaN and infinities are doubles, except within strings', async () => {
  const text = '{"a":NaN,"b":[-Infinity],"c":"\\"NaN\\\\"}\n';
  assert.deepEqual((await read(text)).bins, [{ a: Number.NaN, b: [-Infinity], c: '"NaN\\' }]);
  assert.equal('a' in (await read(text, '--missing NaN')).bins[0], false);
});

test('rows that share a key, however it is spelled, are refused unless they are the same', async () => {
  for (const [one, other] of [
    ['7', '7.0'],
    ['1000', '"1,000"'],
    ['1200', '"1,200"'],
    ['７', ' 7'],
  ]) {
    const path = fileOf(`k,v\n${one},a\n5,b\n${other},c\n`);
    const { notes } = await follow(path, '--duplicates last', '--key k --decimal .');
    assert.match(notes, /1 row has .* the last one wins .* on lines 2 and 4/);
  }
  assert.match((await read('k,v\n1,a\n1,a\n', '--key k')).notes, /with the same values/);
  assert.equal((await read('k,v\n1.5,a\n15,b\n', '--key k')).notes, '');
});

test.run();
