import * as assert from 'uvu/assert';
import { tests } from '../../harness/suite.js';
import { history, partitionOfKey } from './histories.js';

const test = tests();
const P = partitionOfKey(1);

function staleScan(between = (_) => {}) {
  const h = history();
  h.assign(P, ['n1', 'n2']);
  h.assign(P + 1, ['n3', 'n4']);
  const heal = h.recorder.fault('cut', 'cut n1 from n2', ['n1', 'n2']);
  h.recorder.fault('pause', 'pause n4', ['n4']);
  h.assign(P, ['n2']);
  h.put(1, 5, 2);
  h.put(2, 5, 2);
  between(h);
  const scan = h.scan().give(1, [2, 5, 2], 3);
  heal();
  scan.finished();
  return h.expect({ 'stale-record': 1 }).violations[0];
}

test('a story tells what touched the record, in order, and nothing else', () => {
  const violation = staleScan();
  assert.equal(violation.record, { set: 'users', key: '1' });
  assert.is(violation.partition, P);
  assert.equal(JSON.parse(JSON.stringify(violation)), violation);
  assert.fixture(
    violation.story,
    `Scan "backup" delivered generation 1 of record 1 of users at 0.011s, although before it began a write (put { v: 5 }) was acknowledged as generation 2 at 0.007s.
Record 1 is in partition 1. What touched it:
    0.000s  loaded as generation 1 { v: 0 }
    0.001s  partition 1, epoch 1: primary n1, backup n2
    0.003s  fault: cut n1 from n2
    0.005s  partition 1, epoch 2: primary n1 → n2, no backup
>   0.007s  app: put { v: 5 } → acknowledged as generation 2 (sent at 0.006s)
>   0.010s  scan "backup" begins
>   0.011s  scan "backup" delivers generation 1 { v: 0 }`,
  );
});

test('a long story keeps its decisive steps and says what it leaves out', () => {
  const { steps } = staleScan((h) => {
    for (let i = 0; i < 100; i++) h.get(1, 5, 2);
  });
  assert.ok(steps.length < 20);
  assert.equal(
    steps.filter(({ decisive }) => decisive).map(({ type }) => type),
    ['write', 'scan', 'delivery'],
  );
  assert.match(steps.find(({ type }) => type === 'gap').text, /\d+ other steps/);
});

test('lesser faults do not crowd a kill and a failover out of a story', () => {
  const { story } = staleScan((h) => {
    const delays = () => {
      for (let i = 0; i < 30; i++) h.recorder.fault('delay', 'delay n2', ['n2'])();
    };
    h.assign(P, ['n2', 'n1']);
    delays();
    h.kill('n2');
    h.assign(P, ['n1']);
    delays();
  });
  assert.match(story, /other steps.*fault: kill n2.*primary n2 → n1.*other steps/s);
});

test.run();
