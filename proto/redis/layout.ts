// Where Redis keys are stored. docs/redis.md has the bins.
import { isUtf8 } from 'node:buffer';
import { REDIS_NAMESPACE, SetName } from '../encoding/keys.js';

/** In the bin `layout` of every key that a command has written. */
export const REDIS_LAYOUT = 1;

/** One record for each key. */
export const REDIS_KEYS = new SetName(REDIS_NAMESPACE, 'keys');
/** The members of the collections. A key has the same digest here as in REDIS_KEYS. */
export const REDIS_MEMBERS = new SetName(REDIS_NAMESPACE, 'members');
export const MEMBERS_DEFINITION = { sortKey: { bin: 'at', type: 'bytes' } } as const;

/** A key cursor is a partition's number, a flag, and then this many bits of a digest. */
export const CURSOR_DIGEST_BITS = 38;

/** Text is stored as text, so that scans, filters and people can read it. */
export function storedForm(bytes: Buffer): string | Buffer {
  return isUtf8(bytes) ? bytes.toString() : bytes;
}
