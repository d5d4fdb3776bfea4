import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Double } from '../../../../proto/encoding/values.js';
import { readBatches } from '../../../../sim/transfer/read/read-records.js';
import { temporaryFolder } from '../../../harness/cli.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();
const path = join(temporaryFolder(), 'input');

async function read(content, options = {}) {
  writeFileSync(path, content);
  const notes = [];
  const records = [];
  for await (const { records: batch } of readBatches(path, {
    ...options,
    onNote: (note) => notes.push(note),
  })) {
    records.push(...batch);
  }
  return { records, notes: notes.join('\n'), bins: records.map(({ bins }) => bins) };
}

async function refusal(content, options = {}) {
  const error = await failureOf(read(content, options));
  assert.equal(error.badInput, true, error.stack);
  return error.message;
}

const CLEAN = [
  { key: 1, bins: { id: 1, name: 'Zoë, A', price: 1.5 } },
  { key: 2, bins: { id: 2, name: 'Bo', price: new Double(2) } },
];
const SPELLINGS = {
  'plain CSV': 'id,name,price\n1,"Zoë, A",1.5\n2,Bo,2\n',
  'a byte-order mark and mixed line ends': '\uFEFFid,name,price\r\n1,"Zoë, A","1.5"\r\n2,Bo,2\n',
  'CR line ends': 'id,name,price\r1,"Zoë, A",1.5\r2,Bo,2',
  'semicolons and decimal commas': 'id;name;price\n1;Zoë, A;1,5\n2;Bo;2\n',
  tabs: 'id\tname\tprice\n1\tZoë, A\t1.5\n2\tBo\t2\n',
  'a title and empty rows': 'Prices,,\n\nid,name,price\n1,"Zoë, A",1.5\n,,\n\n2,Bo,2\n\n',
  'comment lines': '# by A, B, C\n# in May\nid,name,price\n1,"Zoë, A",1.5\n2,Bo,2\n',
  'a declared separator': 'sep=;\nid;name;price\n1;Zoë, A;1.5\n2;Bo;2\n',
  'spaces after separators': 'id, name, price\n1, "Zoë, A", 1.5\n2, Bo, 2\n',
  'trailing separators': 'id,name,price,\n1,"Zoë, A",1.5,\n2,Bo,2,\n',
  'JSON Lines': '{"id":1,"name":"Zoë, A","price":1.5}\r\n\n{"id":2,"name":"Bo","price":2,"x":null}',
  'a JSON array': '[\n{"id":1,\n"name":"Zoë, A","price":1.5},{"id":2,"name":"Bo","price":2}\n]\n',
};
for (const [name, text] of Object.entries(SPELLINGS)) {
  test(`a file with ${name} gives the same records`, async () => {
    assert.deepEqual((await read(text, { key: 'ID' })).records, CLEAN);
  });
}

test('a table between spaces is refused until that is said, and one column of words is not', async () => {
  for (const text of [
    'id name price\n1 "Zoë, A" 1.5\n2 Bo 2\n',
    ' id  name      price \r\n  1  "Zoë, A"    1.5 \r\n  \r\n  2  Bo            2\r\n',
  ]) {
    assert.match(await refusal(text), /--separator spaces/);
    assert.deepEqual((await read(text, { key: 'id', separator: 'spaces' })).records, CLEAN);
  }
  for (const text of [
    '1 2\n3 4\n',
    'name price\nAda 1,5\nBo 2,5\n',
    'name age\nAda Lovelace 36\nBo 7\n',
    'name    city\nAda L   Oslo\nBo      Bern\n',
    'first last city\nAda L Oslo\nBo M Bern\n',
  ])
    assert.match(await refusal(text), /--separator spaces/, text);
  for (const text of [
    'full name\nAda L\nBo M\n',
    'street\nMain 1\nHigh 2\n',
    'a b,c\n1 x,2\n3 y,4\n',
  ])
    assert.equal((await read(text)).records.length, 2);
});

test('codes and long ids keep every digit, and long decimals are doubles', async () => {
  const { bins, notes } = await read(
    'zip,id,huge,pi,ok\n10001,1,1,0.5,TRUE\n00501,9223372036854775807,9223372036854775808,3.14159265358979323846,false\n',
  );
  assert.deepEqual(bins, [
    { zip: '10001', id: 1, huge: '1', pi: 0.5, ok: true },
    {
      zip: '00501',
      id: 2n ** 63n - 1n,
      huge: '9223372036854775808',
      pi: Math.PI,
      ok: false,
    },
  ]);
  assert.match(notes, /"huge" is loaded as text.*line 3/);
  const json = await read('[{"id":9223372036854775807,"n":1},{"id":2,"n":9223372036854775808}]', {
    key: 'id',
  });
  assert.deepEqual(json.records, [
    { key: 2n ** 63n - 1n, bins: { id: 2n ** 63n - 1n, n: '1' } },
    { key: 2, bins: { id: 2, n: '9223372036854775808' } },
  ]);
});

test('the last row of a large file has its say in the type, and rows are numbered', async () => {
  const rows = Array.from({ length: 25_000 }, (_, i) => `${i},"é\n${i}"\n`).join('');
  const { records } = await read(`zip,text\n${rows}00501,end\n`);
  assert.equal(records.length, 25_001);
  records.slice(0, -1).forEach((record, i) => {
    assert.deepEqual(record, { key: i + 1, bins: { zip: String(i), text: `é\n${i}` } });
  });
  assert.match(await refusal(`zip,text\n${rows}1,2,3\n`), /Line 50002: The row has 3 cells/);
});

test('options override what the file suggests', async () => {
  const types = { A: 'string', b: 'integer', c: 'json' };
  assert.deepEqual((await read('a,b,c,d\n1,007,[1],NA\n', { types, missing: ['NA'] })).bins, [
    { a: '1', b: 7, c: [1] },
  ]);
  assert.deepEqual((await read('a;b\n1.234;x\n', { decimal: ',' })).bins, [{ a: 1234, b: 'x' }]);
  assert.deepEqual((await read('1:2\n', { separator: ':', columns: ['a', 'b'] })).bins, [
    { a: 1, b: 2 },
  ]);
  assert.deepEqual((await read('x,y\na,b\n1,2\n', { headerLine: 2 })).bins, [{ a: 1, b: 2 }]);
  assert.deepEqual(
    (await read(Buffer.from('a\n\xe9\x80\n', 'latin1'), { encoding: 'windows-1252' })).bins,
    [{ a: 'é€' }],
  );
  assert.deepEqual((await read('{"a":1.50}', { types: { a: 'string' } })).bins, [{ a: '1.50' }]);
});

test("a column that is given a number type keeps the file's decimal mark", async () => {
  const types = { a: 'double', b: 'integer', c: 'double' };
  const german = await read('a;b;c\n1,500;1.000;+02,5\n', { types });
  const english = await read('a;b;c\n1.500;1,000;+02.5\n', { types });
  for (const { bins } of [german, english]) assert.deepEqual(bins, [{ a: 1.5, b: 1000, c: 2.5 }]);
});

test('IP addresses stay text, and have no say in the decimal mark', async () => {
  for (const separator of [',', '\t']) {
    const { bins, notes } = await read(`ip${separator}load\n192.168.100.200${separator}1.250\n`);
    assert.deepEqual(bins, [{ ip: '192.168.100.200', load: 1.25 }]);
    assert.equal(notes, '');
  }
});

test('a table whose quotes are plain text loads once that is said', async () => {
  const text = 'id\ttitle\r\n1\t"Big" one\r\n2\t"open\r\n3\t"x"';
  assert.match(await refusal(text), /Line 2: .*--no-quotes/);
  const { bins } = await read(text, { quotes: false });
  assert.deepEqual(
    bins.map(({ title }) => title),
    ['"Big" one', '"open', '"x"'],
  );
});

test('what is ambiguous or wrong is refused with its cause', async () => {
  const cases = [
    ['a;b\n1,234;x\n', {}, /Line 2: "1,234".*--decimal/],
    ['a;b\n1,500;x\n', { types: { a: 'double' } }, /Line 2: "1,500".*--decimal/],
    ['a;b\n1,5;x\n2.5;y\n', { types: { a: 'double' } }, /"a" mixes decimal points and commas/],
    ['a,b;c\nx,y;z\n', {}, /--separator/],
    ['1,Ada\n2,Bo\n', {}, /--columns/],
    ['a,a\n1,2\n', {}, /Two columns are named "a"/],
    ['id,Id\n1,2\n', { key: 'ID' }, /could mean "id" or "Id"/],
    ['a,b\n1,2\n', { key: 'c' }, /no column "c".*"a", "b"/],
    ['{"a":1}\n', { key: 'c' }, /no column "c".*"a"/],
    ['a,b\n,2\n', { key: 'a' }, /Line 2: The key "a" is empty/],
    ['a,b\n1,2\n3,"x\n4,5\n', {}, /Line 3: A quote is never closed/],
    ['a\nx\n', { types: { a: 'integer' } }, /Line 2: "x" in column "a" is not/],
    [Buffer.from('a\n\xe9\n', 'latin1'), {}, /--encoding/],
    ['\n', {}, /is empty/],
    ['[{"a":1},\n{"a":', {}, /Line 2: the file ends/],
    ['{"":1}', {}, /Line 1: .*cannot name a bin/],
    ['{"a":"\\ud800"}', {}, /Line 1: .*surrogate/],
    ['[{"a":1},\n7]', {}, /Line 2: A row must be a JSON object/],
    ['{"data":[{"a":1}]}', {}, /one object with a list in "data"/],
    [`{"a":${'['.repeat(65)}${']'.repeat(65)}}`, {}, /Line 1: .*64 levels/],
    [`{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, {}, /Line 1: .*64 levels/],
    [`a,b\n1,${'x'.repeat(8 * 1024 * 1024)}\n`, {}, /Line 2: .*8 MiB/],
  ];
  for (const [text, options, pattern] of cases) assert.match(await refusal(text, options), pattern);
});

test('bad rows can be skipped, and have no say in the types', async () => {
  const table = await read('a,b\n1,2\nx,y,z\n3,4\n', { skipBadRows: true });
  assert.deepEqual(table.records, [
    { key: 1, bins: { a: 1, b: 2 } },
    { key: 3, bins: { a: 3, b: 4 } },
  ]);
  assert.match(table.notes, /Line 3: .*\nSkipped 1 of 3 rows/);
  for (const text of ['{"a":1}\n{"a":\n{"a":3}\n', '{"a":\n{"a":1}\n{"a":3}\n']) {
    assert.deepEqual((await read(text, { skipBadRows: true })).bins, [{ a: 1 }, { a: 3 }]);
  }
});

test('keys written as 1.0 are integers, and other decimals stay as written', async () => {
  const keysOf = async (text) => (await read(text, { key: 'k' })).records.map(({ key }) => key);
  assert.deepEqual(await keysOf('k\n1.0\n2.0\n'), [1, 2]);
  assert.deepEqual(await keysOf('{"k":1.0}\n{"k":1.10}\n'), [1, '1.10']);
  assert.deepEqual(await keysOf('k\n1.1\n1.10\n'), ['1.1', '1.10']);
});

test('rows that share a key are reported with their lines', async () => {
  const { notes } = await read('k,v\na,1\nb,2\na,3\n', { key: 'k', duplicates: 'last' });
  assert.match(notes, /1 row has the key of an earlier row.*"a" on lines 2 and 4/);
  assert.equal((await read('{"k":1}\n{"k":"1"}\n', { key: 'k' })).notes, '');
});

test('doubles are doubles, however a program prints them', async () => {
  const spellings = [
    String,
    (n) => n.toPrecision(16),
    (n) => n.toPrecision(17),
    (n) => n.toExponential(18),
  ];
  const plain = (value) => (value instanceof Double ? value.value : value);
  const numbers = fc.array(fc.double({ noNaN: true, min: -1e300, max: 1e300 }));
  const property = fc.asyncProperty(
    numbers,
    fc.constantFrom(...spellings),
    async (drawn, spell) => {
      const texts = ['1.5', '68.19567810587429', ...[2 ** 53 + 2, 1e20, ...drawn].map(spell)];
      const lines = texts.map((text) => `{"s":${text}}`);
      for (const file of [`s\n${texts.join('\n')}`, lines.join('\n')]) {
        const { bins } = await read(file);
        assert.deepEqual(
          bins.map(({ s }) => plain(s)),
          texts.map(Number),
        );
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
  const nested = await read('{"a":{"b":[68.19567810587429,6.819567810587429335e+01]}}');
  assert.deepEqual(nested.bins, [{ a: { b: Array(2).fill(Number('68.19567810587429')) } }]);
});

test('a number that a double would turn into another stays text, with a warning', async () => {
  for (const texts of [
    ['1', '100000000000000000000'],
    ['1.5', '9007199254740993'],
    ['1.0', '9007199254740993.0'],
    ['1.5', '1e-400'],
    ['1.5', '1e400'],
  ]) {
    for (const file of [`s\n${texts.join('\n')}`, texts.map((s) => `{"s":${s}}`).join('\n')]) {
      const { bins, notes } = await read(file);
      assert.deepEqual(
        bins,
        texts.map((s) => ({ s })),
      );
      assert.match(notes, /loaded as text/);
    }
  }
});

test('records that have expired are left out, and a bad expiry is a bad row', async () => {
  const file = '_key,a,_expiry\n1,x,2001-01-01T00:00:00.000Z\n2,y,\n';
  const { records, notes } = await read(file, { keepsExpiries: true });
  assert.deepEqual(records, [{ key: 2, bins: { a: 'y' }, ttl: -1 }]);
  assert.match(notes, /1 of 2 rows have expired/);
  assert.deepEqual((await read(file)).bins, [{ a: 'x' }, { a: 'y' }]);
  assert.match(
    await refusal(`${file}3,z,soon\n`, { keepsExpiries: true }),
    /Line 4: "soon" is not a time/,
  );
});

test('an export keeps its keys and expiries when its columns are moved', async () => {
  const file = 'a,_expiry,_key\nx,2001-01-01T00:00:00.000Z,7\ny,,8\n';
  const { records } = await read(file, { keepsExpiries: true });
  assert.deepEqual(records, [{ key: 8, bins: { a: 'y' }, ttl: -1 }]);
  assert.deepEqual((await read('a,_key\nx,7\n', { numberRows: true })).bins, [{ a: 'x', _key: 7 }]);
});

test('an export may come back from a spreadsheet with capitals or decimal commas', async () => {
  for (const file of [
    '_KEY,a,_OTHER\n7,68.25,\n',
    '_key;a;_other\n7;68,25;\n',
    '_key;a\n7;68.25\n',
  ])
    assert.deepEqual((await read(file)).records, [{ key: 7, bins: { a: 68.25 } }], file);
});

test.run();
