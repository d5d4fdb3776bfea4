import { deletions, intervalOf, type StateChange, statesDuring } from '../evidence/changes.js';
import { ClockBounds } from '../evidence/clock-bounds.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import type { ViolationKind } from '../findings.js';
import type { IndexedRead, IndexedVersion, IndexedWrite } from '../history/indexed-history.js';
import { timeText } from '../story/wording.js';

/** By key: the write that made the record what it was, or undefined if none did. */
type Lives = Map<number, StateChange<IndexedWrite | undefined>[]>;
type Complain = (kind: ViolationKind, key: number, fault: string) => void;

/**
 * As for a local index, but that a global one may stand anywhere since it last caught up. An entry
 * that is the same from then to a read's end is delivered once, in order. A record whose index key
 * changes meanwhile may come under each of its keys, or under none.
 */
export function checkIndexReads(evidence: Evidence, report: Report): void {
  // An entry expires by the time of its own partition, and so by the clock of any node.
  const clocks = new ClockBounds(evidence.history);
  for (const { set, writes, truncations, reads } of evidence.history.indexed) {
    const byKey: Lives = new Map();
    for (const write of writes) {
      const changes =
        byKey.get(write.key) ??
        deletions([...truncations.map(intervalOf), ...evidence.revivalsOf(set, write.key)]);
      changes.push({ ...intervalOf(write), state: write });
      byKey.set(write.key, changes);
    }
    for (const read of reads) {
      const complain: Complain = (kind, key, fault) => {
        const subject = `${read.group === undefined ? 'scan' : 'query'} of the index ${read.index.name} of ${set}`;
        const message = `The ${subject} that began at ${timeText(read.started.atMs)} ${fault}: key ${key}. The index had caught up with ${timeText(read.caughtUp.atMs)}.`;
        report.violation({ kind, describe: () => ({ message }) });
      };
      checkDeliveries(read, byKey, complain);
      checkComplete(read, byKey, clocks, complain);
    }
  }
}

function checkDeliveries(read: IndexedRead, byKey: Lives, complain: Complain): void {
  const seen = new Set<string>();
  let before: number | undefined;
  for (const delivery of read.deliveries) {
    const { key, write, group, rank, order } = delivery;
    const isDelivered = (version: IndexedVersion | undefined): boolean =>
      version?.write === write &&
      version.group === group &&
      (!read.index.isSorted || version.rank === rank);
    const during = { from: read.caughtUp.order, to: order };
    const made = statesDuring(undefined, byKey.get(key) ?? [], during);
    if (!made.some((one) => isDelivered(one?.version)))
      complain(
        'index-too-stale',
        key,
        'delivered a version that the record did not have meanwhile',
      );
    const place = placeOf(read, delivery);
    const step =
      read.index.isSorted && read.group !== undefined ? (rank ?? 0) - (before ?? rank ?? 0) : 0;
    if (place === undefined)
      complain('index-misplaces', key, 'delivered a record that it did not ask for');
    else if (seen.has(`${key} ${place}`))
      complain('index-repeats', key, 'delivered an entry twice');
    else if (read.descending ? step > 0 : step < 0)
      complain('index-misplaces', key, 'delivered a record out of order');
    seen.add(`${key} ${place}`);
    before = rank;
  }
}

function checkComplete(
  read: IndexedRead,
  byKey: Lives,
  clocks: ClockBounds,
  complain: Complain,
): void {
  const { caughtUp, finished } = read;
  if (!finished) return;
  const delivered = new Set(read.deliveries.map(({ key }) => key));
  const mayHaveExpired = ({ ttl, invoked, completed }: IndexedWrite): boolean =>
    ttl !== undefined &&
    clocks.least(invoked.atMs, completed?.atMs ?? Infinity) + ttl * 1000 <=
      clocks.most(finished.atMs);
  for (const [key, changes] of byKey) {
    if (delivered.has(key)) continue;
    const made = statesDuring(undefined, changes, { from: caughtUp.order, to: finished.order });
    const [first, ...others] = made.map((write) =>
      write && !mayHaveExpired(write) ? placeOf(read, write.version) : undefined,
    );
    if (first !== undefined && others.every((place) => place === first))
      complain('index-skips', key, 'missed an entry that was there throughout');
  }
}

/** The index key under which the read finds this version, if it does. */
function placeOf(
  { index, group, range }: IndexedRead,
  version: IndexedVersion | undefined,
): string | undefined {
  if (version?.group === undefined || version.group !== (group ?? version.group)) return undefined;
  if (!index.isSorted) return `${version.group}`;
  const { rank } = version;
  return rank !== undefined && rank >= range[0] && rank <= range[1]
    ? `${version.group} ${rank}`
    : undefined;
}
