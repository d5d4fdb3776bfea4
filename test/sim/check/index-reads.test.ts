import assert from 'node:assert/strict';
import { checkHistory } from '../../../sim/check/check.js';
import { INDEX_READS } from '../../../sim/check/history/entries.js';
import { Recorder } from '../../../sim/check/history/recorder.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const at = (order) => ({ order, atMs: order });
const span = (order) => ({ invoked: at(order), completed: at(order + 1) });
const write = (key, id, rank, order) => ({
  key,
  bins: { write: id, group: 0, rank },
  ttl: undefined,
  ...span(order),
});
const index = { name: 'i', partitionKey: 'group', sortKey: 'rank' };
// The record 1 changed its rank before the index caught up, 2 after that, and 3 never did.
const WRITES = [
  write(1, 1, 9, 0),
  write(1, 2, 1, 2),
  write(2, 3, 2, 4),
  write(3, 4, 3, 6),
  write(2, 5, 4, 11),
];

function verdictOn({ truncations = [], ...parts }) {
  const recorder = new Recorder({ partitions: 1, replicas: 1, minCopies: 1 }, () => 0);
  Object.assign(recorder.entries('test.t', INDEX_READS).history, { writes: WRITES, ...parts });
  recorder.history.truncations.push(...truncations.map((span) => ({ set: 'test.t', ...span })));
  return Object.keys(checkHistory(recorder.history, {}).counts);
}

/** The violations of a query that delivers the versions of these writes. */
function verdictOnQuery(ids, truncations = []) {
  const deliveries = ids.map((id, i) => ({
    key: WRITES[id - 1].key,
    bins: WRITES[id - 1].bins,
    ...at(20 + i),
  }));
  const times = { caughtUp: at(10), started: at(19), finished: at(30) };
  return verdictOn({
    truncations,
    reads: [{ index, key: 0, range: [0, 9], order: 'ascending', deliveries, ...times }],
  });
}

test('a record whose key changed since the index caught up may come under either, both or neither', () => {
  for (const ids of [
    [2, 3, 4],
    [2, 4, 5],
    [2, 3, 4, 5],
    [2, 4],
  ])
    assert.deepEqual(verdictOnQuery(ids), []);
  assert.deepEqual(verdictOnQuery([], [span(14)]), []);
});

test('any other entry comes once, in order, and no older than that', () => {
  assert.deepEqual(verdictOnQuery([2, 3]), ['index-skips']);
  assert.deepEqual(verdictOnQuery([2, 4, 4]), ['index-repeats']);
  assert.deepEqual(verdictOnQuery([4, 2]), ['index-misplaces']);
  assert.deepEqual(verdictOnQuery([2, 4, 1]), ['index-too-stale']);
  assert.deepEqual(verdictOnQuery([4], [span(8)]), ['index-too-stale']);
});

test('a settled index has no entry too few, too many or too old', () => {
  const record = (key, bins, generation = 1) => ({ key, bins, generation, expires: false });
  const whole = record(1, { group: 0, rank: 1 });
  const records = [whole, record(2, { group: 0 })];
  const verdict = (...entries) => verdictOn({ comparisons: [{ index, records, entries }] });
  assert.deepEqual(verdict(whole), []);
  for (const entries of [
    [],
    [whole, whole],
    records,
    [{ ...whole, generation: 2 }],
    [record(1, { group: 0, rank: 2 })],
  ])
    assert.deepEqual(verdict(...entries), ['index-diverged']);
});

test.run();
