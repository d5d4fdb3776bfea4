import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bandwidth, duration, integer, size } from '../../../../sim/cli/options/options.js';
import { tests } from '../../../harness/suite.js';

const test = tests();

test('a whole number reads the same with and without separators', () => {
  const property = fc.property(fc.maxSafeNat(), (value) => {
    const grouped = value.toLocaleString('en-US');
    for (const text of [String(value), grouped, grouped.replaceAll(',', '_')]) {
      assert.equal(integer()(text), value);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('what is not a whole number in range is refused', () => {
  for (const text of ['', '0', '11', '1.5', '1,5', '0x2', '3 nodes']) {
    assert.throws(() => integer(1, 10)(text), /from 1 to 10/);
  }
});

test('sizes and durations take their usual spellings', () => {
  for (const text of ['64MB', '64mb', '64 MiB', '64M', '67108864B'])
    assert.equal(size(text), 2 ** 26);
  assert.equal(duration('1.5s'), 1500);
  assert.throws(() => size('64 apples'), /64MB/);
  for (const parse of [duration, size, bandwidth]) assert.throws(() => parse('5'), /unit/);
  assert.deepEqual([size('0'), bandwidth('5B'), bandwidth('8Mbit')], [0, 5, 1e6]);
});

test.run();
