import * as assert from 'uvu/assert';
import { tests } from '../../harness/suite.js';
import { history, partitionOfKey } from './histories.js';

const test = tests();
const P = partitionOfKey(1);
const copy = (node, seq, more = {}) => ({
  node,
  storageId: Number(node[1]),
  fence: 1,
  complete: true,
  epoch: 1,
  seq,
  ...more,
});

function seen(...copies) {
  const h = history();
  h.assign(P, ['n1', 'n2']);
  h.assign(P, ['n1']);
  h.recorder.copies({ occasion: 'n2 started', partition: P, copies });
  return h;
}

test('an in-sync copy may be a batch ahead of its primary, and never behind', () => {
  seen(copy('n1', 4), copy('n2', 5)).expect({});
  const [{ message }] = seen(copy('n1', 5), copy('n2', 4)).expect({ 'copy-behind': 1 }).violations;
  assert.match(
    message,
    /When n2 started .* on n2 ended in batch 4, although n1 had applied batch 5/,
  );
  seen(copy('n1', 5), copy('n2', 5, { complete: false })).expect({ 'copy-behind': 1 });
});

test('a copy that is no longer in sync may be behind', () => {
  seen(copy('n1', 5, { fence: 2, epoch: 2 }), copy('n2', 4)).expect({});
  seen(copy('n1', 5), copy('n3', 4)).expect({});
});

test('a copy is held to what an earlier look showed, after the primary is gone', () => {
  const h = seen(copy('n1', 5), copy('n2', 5));
  h.recorder.copies({ occasion: 'n2 started', partition: P, copies: [copy('n2', 4)] });
  h.expect({ 'copy-behind': 1 });
});

test('copies that end in the same batch and differ are told by their rows', () => {
  const rows = {
    'record 1 of test.users': 'generation 2',
    'record 2 of test.users': 'generation 1',
  };
  const fewer = { 'record 2 of test.users': 'generation 1' };
  const { violations } = seen(copy('n1', 5, { rows }), copy('n2', 5, { rows: fewer })).expect({
    'replicas-differ': 1,
  });
  assert.match(
    violations[0].message,
    /differ in record 1 of test.users \(generation 2 on n1, absent on n2\)\.$/,
  );
});

test('a cluster that does not settle is told by the partitions and copies that are left', () => {
  const h = seen();
  for (const to of ['copying', 'aborted', 'copying'])
    h.recorder.transition({ machine: 'migration', partition: P, source: 'n1', target: 'n3', to });
  const [{ message, partition }] = h.expect(
    { 'not-settled': 1 },
    { settled: { ok: false } },
  ).violations;
  assert.is(partition, P);
  assert.match(
    message,
    /in sync only on n1.* its copy to n3 entered "copying" .* after 1 aborted attempt/,
  );
});

test('a record that is still there is not called lost', () => {
  const h = history();
  h.scan({ final: true }).give(2, 3).finished();
  h.expect({ 'lost-write': 1 });
  assert.match(
    h.expect({ 'missing-record': 1 }, { stillStored: [0] }).violations[0].message,
    /still finds it/,
  );
  const read = history();
  read.get(1, undefined, 0);
  read.get(1, 0, 1);
  read.expect({ 'stale-read': 1 });
});

test('damage to every copy is more than the cluster can survive, and to one is not', () => {
  for (const [nodes, kind] of [
    [['n1', 'n2'], 'too-many-copies-lost'],
    [['n1'], 'lost-within-tolerance'],
  ]) {
    const h = history({ minCopies: 2 });
    h.assign(P, ['n1', 'n2']);
    for (const node of nodes) h.recorder.fault('damage', `damage ${node}`, [node], undefined, P);
    h.assign(P, ['n2']);
    h.assign(P, ['n0']);
    h.expect({ [kind]: 1 }, { lost: [P] });
  }
});

test.run();
