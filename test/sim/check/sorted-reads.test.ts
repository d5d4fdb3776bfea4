import assert from 'node:assert/strict';
import { checkHistory } from '../../../sim/check/check.js';
import { SORTED_READS } from '../../../sim/check/history/entries.js';
import { Recorder } from '../../../sim/check/history/recorder.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const at = (order) => ({ order, atMs: order });
const write = (sortKey, id, rank, order) => ({
  key: 1,
  item: sortKey,
  bins: { write: id, rank },
  invoked: at(order),
  completed: at(order + 1),
});
// The record 1 changed its rank before the query, 2 does so during it, and 3 never does.
const WRITES = [
  write(1, 1, 9, 0),
  write(1, 2, 1, 2),
  write(2, 3, 2, 4),
  write(3, 4, 3, 6),
  write(2, 5, 4, 11),
];

/** The violations of a query of the index that delivers the versions of these writes. */
function verdictOn(...ids) {
  const recorder = new Recorder({ partitions: 1, replicas: 1, minCopies: 1 }, () => 0);
  const deliveries = ids.map((id, i) => {
    const { key, item, bins } = WRITES[id - 1];
    return { key, item, bins, ...at(20 + i) };
  });
  const read = {
    key: 1,
    index: { name: 'i', sortKey: 'rank' },
    range: [0, 9],
    order: 'ascending',
    deliveries,
  };
  Object.assign(recorder.entries('test.t', SORTED_READS).history, {
    writes: WRITES,
    reads: [{ ...read, started: at(10), finished: at(30) }],
  });
  return Object.keys(checkHistory(recorder.history, {}).counts);
}

test('a record whose index key changes may come under either key, both or neither', () => {
  for (const ids of [
    [2, 3, 4],
    [2, 4, 5],
    [2, 3, 4, 5],
    [2, 4],
  ])
    assert.deepEqual(verdictOn(...ids), []);
});

test('an entry that is missed, repeated, stale or out of order is a violation', () => {
  assert.deepEqual(verdictOn(2, 3), ['missing-entry']);
  assert.deepEqual(verdictOn(2, 4, 4), ['duplicate-entry']);
  assert.deepEqual(verdictOn(2, 4, 1), ['stale-entry']);
  assert.deepEqual(verdictOn(4, 2), ['misplaced-entry']);
});

test.run();
