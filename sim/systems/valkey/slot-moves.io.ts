// The two ways in which a peer moves slots.
import type { ChainableCommander } from 'ioredis';
import { ShardlabError } from '../../../proto/base/errors.js';
import { HOST, type PeerServer, untilAll } from './server.io.js';

const SLOTS_A_ROUND = 64;
const MIGRATE_TIMEOUT_MS = 60_000;
const ALL_KEYS = 2 ** 30;

interface SlotMove {
  readonly source: PeerServer;
  readonly target: PeerServer;
  /** In ascending order. */
  readonly slots: readonly number[];
}

export type MoveSlots = (move: SlotMove, primaries: readonly PeerServer[]) => Promise<void>;

/** The owners that spread the slots evenly over the first `shards`, with the fewest changes. */
export function rebalanced(owners: readonly number[], shards: number): number[] {
  const room = Array.from({ length: shards }, (_, shard) =>
    Math.floor((owners.length + shard) / shards),
  );
  const kept = owners.map((owner) => (room[owner] > 0 ? room[owner]-- : 0));
  return owners.map((owner, slot) => {
    if (kept[slot]) return owner;
    const taker = room.findIndex((left) => left > 0);
    room[taker]--;
    return taker;
  });
}

/** A pipeline's replies. Throws its first error. */
export async function repliesOf(pipeline: ChainableCommander): Promise<unknown[]> {
  return ((await pipeline.exec()) ?? []).map(([error, reply]) => {
    if (error) throw error;
    return reply;
  });
}

/** Valkey 9's atomic migration: a snapshot of the slots, then their changes. */
export const migrateSlots: MoveSlots = async ({ source, target, slots }) => {
  const ranges = slots.flatMap((slot, at) => [
    ...(slots[at - 1] === slot - 1 ? [] : [slot]),
    ...(slots[at + 1] === slot + 1 ? [] : [slot]),
  ]);
  await source.cluster('MIGRATESLOTS', 'SLOTSRANGE', ...ranges, 'NODE', target.id);
  await untilAll([source], 'slot migration', async () => {
    const jobs = (await source.cluster('GETSLOTMIGRATIONS')) as string[][];
    const field = (job: string[], name: string): string => job[job.indexOf(name) + 1];
    const failed = jobs.find((job) => ['failed', 'cancelled'].includes(field(job, 'state')));
    if (failed)
      throw new ShardlabError('INTERNAL', `MIGRATESLOTS failed: ${field(failed, 'message')}`);
    return jobs.every((job) => field(job, 'state') === 'success');
  });
};

/** Key by key, with each step pipelined over many slots. */
export const migrateKeys: MoveSlots = async ({ source, target, slots }, primaries) => {
  for (let at = 0; at < slots.length; at += SLOTS_A_ROUND) {
    const round = slots.slice(at, at + SLOTS_A_ROUND);
    const forEachSlot = (
      server: PeerServer,
      command: string,
      ...words: (string | number)[]
    ): Promise<unknown[]> =>
      repliesOf(server.redis.pipeline(round.map((slot) => ['cluster', command, slot, ...words])));
    await forEachSlot(target, 'SETSLOT', 'IMPORTING', source.id);
    await forEachSlot(source, 'SETSLOT', 'MIGRATING', target.id);
    const keys = (await forEachSlot(source, 'GETKEYSINSLOT', ALL_KEYS)) as string[][];
    const head = ['migrate', HOST, target.port, '', 0, MIGRATE_TIMEOUT_MS, 'KEYS'];
    const filled = keys.filter(({ length }) => length > 0);
    await repliesOf(source.redis.pipeline(filled.map((inSlot) => [...head, ...inSlot])));
    await forEachSlot(target, 'SETSLOT', 'NODE', target.id);
    const others = primaries.filter((primary) => primary !== target);
    await Promise.all(others.map((other) => forEachSlot(other, 'SETSLOT', 'NODE', target.id)));
  }
};
