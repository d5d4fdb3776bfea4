import type { Key } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import { deletions, intervalOf, type StateChange, statesDuring } from '../evidence/changes.js';
import { ClockBounds } from '../evidence/clock-bounds.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import type { EntryHistory, EntryId, EntryRead, EntryWrite } from '../history/entries.js';
import { keyIdentity } from '../history/key-identity.js';
import type { Moment } from '../history/moment.js';
import { sameBins } from '../history/same-bins.js';
import { chosenBins } from '../search/claim.js';
import { entryEvents, readEvents } from '../story/entry-events.js';
import { timeText } from '../story/wording.js';

const FAULTS = {
  missing: 'missed an entry that was there throughout',
  duplicate: 'delivered an entry twice',
  stale: 'delivered a version that the entry did not have meanwhile',
  expired: 'delivered an entry that had expired before it began',
  unasked: 'delivered an entry that it did not ask for',
  unordered: 'delivered an entry out of order',
};

const KINDS = {
  missing: 'missing',
  duplicate: 'duplicate',
  stale: 'stale',
  expired: 'stale',
  unasked: 'misplaced',
  unordered: 'misplaced',
} as const;

type Complain = (fault: keyof typeof FAULTS, entry: EntryId & Partial<Moment>) => void;
/** By `idOf`. A state is the write that made the entry what it was, or undefined if none did. */
type Lives = Map<string, { entry: EntryId; changes: StateChange<EntryWrite | undefined>[] }>;
/** The key and the sort key under which a read finds an entry. */
type Place = { readonly key: Key; readonly item: EntryId['item'] };

/**
 * An entry that stays in one place throughout a read is delivered once, in order. One whose index
 * key changes meanwhile may come under each of its keys, or under none. For a read that may lag,
 * "throughout" counts from when it last caught up.
 */
export function checkEntryReads(evidence: Evidence, entries: EntryHistory, report: Report): void {
  const { set, reads, terms } = entries;
  const lives = livesOf(evidence, entries);
  // An index's entry expires by the time of its own partition, and so by the clock of any node.
  const clocks = new ClockBounds(evidence.history);
  for (const read of reads) {
    const { method, index, started, caughtUp } = read;
    const subject = `${method} of ${index ? `the index ${index.name} of ` : ''}${set}`;
    const lag = caughtUp ? ` The index had caught up with ${timeText(caughtUp.atMs)}.` : '';
    // An index with a partition key of its own lies in other partitions than its records.
    const partitionOf = (key: Key | undefined): number | undefined =>
      key === undefined || index?.partitionKey ? undefined : evidence.partitionOfKey(set, key);
    const complain: Complain = (fault, { key, item, order = read.finished?.order ?? Infinity }) => {
      const kind = KINDS[fault];
      const entry = `key ${key}${item === undefined ? '' : `, item ${item}`}`;
      const message = `The ${subject} that began at ${timeText(started.atMs)} ${FAULTS[fault]}: ${entry}.${lag}`;
      report.violation({
        kind: terms.kinds[kind] ?? terms.kinds.stale,
        describe: () => {
          const { history } = evidence;
          const partition = evidence.partitionOfKey(set, key);
          const events = [
            ...entryEvents(history, entries, { key, item }),
            ...readEvents(history, read, { key, item }, partition),
          ];
          return { message, partition, events, decisive: [started.order, order] };
        },
      });
    };
    checkDeliveries(read, lives, clocks, complain);
    checkComplete(read, lives, clocks, complain);
    // A scan that meets a lost partition is followed by a read of each key.
    const rest = { from: started.order, to: Infinity };
    if (read.final && !read.finished && !evidence.wasLost(partitionOf(read.key), rest))
      report.inconclusive(`A final ${subject} did not finish, so lost writes may not show.`);
  }
}

function livesOf(evidence: Evidence, { set, writes }: EntryHistory): Lives {
  const truncations = evidence.history.truncations.filter((each) => each.set === set);
  const lives: Lives = new Map();
  for (const entry of writes) {
    const changes =
      lives.get(idOf(entry))?.changes ??
      deletions([...truncations.map(intervalOf), ...evidence.revivalsOf(set, entry.key)]);
    changes.push({ ...intervalOf(entry), state: entry });
    lives.set(idOf(entry), { entry, changes });
  }
  return lives;
}

function checkDeliveries(
  read: EntryRead,
  lives: Lives,
  clocks: ClockBounds,
  complain: Complain,
): void {
  const from = (read.caughtUp ?? read.started).order;
  const direction = read.order && (read.order === 'ascending' ? 1 : -1);
  const seen = new Set<string>();
  let before: { place: Place; delivery: EntryId } | undefined;
  for (const delivery of read.deliveries) {
    const changes = lives.get(idOf(delivery))?.changes ?? [];
    const made = statesDuring(undefined, changes, { from, to: delivery.order });
    const isDelivered = (bins: Bins | undefined): boolean =>
      bins !== undefined && sameBins(chosenBins(bins, read.index?.bins), delivery.bins);
    const hadExpired = ({ ttl = Infinity, completed }: EntryWrite): boolean =>
      completed !== undefined &&
      clocks.most(completed.atMs) + ttl * 1000 <= clocks.least(read.started.atMs, delivery.atMs);
    const fitting = made.filter((write) => isDelivered(write?.bins));
    if (fitting.length === 0) complain('stale', delivery);
    else if (fitting.every((write) => write && hadExpired(write))) complain('expired', delivery);
    const place = placeOf(read, delivery, delivery.bins);
    if (!place) {
      complain('unasked', delivery);
      continue;
    }
    const id = `${idOf(delivery)} ${idOf(place)}`;
    const step =
      before &&
      (compare(place.item, before.place.item) || compare(delivery.item, before.delivery.item));
    if (seen.has(id)) complain('duplicate', delivery);
    else if (direction && step && step * direction < 0) complain('unordered', delivery);
    seen.add(id);
    before = { place, delivery };
  }
}

function checkComplete(
  read: EntryRead,
  lives: Lives,
  clocks: ClockBounds,
  complain: Complain,
): void {
  const { finished } = read;
  if (!finished) return;
  const during = { from: (read.caughtUp ?? read.started).order, to: finished.order };
  const delivered = new Set(read.deliveries.map(idOf));
  const mayHaveExpired = ({ ttl, invoked, completed }: EntryWrite): boolean =>
    ttl !== undefined &&
    clocks.least(invoked.atMs, completed?.atMs ?? Infinity) + ttl * 1000 <=
      clocks.most(finished.atMs);
  for (const [id, { entry, changes }] of lives) {
    if (delivered.has(id)) continue;
    const [first, ...others] = statesDuring(undefined, changes, during).map((write) => {
      const place = write?.bins && !mayHaveExpired(write) && placeOf(read, entry, write.bins);
      return place && idOf(place);
    });
    if (first && others.every((place) => place === first)) complain('missing', entry);
  }
}

/** Undefined if the read does not find this version. */
function placeOf(read: EntryRead, entry: EntryId, bins: Bins): Place | undefined {
  const { partitionKey, sortKey } = read.index ?? {};
  const key = partitionKey ? (bins[partitionKey] as Key | undefined) : entry.key;
  const item = sortKey ? (bins[sortKey] as Place['item']) : entry.item;
  if (key === undefined || (sortKey && item === undefined)) return undefined;
  if (read.key !== undefined && keyIdentity(read.key) !== keyIdentity(key)) return undefined;
  const [least, most] = read.range ?? [];
  return compare(item, least) < 0 || compare(item, most) > 0 ? undefined : { key, item };
}

/** Text is ordered by its bytes. What is not there is neither before nor after anything. */
function compare(one: Place['item'], other: Place['item']): number {
  if (one === undefined || other === undefined) return 0;
  if (typeof one === 'number' && typeof other === 'number') return one - other;
  return Buffer.compare(Buffer.from(String(one)), Buffer.from(String(other)));
}

function idOf({ key, item }: EntryId): string {
  return JSON.stringify([String(keyIdentity(key)), item]);
}
