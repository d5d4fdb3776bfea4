import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkedSortKey, decodeSortKey, encodeSortKey } from '../../../proto/encoding/sort-keys.js';
import { compare, SORT_KEYS } from '../../harness/sort-keys.js';
import { tests } from '../../harness/suite.js';

const test = tests();

for (const [type, value] of Object.entries(SORT_KEYS)) {
  test(`tuples of the type ${type} compare as their values do, and decode`, () => {
    fc.assert(
      fc.property(value, value, value, value, (a, b, c, d) => {
        const [one, other] = [
          [a, b],
          [c, d],
        ].map((pair) => Buffer.concat(pair.map(encodeSortKey)));
        assert.equal(one.compare(other), compare(a, c) || compare(b, d));
        assert.equal(compare(decodeSortKey(one, 0), a), 0);
        assert.equal(compare(checkedSortKey(encodeSortKey(a)), a), 0);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
}

test('bytes from a client are taken only in their one spelling', () => {
  const tail = fc.oneof(fc.uint8Array(), fc.uint8Array({ minLength: 10, maxLength: 10 }));
  fc.assert(
    fc.property(
      fc.constantFrom(0x10, 0x20, 0x30, 0xff),
      tail,
      fc.boolean(),
      (first, rest, ends) => {
        const bytes = Buffer.from([first, ...rest, ...(ends ? [0, 1] : [])]);
        let value;
        try {
          value = checkedSortKey(bytes);
        } catch (error) {
          return void assert.equal(error.code, 'PARAMETER');
        }
        assert.deepEqual(encodeSortKey(value), bytes);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.run();
