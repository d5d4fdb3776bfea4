import assert from 'node:assert/strict';
import Big from 'big.js';
import fc from 'fast-check';
import { decimalText, exactNumber } from '../../../proto/encoding/decimals.js';
import {
  checkedSortKey,
  decodeSortKey,
  encodeSortKey,
  sortKeyEnd,
  sortKeyLimit,
} from '../../../proto/encoding/sort-keys.js';
import { Typed } from '../../../proto/encoding/values.js';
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

test('decimals sort among integers and doubles by value, whatever follows them', () => {
  const edges = [
    '0',
    '0.1',
    '1e-130',
    '1e125',
    '1e30',
    2n ** 53n,
    2n ** 62n,
    2n ** 63n,
    '9223372036854776000',
  ];
  const steps = ['0', '1', '0.5', '1e-25', '1e-140', '511.75'];
  const number = fc
    .tuple(fc.constantFrom(...steps), fc.integer({ min: -3, max: 3 }))
    .map(([step, times]) => new Big(step).times(times));
  const digest = fc.constantFrom(0, 0xff).map((byte) => Buffer.alloc(20, byte));
  fc.assert(
    fc.property(
      fc.constantFrom(...edges),
      fc.constantFrom(1, -1),
      number,
      number,
      digest,
      (edge, sign, x, y, after) => {
        const [a, b] = [x, y].map((offset) => offset.plus(String(edge)).times(sign));
        const [one, other] = [a, b].map((each) => encodeSortKey(exactNumber(each.toFixed())));
        const tuple = Buffer.concat([one, after, encodeSortKey('z')]);
        assert.equal(one.compare(other), a.cmp(b));
        assert.equal(tuple.compare(other), a.cmp(b) || 1);
        assert.equal(tuple.compare(sortKeyLimit(other)), a.cmp(b) || -1);
        assert.equal(sortKeyEnd(tuple, 0), one.length);
        const decoded = checkedSortKey(one);
        assert.equal(decoded instanceof Typed ? decoded.value : decimalText(decoded), a.toFixed());
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});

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
