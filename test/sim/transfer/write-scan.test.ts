import assert from 'node:assert/strict';
import { Writable } from 'node:stream';
import { ShardlabError } from '../../../proto/errors.js';
import { CsvFormat } from '../../../sim/transfer/csv-format.js';
import { writeScan } from '../../../sim/transfer/write-scan.js';
import { failureOf, tests } from '../../harness/suite.js';

const test = tests();

/** A scan of three batches of one record, whose cursor counts them, and an output for it. */
function rig({ failure = undefined, refusal = undefined, format = undefined }) {
  const seen = { taken: 0, texts: [], saved: [] };
  const scan = {
    async *batches() {
      while (seen.taken < 3) yield [{ key: ++seen.taken, bins: {} }];
      if (failure) throw failure;
    },
    cursor: () => String(seen.taken),
  };
  const stream = new Writable({
    write(chunk, _, done) {
      seen.texts.push(String(chunk));
      setImmediate(
        done,
        refusal && seen.texts.length === 2
          ? Object.assign(new Error(refusal), { code: refusal })
          : null,
      );
    },
  }).on('error', () => {});
  const cursorFile = { save: async (cursor) => seen.saved.push(cursor) };
  const keys = { add: ([{ key }]) => String(key), end: () => '' };
  return { seen, ended: writeScan(scan, { format: format ?? keys, stream, cursorFile }) };
}

test('a closed pipe stops the scan, and the batch that it refused is not counted', async () => {
  const { seen, ended } = rig({ refusal: 'EPIPE' });
  assert.deepEqual(await ended, { written: 1, end: 'closed' });
  assert.deepEqual(seen, { taken: 2, texts: ['1', '2'], saved: ['1'] });
});

test('a full disk is an error, and the cursor is still saved', async () => {
  const { seen, ended } = rig({ refusal: 'ENOSPC' });
  assert.match((await failureOf(ended)).message, /Cannot write the records/);
  assert.deepEqual(seen.saved, ['1']);
});

test('records held back are written before a failed scan saves its cursor', async () => {
  const failure = new ShardlabError('TIMEOUT', 'Too slow.');
  const { seen, ended } = rig({ failure, format: new CsvFormat() });
  assert.equal(await failureOf(ended), failure);
  assert.deepEqual(seen, { taken: 3, texts: ['_key\n1\n2\n3\n'], saved: ['3'] });
});

test.run();
