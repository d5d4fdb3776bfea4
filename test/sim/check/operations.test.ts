import * as assert from 'uvu/assert';
import { ShardlabError } from '../../../proto/base/errors.js';
import { failureOf, tests } from '../../harness/suite.js';
import { ADD, failed, history, IN_DOUBT, ok, put, SET } from './histories.js';

const test = tests();

test('overlapping writes may take effect in either order', () => {
  const h = history();
  const [first, second] = [h.send(1, put(1)), h.send(1, put(2))];
  first(ok(3));
  second(ok(2));
  h.get(1, 1, 3);
  h.expect({});
});

test('a read must not be older than an acknowledged write', () => {
  const h = history();
  h.put(1, 5, 2);
  h.get(1, 0, 1);
  h.expect({ 'stale-read': 1 });
});

test('a read must not be older than an earlier read', () => {
  const h = history();
  const answer = h.send(1, put(5));
  h.get(1, 5, 2);
  h.get(1, 0, 1);
  answer(ok(2));
  h.expect({ 'stale-read': 1 });
});

test('a write in doubt may take effect long after, or never, but only once', () => {
  const h = history();
  h.send(1, ADD)(IN_DOUBT);
  h.send(2, ADD);
  h.get(1, 0, 1);
  h.put(1, 10, 2);
  h.get(1, 11, 3);
  h.get(2, 0, 1);
  h.expect({});
  h.get(1, 12, 4);
  h.expect({ 'applied-twice': 1 });
});

test('a retried add that counts twice is named', () => {
  const h = history();
  h.add(1, 1, 2);
  h.add(1, 3, 4);
  h.expect({ 'applied-twice': 1 });
});

test('a generation check must pass exactly when the generation matches', () => {
  const good = history();
  good.send(1, put(5, 1))(ok(2));
  good.send(1, put(6, 1))(failed('GENERATION'));
  good.send(4, put(6, 0))(ok(1));
  good.expect({});
  const bad = history();
  bad.send(1, put(5, 1))(failed('GENERATION'));
  bad.send(2, put(5, 7))(ok(2));
  bad.put(3, 5, 9);
  bad.expect({ 'wrong-generation': 3 });
});

test('a write built on a version from before an acknowledged one shows that one lost', () => {
  const h = history();
  h.put(1, 5, 2);
  h.put(1, 6, 2);
  h.remove(2);
  h.put(2, 6, 2);
  h.expect({ 'lost-write': 2 });
});

test('the final read must hold every acknowledged write', () => {
  const h = history();
  h.put(1, 5, 2);
  h.put(4, 5, 1);
  h.remove(2);
  h.scan({ final: true }).give([1, 5, 2], 3, [4, 5, 1]).finished();
  assert.equal(h.expect({}).scans, []);
  h.scan({ final: true }).give(1, 2).finished();
  h.expect({ 'lost-write': 4 });
});

test('a delete must know whether there was a record', () => {
  const h = history();
  h.remove(9);
  h.expect({ 'not-linearizable': 1 });
});

test('a search that runs out of steps is inconclusive, never a pass', () => {
  const h = history();
  // No subset of even amounts is odd, and only trying them all shows it.
  for (let i = 1; i <= 24; i++) {
    h.send(1, { type: 'operate', changes: [{ op: 'add', bin: 'v', value: 2 ** i }] })(IN_DOUBT);
  }
  h.get(1, 1, 13);
  const { verdict, checks } = h.check();
  assert.is(verdict, 'inconclusive');
  assert.match(checks.find(({ name }) => name === 'linearizable').reason, 'record 1 of users');
});

test('perform tells a failure from a doubt, and lets a bug through', async () => {
  const { recorder } = history();
  const perform = (error) =>
    recorder.perform('app', { put: () => Promise.reject(error) }, SET, 1, put(1));
  assert.equal(await perform(new ShardlabError('IN_DOUBT', '')), IN_DOUBT);
  assert.equal(await perform(new ShardlabError('TIMEOUT', '')), failed('TIMEOUT'));
  assert.instance(await failureOf(perform(new TypeError('bug'))), TypeError);
});

test.run();
