import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { SetName } from '../../../proto/encoding/keys.js';
import { RecordReader } from '../../../proto/encoding/record-reader.js';
import { packRecord } from '../../../sim/client/writes/packing.js';
import { tests } from '../../harness/suite.js';

const test = tests('record reader');

test('reads each row with its own set, digest and bins, whatever the row before it had', () => {
  // Few and similar names, so that neighbours often differ in one byte, or not at all.
  const name = fc.constantFrom('a', 'b', 'aaaa', 'aaab', 'baaaa', 'é', '7', '__proto__', 'name');
  const record = fc.record({
    set: fc.constantFrom('users', 'userz', 'u'),
    key: fc.integer(),
    bins: fc.uniqueArray(fc.tuple(name, fc.integer()), { selector: ([bin]) => bin, maxLength: 9 }),
  });
  fc.assert(
    fc.property(fc.array(record), (records) => {
      const expected = records.map(({ set, key, bins }) => ({
        set,
        key,
        digest: SetName.parse(set).digest(key),
        bins: Object.fromEntries(bins),
      }));
      const rows = expected.map(({ set, digest, key, bins }) =>
        packRecord(SetName.parse(set), digest, key, bins),
      );
      const read = new RecordReader().read(Buffer.concat(rows), 0, 0);
      assert.equal(
        read.map(({ set, key, digest, bins }) => [set, key, digest, Object.entries(bins)]),
        expected.map(({ set, key, digest, bins }) => [
          set,
          key,
          digest.toString('base64'),
          Object.entries(bins),
        ]),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.run();
