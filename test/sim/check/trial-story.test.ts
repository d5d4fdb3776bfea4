import assert from 'node:assert/strict';
import { checkHistory } from '../../../sim/check/check.js';
import { Recorder } from '../../../sim/check/history/recorder.js';
import { stillRunningLine } from '../../../sim/cli/output/test-text.js';
import { tests } from '../../harness/suite.js';

const test = tests();

/** A program that has exported its one record, through a delay. */
function afterFirstRun() {
  const recorder = new Recorder({ partitions: 8, replicas: 2, minCopies: 1 }, () => 0);
  recorder.loaded('users', 1, { age: 20 });
  const first = recorder.output('exec', 'users');
  recorder.fault('delay', 'delay every link', ['client']);
  first.key(1);
  first.ended();
  return { history: recorder.history, first };
}

test('the story of a crash tells of that trial alone', () => {
  const { history, first } = afterFirstRun();
  const trial = first.trial();
  trial.killed('killed after it removed part0');
  trial.ended();
  const [{ steps }] = checkHistory(history).violations;
  assert.deepEqual(
    steps.slice(1).map(({ text }) => text),
    [
      'the program begins',
      'the program is killed after it removed part0, and started again',
      'the program ends without the record',
    ],
  );
});

test('a slow hazard counts the crashes that were survived', () => {
  const { history, first } = afterFirstRun();
  assert.equal(stillRunningLine('crash', history, 20), 'crash is still running after 20 s.');
  first.survived(first.trial());
  assert.match(
    stillRunningLine('crash', history, 40),
    /after 40 s\. Crashes survived so far: 1\.$/,
  );
});

test.run();
