// What hashes, sets and sorted sets share: members in the order of their hashes.

import type { CollectionType } from '../../layout.js';
import type { Reply } from '../../wire/reply.js';
import { cursorOf, scanWordsOf } from '../../wire/words.js';
import { matcherOf, PAGE_MATCH_STEPS } from '../matcher.js';
import { hashOf, memberOf, placeOf } from '../members.js';
import type { Command } from '../stored-key.js';

const DEFAULT_COUNT = 10;
const PAGE_BYTES = 1024 * 1024;
/** A cursor is the first 52 bits of a hash. */
const CURSOR_END = 2 ** 52;

export const size =
  (type: CollectionType): Command =>
  (key, _, reply) =>
    reply.integer(key.collection(type).size);

export const hasMember =
  (type: CollectionType): Command =>
  (key, [member], reply) =>
    reply.integer(key.members(key.collection(type)).get(hashOf(member)) !== undefined);

export const removeMembers =
  (type: CollectionType): Command =>
  (key, words, reply) => {
    const head = key.collection(type);
    const members = key.members(head);
    const before = head.size;
    for (const place of words.map(hashOf)) {
      if (!members.get(place)) continue;
      members.delete(place);
      head.size--;
    }
    if (head.size < before) key.save(head);
    reply.integer(before - head.size);
  };

/** Replies with these `fields` of every member. */
export const allMembers =
  (
    type: CollectionType,
    shape: 'array' | 'set' | 'map',
    ...fields: ((record: Buffer) => Buffer)[]
  ): Command =>
  (key, _, reply: Reply) => {
    const items = reply.part();
    key.members(key.collection(type)).read({}, (record) => {
      for (const field of fields) items.bulk(field(record));
      key.examined++;
      return true;
    });
    reply[shape](key.examined).raw(items.bytes);
  };

/** Members that share a cursor stay in one page. `second` gives what follows each member. */
export const scanMembers =
  (type: CollectionType, second?: (record: Buffer) => Buffer | string): Command =>
  (key, [cursorWord, ...words], reply) => {
    const cursor = cursorOf(cursorWord);
    const head = key.collection(type);
    if (head.size === 0) return reply.array(2).bulk('0').array(0);
    const options = scanWordsOf(words, type === 'hash' ? 'novalues' : undefined);
    const { count = DEFAULT_COUNT, novalues } = options;
    const matcher = matcherOf(options.match);
    const items = reply.part();
    let [length, steps, bytes, next] = [0, 0, 0, 0];
    let lastKey: Buffer | undefined;
    const take = (record: Buffer, rowKey: Buffer): boolean => {
      const isFull = key.examined >= count || steps >= PAGE_MATCH_STEPS || bytes >= PAGE_BYTES;
      if (isFull && lastKey && cursorAt(rowKey) !== cursorAt(lastKey)) {
        next = cursorAt(rowKey);
        return false;
      }
      lastKey = rowKey;
      const member = memberOf(record);
      key.examined++;
      steps += member.length * matcher.cost;
      bytes += record.length;
      if (!matcher.test(member, 0, member.length)) return true;
      items.bulk(member);
      if (second && !novalues) items.bulk(second(record));
      length += second && !novalues ? 2 : 1;
      return true;
    };
    if (cursor < CURSOR_END) key.members(head).read({ from: placeAt(cursor) }, take);
    return reply.array(2).bulk(String(next)).array(length).raw(items.bytes);
  };

function cursorAt(rowKey: Buffer): number {
  const hash = Buffer.concat([placeOf(rowKey)], 7);
  return hash.readUIntBE(0, 6) * 16 + (hash[6] >> 4);
}

function placeAt(cursor: number): Buffer {
  const place = Buffer.alloc(7, (cursor % 16) << 4);
  place.writeUIntBE(Math.floor(cursor / 16), 0, 6);
  return place;
}
