// A list's items have consecutive places, so an index is found without a search.
import { SECTION, storedForm } from '../layout.js';
import type { Reply } from '../wire/reply.js';
import { integerOf, RedisError, rankRange, wrongArity } from '../wire/words.js';
import { type CollectionHead, LIST_REACH } from './head.js';
import { size } from './member-commands.js';
import { itemOf, sumBytes } from './members.js';
import type { Command, StoredKey } from './stored-key.js';

/** Up to here, deleting rows one by one costs less than deleting their range. */
const FEW_ITEMS = 8;
const NOT_A_COUNT = 'value is out of range, must be positive';

export function placeAt({ first }: CollectionHead, index: number): Buffer {
  const place = Buffer.allocUnsafe(6);
  place.writeUIntBE(LIST_REACH + first + index, 0, 6);
  return place;
}

const push =
  (atStart: boolean): Command =>
  (key, words, reply) => {
    const head = key.collection('list');
    const items = key.members(head, SECTION.BY_PLACE);
    key.checkMembersSet();
    items.checkRoom(words.length, sumBytes(words));
    for (const word of words) {
      if (atStart) head.first--;
      items.put(placeAt(head, atStart ? 0 : head.size), { value: storedForm(word) });
      head.size++;
    }
    key.save(head);
    reply.integer(head.size);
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
    const asked = words.length > 0 ? Number(integerOf(words[0], NOT_A_COUNT)) : undefined;
    if (asked !== undefined && asked < 0) throw new RedisError(`ERR ${NOT_A_COUNT}`);
    const head = key.collection('list');
    const count = Math.min(asked ?? 1, head.size);
    const rest = head.size - count;
    if (asked === undefined) replyWithItem(key, head, atStart ? 0 : rest, reply);
    else if (head.size === 0) reply.array(undefined);
    else replyWithItems(key, head, atStart ? [0, count] : [rest, head.size], !atStart, reply);
    keep(key, head, atStart ? [count, head.size] : [0, rest]);
  };

export const LISTS = {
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
