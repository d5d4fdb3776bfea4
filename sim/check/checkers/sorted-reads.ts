import { deletions, intervalOf, type StateChange, statesDuring } from '../evidence/changes.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import type { ViolationKind } from '../findings.js';
import type { SortedRead, SortedRecord, SortedVersion } from '../history/sorted-history.js';
import { timeText } from '../story/wording.js';

type Complain = (kind: ViolationKind, record: SortedRecord, fault: string) => void;
/** By `idOf`. Undefined stands for no record. */
type Lives = Map<
  string,
  { record: SortedRecord; changes: StateChange<SortedVersion | undefined>[] }
>;

/**
 * An entry that stays the same throughout a read is delivered once, in order. A record whose index
 * key changes meanwhile may come under each of its keys, or under none.
 */
export function checkSortedReads(evidence: Evidence, report: Report): void {
  for (const { set, writes, reads } of evidence.history.sorted) {
    const byRecord: Lives = new Map();
    for (const record of writes) {
      const changes =
        byRecord.get(idOf(record))?.changes ?? deletions(evidence.revivalsOf(set, record.key));
      changes.push({ ...intervalOf(record), state: record.version });
      byRecord.set(idOf(record), { record, changes });
    }
    for (const read of reads) {
      const complain: Complain = (kind, { key, sortKey }, fault) => {
        const partition = evidence.partitionOfKey(set, key);
        const subject = `${read.key === undefined ? 'scan' : 'query'} of ${read.index ? `the index ${read.index} of ` : ''}${set}`;
        const message = `The ${subject} that began at ${timeText(read.started.atMs)} ${fault}: key ${key}, sort key ${sortKey}.`;
        report.violation({ kind, describe: () => ({ message, partition }) });
      };
      checkDeliveries(read, byRecord, complain);
      checkComplete(read, byRecord, complain);
      if (!read.final || read.finished) continue;
      // A scan that meets a lost partition is followed by a query of each key.
      const partition = read.key === undefined ? undefined : evidence.partitionOfKey(set, read.key);
      if (!evidence.wasLost(partition, { from: read.started.order, to: Infinity }))
        report.inconclusive(`A final read of ${set} did not finish, so lost writes may not show.`);
    }
  }
}

function checkDeliveries(read: SortedRead, byRecord: Lives, complain: Complain): void {
  const seen = new Set<string>();
  let before: { place: number; sortKey: number } | undefined;
  for (const delivery of read.deliveries) {
    const { sortKey, write, rank, order } = delivery;
    const changes = byRecord.get(idOf(delivery))?.changes ?? [];
    const versions = statesDuring(undefined, changes, { from: read.started.order, to: order });
    if (!versions.some((version) => version && version.write === write && version.rank === rank))
      complain(
        'stale-entry',
        delivery,
        'delivered a version that the record did not have meanwhile',
      );
    const place = placeOf(read, delivery, delivery);
    if (place === undefined) {
      complain('misplaced-entry', delivery, 'delivered a record that it did not ask for');
      continue;
    }
    const entry = `${idOf(delivery)} ${place}`;
    const step = before && (place - before.place || sortKey - before.sortKey);
    if (seen.has(entry)) complain('duplicate-entry', delivery, 'delivered an entry twice');
    else if (read.key !== undefined && step && step < 0 !== read.descending)
      complain('misplaced-entry', delivery, 'delivered a record out of order');
    seen.add(entry);
    before = { place, sortKey };
  }
}

function checkComplete(read: SortedRead, byRecord: Lives, complain: Complain): void {
  if (!read.finished) return;
  const delivered = new Set(read.deliveries.map(idOf));
  const during = { from: read.started.order, to: read.finished.order };
  for (const [id, { record, changes }] of byRecord) {
    if (delivered.has(id)) continue;
    const [first, ...others] = statesDuring(undefined, changes, during).map((version) =>
      placeOf(read, record, version),
    );
    if (first !== undefined && others.every((place) => place === first))
      complain('missing-entry', record, 'missed an entry that was there throughout');
  }
}

/** The sort key under which the read finds this version, if it does. */
function placeOf(
  read: SortedRead,
  record: SortedRecord,
  version: SortedVersion | undefined,
): number | undefined {
  if (!version || (read.key !== undefined && read.key !== record.key)) return undefined;
  const place = read.index ? version.rank : record.sortKey;
  return place !== undefined && place >= read.range[0] && place <= read.range[1]
    ? place
    : undefined;
}

function idOf({ key, sortKey }: SortedRecord): string {
  return `${key} ${sortKey}`;
}
