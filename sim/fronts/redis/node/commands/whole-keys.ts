// What the gateway's own commands ask about a key of any type.
import { NO_BYTES } from '../../../../../proto/base/wire.js';
import { COLLECTIONS } from '../../layout.js';
import { doubleText } from '../../wire/reply.js';
import { headOf } from '../head.js';
import { itemOf, memberOf, placeOf } from '../members.js';
import { scoreOf } from '../ranking.js';
import type { Command } from '../stored-key.js';

const PAGE_BYTES = 512 * 1024;
const SAMPLES = 64;

/** The words by which each type's adding command takes a member. */
const WORDS = {
  hash: (record: Buffer) => [memberOf(record), itemOf(record)],
  set: (record: Buffer) => [memberOf(record)],
  zset: (record: Buffer) => [doubleText(scoreOf(record)), memberOf(record)],
  list: (record: Buffer) => [itemOf(record)],
};

export const WHOLE_KEYS = {
  /** A page from a place on: the type, the expiry, the next page's place or nothing, and the words. */
  Export: (key, [from], reply) => {
    if (!key.record) return reply.array(0);
    const head = headOf(key.record);
    const start = [head.type, String(Math.ceil(key.expiryMs))];
    if (head.type === 'string') return reply.array(4).bulks([...start, NO_BYTES, head.value]);
    const words: (Buffer | string)[] = [];
    let [next, bytes] = [NO_BYTES, 0];
    key.members(head, COLLECTIONS[head.type].section).read({ from }, (record, rowKey) => {
      bytes += record.length + rowKey.length;
      if (bytes > PAGE_BYTES && words.length > 0) next = placeOf(rowKey);
      else words.push(...WORDS[head.type](record));
      key.examined++;
      return next.length === 0;
    });
    return reply
      .array(3 + words.length)
      .bulks([...start, next])
      .bulks(words);
  },
  /** The bytes of its rows. For a large collection that is estimated from its first members. */
  Usage: (key, _, reply) => {
    if (!key.record) return reply.bulk(undefined);
    const head = headOf(key.record);
    if (head.type === 'string') return reply.integer(key.record.length);
    let bytes = 0;
    const { section } = COLLECTIONS[head.type];
    key.members(head, section).read({}, (record, rowKey) => {
      bytes += record.length + rowKey.length;
      return ++key.examined < SAMPLES;
    });
    const rows = head.size * (head.type === 'zset' ? 2 : 1);
    return reply.integer(key.record.length + Math.round((bytes * rows) / (key.examined || 1)));
  },
} satisfies Record<string, Command>;
