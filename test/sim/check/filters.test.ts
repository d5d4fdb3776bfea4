import * as assert from 'uvu/assert';
import { tests } from '../../harness/suite.js';
import { ADD, history, IN_DOUBT, partitionOfKey, put, SET } from './histories.js';

const test = tests();

/** Records 1 to 3 have v = 0, 5 and 0. */
function filtered(pushdown) {
  const h = history();
  h.put(2, 5, 2);
  return { h, scan: h.scan({ pushdown }) };
}

test('a filtered scan passes with the matching records alone', () => {
  const { h, scan } = filtered({ where: 'v > :n', parameters: { n: 1 } });
  scan.give([2, 5, 2]).finished();
  h.expect({});
});

test('a matching record that is missed is caught, written or not', () => {
  const { h, scan } = filtered({ where: 'v == 5 or key() == 3' });
  scan.finished();
  assert.match(h.expect({ 'missing-record': 2 }).violations[0].message, 'matched the whole time');
});

test('a record that does not match is caught, written or not, and also if unknown', () => {
  for (const pushdown of [{ where: 'v > 9' }, { where: 'not nothing == 1' }, { match: '9*' }]) {
    const { h, scan } = filtered(pushdown);
    scan.give(1, [2, 5, 2]).finished();
    h.expect({ 'unwanted-record': 2 });
  }
});

test('a record may be left out only if it can have stopped matching during the scan', () => {
  for (const [request, counts] of [
    [put(0), {}],
    [put(6), { 'missing-record': 1 }],
    [ADD, { 'missing-record': 1 }],
  ]) {
    const { h, scan } = filtered({ where: 'v > 1' });
    // Nobody sees either write, and only the filter tells them apart.
    h.send(2, put(7))(IN_DOUBT);
    h.send(2, request)(IN_DOUBT);
    scan.finished();
    h.expect(counts);
  }
});

test('with chosen bins, the filter is judged on those left out, and a surplus bin is caught', () => {
  const right = filtered({ where: 'v == 5', bins: [] });
  right.scan.delivered({ key: 2, generation: 2, bins: {} });
  right.scan.finished();
  right.h.expect({});
  right.scan.delivered({ key: 1, generation: 1, bins: {} });
  right.scan.finished();
  right.h.expect({ 'unwanted-record': 1 });
  const wrong = filtered({ bins: [] });
  wrong.scan.give(1).stopped();
  wrong.h.expect({ 'corrupt-record': 1 });
});

test('a scan is held to its partitions', () => {
  const { h, scan } = filtered({ partitions: `${partitionOfKey(1)}` });
  scan.give([2, 5, 2], 3).finished();
  h.expect({ 'missing-record': 1, 'unwanted-record': 1 });
});

const seenAt = (key, v, generation, ms) => ({
  key,
  generation,
  bins: { v },
  lastUpdate: new Date(ms),
});

function glimpse(h, record) {
  const scan = h.scan();
  scan.delivered(record);
  scan.stopped();
}

test('an incremental scan is held to the update times that any scan saw', () => {
  const { h, scan } = filtered({ modifiedAfterMs: 100 });
  scan.delivered(seenAt(1, 0, 1, 100));
  scan.finished();
  glimpse(h, seenAt(2, 5, 2, 101));
  h.expect({ 'missing-record': 1, 'unwanted-record': 1 });
});

test('an update time that goes back is caught', () => {
  const h = history();
  glimpse(h, seenAt(1, 0, 1, 100));
  h.put(1, 5, 2);
  glimpse(h, seenAt(1, 5, 2, 99));
  h.expect({ 'update-time-went-back': 1 });
});

test('a scan must show a write in flight only if that was stamped before it began', () => {
  for (const [stampMs, expected] of [
    [190, { 'export-gap': 1 }],
    [200, {}],
  ]) {
    const h = history();
    const scan = h.scan({ clockMs: 200 });
    scan.delivered(seenAt(1, 0, 1, 100));
    scan.stopped();
    h.put(1, 5, 2);
    glimpse(h, seenAt(1, 5, 2, stampMs));
    h.expect(expected);
  }
});

test('a count must lie between the sure and the possible records', () => {
  for (const count of [1, 2, 3, 4]) {
    const h = history();
    const answer = h.recorder.count('count', SET, { where: 'v == 0' });
    h.put(2, 5, 2);
    answer(count);
    h.expect(count === 2 || count === 3 ? {} : { 'wrong-count': 1 });
  }
});

test.run();
