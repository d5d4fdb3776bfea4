// The search proves that a record's history is impossible. This names the reason, by trying
// which single lapse of the cluster would have made it possible.
import type { ViolationKind } from '../findings.js';
import type { Operation, Version } from '../history/history.js';
import { type Claim, claim, inDoubt } from './claim.js';
import { fitsUntil } from './linearize.js';
import { mayDelete } from './register.js';

const TRIAL_STEPS = 5000;
/** How many of the latest writes or deliveries are tried as the cause. */
const SUSPECTS = 12;
/** How many further changes by one job are tried as the cause. */
const JOB_REPEATS = 3;

export interface Puzzle {
  readonly initial: Version;
  readonly claims: readonly Claim[];
  readonly culprit: Claim;
  /** All that was asked of the record, failures included. */
  readonly operations: readonly Operation[];
  /** The final read lacked it, and a lookup then found it. */
  readonly isStillStored?: boolean;
}

export interface Diagnosis {
  readonly kind: ViolationKind;
  /** The other claim that the culprit is at odds with. */
  readonly witness?: Claim;
}

interface Trial extends Puzzle {
  /** The claims but the culprit that began before it ended, the latest to end first. */
  readonly others: readonly Claim[];
  /** Whether these claims can be ordered as far as the culprit's end. */
  fits(claims: readonly Claim[]): boolean;
}

/** In order: the first that explains the culprit names it. */
const EXPLANATIONS: ((trial: Trial) => Diagnosis | undefined)[] = [
  silence,
  neverCreated,
  unwanted,
  jobMiscounted,
  vanished,
  stale,
  overwritten,
  failedWriteApplied,
  appliedTwice,
  wrongGeneration,
  wrongBins,
];

export function diagnose(puzzle: Puzzle): Diagnosis {
  const { initial, claims, culprit } = puzzle;
  const trial: Trial = {
    ...puzzle,
    others: claims
      .filter((other) => other !== culprit && other.from < culprit.to)
      .sort((one, other) => lastHeard(other) - lastHeard(one)),
    fits: (changed) => fitsUntil(initial, changed, culprit.to, TRIAL_STEPS),
  };
  for (const explain of EXPLANATIONS) {
    const diagnosis = explain(trial);
    if (diagnosis) return diagnosis;
  }
  const sawValue = !culprit.write && culprit.bins !== undefined;
  return { kind: sawValue ? 'unwritten-value' : 'not-linearizable', witness: lastKnown(trial) };
}

function lastHeard(claim: Claim): number {
  return inDoubt(claim) ? claim.from : claim.to;
}

/** The last write acknowledged before the culprit began, or a later read that saw another. */
function lastKnown({ others, culprit }: Trial): Claim | undefined {
  const before = others.filter(({ to, source }) => to < culprit.from && source.type !== 'silence');
  const write = before.find(({ write }) => write);
  const newest = before.find(({ generation }) => generation !== undefined);
  const hasExpired =
    newest?.generation === 0 && others.some(({ source }) => source.type === 'expiry');
  if (hasExpired) return newest;
  const isNews = (newest?.generation ?? 0) > (write?.generation ?? 1);
  return isNews && !write?.notGeneration && write?.write?.type !== 'delete' ? newest : write;
}

function isFinal({ source }: Claim): boolean {
  return 'reader' in source && 'final' in source.reader && source.reader.final;
}

function silence(trial: Trial): Diagnosis | undefined {
  const { culprit } = trial;
  if (culprit.source.type !== 'silence') return undefined;
  const { end } = culprit.source.reader;
  const witness = lastKnown(trial);
  if (end && 'status' in end && end.status === 'failed') {
    return { kind: 'unnamed-partition', witness };
  }
  if (isFinal(culprit) && trial.isStillStored) return { kind: 'missing-record', witness };
  // A record that only scans ever saw, and that nobody sees again, was never committed.
  const seenSince = trial.claims.some(({ to, generation }) => to > culprit.to && generation);
  const undone = seenSince ? undefined : vanished(trial);
  return undone ?? { kind: isFinal(culprit) ? 'lost-write' : 'missing-record', witness };
}

function neverCreated({ initial, culprit, operations }: Trial): Diagnosis | undefined {
  if (initial.generation > 0 || culprit.write || culprit.generation === 0) return undefined;
  const asked = operations.some(
    ({ request, invoked }) =>
      invoked.order < culprit.to && (request.type === 'put' || request.type === 'operate'),
  );
  return asked || culprit.notGeneration ? undefined : { kind: 'unknown-record' };
}

/** The version is a true one, which the scan did not ask for. */
function unwanted({ others, culprit, fits }: Trial): Diagnosis | undefined {
  const isReal = culprit.holds && fits([{ ...culprit, holds: undefined }, ...others]);
  return isReal ? { kind: 'unwanted-record' } : undefined;
}

/** All would be well, had a job passed the record by, or changed it again. */
function jobMiscounted({ others, culprit, fits }: Trial): Diagnosis | undefined {
  const jobs = others.filter(({ source }) => source.type === 'job').slice(0, SUSPECTS);
  for (const witness of jobs) {
    if (fits([culprit, ...others.filter((other) => other !== witness)]))
      return { kind: 'job-skipped', witness };
    const repeats = Array.from({ length: JOB_REPEATS }, () => ({ ...witness, to: Infinity }));
    if (fits([culprit, ...repeats, ...others])) return { kind: 'job-repeated', witness };
  }
  return undefined;
}

/** All would be well, had scans not delivered a write that was then undone. */
function vanished({ others, culprit, fits }: Trial): Diagnosis | undefined {
  const deliveries = others.filter(({ source, bins }) => source.type === 'delivery' && bins);
  const generations = new Set(deliveries.slice(0, SUSPECTS).map(({ generation }) => generation));
  for (const generation of generations) {
    const undone = deliveries.filter((delivery) => delivery.generation === generation);
    if (fits([culprit, ...others.filter((other) => !undone.includes(other))])) {
      return { kind: 'vanished-value', witness: undone[0] };
    }
  }
  return undefined;
}

/** A later read finds the record, before any write could have made it anew. */
function isSeenAgain({ claims, culprit }: Trial): boolean {
  const later = claims.filter(({ to }) => to > culprit.to);
  return later.some(
    (seen) =>
      !seen.write &&
      (seen.generation ?? 0) > 0 &&
      seen.from > culprit.to &&
      !later.some(({ write, from }) => write && from < seen.to),
  );
}

/** What the culprit saw was true once, but before it began. */
function stale(trial: Trial): Diagnosis | undefined {
  const { others, culprit, fits } = trial;
  if (culprit.write) return undefined;
  const witness = lastKnown(trial);
  if (!fits([{ ...culprit, from: 0 }, ...others])) {
    if (culprit.generation !== 0) return undefined;
    return { kind: isSeenAgain(trial) ? 'stale-read' : 'lost-write', witness };
  }
  if (isFinal(culprit)) return { kind: 'lost-write', witness };
  if (culprit.source.type !== 'delivery') return { kind: 'stale-read', witness };
  return { kind: culprit.bins ? 'stale-record' : 'unknown-record', witness };
}

/** The culprit is a write that was built on a version from before an acknowledged one. */
function overwritten({ initial, others, culprit, fits }: Trial): Diagnosis | undefined {
  const { write, generation } = culprit;
  if (!write) return undefined;
  const acknowledged = others.filter((other) => other.write && !inDoubt(other));
  for (const witness of acknowledged.slice(0, SUSPECTS)) {
    if (witness.write && mayDelete(witness.write)) {
      const rest = others.filter((other) => other !== witness && other.generation !== 0);
      return fits([culprit, ...rest]) ? { kind: 'lost-write', witness } : undefined;
    }
    const theirs = witness.generation ?? 0;
    if (
      generation &&
      (theirs === generation || (theirs > generation && witness.to < culprit.from))
    ) {
      return { kind: 'lost-write', witness };
    }
  }
  return generation && generation <= initial.generation ? { kind: 'lost-write' } : undefined;
}

function failedWriteApplied({ others, culprit, operations, fits }: Trial): Diagnosis | undefined {
  const failures = operations.filter(
    ({ outcome, invoked }) => outcome?.status === 'failed' && invoked.order < culprit.to,
  );
  for (const operation of failures.slice(-SUSPECTS).reverse()) {
    const { request: write, invoked } = operation;
    if (write.type === 'get' || invoked.order === culprit.from) continue;
    const witness = claim({ type: 'operation', operation }, invoked.order, Infinity, { write });
    if (fits([culprit, witness, ...others])) return { kind: 'unwritten-value', witness };
  }
  return undefined;
}

function appliedTwice({ others, culprit, fits }: Trial): Diagnosis | undefined {
  const writes = [culprit, ...others].filter(
    ({ write, source }) => write && source.type !== 'expiry' && source.type !== 'job',
  );
  for (const witness of writes.slice(0, SUSPECTS)) {
    const again = claim(witness.source, witness.from, Infinity, { write: witness.write });
    if (fits([culprit, again, ...others])) return { kind: 'applied-twice', witness };
  }
  return undefined;
}

function wrongGeneration(trial: Trial): Diagnosis | undefined {
  const { others, culprit, fits } = trial;
  if (culprit.write?.type === 'delete' && culprit.write.generation === undefined) return undefined;
  const write = culprit.write && { ...culprit.write, generation: undefined };
  const blind = { ...culprit, write, generation: undefined, notGeneration: undefined };
  return fits([blind, ...others])
    ? { kind: 'wrong-generation', witness: lastKnown(trial) }
    : undefined;
}

function wrongBins({ others, culprit, fits }: Trial): Diagnosis | undefined {
  if (!culprit.bins || !fits([{ ...culprit, bins: undefined }, ...others])) return undefined;
  const witness = others.find(
    ({ write, generation }) => write && generation === culprit.generation,
  );
  return { kind: 'corrupt-record', witness };
}
