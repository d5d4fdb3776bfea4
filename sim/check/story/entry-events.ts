// Gathers from a history the events that bear on one entry, and on one read of it.

import type { StoryEvent } from '../findings.js';
import type { EntryHistory, EntryId, EntryRead } from '../history/entries.js';
import type { AssignmentSeen, History } from '../history/history.js';
import { keyIdentity } from '../history/key-identity.js';
import type { Moment } from '../history/moment.js';
import { assignmentText, event, newPrimary, retryEvents } from './events.js';
import { timeText, valueText } from './wording.js';

/** The entry's writes, and the truncations of its set. */
export function entryEvents(
  history: History,
  { set, writes }: EntryHistory,
  entry: EntryId,
): StoryEvent[] {
  const own = writes.filter((write) => isSame(write, entry));
  return [
    ...own.map(({ bins, ttl, invoked, completed }) => {
      const what = bins ? `write ${valueText(bins)}${ttl ? ` for ${ttl} s` : ''}` : 'delete';
      const end = completed ? `acknowledged (sent at ${timeText(invoked.atMs)})` : 'in doubt';
      return event(completed ?? invoked, 'write', `${what} → ${end}`);
    }),
    ...history.truncations
      .filter((truncation) => truncation.set === set)
      .map(({ invoked, completed }) =>
        event(completed ?? invoked, 'write', 'its set is truncated'),
      ),
  ];
}

/** What the read did about the entry, and the retries and failovers that came while it ran. */
export function readEvents(
  history: History,
  read: EntryRead,
  entry: EntryId,
  partition: number,
): StoryEvent[] {
  const { method, index, started, caughtUp, deliveries, finished } = read;
  const name = `the ${method}`;
  const last = finished ?? deliveries.at(-1) ?? started;
  const isMeanwhile = ({ order }: Moment): boolean =>
    order > (caughtUp ?? started).order && order < last.order;
  const events = [
    ...(caughtUp ? [event(caughtUp, 'scan', 'the index has every change from before this')] : []),
    event(started, 'scan', `${name} begins`),
    ...deliveries
      .filter((delivery) => isSame(delivery, entry))
      .map((delivery) =>
        event(delivery, 'delivery', `${name} delivers ${valueText(delivery.bins)}`),
      ),
    ...(finished ? [event(finished, 'scan', `${name} ends`)] : []),
  ];
  const others = new Set(history.scans.flatMap(({ ids }) => ids));
  events.push(
    ...retryEvents(
      history,
      'a reader',
      ({ id }, at) => isMeanwhile(at) && !others.has(id.split('/')[0]),
    ),
  );
  // The history does not say in which partition such an index keeps the entry.
  const before = new Map<number, AssignmentSeen>();
  for (const seen of index?.partitionKey ? history.assignments : []) {
    const previous = before.get(seen.partition);
    if (seen.partition !== partition && isMeanwhile(seen) && newPrimary(seen, previous))
      events.push(event(seen, 'move', assignmentText(seen, previous)));
    before.set(seen.partition, seen);
  }
  return events;
}

function isSame(one: EntryId, other: EntryId): boolean {
  return keyIdentity(one.key) === keyIdentity(other.key) && one.item === other.item;
}
