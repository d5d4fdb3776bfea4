import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Packer } from '../../../proto/encoding/packer.js';
import { Double } from '../../../proto/encoding/values.js';
import { CsvFormat } from '../../../sim/transfer/export/csv-format.js';
import { NDJSON } from '../../../sim/transfer/export/output-format.js';
import { readBatches } from '../../../sim/transfer/read/read-records.js';
import { temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const path = join(temporaryFolder(), 'output');
const METADATA = {
  set: 's',
  digest: 'd',
  partition: 0,
  generation: 1,
  ttl: -1,
  lastUpdate: new Date(0),
};

function written(format, ...batches) {
  const texts = batches.map((batch) =>
    format.add(batch.map((record) => ({ ...METADATA, ...record }))),
  );
  return texts.join('') + format.end();
}

async function reread(text) {
  writeFileSync(path, text);
  const records = [];
  for await (const { records: batch } of readBatches(path, { duplicates: 'last' }))
    records.push(...batch);
  return records;
}

/** Stored bytes tell apart exactly the values that the cluster does. */
function packed(records) {
  const packer = new Packer();
  packer.value(records);
  return packer.view().toString('hex');
}

const int64 = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
const name = fc.oneof(
  fc.string({ minLength: 1 }),
  fc.constantFrom('$bytes', '$map', '$double', '__proto__'),
);
const key = fc.oneof(int64, fc.string(), fc.uint8Array());
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      key,
      fc.boolean(),
      fc.string({ unit: 'binary' }),
      fc.double().map((n) => new Double(n)),
    ),
    fc.array(fc.option(tie('value')), { maxLength: 3 }),
    fc.dictionary(name, tie('value'), { maxKeys: 2 }),
    fc.array(fc.tuple(fc.integer(), tie('value')), { maxLength: 2 }).map((pairs) => new Map(pairs)),
  ),
}));

test('any records printed as JSON Lines load back the same', async () => {
  const record = fc.record({ key, bins: fc.dictionary(name, value, { maxKeys: 4 }) });
  await fc.assert(
    fc.asyncProperty(fc.array(record, { minLength: 1 }), async (records) => {
      assert.equal(packed(await reread(written(NDJSON, records))), packed(records));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('any text written as CSV loads back the same', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\'",;|\t\r\n aé') });
  const bins = fc.dictionary(fc.constantFrom('a', '=b', 'c;d', '_key', '_other', ' e'), text, {
    noNullPrototype: true,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(bins, { minLength: 1 }), async (list) => {
      const records = list.map((each, i) => ({ key: i, bins: each }));
      assert.deepEqual(await reread(written(new CsvFormat(), records)), records);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('CSV guards formulas and leaves negative numbers alone', () => {
  const bins = { '=a': '=1+1', b: '@x', c: -5, d: '-1.5', e: '-1+2', f: new Double(-2) };
  assert.equal(
    written(new CsvFormat(), [{ key: '+k', bins }]),
    "_key,'=a,b,c,d,e,f\n'+k,'=1+1,'@x,-5,-1.5,'-1+2,-2.0\n",
  );
});

test('a bin that first appears after the CSV header is kept', async () => {
  const early = Array.from({ length: 10_000 }, (_, i) => ({ key: i, bins: { a: i } }));
  const late = { key: -1, bins: { b: [1, 'x'] } };
  assert.deepEqual((await reread(written(new CsvFormat(), early, [late]))).at(-1), late);
});

test.run();
