// One partition's part of a SCAN. It runs for every key, so it works on offsets.
import { isUtf8 } from 'node:buffer';
import type { wire } from '../../proto/base/wire.js';
import { prefixEnd } from '../../proto/encoding/keys.js';
import { expiryOf, hasExpired, RECORD_HEADER_BYTES } from '../../proto/encoding/record-format.js';
import { ROW_HEADER_BYTES, rowEnd, valueOffset } from '../../proto/encoding/rows.js';
import { isTextTag, malformed } from '../../proto/encoding/unpacker.js';
import { TAG } from '../../proto/encoding/values.js';
import type { Store } from '../../proto/host/store.js';
import { CURSOR_DIGEST_BITS, REDIS_KEYS } from '../../proto/redis/layout.js';
import { MAX_PAGE_COUNT } from '../../proto/redis/limits.js';
import { Reply } from '../../proto/redis/reply.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { typeOfRecord } from './head.js';
import { matcherOf, PAGE_MATCH_STEPS } from './matcher.js';

const END = prefixEnd(REDIS_KEYS.prefix);
const DIGEST_AT = ROW_HEADER_BYTES + REDIS_KEYS.prefix.length;
const POSITION_BYTES = 5;
const PAGE_ROW_BYTES = 8 * 1024 * 1024;

/** Keys that share a position stay in one page, since no cursor lies between them. */
export function readKeyPage(
  store: Store,
  batch: WriteBatch,
  committedMs: number,
  { from, count, match, type }: wire.RedisPage,
): wire.RedisAnswer.$Properties & { examined: number } {
  if (!Number.isInteger(from) || from < 0 || from >= 2 ** CURSOR_DIGEST_BITS) throw malformed();
  const start = Buffer.concat([REDIS_KEYS.prefix, Buffer.alloc(POSITION_BYTES)]);
  start.writeUIntBE(from * 4, REDIS_KEYS.prefix.length, POSITION_BYTES);
  const matcher = matcherOf(match);
  const most = Math.min(Math.max(count, 1), MAX_PAGE_COUNT);
  const keys = new Reply();
  let [found, examined, steps, rowBytes, last, next] = [0, 0, 0, 0, 0, 0];
  store.read(batch.partition, start, END, (rows) => {
    for (let at = 0, end = 0; at < rows.length; at = end) {
      const position = rows.readUInt32BE(at + DIGEST_AT) * 64 + (rows[at + DIGEST_AT + 4] >> 2);
      const isFull = examined >= most || steps >= PAGE_MATCH_STEPS || rowBytes >= PAGE_ROW_BYTES;
      if (isFull && position !== last) {
        next = position;
        return false;
      }
      last = position;
      end = rowEnd(rows, at);
      examined++;
      rowBytes += end - at;
      const valueAt = valueOffset(rows, at);
      const expiryMs = expiryOf(rows, valueAt);
      if (hasExpired(expiryMs, batch.timeMs)) {
        batch.keepsTime ||= !hasExpired(expiryMs, committedMs);
        continue;
      }
      const tagAt = valueAt + RECORD_HEADER_BYTES;
      const tag = rows[tagAt];
      // No command can name a record that was put with an integer, or with text as bytes.
      if (!isTextTag(tag) && tag !== TAG.BYTES) continue;
      const isShort = tag === TAG.SHORT_ASCII || tag === TAG.SHORT_TEXT;
      const keyAt = tagAt + (isShort ? 2 : 5);
      const keyEnd = keyAt + (isShort ? rows[tagAt + 1] : rows.readUInt32LE(tagAt + 1));
      if (tag === TAG.BYTES && isUtf8(rows.subarray(keyAt, keyEnd))) continue;
      steps += (keyEnd - keyAt) * matcher.cost;
      if (!matcher.test(rows, keyAt, keyEnd)) continue;
      if (type !== null && typeOfRecord(rows.subarray(valueAt, end)) !== type) continue;
      keys.bulkOf(rows, keyAt, keyEnd);
      found++;
    }
    return true;
  });
  return { keys: keys.bytes, found, examined, next };
}
