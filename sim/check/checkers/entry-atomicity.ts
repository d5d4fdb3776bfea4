import type { Key } from '../../../proto/encoding/keys.js';
import { type Interval, intervalOf, overlap } from '../evidence/changes.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import type { Addition, EntryHistory } from '../history/entries.js';
import { type KeyIdentity, keyIdentity } from '../history/key-identity.js';
import { claim } from '../search/claim.js';
import { linearize } from '../search/linearize.js';
import { ABSENT, type Write } from '../search/register.js';

const ADD: Write = { type: 'operate', changes: [{ op: 'add', bin: 'sum', value: 1 }] };

/** A request is seen whole or not at all, and is applied once and in its pipeline's order. */
export function checkEntryAtomicity(
  evidence: Evidence,
  entries: EntryHistory,
  report: Report,
): void {
  const { miscounted = 'not-linearizable', torn = 'corrupt-record' } = entries.terms.kinds;
  const byKey = new Map<KeyIdentity, Addition[]>();
  for (const addition of entries.additions) {
    const identity = keyIdentity(addition.key);
    if (!byKey.get(identity)?.push(addition)) byKey.set(identity, [addition]);
  }
  for (const additions of byKey.values()) {
    const [{ key }] = additions;
    const revivals = evidence.revivalsOf(entries.set, key);
    const wrong = overtaker(additions, revivals) ?? unexplained(key, additions, revivals, report);
    if (!wrong) continue;
    const message = `An addition to ${key} gave ${wrong.sum}, which no order of the additions explains.`;
    report.violation({ kind: miscounted, describe: () => ({ message }) });
  }
  for (const { key, otherKey, values, rises } of entries.pairs) {
    const [first, second] = values;
    if (values.length === 2 && (rises ? Number(first) >= Number(second) : first === second))
      continue;
    // A revival takes one of two keys away, and they never agree again.
    const keys = otherKey === undefined ? [] : [key, otherKey];
    if (keys.some((each) => evidence.revivalsOf(entries.set, each).length > 0)) continue;
    const half = `half of a ${otherKey === undefined ? 'command' : 'transaction'}`;
    const seen = rises ? "a pipeline's later write without its earlier one" : half;
    const message = `A read of ${keys.join(' and ') || key} saw ${seen}: ${JSON.stringify(values)}.`;
    report.violation({ kind: torn, describe: () => ({ message }) });
  }
}

/** The search knows only real time, in which the additions of one pipeline overlap. */
function overtaker(
  additions: readonly Addition[],
  revivals: readonly Interval[],
): Addition | undefined {
  return additions.find(({ follows, sum, completed }) => {
    if (sum === undefined || follows?.sum === undefined || sum > follows.sum) return false;
    const both = intervalOf({ invoked: follows.invoked, completed });
    return !revivals.some((revival) => overlap(revival, both));
  });
}

/** A revival of the key's partition takes its sum back to 0. */
function unexplained(
  key: Key,
  additions: readonly Addition[],
  revivals: readonly Interval[],
  report: Report,
): Addition | undefined {
  const claims = additions.map((addition) => {
    const { from, to } = intervalOf(addition);
    const bins = addition.sum === undefined ? undefined : { sum: addition.sum };
    return claim({ type: 'addition' }, from, to, { write: ADD, bins });
  });
  const deletes = revivals.map(({ from, to }) =>
    claim({ type: 'revival' }, from, to, { write: { type: 'delete' } }),
  );
  const result = linearize(ABSENT, [...claims, ...deletes]);
  if (result.status === 'gave-up')
    report.inconclusive(`The search for an order of the additions to ${key} gave up.`);
  if (result.status !== 'impossible') return undefined;
  // A revival fits any state, so the search never stops at one.
  return additions[Math.max(0, claims.indexOf(result.culprit))];
}
