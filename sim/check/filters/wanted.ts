// Which records a narrowed scan should deliver, worked out from its options as the user gave them.

import { parsePartitions } from '../../../proto/base/partition-list.js';
import { Digest, SetName } from '../../../proto/encoding/keys.js';
import { type Expression, someExpression } from '../../../proto/filters/expression.js';
import { parseFilter } from '../../../proto/filters/parse.js';
import type { Interval } from '../evidence/changes.js';
import type { Evidence } from '../evidence/evidence.js';
import type { RecordState } from '../evidence/record-changes.js';
import type { JobSeen, Pushdown, Version } from '../history/history.js';
import { covers } from '../history/targets.js';
import { evaluate } from './reference-evaluator.js';
import { REFERENCE_FUNCTIONS } from './reference-functions.js';
import { type Plain, plain } from './reference-values.js';

/** A history does not say what these gave. */
const UNRECORDED = ['ttl', 'voidTime', 'sinceUpdate', 'recordSize'];

/** The first function in a filter that keeps it from being judged. */
export function unrecordedFunction(filter: Expression): string | undefined {
  return UNRECORDED.find((name) => calls(filter, name));
}

function calls(filter: Expression, name: string): boolean {
  return someExpression(filter, (part) => part.kind === 'call' && part.name === name);
}

/** Undefined if that turns on an update time which nobody saw. */
export type Wanted = (
  record: number,
  version: Version,
  lastUpdateMs?: number,
) => boolean | undefined;

/** For a reader that ran `during` that time. */
export function wantedBy(evidence: Evidence, pushdown: Pushdown, during: Interval): Wanted {
  const { where, parameters, match, modifiedAfterMs } = pushdown;
  const filter = where === undefined ? undefined : parseFilter(where, parameters);
  const needsTime = modifiedAfterMs !== undefined || (filter && calls(filter, 'lastUpdate'));
  const isSelected = selectionOf(evidence, pushdown);
  return (record, { generation, bins }, seenMs) => {
    const { set, key } = evidence.history.records[record];
    if (generation === 0 || !isSelected(record)) return false;
    const stored = key instanceof Digest ? undefined : key;
    const isMatch = (glob: string) =>
      stored !== undefined && REFERENCE_FUNCTIONS.glob(plain(stored) as Plain, glob);
    if (match !== undefined && !isMatch(match)) return false;
    const lastUpdate = needsTime
      ? (seenMs ?? evidence.updateTimes.of(record, generation, during))
      : 0;
    if (lastUpdate === undefined) return undefined;
    if (modifiedAfterMs !== undefined && lastUpdate <= modifiedAfterMs) return false;
    if (!filter) return true;
    const metadata = {
      key: stored,
      generation,
      lastUpdate,
      setName: set.slice(set.indexOf('.') + 1),
    };
    return evaluate(filter, { bins, metadata, digest: () => digestOf(evidence, record) }) === true;
  };
}

/**
 * As `wantedBy`, for a state that `jobs` may have changed since it was written. Undefined if the
 * answer turns on something that is not known.
 */
export function mayMatchDuring(
  evidence: Evidence,
  pushdown: Pushdown,
  during: Interval,
  jobs: readonly JobSeen[],
): (record: number, state: RecordState) => boolean | undefined {
  const { where, parameters, modifiedAfterMs, ...byKey } = pushdown;
  const filter = where === undefined ? undefined : parseFilter(where, parameters);
  const [wanted, chosen] = [pushdown, byKey].map((each) => wantedBy(evidence, each, during));
  const seesEveryWrite =
    modifiedAfterMs !== undefined ||
    (filter && (calls(filter, 'generation') || calls(filter, 'lastUpdate')));
  const reads = (bin: string): boolean | undefined =>
    filter && someExpression(filter, (part) => part.kind === 'bin' && part.name === bin);
  const felt = jobs.filter(
    ({ started, bin }) => started.order < during.to && (seesEveryWrite || reads(bin)),
  );
  return (record, state) => {
    const { set } = evidence.history.records[record];
    if (state !== 'unknown' && !felt.some((job) => covers(job.set, set)))
      return wanted(record, state);
    if (!chosen(record, state === 'unknown' ? { generation: 1, bins: {} } : state)) return false;
    return filter || seesEveryWrite ? undefined : true;
  };
}

function digestOf({ history }: Evidence, record: number): Buffer {
  const { set, key } = history.records[record];
  return SetName.parse(set).digest(key);
}

function selectionOf(
  evidence: Evidence,
  { partitions, segment, afterDigest }: Pushdown,
): (record: number) => boolean {
  if (partitions === undefined && !segment && !afterDigest) return () => true;
  const count = evidence.history.shape.partitions;
  const listed = parsePartitions(partitions ?? `0-${count - 1}`);
  const { index, total } = segment ?? { index: 0, total: 1 };
  // A partition belongs to the segment in which its end falls.
  const own = new Set(
    listed.filter((_, i) => Math.ceil(((i + 1) * total) / listed.length) === index + 1),
  );
  const after = afterDigest === undefined ? undefined : Buffer.from(afterDigest, 'hex');
  const first = after ? after.readUInt16LE() % count : -1;
  return (record) => {
    const partition = evidence.partitionOf(record);
    if (!own.has(partition) || partition < first) return false;
    return partition > first || digestOf(evidence, record).compare(after as Buffer) > 0;
  };
}
