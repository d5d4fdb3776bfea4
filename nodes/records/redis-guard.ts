// A Redis collection is a record in redis.keys and many in redis.members, which only Redis commands
// keep in step. So puts, operations, jobs and Lua may replace, expire or delete a collection's key,
// and are refused whatever else would change it.
import { isDeepStrictEqual } from 'node:util';
import { valueBinReader } from '../../proto/encoding/row-bins.js';
import { ROW_HEADER_BYTES, rowValue } from '../../proto/encoding/rows.js';
import {
  breaksCollections,
  isCollection,
  REDIS_KEYS,
  REDIS_MEMBERS,
} from '../../proto/redis/layout.js';

const HEAD_BINS = ['layout', 'type', 'id', 'size', 'first'].map(valueBinReader);
const [layoutBin, typeBin] = HEAD_BINS;

/** Whether the row key that begins at `at` is a member's. */
export function isMember(bytes: Buffer, at: number): boolean {
  return beginsWith(bytes, at, REDIS_MEMBERS.prefix);
}

export function checkNotMember(bytes: Buffer, at: number): void {
  if (isMember(bytes, at)) throw breaksCollections();
}

export function checkRedisPut(rows: Buffer, at: number): void {
  const isKey = beginsWith(rows, at + ROW_HEADER_BYTES, REDIS_KEYS.prefix);
  if (isKey && isHead(rowValue(rows, at))) throw breaksCollections();
}

/** For a record that is changed in place. */
export function checkRedisChange(key: Buffer, value: Buffer, old: Buffer | undefined): void {
  if (!beginsWith(key, 0, REDIS_KEYS.prefix) || !(isHead(value) || (old && isHead(old)))) return;
  if (!old || HEAD_BINS.some((binOf) => !isDeepStrictEqual(binOf(value), binOf(old))))
    throw breaksCollections();
}

function isHead(value: Buffer): boolean {
  return isCollection({ layout: layoutBin(value), type: typeBin(value) });
}

/** It runs for every record that is written, and mostly ends at the second byte. */
function beginsWith(bytes: Buffer, at: number, prefix: Buffer): boolean {
  for (let i = 0; i < prefix.length; i++) if (bytes[at + i] !== prefix[i]) return false;
  return true;
}
