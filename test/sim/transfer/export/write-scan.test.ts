import assert from 'node:assert/strict';
import { Writable } from 'node:stream';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { CsvFormat } from '../../../../sim/transfer/export/csv-format.js';
import { PipeDestination } from '../../../../sim/transfer/export/pipe-destination.js';
import { StreamDestination } from '../../../../sim/transfer/export/stream-destination.js';
import { writeScan } from '../../../../sim/transfer/export/write-scan.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();

/** A scan of three batches of one record, whose cursor counts them, and an output for it. */
function rig({ failure = undefined, refused = '', format = undefined, Kind = StreamDestination }) {
  const seen = { taken: 0, text: '', saved: [] };
  const scan = {
    async *batches() {
      while (seen.taken < 3) yield [{ key: ++seen.taken, bins: {} }];
      if (failure) throw failure;
    },
    cursor: () => String(seen.taken),
  };
  const stream = new Writable({
    write(chunk, _, done) {
      const isRefused = String(chunk) === `${refused}\n`;
      if (!isRefused) seen.text += chunk;
      setImmediate(done, isRefused ? new Error('Refused.') : null);
    },
  }).on('error', () => {});
  const cursorFile = { save: async (cursor) => seen.saved.push(cursor) };
  const keys = { add: ([{ key }]) => `${key}\n`, end: () => '' };
  return { seen, ended: writeScan(scan, format ?? keys, new Kind(stream, cursorFile)) };
}

test('a failed write stops the scan, and the cursor stands before its batch', async () => {
  const { seen, ended } = rig({ refused: '2' });
  assert.deepEqual(await ended, { written: 1, end: 'refused' });
  assert.deepEqual(seen, { taken: 2, text: '1\n', saved: ['1'] });
});

test('a cursor moves over a pipe only if it stays open to the last line', async () => {
  for (const [refused, text, saved] of [
    ['2', '1\n', []],
    ['3', '1\n2\n', []],
    ['none', '1\n2\n3\n', ['3']],
  ]) {
    const { seen, ended } = rig({ refused, Kind: PipeDestination });
    await ended;
    assert.deepEqual(seen, { taken: 3, text, saved });
  }
});

test('records held back are written before a failed scan saves its cursor', async () => {
  const failure = new ShardlabError('TIMEOUT', 'Too slow.');
  const { seen, ended } = rig({ failure, format: new CsvFormat() });
  assert.equal(await failureOf(ended), failure);
  assert.deepEqual(seen, { taken: 3, text: '_key,_other,_expiry\n1,,\n2,,\n3,,\n', saved: ['3'] });
});

test.run();
