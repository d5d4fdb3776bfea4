import assert from 'node:assert/strict';
import { DataSet } from '../../../../sim/bench/steps/data-set.js';
import { standardRecord } from '../../../../sim/transfer/standard-records.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();
const dataOf = (more = {}) =>
  new DataSet({ records: 50, recordSize: 64, skew: 0, partitions: 16, ...more });
const binsOf = (data) => [...data.batches()].flat().map(({ bins }) => bins);
const verify = (data, all) => data.verify('a system', async (take) => all.forEach(take));

test('the default records are the standard ones, and pass', async () => {
  const data = dataOf();
  assert.deepEqual(data.record(7), standardRecord(7));
  await verify(data, binsOf(data));
});

test('a missing, repeated, unknown or changed record fails', async () => {
  const data = dataOf();
  const [first, ...rest] = binsOf(data);
  for (const [all, message] of [
    [rest, /1 records are missing/],
    [[first, first, ...rest], /1 repeated/],
    [[first, { ...first, id: 50 }, ...rest], /1 repeated or unknown/],
    [[{ ...first, payload: 'x' }, ...rest], /record 0 is not as/],
  ] as const) {
    assert.match((await failureOf(verify(data, all))).message, message);
  }
});

test('an acknowledged overwrite must show, and one in doubt may', async () => {
  const data = dataOf();
  const original = binsOf(data);
  const all = [...original];
  await failureOf(data.overwrite(1, () => Promise.reject(new Error('in doubt'))));
  await verify(data, original);
  await data.overwrite(2, async ({ bins }) => all.splice(2, 1, bins));
  await verify(data, all);
  assert.match((await failureOf(verify(data, original))).message, /record 2 /);
});

test('skew makes sizes uneven, and keeps their total', () => {
  const data = dataOf({ records: 4000, recordSize: 1000, skew: 1 });
  const sizes = binsOf(data).map(({ payload }) => payload.length);
  assert.ok(Math.max(...sizes) > 15 * Math.min(...sizes));
  assert.ok(Math.abs(sizes.reduce((sum, size) => sum + size) / 4_000_000 - 1) < 0.1);
});

test.run();
