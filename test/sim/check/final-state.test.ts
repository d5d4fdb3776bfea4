import * as assert from 'uvu/assert';
import { ShardlabError } from '../../../proto/base/errors.js';
import { tests } from '../../harness/suite.js';
import { history, partitionOfKey } from './histories.js';

const test = tests();
const P = partitionOfKey(1);
const lostError = new ShardlabError('PARTITION_LOST', 'Lost', { partitions: [P] });
const copy = (partition, node, checksum) => ({ partition, node, checksum });

function bothCopiesKilled() {
  const h = history();
  h.assign(P, ['n1', 'n2']);
  h.kill('n1');
  h.assign(P, ['n2']);
  h.kill('n2');
  return h;
}

test('what the runner does not report is not checked', () => {
  assert.ok(
    history()
      .expect({})
      .checks.every(({ status }) => status === 'not checked'),
  );
});

test('a healthy final state passes, and each ill is its own violation', () => {
  const copies = [copy(0, 'n1', 'a'), copy(0, 'n2', 'a'), copy(1, 'n1', 'b'), copy(1, 'n2', 'b')];
  const healthy = { unfinished: [], settled: { ok: true }, crashes: [], copies, lost: [] };
  const { checks } = history().expect({}, healthy);
  assert.is(checks.filter(({ status }) => status === 'passed').length, 5);
  for (const [kind, change] of [
    ['unfinished-work', { unfinished: ['writes'] }],
    ['not-settled', { settled: { ok: false, partitions: [3] } }],
    ['not-settled', { copies: copies.slice(1) }],
    ['process-crashed', { crashes: [{ process: 'n1', reason: 'Broken invariant' }] }],
    ['replicas-differ', { copies: [...copies, copy(1, 'n3', 'c')] }],
    ['lost-within-tolerance', { lost: [3] }],
    ['expected-loss-missing', { expectLoss: true }],
  ]) {
    const result = history().expect({ [kind]: 1 }, { ...healthy, ...change });
    assert.is(result.checks.filter(({ status }) => status === 'failed').length, 1);
  }
});

test('a final read that fails on a partition that is not lost is unfinished work', () => {
  const h = history();
  h.scan({ final: true }).give(2, 3).failed(lostError);
  h.expect({ 'unfinished-work': 1 });
});

test('losing every copy is reported as that, and a scenario can expect it', () => {
  const h = bothCopiesKilled();
  h.scan({ final: true }).give(2, 3).failed(lostError);
  const finalState = { lost: [P], settled: { ok: false, partitions: [P] } };
  assert.equal(h.expect({ 'too-many-copies-lost': 1 }, finalState).lostBeyondTolerance, [P]);
  h.expect({}, { ...finalState, expectLoss: true });
});

test('a lost partition must not be served as empty until it is revived', () => {
  const h = bothCopiesKilled();
  h.get(1, undefined, 0);
  h.scan().give(2, 3).finished();
  h.expect({ 'lost-served-empty': 2 }, { expectLoss: true });
});

test('a partition that begins again without an operator is not revived', () => {
  const h = bothCopiesKilled();
  h.assign(P, ['n3', 'n4'], 3);
  h.get(1, undefined, 0);
  h.expect({ 'lost-served-empty': 1 }, { expectLoss: true });
});

test('a revival excuses the lost records, and neither other records nor later writes', () => {
  const h = bothCopiesKilled();
  h.recorder.fault('revive', 'revive');
  h.assign(P, ['n3', 'n4'], 3);
  h.scan().give(2).finished();
  h.put(1, 5, 1);
  h.expect({}, { expectLoss: true });
  h.scan().finished();
  h.expect({ 'missing-record': 2 }, { expectLoss: true });
});

test('one kill may lose a partition at min-copies 1 only if another fault shrank it', () => {
  const shrinkAndKill = (shape, nodes, cut) => {
    const h = history(shape);
    h.assign(P, nodes);
    if (cut) h.recorder.fault('cut', 'cut n1 from n2', ['n1', 'n2']);
    h.assign(P, ['n1']);
    h.kill('n1');
    return h;
  };
  const finalState = { lost: [P], expectLoss: true };
  const violation = { 'lost-within-tolerance': 1 };
  shrinkAndKill({}, ['n1', 'n2'], true).expect({}, finalState);
  shrinkAndKill({}, ['n1', 'n2'], false).expect(violation, finalState);
  shrinkAndKill({ replicas: 3, minCopies: 2 }, ['n1', 'n2', 'n3'], true).expect(
    violation,
    finalState,
  );
});

test('by default, one cut and one kill excuse a loss only if no other node could hold a copy', () => {
  const cutAndKill = (others) => {
    const h = history({ minCopies: undefined });
    h.assign(P, ['n1', 'n2']);
    h.assign((P + 1) % 8, ['n2', 'n3']);
    h.recorder.fault('cut', 'cut n1 from n2', ['n1', 'n2']);
    for (const node of others) h.recorder.fault('pause', `pause ${node}`, [node]);
    h.assign(P, ['n1']);
    h.kill('n1');
    return h;
  };
  cutAndKill([]).expect({ 'lost-within-tolerance': 1 }, { lost: [P], expectLoss: true });
  cutAndKill(['n2', 'n3']).expect({}, { lost: [P], expectLoss: true });
});

test('a copy that was replaced does not count towards a later loss', () => {
  const h = history();
  h.assign(P, ['n1', 'n2']);
  h.kill('n1');
  h.assign(P, ['n2', 'n3']);
  h.kill('n2');
  h.assign(P, ['n3']);
  h.expect({}, { lost: [] });
  h.expect({ 'lost-within-tolerance': 1 }, { lost: [P] });
});

test.run();
