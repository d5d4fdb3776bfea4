// Where Redis keys are stored. docs/clients/redis.md has the bins.
import { isUtf8 } from 'node:buffer';
import { SetName } from '../../../proto/encoding/keys.js';

export const REDIS_NAMESPACE = 'redis';
/** The kind of its rows that are not records. */
const REDIS_ROW = 16;
/** What the keys of those rows begin with. docs/internals/encodings.md has the rest. */
export const ROWS = {
  LAST_ID: Buffer.of(REDIS_ROW, 0),
  NOTES: Buffer.of(REDIS_ROW, 1),
  STAGED: Buffer.of(REDIS_ROW, 2),
  LOCKS: Buffer.of(REDIS_ROW, 3),
  DRAFTS: Buffer.of(REDIS_ROW, 4),
  COMMITS: Buffer.of(REDIS_ROW, 5),
  JOURNALS: Buffer.of(REDIS_ROW, 6),
  MARKS: Buffer.of(REDIS_ROW, 7),
  EMPTIED: Buffer.of(REDIS_ROW, 8),
  ANSWERS: Buffer.of(REDIS_ROW, 9),
  FLOORS: Buffer.of(REDIS_ROW, 10),
} as const;

/** In the bin `layout` of every key that a command has written. */
export const REDIS_LAYOUT = 1;

/** One record for each key. */
export const REDIS_KEYS = new SetName(REDIS_NAMESPACE, 'keys');
/** The members of the collections. A key has the same digest here as in REDIS_KEYS. */
export const REDIS_MEMBERS = new SetName(REDIS_NAMESPACE, 'members', REDIS_KEYS.set);
export const MEMBERS_DEFINITION = { sortKey: { bin: 'at', type: 'bytes' } } as const;

/** The sort key of a member is its collection's id, one of these bytes, and a place. */
export const SECTION = { BY_HASH: 1, BY_SCORE: 2, BY_PLACE: 3 } as const;
export const ID_BYTES = 8;

/** For each type of collection: the command that adds to it, and the section that has each member once. */
export const COLLECTIONS = {
  hash: { adds: 'hset', section: SECTION.BY_HASH },
  set: { adds: 'sadd', section: SECTION.BY_HASH },
  zset: { adds: 'zadd', section: SECTION.BY_HASH },
  list: { adds: 'rpush', section: SECTION.BY_PLACE },
} as const;
export type CollectionType = keyof typeof COLLECTIONS;

/** A key cursor is a partition's number, a flag, and then this many bits of a digest. */
export const CURSOR_DIGEST_BITS = 38;

/** Text is stored as text, so that scans, filters and people can read it. */
export function storedForm(bytes: Buffer): string | Buffer {
  return isUtf8(bytes) ? bytes.toString() : bytes;
}

export function isCollectionType(type: unknown): type is CollectionType {
  return typeof type === 'string' && Object.hasOwn(COLLECTIONS, type);
}

/** Whether a record of REDIS_KEYS with these bins stands for members in REDIS_MEMBERS. */
export function isCollection({ layout, type }: { layout?: unknown; type?: unknown }): boolean {
  return (layout === REDIS_LAYOUT || layout === BigInt(REDIS_LAYOUT)) && isCollectionType(type);
}

/** The bytes by which commands name a record of REDIS_KEYS. Undefined if none can. */
export function redisNameOf(key: unknown): Buffer | undefined {
  if (typeof key === 'string') return Buffer.from(key);
  return key instanceof Uint8Array && !isUtf8(key) ? Buffer.from(key) : undefined;
}
