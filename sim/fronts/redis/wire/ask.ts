import { type ErrorCode, ShardlabError } from '../../../../proto/base/errors.js';
import { encode } from '../../../../proto/base/wire.js';
import { partitionOf } from '../../../../proto/encoding/keys.js';
import { redis as redisWire } from '../../../../proto/generated/redis-messages.js';
import type { Host } from '../../../../proto/host/host.js';
import type { CallOptions, Routing } from '../../../client/routing.js';
import { REDIS_KEYS, storedForm } from '../layout.js';
import { PIPELINE_COMMANDS } from './limits.js';

const QUOTA_RETRY_MS = 50;

export interface Asker {
  readonly client: { readonly routing: Pick<Routing, 'partitions' | 'route'> };
  readonly clock: Pick<Host, 'elapsed' | 'after'>;
}

export interface AskOptions extends CallOptions {
  readonly quotaMs?: number;
}

/** `ask`, as a gateway or a node has it. */
export type Ask = (
  partition: number,
  request: redisWire.Request.$Properties,
) => Promise<redisWire.Answer>;

/** Throws if the key is too long. */
export function partitionOfKey(key: Buffer, partitions: number): number {
  return partitionOf(REDIS_KEYS.digest(storedForm(key)), partitions);
}

/** Takes a request to a partition. Redis users expect no quota, so it slows to theirs for `quotaMs`. */
export async function ask(
  { client, clock }: Asker,
  partition: number,
  request: redisWire.Request.$Properties,
  { quotaMs = Infinity, ...options }: AskOptions = {},
): Promise<redisWire.Answer> {
  const body = encode(redisWire.Request, request);
  const extension = { name: 'redis', body, writes: request.writes };
  const deadline = clock.elapsed() + quotaMs;
  for (;;) {
    try {
      const { row } = await client.routing.route({ partition, extension }, options);
      // A small part of a node's message would keep all of it in memory.
      const isPart = row.buffer.byteLength > 2 * row.length + Buffer.poolSize;
      return redisWire.Answer.decode(isPart ? Buffer.from(row) : row);
    } catch (error) {
      if (!hasCode(error, 'QUOTA_EXCEEDED') || clock.elapsed() >= deadline) throw error;
    }
    await new Promise<void>((resolve) => clock.after(QUOTA_RETRY_MS, resolve));
  }
}

export async function askKey(
  asker: Asker,
  request: redisWire.Request.$Properties & { key: Buffer },
  options: CallOptions,
): Promise<redisWire.Answer> {
  return ask(
    asker,
    partitionOfKey(request.key, await asker.client.routing.partitions()),
    request,
    options,
  );
}

/** Resolves once this journal, and the earlier ones of its gateway, are finished or lost. */
export async function awaitJournal(ask: Ask, awaited: redisWire.Mark.$Properties): Promise<void> {
  if (!awaited.journal) return;
  await ask(awaited.home ?? 0, { awaited }).catch((error) => {
    if (!hasCode(error, 'PARTITION_LOST')) throw error;
  });
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof ShardlabError && codes.includes(error.code);
}

/** A `catch` for work that somebody else will finish if it fails. Rethrows a bug. */
export function leaveToOthers(error: unknown): void {
  if (!(error instanceof ShardlabError)) throw error;
}

/** Works on a pipeline's worth of items at a time. After a failure it waits for those under way. */
export async function sideBySide<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  for (let first = 0; first < items.length; first += PIPELINE_COMMANDS) {
    const some = items.slice(first, first + PIPELINE_COMMANDS);
    for (const outcome of await Promise.allSettled(some.map((item) => work(item))))
      if (outcome.status === 'rejected') throw outcome.reason;
  }
}
