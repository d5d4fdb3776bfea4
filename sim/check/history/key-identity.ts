import { Digest, type Key } from '../../../proto/encoding/keys.js';
import { encodeSortKey, type SortKey } from '../../../proto/encoding/sort-keys.js';
import { narrowInteger } from '../../../proto/encoding/values.js';

/** A key as a `Map` can hold it: equal exactly when the cluster takes two keys for the same. */
export type KeyIdentity = string | number | bigint;

export function keyIdentity(key: Key): KeyIdentity {
  if (typeof key === 'number') return key;
  if (typeof key === 'bigint') return narrowInteger(key);
  if (key instanceof Digest) return `d${key.digest}`;
  return typeof key === 'string' ? `s${key}` : `b${Buffer.from(key).toString('latin1')}`;
}

/** In a set with a sort key, it takes both to tell records apart. */
export function recordIdentity(key: Key, sortKey: SortKey | undefined): KeyIdentity {
  if (sortKey === undefined) return keyIdentity(key);
  return `p${encodeSortKey(sortKey).toString('hex')} ${keyIdentity(key)}`;
}
