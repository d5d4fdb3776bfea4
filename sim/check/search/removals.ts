// Claims for the deletes that no client asked for by key.
import type { Evidence } from '../evidence/evidence.js';
import type { Operation, Version } from '../history/history.js';
import type { Moment } from '../history/moment.js';
import { sameBins } from '../history/same-bins.js';
import { type Claim, claim } from './claim.js';

type Add = (record: number, claim: Claim) => void;

/** A version with a TTL may be deleted at any instant once that can have run out. */
export function addExpiries({ lifetimes }: Evidence, add: Add): void {
  for (const [record, versions] of lifetimes.byRecord) {
    for (const [index, version] of versions.entries()) {
      const from = lifetimes.mayExpireFrom(version);
      const write = { type: 'delete', generation: version.generation } as const;
      // A put that raised its generation found it, and so ended it.
      const wasReplaced = (versions[index + 1]?.generation ?? 0) > 1;
      if (from !== undefined && !wasReplaced)
        add(record, claim({ type: 'expiry' }, from, Infinity, { write }));
    }
  }
}

/** Reviving a lost partition deletes its records. */
export function addRevivals(evidence: Evidence, add: Add): void {
  evidence.history.records.forEach(({ set, key }, record) => {
    for (const { from, to } of evidence.revivalsOf(set, key))
      add(record, claim({ type: 'revival' }, from, to, { write: { type: 'delete' } }));
  });
}

/** A truncation deletes each record of its set at one instant, which differs between records. */
export function addTruncations(evidence: Evidence, add: Add): void {
  const { history } = evidence;
  for (const truncation of history.truncations) {
    const { set, invoked, completed, abandoned } = truncation;
    const source = { type: 'truncation', truncation } as const;
    const write = { type: 'delete' } as const;
    const made = claim(source, invoked.order, completed?.order ?? Infinity, { write });
    history.records.forEach((entry, record) => {
      if (entry.set !== set) return;
      const spared = abandoned && sparing(evidence.operationsOn(record), abandoned);
      add(record, spared ? { ...made, ...spared } : made);
    });
  }
}

/** A truncation in doubt comes before the first put that was sent after `abandoned`, or never. */
function sparing(operations: readonly Operation[], abandoned: Moment): Partial<Claim> | undefined {
  for (const { request, invoked, completed, outcome } of operations) {
    if (request.type !== 'put' || invoked.order < abandoned.order) continue;
    if (!completed || outcome?.status !== 'ok') continue;
    const onlyIf = ({ generation, bins }: Version): boolean =>
      generation !== outcome.generation || !sameBins(bins, request.bins);
    return { to: completed.order, optional: true, onlyIf };
  }
}
