import assert from 'node:assert/strict';
import { TERMS } from '../../../sim/fronts/redis/scenario/commands-workload.js';
import { tests } from '../../harness/suite.js';
import { history } from './histories.js';

const test = tests();

function kindsIn(play) {
  const h = history();
  const entries = h.recorder.entries('redis.keys', TERMS);
  entries.write({ key: 'h', item: 'a' }, { value: '1' })('ok');
  entries.write({ key: 'h', item: 'a' }, { value: '2' })('ok');
  entries.write({ key: 'h', item: 'b' }, { value: '3' })('in-doubt');
  entries.write({ key: 'h', item: 'c' }, { value: '1' })('failed');
  play(entries);
  return Object.keys(h.check().counts);
}

const walk =
  (...members) =>
  (entries) => {
    const read = entries.read({ method: 'HSCAN', key: 'h' });
    for (const [item, value] of members) read.delivered({ key: 'h', item }, { value });
    read.finished();
  };

/** Additions one after the other, with these replies. */
const sums =
  (...replies) =>
  (entries) => {
    for (const sum of replies) entries.pipeline('n', 1)[0](sum ?? 'in-doubt');
  };

const pipelined =
  (...replies) =>
  (entries) => {
    for (const [i, answer] of entries.pipeline('n', replies.length).entries()) answer(replies[i]);
  };

const pair =
  (...values) =>
  (entries) =>
    entries.history.pairs.push({ key: 'p', values });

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

test('the additions of a pipeline apply in its order', () => {
  assert.deepEqual(kindsIn(pipelined(1, 'failed', 2)), []);
  for (const wrong of [pipelined(2, 1), pipelined(1, 'failed', 3)])
    assert.deepEqual(kindsIn(wrong), ['redis-miscounted']);
});

test('half of a command must not be seen', () => {
  assert.deepEqual(kindsIn(pair('1', '1')), []);
  assert.deepEqual(kindsIn(pair('1', '2')), ['redis-torn']);
});

test.run();
