// A loss, a truncation or a fault excuses only the partition, key and time that it covers.

import assert from 'node:assert/strict';
import { ShardlabError } from '../../../proto/base/errors.js';
import { partitionOf, SetName } from '../../../proto/encoding/keys.js';
import { INDEX_READS, SORTED_READS } from '../../../sim/check/history/entries.js';
import { TERMS } from '../../../sim/fronts/redis/scenario/commands-workload.js';
import { judge } from '../../../sim/scenario/run/verdict.js';
import { tests } from '../../harness/suite.js';
import { ADD, failed, history, ok, partitionOfKey, put, SET } from './histories.js';

const test = tests();
const LOSS = { expectLoss: true };
const partitionIn = (set, key) => partitionOf(SetName.parse(set).digest(key), 8);
const beside = (partition) => (partition + 1) % 8;
const P = partitionOfKey(1);
/** It holds none of the records 1 to 3. */
const EMPTY = [0, 1, 2, 3].find((each) => ![1, 2, 3].map(partitionOfKey).includes(each));

function lose(h, partition) {
  h.assign(partition, ['n1', 'n2']);
  h.kill('n1');
  h.kill('n2');
}

function loseAndRevive(h, partition) {
  lose(h, partition);
  h.recorder.fault('revive', 'revive');
  h.assign(partition, ['n3', 'n4'], 3);
}

/** Each writes one key, and gives a read that is made as if the write had never been. */
const FORGETFUL = {
  'redis-missing of a member': [
    partitionIn('redis.keys', 'h'),
    entryWrite('redis.keys', TERMS, { key: 'h', item: 'a' }, { key: 'h' }),
  ],
  'redis-missing of a key': [
    partitionIn('redis.keys', 'k:a'),
    entryWrite('redis.keys', TERMS, { key: 'k:a' }),
  ],
  'redis-miscounted': [
    partitionIn('redis.keys', 'n'),
    ({ recorder }) => {
      const entries = recorder.entries('redis.keys', TERMS);
      const add = () => entries.pipeline('n', 1)[0](1);
      add();
      return add;
    },
  ],
  'missing-entry': [
    partitionIn('test.t', 1),
    entryWrite('test.t', SORTED_READS, { key: 1, item: 1 }, { key: 1, range: [0, 9] }),
  ],
  'index-skips': [partitionIn('test.t', 1), indexedWrite()],
  'stale-read': [
    partitionOfKey(4),
    (h) => {
      h.put(4, 1, 1);
      return () => h.get(4, undefined, 0);
    },
  ],
};

function entryWrite(set, terms, entry, question = {}) {
  return ({ recorder }) => {
    const entries = recorder.entries(set, terms);
    entries.write(entry, {})('ok');
    return () => entries.read({ method: 'scan', ...question }).finished();
  };
}

function indexedWrite(ttl?) {
  return ({ recorder }) => {
    const index = { name: 'i', partitionKey: 'group' };
    const entries = recorder.entries('test.t', INDEX_READS);
    entries.write({ key: 1 }, { write: 1, group: 0 }, ttl)('ok');
    entries.history.comparisons.push({ index, records: [], entries: [] });
    return () =>
      entries.read({ method: 'query', index, key: 0, caughtUp: recorder.moment() }).finished();
  };
}

for (const [name, [partition, write]] of Object.entries(FORGETFUL)) {
  const play = (...steps) => {
    const h = history();
    let read;
    for (const step of steps) {
      if (step === 'write') read = write(h);
      else if (step === 'read') read();
      else step(h);
    }
    return h.check(LOSS);
  };
  const own = (h) => loseAndRevive(h, partition);
  const found = { [name.split(' ')[0]]: 1 };
  test(`a revival between a write and a read excuses ${name}`, () => {
    assert.equal(play('write', own, 'read').verdict, 'pass');
  });
  test(`the loss of another partition does not excuse ${name}`, () => {
    assert.deepEqual(play('write', (h) => lose(h, beside(partition)), 'read').counts, found);
    const other = (h) => loseAndRevive(h, beside(partition));
    assert.deepEqual(play('write', other, 'read').counts, found);
  });
  test(`a loss before the write, after the read or with no revival does not excuse ${name}`, () => {
    assert.deepEqual(play(own, 'write', 'read').counts, found);
    assert.deepEqual(play('write', 'read', own).counts, found);
    assert.equal(play('write', (h) => lose(h, partition), 'read').verdict, 'fail');
  });
}

test('a TTL excuses a missing index entry only once it can have run out', () => {
  for (const [ttl, counts] of [
    [1, { 'index-skips': 1 }],
    [0.01, {}],
  ]) {
    const h = history();
    indexedWrite(ttl)(h)();
    h.expect(counts);
  }
});

/** The counts that pass, after `before`. */
function rightCounts(before, pushdown = {}) {
  return [0, 1, 2, 3, 4].filter((count) => {
    const h = history();
    before(h);
    h.recorder.count('count', SET, pushdown)(count);
    return !h.check().counts['wrong-count'];
  });
}

test('a count is exact after writes and truncations that have ended, or failed', () => {
  assert.deepEqual(
    rightCounts((h) => h.recorder.truncation(SET)()),
    [0],
  );
  assert.deepEqual(
    rightCounts((h) => h.remove(1)),
    [2],
  );
  assert.deepEqual(
    rightCounts((h) => h.add(1, 1, 2)),
    [3],
  );
  assert.deepEqual(
    rightCounts((h) => h.put(1, 5, 2), { where: 'v == 0' }),
    [2],
  );
  assert.deepEqual(
    rightCounts((h) => h.send(4, put(1))(failed('MEMORY_FULL'))),
    [3],
  );
  assert.deepEqual(
    rightCounts((h) => h.send(4, put(1))),
    [3, 4],
  );
  assert.deepEqual(
    rightCounts((h) => h.send(4, put(1)), { match: '1' }),
    [1],
  );
});

test('a count may not leave out a lost partition', () => {
  assert.deepEqual(
    rightCounts((h) => lose(h, P)),
    [3],
  );
});

test('a job puts a count in doubt only through the bin that it changes', () => {
  const job = (bin) => (h) => h.recorder.job('add', SET, bin);
  assert.deepEqual(rightCounts(job('other'), { where: 'v == 0' }), [3]);
  assert.deepEqual(rightCounts(job('v'), { where: 'v == 0' }), [0, 1, 2, 3]);
});

const told = (changed, state = 'done') => ({
  ...{ state, examined: changed, matched: changed, changed, failed: 0, reason: '' },
});

test('a loss after a job has ended, or revived before it began, does not excuse its abort', () => {
  const late = history();
  late.recorder.job('add', SET, 'v').ended(told(0, 'aborted'));
  lose(late, EMPTY);
  late.expect({ 'job-aborted': 1 }, LOSS);
  const early = history();
  loseAndRevive(early, EMPTY);
  early.recorder.job('add', SET, 'v').ended(told(0, 'aborted'));
  early.expect({ 'job-aborted': 1 }, LOSS);
});

test('a job that a loss aborts must have finished the other partitions', () => {
  const aborted = (changed) => {
    const h = history();
    const job = h.recorder.job('add', SET, 'v');
    lose(h, EMPTY);
    job.ended(told(changed, 'aborted'));
    return h;
  };
  aborted(3).expect({}, LOSS);
  const skipping = aborted(2);
  skipping.get(1, 0, 1);
  skipping.expect({ 'job-skipped': 1, 'wrong-job-count': 3 }, LOSS);
});

function abortedAt(h, changed) {
  const job = h.recorder.job('add', SET, 'v');
  job.aborting();
  job.ended(told(changed, 'aborted'));
}

test('an aborted job changes nothing after its end', () => {
  const h = history();
  abortedAt(h, 1);
  h.get(1, 0, 1);
  h.get(1, 1, 2);
  h.expect({ 'job-repeated': 1 });
});

test("one deleted record does not free a job's count from the generations of the others", () => {
  const h = history();
  abortedAt(h, 0);
  h.remove(3);
  h.scan({ final: true }).give([1, 1, 2], 2).finished();
  h.expect({ 'wrong-job-count': 1 });
});

test('a truncation before a job does not excuse its counts', () => {
  const h = history();
  h.recorder.truncation(SET)();
  h.recorder.job('add', SET, 'v').ended(told(2));
  assert.ok(h.check().counts['wrong-job-count']);
});

test('a truncation excuses an update time only across itself', () => {
  const seen = (...steps) => {
    const h = history();
    for (const step of steps) {
      if (step === 'truncate') h.recorder.truncation(SET)();
      else {
        const [generation, ms] = step;
        h.put(4, 0, generation);
        h.scan().delivered({ key: 4, generation, bins: { v: 0 }, lastUpdate: new Date(ms) });
      }
    }
    return h.check().counts['update-time-went-back'];
  };
  assert.equal(seen([1, 9], [2, 5], 'truncate'), 1);
  assert.equal(seen('truncate', [1, 9], [2, 5]), 1);
  assert.equal(seen([1, 1], [2, 2], 'truncate', [1, 9]), undefined);
});

test('a scan may not give up on a partition before it is lost', () => {
  const h = history();
  h.scan()
    .give(1, 2, 3)
    .failed(new ShardlabError('PARTITION_LOST', 'Lost', { partitions: [EMPTY] }));
  lose(h, EMPTY);
  h.expect({ 'unfinished-work': 1 }, { ...LOSS, unfinished: [] });
});

test('a lost partition does not excuse the missing copy of another', () => {
  const h = history();
  lose(h, P);
  const copies = [{ partition: beside(P), node: 'n3', checksum: 1 }];
  h.expect({ 'not-settled': 1 }, { ...LOSS, lost: [P], settled: { ok: true }, copies });
});

test('a fault that cannot silence a holder does not excuse a partition for shrinking', () => {
  for (const [kind, target] of [
    ['pause', 'n3'],
    ['skew', 'n2'],
    ['slow-consumer', undefined],
    ['add-node', 'n4'],
  ]) {
    const h = history();
    h.assign(P, ['n1', 'n2']);
    h.recorder.fault(kind, kind, target && [target]);
    h.assign(P, ['n1']);
    h.kill('n1');
    h.expect({ 'lost-within-tolerance': 1 }, { ...LOSS, lost: [P] });
  }
});

test("a node's skew excuses an early expiry only in the partitions that it holds", () => {
  const expired = (node) => {
    const h = history();
    h.assign(partitionOfKey(4), ['n1', 'n2']);
    h.send(4, { ...put(1), ttl: { given: 10, byDefault: 10 } })(ok(1));
    h.recorder.fault('skew', 'skew', [node], { offsetMs: 60_000, fromMs: 0 });
    h.get(4, undefined, 0);
    return h;
  };
  expired('n1').expect({});
  expired('n3').expect({ 'stale-read': 1 });
});

test('a final read of sorted records or Redis keys that does not finish is inconclusive', () => {
  const sorted = history();
  sorted.recorder.entries('test.t', SORTED_READS).read({ method: 'query', key: 1, final: true });
  lose(sorted, beside(partitionIn('test.t', 1)));
  assert.equal(sorted.check(LOSS).verdict, 'inconclusive');
  const redis = history();
  redis.recorder.entries('redis.keys', TERMS).read({ method: 'HSCAN', key: 'h', final: true });
  lose(redis, beside(partitionIn('redis.keys', 'h')));
  assert.equal(redis.check(LOSS).verdict, 'inconclusive');
});

test('an index that was never compared with its set is inconclusive', () => {
  const h = history();
  h.recorder.entries('test.t', INDEX_READS);
  assert.equal(h.check().verdict, 'inconclusive');
});

function verdictOn({ recorder }, expect, finalState = { copies: [] }) {
  const none = { faults: [], spans: [], shortfalls: [], unhealedWork: [] };
  const run = { ...none, history: recorder.history, spoiled: new Set(), resumes: new Map() };
  return judge({ ...run, finalState, isComplete: Boolean(finalState.copies) }, expect).verdict;
}

test('a tolerated violation does not pass what it kept from being judged', () => {
  const twice = history();
  twice.send(1, ADD)(ok(3, { v: 2 }));
  assert.equal(verdictOn(twice, { tolerate: ['applied-twice'] }), 'pass');
  twice.get(1, undefined, 0);
  assert.equal(verdictOn(twice, { tolerate: ['applied-twice'] }), 'inconclusive');
});

test('a tolerated failure of the final read or of settling is inconclusive', () => {
  const unread = history();
  const partitions = [1, 2, 3].map(partitionOfKey);
  unread.scan({ final: true }).failed(new ShardlabError('TIMEOUT', 'Late', { partitions }));
  assert.equal(verdictOn(unread, { tolerate: ['unfinished-work'] }), 'inconclusive');
  const unsettled = { settled: { ok: false } };
  assert.equal(verdictOn(history(), { tolerate: ['not-settled'] }, unsettled), 'inconclusive');
});

test.run();
