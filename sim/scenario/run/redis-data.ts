// A scenario's `data` for the set redis.keys.

import { badInput } from '../../../proto/base/errors.js';
import { type Key, SetName } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { Host } from '../../../proto/host/host.js';
import { REDIS_KEYS, storedForm } from '../../../proto/redis/layout.js';
import { RedisError } from '../../../proto/redis/words.js';
import type { Client } from '../../client/client.js';
import { LocalClient } from '../../fronts/redis/server/local-client.js';
import { Gateway } from '../../fronts/redis/server/session.js';

export const REDIS_TYPES = ['string', 'hash', 'set', 'zset', 'list'] as const;
export const DEFAULT_MEMBERS = 10;
const KEYS_AT_ONCE = 256;

export interface Collections {
  readonly type: Exclude<(typeof REDIS_TYPES)[number], 'string'>;
  readonly members: number;
}

type Records = readonly { readonly key: Key; readonly bins: Bins }[];

export function isRedisSet(set: string): boolean {
  return String(SetName.parse(set)) === String(REDIS_KEYS);
}

/** A Redis client can only name a key by its bytes, so 7 becomes "7". */
export function redisKeyOf(key: Key): Key {
  return key instanceof Uint8Array ? storedForm(Buffer.from(key)) : String(key);
}

/** Makes each key a collection, with one command. Resolves to the keys' records. */
export async function seedCollections(
  host: Host,
  client: Client,
  records: Records,
  { type, members }: Collections,
): Promise<Records> {
  const redis = new LocalClient(new Gateway(host, () => client));
  const command = { hash: 'HSET', set: 'SADD', zset: 'ZADD', list: 'RPUSH' }[type];
  const words = Array.from({ length: members }, (_, i) => {
    if (type === 'hash') return [`member:${i}`, i];
    return type === 'zset' ? [i, `member:${i}`] : [`member:${i}`];
  }).flat();
  const seed = async ({ key }: Records[number]): Promise<Records[number]> => {
    await redis.call(command, String(key), ...words).catch((error) => {
      throw error instanceof RedisError ? badInput(`Cannot seed ${key}: ${error.message}`) : error;
    });
    return { key, bins: (await client.get(String(REDIS_KEYS), key))?.bins ?? {} };
  };
  const seeded: Records[number][] = [];
  for (let first = 0; first < records.length; first += KEYS_AT_ONCE)
    seeded.push(...(await Promise.all(records.slice(first, first + KEYS_AT_ONCE).map(seed))));
  return seeded;
}
