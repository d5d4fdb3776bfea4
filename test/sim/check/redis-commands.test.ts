import assert from 'node:assert/strict';
import { checkHistory } from '../../../sim/check/check.js';
import { Recorder } from '../../../sim/check/history/recorder.js';
import { tests } from '../../harness/suite.js';

const test = tests();

function kindsIn(parts) {
  const { history } = new Recorder({ partitions: 1, replicas: 1, minCopies: 1 }, () => 0);
  const changes = [
    { key: 'h', member: 'a', value: '1', invoked: 1, completed: 2 },
    { key: 'h', member: 'a', value: '2', invoked: 3, completed: 4 },
    { key: 'h', member: 'b', value: '3', invoked: 5, completed: undefined },
  ];
  history.redis.push({ changes, walks: [], additions: [], pairs: [], ...parts });
  return Object.keys(checkHistory(history, {}).counts);
}

function walk(...entries) {
  const deliveries = entries.map(([member, value]) => ({ member, value, order: 11 }));
  return { walks: [{ command: 'HSCAN', key: 'h', started: 10, deliveries, finished: 12 }] };
}

/** Additions one after the other, with these replies. */
function sums(...replies) {
  const additions = replies.map((sum, i) => ({
    key: 'n',
    invoked: 2 * i,
    reply: sum && { sum, order: 2 * i + 1 },
  }));
  return { additions };
}

test('a walk must deliver each lasting member once, as it was', () => {
  assert.deepEqual(kindsIn(walk('a2')), []);
  assert.deepEqual(kindsIn(walk('a2', 'b3')), []);
  assert.deepEqual(kindsIn(walk('b3')), ['redis-missing']);
  assert.deepEqual(kindsIn(walk('a2', 'a2')), ['redis-duplicate']);
  assert.deepEqual(kindsIn(walk('a1')), ['redis-stale']);
  assert.deepEqual(kindsIn(walk('a2', 'c1')), ['redis-stale']);
});

test('an addition counts once, or if it is in doubt at most once', () => {
  assert.deepEqual(kindsIn(sums(1, undefined, 2, 4)), []);
  for (const wrong of [sums(1, 3), sums(1, 1), sums(1.5), sums(undefined, undefined, 3, 2)])
    assert.deepEqual(kindsIn(wrong), ['redis-miscounted']);
});

test('half of a command must not be seen', () => {
  assert.deepEqual(kindsIn({ pairs: [{ key: 'p', values: ['1', '1'] }] }), []);
  assert.deepEqual(kindsIn({ pairs: [{ key: 'p', values: ['1', '2'] }] }), ['redis-torn']);
});

test.run();
