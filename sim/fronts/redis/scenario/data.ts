// A scenario's `data` for the set redis.keys.

import { z } from 'zod';
import { badInput } from '../../../../proto/base/errors.js';
import { SetName } from '../../../../proto/encoding/keys.js';
import type { Client } from '../../../client/client.js';
import type { FrontData } from '../../../scenario/front-parts.js';
import { libraryOf } from '../../../scenario/run/run-context.js';
import type { DataRecord } from '../../../systems/system.js';
import { REDIS_KEYS, storedForm } from '../layout.js';
import { RedisError } from '../wire/words.js';
import { RedisClient } from './client.js';

const REDIS_TYPES = ['string', 'hash', 'set', 'zset', 'list'] as const;
const DEFAULT_MEMBERS = 10;
const KEYS_AT_ONCE = 256;

interface Collections {
  readonly type: Exclude<(typeof REDIS_TYPES)[number], 'string'>;
  readonly members: number;
}

type Records = readonly DataRecord[];

export function isRedisSet(set: string): boolean {
  return String(SetName.parse(set)) === String(REDIS_KEYS);
}

const fields = {
  prefix: z
    .string()
    .max(1000)
    .optional()
    .describe('In redis.keys: a key is this and a number. Default "key:".'),
  type: z
    .enum(REDIS_TYPES)
    .optional()
    .describe('In redis.keys: the type of the keys. Default string.'),
  members: z.int().min(1).max(10_000).optional().describe('Of each collection. Default 10.'),
};

export type KeyFields = z.output<z.ZodObject<typeof fields>>;

export const data = {
  fields,
  holds: ({ set }) => isRedisSet(set),
  problem({ set, file, prefix, type, members }) {
    if ((prefix ?? type ?? members) !== undefined && (!isRedisSet(set) || file !== undefined))
      return {
        message: '"prefix", "type" and "members" are for generated keys of the set redis.keys.',
      };
    if (members !== undefined && (type ?? 'string') === 'string')
      return { field: 'members', message: 'A string has no members. Give a "type".' };
    return undefined;
  },
  sizeOf: ({ type = 'string', members = DEFAULT_MEMBERS }) => (type === 'string' ? 1 : 1 + members),
  generate: ({ prefix = 'key:' }, id) => ({ key: `${prefix}${id}`, bins: { value: String(id) } }),
  // A Redis client can only name a key by its bytes, so 7 becomes "7".
  keyOf: (key) => (key instanceof Uint8Array ? storedForm(Buffer.from(key)) : String(key)),
  async seed({ type = 'string', members = DEFAULT_MEMBERS }, records, deployment) {
    const { inspector, frontAddress, token } = libraryOf(deployment, 'The set redis.keys');
    if (type === 'string') return undefined;
    const redis = new RedisClient(deployment.host, frontAddress('redis'), token);
    return seedCollections(redis, inspector, records, { type, members }).finally(() =>
      redis.close(),
    );
  },
} satisfies FrontData<KeyFields>;

/** Makes each key a collection, with one command. Resolves to the keys' records. */
async function seedCollections(
  redis: RedisClient,
  client: Client,
  records: Records,
  { type, members }: Collections,
): Promise<Records> {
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
