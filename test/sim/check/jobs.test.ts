import * as assert from 'uvu/assert';
import { tests } from '../../harness/suite.js';
import { ADD, history, IN_DOUBT, SET } from './histories.js';

const test = tests();

const told = (changed, more = {}) => ({
  ...{ state: 'done', examined: changed, matched: changed, changed, failed: 0, reason: '' },
  ...more,
});
/** The final read, in which records 1 to 3 have been added to so often. */
const finish = (run, ...counts) =>
  run
    .scan({ final: true })
    .give(...counts.map((count, index) => [index + 1, count, count + 1]))
    .finished();

function ranOnce(status, counts, during = (_run, _job) => {}, pushdown = undefined) {
  const run = history();
  const job = run.recorder.job('add', SET, 'v', pushdown);
  during(run, job);
  job.ended(status);
  finish(run, ...counts);
  return run;
}

test('a job that is done has changed each record once', () => {
  ranOnce(told(3), [1, 1, 1]).expect({});
  const skipped = ranOnce(told(3), [1, 0, 1]).expect({ 'job-skipped': 1, 'wrong-job-count': 1 });
  assert.match(skipped.violations[0].message, 'as if job "add" had passed it by');
  ranOnce(told(3), [1, 0, 2]).expect({ 'job-skipped': 1, 'job-repeated': 1 });
});

test('an increment in doubt explains one more, and never two more or one fewer', () => {
  const doubt = (run) => run.send(1, ADD)(IN_DOUBT);
  ranOnce(told(3), [1, 1, 1], doubt).expect({});
  ranOnce(told(3), [2, 1, 1], doubt).expect({});
  assert.is(ranOnce(told(3), [3, 1, 1], doubt).check().counts['job-repeated'], 1);
  assert.is(ranOnce(told(3), [0, 1, 1], doubt).check().counts['job-skipped'], 1);
});

test('a job may come before or after an increment, but not after its own end', () => {
  ranOnce(told(3), [2, 1, 1], (run) => run.add(1, 1, 2)).expect({});
  ranOnce(told(3), [2, 1, 1], (run) => run.add(1, 2, 3)).expect({});
  const late = history();
  late.recorder.job('add', SET, 'v').ended(told(3));
  late.get(1, 0, 1);
  finish(late, 1, 1, 1);
  late.expect({ 'job-skipped': 1 });
});

test('each count must be exact', () => {
  ranOnce(told(3, { examined: 4 }), [1, 1, 1]).expect({ 'wrong-job-count': 1 });
  assert.ok(ranOnce(told(2), [1, 1, 1]).check().counts['wrong-job-count']);
  assert.ok(ranOnce(told(3, { failed: 1 }), [1, 1, 1]).check().counts['wrong-job-count']);
});

test('a job leaves alone what its filter leaves out, and creates no deleted record', () => {
  const first = { where: 'key() = 1' };
  ranOnce(told(1, { examined: 3 }), [1, 0, 0], undefined, first).expect({});
  assert.is(ranOnce(told(2, { examined: 3 }), [1, 1, 0], undefined, first).check().verdict, 'fail');
  for (const changed of [2, 3]) ranOnce(told(changed), [1, 1], (run) => run.remove(3)).expect({});
  assert.is(ranOnce(told(3), [1, 1, 0], (run) => run.remove(3)).check().verdict, 'fail');
});

test('an aborted job is held to its count, and must have had a reason', () => {
  const aborted = told(1, { state: 'aborted' });
  const asked = (_, job) => job.aborting();
  ranOnce(aborted, [0, 1, 0], asked).expect({});
  ranOnce(aborted, [1, 1, 0], asked).expect({ 'wrong-job-count': 1 });
  ranOnce(aborted, [0, 1, 0]).expect({ 'job-aborted': 1 });
});

test.run();
