import { ShardlabError } from '../../../../proto/base/errors.js';
import { encode, wire } from '../../../../proto/base/wire.js';
import { partitionOf } from '../../../../proto/encoding/keys.js';
import type { Host } from '../../../../proto/host/host.js';
import type { CallOptions, Client } from '../../../client/client.js';
import { REDIS_KEYS, storedForm } from '../layout.js';

const QUOTA_RETRY_MS = 50;

export interface Asker {
  readonly client: Pick<Client, 'partitions' | 'route'>;
  readonly clock: Pick<Host, 'elapsed' | 'after'>;
}

/** Throws if the key is too long. */
export function partitionOfKey(key: Buffer, partitions: number): number {
  return partitionOf(REDIS_KEYS.digest(storedForm(key)), partitions);
}

/** Takes a request to a partition. Redis users expect no quota, so it slows to theirs for `quotaMs`. */
export async function ask(
  { client, clock }: Asker,
  partition: number,
  request: wire.RedisRequest.$Properties,
  { quotaMs = Infinity, ...options }: CallOptions & { readonly quotaMs?: number },
): Promise<wire.RedisAnswer> {
  const body = encode(wire.RedisRequest, request);
  const extension = { name: 'redis', body, writes: request.writes };
  const deadline = clock.elapsed() + quotaMs;
  for (;;) {
    try {
      const { row } = await client.route({ partition, extension }, options);
      // A small part of a node's message would keep all of it in memory.
      const isPart = row.buffer.byteLength > 2 * row.length + Buffer.poolSize;
      return wire.RedisAnswer.decode(isPart ? Buffer.from(row) : row);
    } catch (error) {
      const isOverQuota = error instanceof ShardlabError && error.code === 'QUOTA_EXCEEDED';
      if (!isOverQuota || clock.elapsed() >= deadline) throw error;
    }
    await new Promise<void>((resolve) => clock.after(QUOTA_RETRY_MS, resolve));
  }
}

export async function askKey(
  asker: Asker,
  request: wire.RedisRequest.$Properties & { key: Buffer },
  options: CallOptions,
): Promise<wire.RedisAnswer> {
  return ask(asker, partitionOfKey(request.key, await asker.client.partitions()), request, options);
}
