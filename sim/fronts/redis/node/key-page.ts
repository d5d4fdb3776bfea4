// One partition's part of a SCAN. Its tests run for every key, so they work on offsets.
import { isUtf8 } from 'node:buffer';
import type { ReadPartition } from '../../../../nodes/extensions/partition.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { prefixEnd } from '../../../../proto/encoding/keys.js';
import { RECORD_HEADER_BYTES } from '../../../../proto/encoding/record-format.js';
import { ROW_HEADER_BYTES, rowValue, valueOffset } from '../../../../proto/encoding/rows.js';
import { isTextTag, malformed } from '../../../../proto/encoding/unpacker.js';
import { TAG } from '../../../../proto/encoding/values.js';
import type { redis as redisWire } from '../../../../proto/generated/redis-messages.js';
import { CURSOR_DIGEST_BITS, REDIS_KEYS } from '../layout.js';
import { MAX_PAGE_COUNT } from '../wire/limits.js';
import { Reply } from '../wire/reply.js';
import { typeOfRecord } from './head.js';
import { matcherOf, PAGE_MATCH_STEPS } from './matcher.js';

const END = prefixEnd(REDIS_KEYS.prefix);
const DIGEST_AT = ROW_HEADER_BYTES + REDIS_KEYS.prefix.length;
const POSITION_BYTES = 5;
const PAGE_ROW_BYTES = 8 * 1024 * 1024;

export function readKeyPage(
  partition: ReadPartition,
  { from, count, match, type }: redisWire.Page,
): redisWire.Answer.$Properties {
  if (!Number.isInteger(from) || from < 0 || from >= 2 ** CURSOR_DIGEST_BITS) throw malformed();
  const start = Buffer.concat([REDIS_KEYS.prefix, Buffer.alloc(POSITION_BYTES)]);
  start.writeUIntBE(from * 4, REDIS_KEYS.prefix.length, POSITION_BYTES);
  const matcher = matcherOf(match);
  const keys = new Reply();
  let [steps, last, next, keyAt, keyEnd] = [0, 0, 0, 0, 0];
  const segment = partition.scan({
    prefix: REDIS_KEYS.prefix,
    after: NO_BYTES,
    range: [start, END],
    bytes: PAGE_ROW_BYTES,
    records: Infinity,
    examined: Math.min(Math.max(count, 1), MAX_PAGE_COUNT),
    // Keys that share a position stay in one page, since no cursor lies between them.
    stopsBefore(rows, at, isFull) {
      const position = rows.readUInt32BE(at + DIGEST_AT) * 64 + (rows[at + DIGEST_AT + 4] >> 2);
      if ((isFull || steps >= PAGE_MATCH_STEPS) && position !== last) next = position;
      last = position;
      return next > 0;
    },
    filter(rows, at) {
      const tagAt = valueOffset(rows, at) + RECORD_HEADER_BYTES;
      const tag = rows[tagAt];
      // No command can name a record that was put with an integer, or with text as bytes.
      if (!isTextTag(tag) && tag !== TAG.BYTES) return false;
      const isShort = tag === TAG.SHORT_ASCII || tag === TAG.SHORT_TEXT;
      keyAt = tagAt + (isShort ? 2 : 5);
      keyEnd = keyAt + (isShort ? rows[tagAt + 1] : rows.readUInt32LE(tagAt + 1));
      if (tag === TAG.BYTES && isUtf8(rows.subarray(keyAt, keyEnd))) return false;
      steps += (keyEnd - keyAt) * matcher.cost;
      if (!matcher.test(rows, keyAt, keyEnd)) return false;
      return type === null || typeOfRecord(rowValue(rows, at)) === type;
    },
    take: (rows) => keys.bulkOf(rows, keyAt, keyEnd),
  });
  const found = segment.count;
  return { keys: keys.bytes, found, examined: found + segment.filteredOut, next };
}
