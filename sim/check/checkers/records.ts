// Holds everything that anyone saw of a record against one order of its writes. A delivery is a
// read made at some instant since its scan began. A finished scan that did not deliver a record
// claims that at some instant there was none, which is false if the record existed throughout.
// A narrowed scan claims that the version it delivered matched, or that at some instant none did.
import { intervalOf } from '../evidence/changes.js';
import {
  deliveriesOf,
  type Evidence,
  type Finding,
  isSilent,
  type Report,
} from '../evidence/evidence.js';
import { type Wanted, wantedBy } from '../filters/wanted.js';
import type { Version } from '../history/history.js';
import { covers } from '../history/targets.js';
import { afterClaim, type Claim, claim, claimOf, type Reader } from '../search/claim.js';
import { type Diagnosis, diagnose } from '../search/diagnosis.js';
import { addJobs } from '../search/job-claims.js';
import { linearize, SEARCH_STEPS } from '../search/linearize.js';
import { ABSENT } from '../search/register.js';
import { addExpiries, addRevivals, addTruncations } from '../search/removals.js';
import { describeAnomaly } from '../story/anomaly.js';
import { recordText } from '../story/wording.js';

/** After this many violations on one record, the rest of its history is not examined. */
const MAX_PER_RECORD = 100;

const WRONG_WRITES = ['applied-twice', 'job-skipped', 'job-repeated'];

type Claims = (Claim[] | undefined)[];

export function checkRecords(evidence: Evidence, report: Report): void {
  const claims: Claims = new Array(evidence.history.records.length).fill(undefined);
  const written = new Uint8Array(claims.length);
  const handedOver = setsOfTasks(evidence);
  const add = (record: number, made: Claim): void => {
    if (handedOver.has(evidence.history.records[record].set)) {
      // The history lacks the program's writes, so only what it reports itself can be judged.
      if (made.write) written[record] = 1;
      const { source } = made;
      if (written[record] || !('reader' in source && 'keys' in source.reader)) return;
    }
    claims[record] ??= [];
    claims[record].push(made);
    if (made.write) written[record] = 1;
  };
  for (const operation of evidence.history.operations) {
    const made = claimOf(operation);
    if (made) add(operation.record, made);
  }
  addRevivals(evidence, add);
  addTruncations(evidence, add);
  addExpiries(evidence, add);
  addJobs(evidence, add);
  for (const reader of evidence.readers) {
    const pushdown = 'pushdown' in reader ? reader.pushdown : undefined;
    // A scan that was resumed and then hung has delivered past its `end`.
    const { from, to } = intervalOf({ invoked: reader.started, completed: reader.end });
    const during = { from, to: Math.max(to, deliveriesOf(reader).order.at(-1) ?? 0) };
    const wanted = pushdown && wantedBy(evidence, pushdown, during);
    const reading = { evidence, reader, written, add, wanted, chosen: pushdown?.bins };
    addDeliveries(reading);
    if (!isSilent(reader)) addSilences(reading);
    if (leavesUnread(evidence, reader))
      report.inconclusive(
        `The final read of ${reader.set} did not finish, so lost writes may not show.`,
      );
  }
  claims.forEach((own, record) => {
    if (own && !fitsInTurn(evidence.history.records[record].loaded ?? ABSENT, own))
      checkRecord(evidence, record, own, report);
  });
}

/** The sets that a user's program changes. */
function setsOfTasks({ history }: Evidence): Set<string> {
  return new Set(
    history.outputs.flatMap(({ set, task }) =>
      task ? [set, task.type === 'copy' ? task.to : set] : [],
    ),
  );
}

type Add = (record: number, claim: Claim) => void;

/** One reader, as its claims are gathered. */
interface Reading {
  readonly evidence: Evidence;
  readonly reader: Reader;
  readonly written: Uint8Array;
  readonly add: Add;
  /** Undefined if it asked for every record. */
  readonly wanted: Wanted | undefined;
  readonly chosen: readonly string[] | undefined;
}

/** Whether it is a final read that lacks more than the lost partitions. */
function leavesUnread(evidence: Evidence, reader: Reader): boolean {
  if (!('final' in reader) || !reader.final || reader.end?.status === 'finished') return false;
  const { started, end } = reader;
  if (end?.status !== 'failed') return true;
  const during = { from: started.order, to: end.order };
  return end.partitions.some((partition) => !evidence.wasLost(partition, during));
}

function addDeliveries({ evidence, reader, written, add, wanted, chosen }: Reading): void {
  const { record, order } = deliveriesOf(reader);
  const versions = 'deliveries' in reader ? reader.deliveries : undefined;
  const source = { type: 'delivery', reader } as const;
  const notGeneration = 0;
  for (let i = 0; i < record.length; i++) {
    const { loaded } = evidence.history.records[record[i]];
    const generation = versions?.generation[i];
    const bins = versions?.bins[i];
    // Most records of a large run are never written, and need no search.
    const asLoaded =
      loaded && (!bins || (bins === loaded.bins && generation === loaded.generation));
    if (asLoaded && !written[record[i]] && !wanted) continue;
    const holds =
      wanted &&
      ((state: Version): boolean => wanted(record[i], state, versions?.lastUpdateMs[i]) !== false);
    const says = { generation, bins, notGeneration, chosen, holds };
    const made = claim(source, reader.started.order, order[i], says);
    if (written[record[i]] || !loaded || !afterClaim(loaded, made)) add(record[i], made);
  }
}

function addSilences({ evidence, reader, written, add, wanted }: Reading): void {
  const { end } = reader;
  if (!end || ('failure' in end ? end.failure !== undefined : end.status === 'stopped')) return;
  // A scan that was resumed after its last failure, and then hung, has said nothing final.
  if ('partitions' in end && (deliveriesOf(reader).order.at(-1) ?? 0) > end.order) return;
  const excused = new Set('partitions' in end ? end.partitions : []);
  const { has } = evidence.keptBy(reader);
  const silence = claim({ type: 'silence', reader }, reader.started.order, end.order, {
    generation: 0,
  });
  evidence.history.records.forEach(({ set, loaded }, record) => {
    if (has[record] || !(loaded || written[record]) || !covers(reader.set, set)) return;
    if (excused.size > 0 && excused.has(evidence.partitionOf(record))) return;
    const holds = wanted && ((state: Version): boolean => wanted(record, state) !== true);
    if (!holds) add(record, silence);
    else if (written[record] || !holds(loaded ?? ABSENT))
      add(record, { ...silence, generation: undefined, holds });
  });
}

/** Spares a search for most records of a large run: jobs wrote them, and the final read saw them. */
function fitsInTurn(initial: Version, claims: readonly Claim[]): boolean {
  let state: Version | undefined = initial;
  let begun = 0;
  for (const made of claims) {
    begun = Math.max(begun, made.from);
    state = state && made.to >= begun ? afterClaim(state, made) : undefined;
  }
  return state !== undefined;
}

function checkRecord(evidence: Evidence, record: number, all: Claim[], report: Report): void {
  const entry = evidence.history.records[record];
  const initial = entry.loaded ?? ABSENT;
  let claims = all;
  for (let found = 0; found < MAX_PER_RECORD; found++) {
    const result = linearize(initial, claims);
    if (result.status === 'found') return;
    if (result.status === 'gave-up') {
      report.inconclusive(
        `The search for an order of the writes to ${recordText(entry)} gave up after ` +
          `${SEARCH_STEPS} steps. Spread the writes over more keys, or give them a longer timeout.`,
      );
      return;
    }
    const { culprit } = result;
    const operations = evidence.operationsOn(record);
    const isStillStored = evidence.finalState.stillStored?.includes(record);
    const diagnosis = servedThoughLost(evidence, record, culprit)
      ? ({ kind: 'lost-served-empty' } satisfies Diagnosis)
      : diagnose({ initial, claims, culprit, operations, isStillStored });
    const finding: Finding = {
      kind: diagnosis.kind,
      reader: 'reader' in culprit.source ? culprit.source.reader : undefined,
      describe: () => describeAnomaly(evidence, record, culprit, diagnosis),
    };
    report.violation(finding);
    // A wrong read leaves the record as it was. After a wrong write, all else would be an echo.
    if (culprit.write || WRONG_WRITES.includes(diagnosis.kind)) {
      if (
        report.isKnown?.(finding) ||
        claims.every(({ to }) => to <= culprit.to || to === Infinity)
      )
        return;
      break;
    }
    claims = claims.filter((other) => other !== culprit);
  }
  // A scenario may expect those violations, and must not pass on what was never looked at.
  report.inconclusive(`After its violations, the rest of ${recordText(entry)} was not judged.`);
}

function servedThoughLost(evidence: Evidence, record: number, culprit: Claim): boolean {
  if (evidence.losses.size === 0) return false;
  const instant = { from: culprit.to, to: culprit.to };
  if (!evidence.wasLost(evidence.partitionOf(record), instant)) return false;
  // A user's consumer that swallows the error has missed the record; the cluster served nothing.
  if ('reader' in culprit.source && 'keys' in culprit.source.reader) return false;
  return culprit.source.type === 'silence' || culprit.generation === (culprit.write ? 1 : 0);
}
