import * as assert from 'uvu/assert';
import { ShardlabError } from '../../../proto/base/errors.js';
import { Double } from '../../../proto/encoding/values.js';
import { tests } from '../../harness/suite.js';
import { failed, history, IN_DOUBT, ok, partitionOfKey, put, SET } from './histories.js';

const test = tests();
const timeout = (partitions) => new ShardlabError('TIMEOUT', 'Too slow', { partitions });

test('a scan that delivers each record once passes', () => {
  const h = history();
  h.recorder.loaded('other', 9, { v: 0 });
  h.scan().give(3, 1, 2).finished();
  assert.equal(h.expect({}).scans, [
    { name: 'backup', delivered: 3, duplicates: 0, missing: 0, stale: 0 },
  ]);
});

test('missing, duplicate, stale and unknown records are each counted', () => {
  const h = history();
  h.put(3, 7, 2);
  h.scan().give(1, 1, 1, 3, '2').finished();
  const counts = {
    'missing-record': 1,
    'stale-record': 1,
    'unknown-record': 1,
    'duplicate-record': 2,
  };
  assert.equal(h.expect(counts).scans, [
    { name: 'backup', delivered: 5, duplicates: 2, missing: 1, stale: 1 },
  ]);
});

test('a record that is made or deleted during a scan may be left out, but not repeated', () => {
  const h = history();
  const [without, both, twice] = [h.scan(), h.scan(), h.scan()];
  h.put(4, 1, 1);
  h.remove(1);
  without.give(2, 3).finished();
  both.give(1, 2, 3, [4, 1, 1]).finished();
  h.expect({ 'unfinished-work': 1 });
  h.put(1, 5, 1);
  twice.give(1, 2, 3, [1, 5, 1]).finished();
  h.expect({ 'duplicate-record': 1 });
});

test('a record that is only overwritten during a scan, or made before it, must be delivered', () => {
  const h = history();
  h.put(4, 1, 1);
  const scan = h.scan();
  h.put(1, 1, 2);
  scan.give(2, 3).finished();
  h.expect({ 'missing-record': 2 });
});

test('a delete in doubt excuses a missing record, unless a later read finds the record', () => {
  const h = history();
  h.send(1, { type: 'delete' })(IN_DOUBT);
  h.scan().give(2, 3).finished();
  h.expect({});
  h.get(1, 0, 1);
  assert.is(h.check().verdict, 'fail');
});

test('a record deleted before the scan began must not return', () => {
  const h = history();
  h.remove(1);
  h.scan().give(1, 2, 3).finished();
  h.expect({ 'stale-record': 1 });
});

test('a write that overlaps the start of a scan may show or not', () => {
  const h = history();
  const answer = h.send(1, put(5));
  const [older, newer] = [h.scan(), h.scan()];
  newer.give([1, 5, 2], 2, 3).finished();
  answer(ok(2));
  older.give(1, 2, 3).finished();
  h.expect({});
});

test('a delivered write must not vanish', () => {
  for (const after of [(h) => h.get(1, 0, 1), (h) => h.put(1, 6, 2)]) {
    const h = history();
    h.send(1, put(5))(IN_DOUBT);
    h.scan().give([1, 5, 2], 2, 3).finished();
    h.expect({});
    after(h);
    h.expect({ 'vanished-value': 1 });
  }
});

test('a new record that one scan alone saw has vanished, and one that is seen again was missed', () => {
  for (const [last, counts] of [
    [[], { 'vanished-value': 2 }],
    [[[4, 5, 1]], { 'missing-record': 1 }],
  ]) {
    const h = history();
    h.send(4, put(5));
    h.scan().give(1, 2, 3, [4, 5, 1]).finished();
    h.scan().give(1, 2, 3).finished();
    h.scan({ final: true })
      .give(1, 2, 3, ...last)
      .finished();
    h.expect(counts);
  }
});

test('a delivery must not show a write that failed, or one that was not yet sent', () => {
  const h = history();
  h.send(1, put(5))(failed('TIMEOUT'));
  h.scan().give([1, 5, 2], [2, 6, 2], 3).finished();
  h.put(2, 6, 2);
  assert.match(h.expect({ 'unwritten-value': 2 }).violations[0].message, 'reported as failed');
});

test('changed, lost and added bins are corruption', () => {
  const h = history();
  const scan = h.scan().give([1, 99, 1]);
  scan.delivered({ key: 2, generation: 1, bins: {} });
  scan.delivered({ key: 3, generation: 1, bins: { v: 0, extra: 1 } });
  scan.finished();
  assert.match(h.expect({ 'corrupt-record': 3 }).violations[0].message, 'v is 99, and should be 0');
});

test('a value as written equals the same value as read', () => {
  const h = history();
  const written = {
    a: new Double(2),
    b: 5n,
    c: Uint8Array.of(1),
    d: { x: [1n], y: undefined },
    e: null,
  };
  h.recorder.loaded(SET, 4n, written);
  const scan = h.scan().give(1, 2, 3);
  scan.delivered({ key: 4, generation: 1, bins: { d: { x: [1] }, c: Buffer.of(1), b: 5, a: 2 } });
  scan.finished();
  h.expect({});
});

test('a crashed consumer is judged from its last saved cursor', () => {
  const resumeWith = (...keys) => {
    const h = history();
    const scan = h.scan();
    scan.give(1).saved();
    scan.give(2).crashed();
    scan.give(2).crashed();
    scan.give(...keys).finished();
    return h;
  };
  assert.is(resumeWith(2, 3).expect({}).scans[0].delivered, 3);
  resumeWith(3).expect({ 'missing-record': 1 });
  resumeWith(1, 2, 3).expect({ 'duplicate-record': 1 });
});

test('a scan may stop or fail short, if its error names every partition that it lacks', () => {
  const h = history();
  h.scan().give(1).stopped();
  h.scan()
    .give(1)
    .failed(timeout([2, 3].map(partitionOfKey)));
  h.expect({});
  assert.is.not(partitionOfKey(2), partitionOfKey(3));
  h.scan()
    .give(1)
    .failed(timeout([partitionOfKey(2)]));
  assert.is(h.expect({ 'unnamed-partition': 1 }).violations[0].record.key, '3');
});

test('a resumed scan delivers only from the partitions that its error named', () => {
  const resumeAfter = (...named) => {
    const h = history();
    const scan = h.scan();
    scan.give(1).failed(timeout(named.map(partitionOfKey)));
    scan.give(2, 3).crashed();
    scan.give(1, 2, 3).finished();
    return h;
  };
  resumeAfter(2, 3).expect({});
  resumeAfter(2).expect({ 'resumed-elsewhere': 1 });
});

test("a user's consumer is judged on its keys, and the other guarantees are not checked", () => {
  const h = history();
  h.remove(3);
  const output = h.recorder.output('mine', SET);
  for (const key of [1, 1, 3, 8]) output.key(key);
  output.ended();
  const result = h.expect({ 'missing-record': 1, 'unknown-record': 2, 'duplicate-record': 1 });
  assert.equal(result.outputs, [
    { name: 'mine', delivered: 4, duplicates: 1, missing: 1, unknown: 2 },
  ]);
  for (const name of ['fresh', 'committed', 'intact']) {
    assert.is(result.checks.find((check) => check.name === name).status, 'not checked');
  }
});

test('a consumer that fails is reported as that, not for each key that it lacks', () => {
  const h = history();
  h.recorder.output('mine', SET).ended('It exited with 3.');
  h.expect({ 'consumer-failed': 1 });
});

test('violations are capped, and their counts are not', () => {
  const h = history();
  for (let key = 4; key <= 1000; key++) h.recorder.loaded(SET, key, { v: 0 });
  h.scan().finished();
  assert.is(h.expect({ 'missing-record': 1000 }).violations.length, 5);
});

test.run();
