import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { checkHistory } from '../../../sim/check/check.js';
import { runs, tests } from '../../harness/suite.js';
import { respond, simulate } from './simulated-register.js';

const test = tests();

const picker = fc
  .noShrink(fc.infiniteStream(fc.noBias(fc.nat()), { noHistory: true }))
  .map((numbers) => (below) => numbers.next().value % below);

/** Tries every order of every subset of the writes in doubt with all the other operations. */
function bruteForce(state, operations, told = (outcome) => outcome) {
  const certain = operations.filter(({ outcome }) => outcome.status !== 'in-doubt');
  if (certain.length === 0) return true;
  return operations.some((operation) => {
    if (certain.some(({ completed }) => completed.order < operation.invoked.order)) return false;
    const [next, outcome] = respond(state, operation.request);
    if (certain.includes(operation) && !isDeepStrictEqual(told(outcome), operation.outcome))
      return false;
    return bruteForce(
      next,
      operations.filter((other) => other !== operation),
      told,
    );
  });
}

/** Gives one operation the answer that it would have had at some other point. */
function falsify(pick, { operations, records }) {
  const answered = operations.filter(({ outcome }) => outcome.status !== 'in-doubt');
  if (answered.length === 0) return;
  let state = records[0].loaded;
  for (let writes = pick(5); writes > 0; writes--) {
    [state] = respond(state, operations[pick(operations.length)].request);
  }
  const victim = answered[pick(answered.length)];
  [, victim.outcome] = respond(state, victim.request);
}

test('the search agrees with brute force on small histories, right and wrong', () => {
  const verdicts = { pass: 0, fail: 0 };
  const property = fc.property(picker, fc.boolean(), (pick, unique) => {
    const shape = { operations: 3 + pick(6), overlap: 1 + pick(6), doubtOneIn: 1 + pick(3) };
    const history = simulate(pick, { ...shape, keys: 1, unique });
    falsify(pick, history);
    const { verdict } = checkHistory(history);
    verdicts[verdict]++;
    assert.is(verdict, bruteForce(history.records[0].loaded, history.operations) ? 'pass' : 'fail');
  });
  fc.assert(property, runs(3000));
  assert.ok(verdicts.pass > 500 && verdicts.fail > 500, JSON.stringify(verdicts));
});

test('it also agrees where the system tells no generations', () => {
  const told = (outcome) => (outcome.generation ? { ...outcome, generation: undefined } : outcome);
  const property = fc.property(picker, fc.boolean(), (pick, unique) => {
    const shape = { operations: 3 + pick(6), overlap: 1 + pick(6), doubtOneIn: 1 + pick(6) };
    const history = simulate(pick, { ...shape, keys: 1, unique });
    if (pick(2)) falsify(pick, history);
    for (const operation of history.operations) operation.outcome = told(operation.outcome);
    const fits = bruteForce(history.records[0].loaded, history.operations, told);
    assert.is(checkHistory(history).verdict, fits ? 'pass' : 'fail');
  });
  fc.assert(property, runs(1000));
});

test('a correct store passes, with scans, hot keys and writes in doubt', () => {
  const property = fc.property(picker, (pick) => {
    const shape = { keys: 1 + pick(10), overlap: 1 + pick(16), doubtOneIn: 10 + pick(30) };
    const result = checkHistory(
      simulate(pick, { ...shape, operations: 300, scans: 5, unique: true }),
    );
    assert.equal(result.counts, {});
    assert.is(result.verdict, 'pass');
  });
  fc.assert(property, runs(100));
});

test.run();
