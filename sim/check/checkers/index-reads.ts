import type { Evidence, Report } from '../evidence.js';
import type { ViolationKind } from '../findings.js';
import type { IndexedRead, IndexedVersion, IndexedWrite } from '../indexed-history.js';
import { timeText } from '../story/wording.js';

type Change = Omit<IndexedWrite, 'key'>;
type Complain = (kind: ViolationKind, key: number, fault: string) => void;

/**
 * As for a local index, but that a global one may stand anywhere since it last caught up. An entry
 * that is the same from then to a read's end is delivered once, in order. A record whose index key
 * changes meanwhile may come under each of its keys, or under none.
 */
export function checkIndexReads({ history, losses }: Evidence, report: Report): void {
  for (const { set, writes, truncations, reads } of history.indexed) {
    const deletes = truncations.map((span) => ({ ...span, version: undefined, expires: false }));
    const byKey = new Map<number, Change[]>();
    for (const write of writes)
      if (!byKey.get(write.key)?.push(write)) byKey.set(write.key, [write, ...deletes]);
    for (const read of reads) {
      const complain: Complain = (kind, key, fault) => {
        if (kind === 'index-skips' && losses.size > 0) return;
        const subject = `${read.group === undefined ? 'scan' : 'query'} of the index ${read.index.name} of ${set}`;
        const message = `The ${subject} that began at ${timeText(read.started.atMs)} ${fault}: key ${key}. The index had caught up with ${timeText(read.caughtUp.atMs)}.`;
        report.violation({ kind, describe: () => ({ message }) });
      };
      checkDeliveries(read, byKey, complain);
      checkComplete(read, byKey, complain);
    }
  }
}

function checkDeliveries(
  read: IndexedRead,
  byKey: Map<number, Change[]>,
  complain: Complain,
): void {
  const seen = new Set<string>();
  let before: number | undefined;
  for (const delivery of read.deliveries) {
    const { key, write, group, rank, order } = delivery;
    const isDelivered = ({ version }: Partial<Change>): boolean =>
      version?.write === write &&
      version.group === group &&
      (!read.index.isSorted || version.rank === rank);
    if (!possible(byKey.get(key) ?? [], read.caughtUp.order, order).some(isDelivered))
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

function checkComplete(read: IndexedRead, byKey: Map<number, Change[]>, complain: Complain): void {
  if (!read.finished) return;
  const delivered = new Set(read.deliveries.map(({ key }) => key));
  for (const [key, changes] of byKey) {
    if (delivered.has(key)) continue;
    const [first, ...others] = possible(changes, read.caughtUp.order, read.finished.order).map(
      ({ version, expires }) => (expires ? undefined : placeOf(read, version)),
    );
    if (first !== undefined && others.every((place) => place === first))
      complain('index-skips', key, 'missed an entry that was there throughout');
  }
}

/** What may have been a record's last change between two orders. The empty one stands for none. */
function possible(changes: readonly Change[], from: number, to: number): Partial<Change>[] {
  const settled = changes.reduce(
    (latest, { invoked, completed }) =>
      completed && completed.order < from ? Math.max(latest, invoked.order) : latest,
    -1,
  );
  const open = changes.filter(
    ({ invoked, completed }) => invoked.order < to && (completed?.order ?? Infinity) > settled,
  );
  return settled < 0 ? [{}, ...open] : open;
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
