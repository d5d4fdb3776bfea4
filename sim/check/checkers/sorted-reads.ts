import { partitionOf, SetName } from '../../../proto/encoding/keys.js';
import type { Evidence, Report } from '../evidence.js';
import type { ViolationKind } from '../findings.js';
import type { SortedRead, SortedRecord, SortedVersion, SortedWrite } from '../sorted-history.js';
import { timeText } from '../story/wording.js';

type Complain = (kind: ViolationKind, record: SortedRecord, fault: string) => void;

/**
 * An entry that stays the same throughout a read is delivered once, in order. A record whose index
 * key changes meanwhile may come under each of its keys, or under none.
 */
export function checkSortedReads({ history, losses }: Evidence, report: Report): void {
  for (const { set, writes, reads } of history.sorted) {
    const name = SetName.parse(set);
    const byRecord = new Map<string, SortedWrite[]>();
    for (const write of writes)
      if (!byRecord.get(idOf(write))?.push(write)) byRecord.set(idOf(write), [write]);
    for (const read of reads) {
      const complain: Complain = (kind, { key, sortKey }, fault) => {
        const partition = partitionOf(name.digest(key), history.shape.partitions);
        if (kind === 'missing-entry' && losses.has(partition)) return;
        const subject = `${read.key === undefined ? 'scan' : 'query'} of ${read.index ? `the index ${read.index} of ` : ''}${set}`;
        const message = `The ${subject} that began at ${timeText(read.started.atMs)} ${fault}: key ${key}, sort key ${sortKey}.`;
        report.violation({ kind, describe: () => ({ message, partition }) });
      };
      checkDeliveries(read, byRecord, complain);
      checkComplete(read, byRecord, complain);
    }
  }
}

function checkDeliveries(
  read: SortedRead,
  byRecord: Map<string, SortedWrite[]>,
  complain: Complain,
): void {
  const seen = new Set<string>();
  let before: { place: number; sortKey: number } | undefined;
  for (const delivery of read.deliveries) {
    const { sortKey, write, rank, order } = delivery;
    const versions = versionsOf(byRecord.get(idOf(delivery)) ?? [], read.started.order, order);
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

function checkComplete(
  read: SortedRead,
  byRecord: Map<string, SortedWrite[]>,
  complain: Complain,
): void {
  if (!read.finished) return;
  const delivered = new Set(read.deliveries.map(idOf));
  for (const [id, writes] of byRecord) {
    if (delivered.has(id)) continue;
    const [first, ...others] = versionsOf(writes, read.started.order, read.finished.order).map(
      (version) => placeOf(read, writes[0], version),
    );
    if (first !== undefined && others.every((place) => place === first))
      complain('missing-entry', writes[0], 'missed an entry that was there throughout');
  }
}

/** What the record may have been between two orders. Undefined stands for no record. */
function versionsOf(
  writes: readonly SortedWrite[],
  from: number,
  to: number,
): (SortedVersion | undefined)[] {
  const settled = writes.findLastIndex(({ completed }) => completed && completed.order < from);
  const possible = writes.filter(
    ({ invoked, completed }, i) => invoked.order < to && (i >= settled || !completed),
  );
  return [...(settled < 0 ? [undefined] : []), ...possible.map(({ version }) => version)];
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
