// A list's items have consecutive places, so an index is found without a search.
import { SECTION, storedForm } from '../../layout.js';
import type { Reply } from '../../wire/reply.js';
import { countOf, integerOf, RedisError, rankRange, wrongArity } from '../../wire/words.js';
import { type CollectionHead, LIST_REACH } from '../head.js';
import { itemOf, sumBytes } from '../members.js';
import type { Command, StoredKey } from '../stored-key.js';
import { size } from './member-commands.js';

/** Up to here, deleting rows one by one costs less than deleting their range. */
const FEW_ITEMS = 8;

export function placeAt({ first }: CollectionHead, index: number): Buffer {
  const place = Buffer.allocUnsafe(6);
  place.writeUIntBE(LIST_REACH + first + index, 0, 6);
  return place;
}

const push =
  (atStart: boolean, creates = true): Command =>
  (key, words, reply) => {
    const head = key.collection('list');
    if (head.size === 0 && !creates) return reply.integer(0);
    const items = key.members(head, SECTION.BY_PLACE);
    key.checkMembersSet();
    items.checkRoom(words.length, sumBytes(words));
    for (const word of words) {
      if (atStart) head.first--;
      items.put(placeAt(head, atStart ? 0 : head.size), { value: storedForm(word) });
      head.size++;
    }
    key.save(head);
    return reply.integer(head.size);
  };

function replyWithItem(key: StoredKey, head: CollectionHead, index: number, reply: Reply): void {
  const isWithin = index >= 0 && index < head.size;
  const record = isWithin
    ? key.members(head, SECTION.BY_PLACE).get(placeAt(head, index))
    : undefined;
  reply.bulk(record && itemOf(record));
}

function replyWithItems(
  key: StoredKey,
  head: CollectionHead,
  [from, to]: [number, number],
  backward: boolean,
  reply: Reply,
): void {
  const items = reply.part();
  const range = { from: placeAt(head, from), to: placeAt(head, to), backward };
  key.members(head, SECTION.BY_PLACE).read(range, (record) => {
    items.bulk(itemOf(record));
    key.examined++;
    return true;
  });
  reply.array(key.examined).raw(items.bytes);
}

/** Keeps the items from `from` up to `to`. */
function keep(key: StoredKey, head: CollectionHead, [from, to]: [number, number]): void {
  if (to - from === head.size) return;
  const items = key.members(head, SECTION.BY_PLACE);
  const cut = (start: number, end: number): void => {
    if (end - start > FEW_ITEMS) items.deleteRange(placeAt(head, start), placeAt(head, end));
    else for (let index = start; index < end; index++) items.delete(placeAt(head, index));
  };
  if (from < to) {
    cut(0, from);
    cut(to, head.size);
  }
  key.save({ ...head, first: head.first + from, size: to - from });
}

const pop =
  (atStart: boolean): Command =>
  (key, words, reply) => {
    if (words.length > 1) throw wrongArity(atStart ? 'lpop' : 'rpop');
    const asked = words.length > 0 ? countOf(words[0]) : undefined;
    const head = key.collection('list');
    const count = Math.min(asked ?? 1, head.size);
    const rest = head.size - count;
    if (asked === undefined) replyWithItem(key, head, atStart ? 0 : rest, reply);
    else if (head.size === 0) reply.array(undefined);
    else replyWithItems(key, head, atStart ? [0, count] : [rest, head.size], !atStart, reply);
    keep(key, head, atStart ? [count, head.size] : [0, rest]);
  };

/** The items between its end and the last one that it removes close up towards that one. */
const lrem: Command = (key, [word, unwanted], reply) => {
  const count = Number(integerOf(word));
  const head = key.collection('list');
  const items = key.members(head, SECTION.BY_PLACE);
  const backward = count < 0;
  const removed = new Set<number>();
  const range = { from: placeAt(head, 0), to: placeAt(head, head.size), backward };
  items.read(range, (record) => {
    if (itemOf(record).equals(unwanted)) removed.add(key.examined);
    key.examined++;
    return count === 0 || removed.size < Math.abs(count);
  });
  if (removed.size === 0) return reply.integer(0);
  const reach = [...removed][removed.size - 1] + 1;
  const moved: Buffer[] = [];
  let [passed, bytes] = [0, 0];
  items.read(range, (record) => {
    if (!removed.has(passed)) bytes += moved[moved.push(Buffer.from(itemOf(record))) - 1].length;
    items.checkRoom(moved.length, bytes);
    return ++passed < reach;
  });
  for (const [i, item] of moved.entries()) {
    const index = backward ? head.size - 1 - removed.size - i : removed.size + i;
    items.put(placeAt(head, index), { value: storedForm(item) });
  }
  keep(key, head, backward ? [0, head.size - removed.size] : [removed.size, head.size]);
  return reply.integer(removed.size);
};

export const LISTS = {
  lrem,
  lpushx: push(true, false),
  rpushx: push(false, false),
  lset: (key, [word, item], reply) => {
    const head = key.collection('list');
    if (head.size === 0) throw new RedisError('ERR no such key');
    const index = Number(integerOf(word));
    if (index < -head.size || index >= head.size) throw new RedisError('ERR index out of range');
    const place = placeAt(head, index < 0 ? head.size + index : index);
    key.members(head, SECTION.BY_PLACE).put(place, { value: storedForm(item) });
    key.save(head);
    reply.status('OK');
  },
  lpush: push(true),
  rpush: push(false),
  lpop: pop(true),
  rpop: pop(false),
  llen: size('list'),
  lindex: (key, [word], reply) => {
    const head = key.collection('list');
    const index = head.size === 0 ? 0 : Number(integerOf(word));
    replyWithItem(key, head, index < 0 ? head.size + index : index, reply);
  },
  lrange: (key, words, reply) => {
    const [start, stop] = words.map((word) => integerOf(word));
    const head = key.collection('list');
    replyWithItems(key, head, rankRange(start, stop, head.size), false, reply);
  },
  ltrim: (key, words, reply) => {
    const [start, stop] = words.map((word) => integerOf(word));
    const head = key.collection('list');
    keep(key, head, rankRange(start, stop, head.size));
    reply.status('OK');
  },
} satisfies Record<string, Command>;
