import * as assert from 'uvu/assert';
import { checkHistory } from '../../../sim/check/check.js';
import { RACER } from '../../../sim/check/history/program-history.js';
import { Recorder } from '../../../sim/check/history/recorder.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const [YOUNG, OLD] = [{ age: 20 }, { age: 80 }];

/** Record 1 is young and record 2 old. The program is meant for the old, and leaves `after`. */
function checked(task, after, { failure, where = 'age > 70', match, expiry, add, race } = {}) {
  const recorder = new Recorder({ partitions: 8, replicas: 2, minCopies: 1 }, () => 0);
  recorder.loaded('users', 1, YOUNG);
  recorder.loaded('users', 2, OLD, expiry);
  const terms = { task, silent: true, isProgram: true, mayFail: true };
  const recording = recorder.output('exec', 'users', { where, match }, terms);
  const changes = [{ op: 'add', bin: add, value: 1 }];
  if (add)
    recorder.invoke('app', 'users', 2, { type: 'operate', changes })({
      status: 'ok',
      generation: 2,
      bins: { [add]: 1 },
    });
  if (race) recorder.invoke(RACER, 'users', 2, race)({ status: 'ok' });
  const aftermath = Object.entries(after).flatMap(([set, records]) =>
    Object.entries(records).map(([key, { expiryMs, ...bins }]) => [
      recorder.recordIndex(set, Number(key)),
      bins,
      expiryMs,
    ]),
  );
  recording.ended(failure, { admitted: true, aftermath });
  return checkHistory(recorder.history);
}

function judged(task, after, options?) {
  const { counts, verdict } = checked(task, after, options);
  return Object.keys(counts).join() || verdict;
}

test('a clean-up deletes just the matching records', () => {
  const left = (users, options?) => judged({ type: 'delete' }, { users }, options);
  assert.is(left({ 1: YOUNG }), 'pass');
  assert.is(left({ 1: YOUNG, 2: OLD }), 'not-deleted');
  assert.is(left({}), 'wrongly-deleted');
  assert.is(left({ 1: { age: 21 } }), 'wrongly-changed');
  assert.is(left({ 1: YOUNG, 3: OLD }), 'wrongly-changed');
  assert.is(left({ 1: YOUNG, 2: OLD }, { where: 'age > 99' }), 'inconclusive');
});

test('the story ends with what the program left of the record', () => {
  const story = (users) => checked({ type: 'delete' }, { users }).violations[0].story;
  assert.match(story({}), /the program ends, and the record is gone$/);
  assert.match(story({ 1: YOUNG, 2: OLD }), /the program ends, and the record is \{ age: 80 \}$/);
  const [uncopied] = checked(
    { type: 'copy', to: 'test.copy' },
    { users: { 1: YOUNG, 2: OLD } },
  ).violations;
  assert.match(uncopied.story, /is \{ age: 80 \}\. Its copy in copy is missing$/);
});

test('one that admits to failing may leave work undone, but may do no harm', () => {
  const left = (users) => judged({ type: 'delete' }, { users }, { failure: 'It gave up.' });
  assert.equal([left({ 1: YOUNG, 2: OLD }), left({ 2: OLD })], ['pass', 'wrongly-deleted']);
});

test('a copy leaves the target equal, and the source as it was', () => {
  const left = (copy, users = { 1: YOUNG, 2: OLD }) =>
    judged({ type: 'copy', to: 'test.copy' }, { users, copy });
  assert.is(left({ 2: OLD }), 'pass');
  assert.is(left({}), 'not-copied');
  assert.is(left({ 2: { age: '80' } }), 'wrongly-changed');
  assert.is(left({ 1: YOUNG, 2: OLD }), 'wrongly-changed');
  assert.is(left({ 2: OLD }, { 1: YOUNG }), 'wrongly-deleted');
});

test('a backfill changes each record once, and keeps its other bins', () => {
  const added = (bins) =>
    judged({ type: 'add', bin: 'age', amount: 2 }, { users: { 1: YOUNG, 2: bins } });
  assert.equal([{ age: 82 }, OLD, { age: 84 }, { age: 83 }, { age: 82, more: 1 }].map(added), [
    'pass',
    'not-changed',
    'changed-twice',
    'wrongly-changed',
    'pass',
  ]);
  const set = (value, bins) =>
    judged({ type: 'set', bin: 'tier', value }, { users: { 1: YOUNG, 2: bins } });
  assert.equal(
    [
      set('a', { ...OLD, tier: 'a' }),
      set(undefined, { ...OLD, tier: 'b' }),
      set(undefined, OLD),
      set('a', { ...OLD, tier: 'b' }),
      set('a', { tier: 'a' }),
    ],
    ['pass', 'pass', 'not-changed', 'wrongly-changed', 'wrongly-changed'],
  );
});

test('a backfill keeps what the application adds meanwhile', () => {
  const left = (bins) =>
    judged({ type: 'set', bin: 'tier' }, { users: { 1: YOUNG, 2: bins } }, { add: 'raced' });
  assert.equal(
    [
      { ...OLD, tier: 'a', raced: 1 },
      { ...OLD, tier: 'a' },
      { ...OLD, raced: 1 },
    ].map(left),
    ['pass', 'wrongly-changed', 'not-changed'],
  );
});

test('a clean-up keeps a record that the application renews', () => {
  const race = { type: 'put', bins: YOUNG };
  const left = (users) => judged({ type: 'delete' }, { users }, { race });
  assert.equal([{ 1: YOUNG, 2: YOUNG }, { 1: YOUNG }].map(left), ['pass', 'wrongly-deleted']);
});

test('a sum is added before the application replaces it or after, and never to the old one', () => {
  const race = { type: 'put', bins: { age: 900 } };
  const left = (age) =>
    judged({ type: 'add', bin: 'age', amount: 1 }, { users: { 1: YOUNG, 2: { age } } }, { race });
  assert.equal([900, 901, 902, 81].map(left), ['pass', 'pass', 'changed-twice', 'wrongly-changed']);
});

test('a deleted record stays deleted, and its copy is whole or absent', () => {
  const left = (task, after) => judged(task, after, { race: { type: 'delete' } });
  const filled = (users) => left({ type: 'set', bin: 'tier' }, { users });
  assert.equal([{ 1: YOUNG }, { 1: YOUNG, 2: { tier: 1 } }].map(filled), [
    'pass',
    'wrongly-changed',
  ]);
  const copied = (copy) => left({ type: 'copy', to: 'test.copy' }, { users: { 1: YOUNG }, copy });
  assert.equal([{}, { 2: OLD }, { 2: { age: 0 } }].map(copied), [
    'pass',
    'pass',
    'wrongly-changed',
  ]);
});

test('a record with a TTL keeps one, and so does its copy', () => {
  const expiry = new Date(9000);
  const expiring = { ...OLD, expiryMs: 9000 };
  const copied = (copy) =>
    judged(
      { type: 'copy', to: 'test.copy' },
      { users: { 1: YOUNG, 2: expiring }, copy: { 2: copy } },
      { expiry },
    );
  const filled = (bins) =>
    judged(
      { type: 'set', bin: 'tier' },
      { users: { 1: YOUNG, 2: { ...bins, tier: 'a' } } },
      { expiry },
    );
  for (const left of [copied, filled])
    assert.equal([expiring, OLD].map(left), ['pass', 'lost-expiry']);
});

test('a program may make a key of its own, but none that it is meant for', () => {
  const left = (key) =>
    judged({ type: 'delete' }, { users: { 1: YOUNG, [key]: YOUNG } }, { match: '2*' });
  assert.equal([left(3), left(23)], ['pass', 'wrongly-changed']);
});

test.run();
