import { ShardlabError } from '../../../proto/base/errors.js';
import { wire } from '../../../proto/base/wire.js';
import { partitionOf } from '../../../proto/encoding/keys.js';
import { REDIS_KEYS, storedForm } from '../../../proto/redis/layout.js';
import type { CallOptions } from '../../client/client.js';
import type { BackupContext } from './surroundings.js';

const QUOTA_REST_MS = 100;

/** The bytes by which commands name a record of redis.keys. Undefined if none can. */
export function redisNameOf(key: unknown): Buffer | undefined {
  if (typeof key === 'string') return Buffer.from(key);
  const bytes = key instanceof Uint8Array ? Buffer.from(key) : undefined;
  return bytes && typeof storedForm(bytes) !== 'string' ? bytes : undefined;
}

/** Takes a request to its key's partition. It slows to the user's quota, and does not fail there. */
export async function askKey(
  { client, clock }: Omit<BackupContext, 'folder'>,
  redis: wire.RedisRequest.$Properties & { key: Buffer },
  options: CallOptions,
  payloadBytes = 0,
): Promise<wire.RedisAnswer> {
  const digest = REDIS_KEYS.digest(storedForm(redis.key));
  const partition = partitionOf(digest, await client.partitions());
  for (;;) {
    try {
      const { row } = await client.route({ partition, redis, payloadBytes }, options);
      return wire.RedisAnswer.decode(row);
    } catch (error) {
      if (!(error instanceof ShardlabError) || error.code !== 'QUOTA_EXCEEDED') throw error;
    }
    await new Promise<void>((resolve) => clock.after(QUOTA_REST_MS, resolve));
  }
}
