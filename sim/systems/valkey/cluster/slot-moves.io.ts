// The two ways in which slots move.
import { setTimeout } from 'node:timers/promises';
import type { ChainableCommander, Redis } from 'ioredis';
import { HOST } from './server-process.io.js';

const ALL_KEYS = 2 ** 30;
const POLL_MS = 5;

export interface Primary {
  readonly id: string;
  readonly redis: Redis;
  /** Further connections, over which the commands for many slots are spread. */
  readonly lanes?: readonly Redis[];
}

export interface SlotMove {
  readonly source: Primary;
  readonly target: Primary;
  /** In ascending order. */
  readonly slots: readonly number[];
}

/** Where the source reaches the target, and how long it waits for it, serving nobody meanwhile. */
export interface KeyRoute {
  readonly port: number;
  readonly timeoutMs: number;
}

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

/** The owners once each shard has passed this share of its slots to each of their takers. */
export function partWay(
  owners: readonly number[],
  next: readonly number[],
  share: number,
): number[] {
  const moveOf = (slot: number): string => `${owners[slot]} ${next[slot]}`;
  const left = new Map<string, number>();
  for (const slot of owners.keys()) left.set(moveOf(slot), (left.get(moveOf(slot)) ?? 0) + share);
  return owners.map((owner, slot) => {
    const slots = left.get(moveOf(slot)) as number;
    left.set(moveOf(slot), slots - 1);
    return slots > 0 ? next[slot] : owner;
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
export async function migrateSlots({ source, target, slots }: SlotMove): Promise<void> {
  const ranges = slots.flatMap((slot, at) => [
    ...(slots[at - 1] === slot - 1 ? [] : [slot]),
    ...(slots[at + 1] === slot + 1 ? [] : [slot]),
  ]);
  const field = (job: string[], name: string): string => job[job.indexOf(name) + 1];
  const list = () => source.redis.call('CLUSTER', 'GETSLOTMIGRATIONS') as Promise<string[][]>;
  const earlier = new Set((await list()).map((job) => field(job, 'name')));
  await source.redis.call('CLUSTER', 'MIGRATESLOTS', 'SLOTSRANGE', ...ranges, 'NODE', target.id);
  for (let waitMs = POLL_MS; ; waitMs = Math.min(waitMs + 1, 10 * POLL_MS)) {
    const jobs = (await list()).filter((job) => !earlier.has(field(job, 'name')));
    const failed = jobs.find((job) => ['failed', 'cancelled'].includes(field(job, 'state')));
    if (failed) throw new Error(`MIGRATESLOTS failed: ${field(failed, 'message')}`);
    if (jobs.every((job) => field(job, 'state') === 'success')) return;
    await setTimeout(waitMs);
  }
}

/** Key by key, with each step pipelined over many slots. It takes up a move that broke off. */
export async function migrateKeys(
  move: SlotMove,
  route: KeyRoute,
  others: readonly Primary[],
  slotsARound = 64,
): Promise<void> {
  for (let at = 0; at < move.slots.length; at += slotsARound) {
    const round = { ...move, slots: move.slots.slice(at, at + slotsARound) };
    await sendKeys(round, route, await openSlots(round));
    const handOver = (primary: Primary): Promise<unknown> =>
      forEachSlot(primary, round.slots, 'SETSLOT', 'NODE', move.target.id);
    await handOver(move.target);
    await Promise.all([move.source, ...others].map(handOver));
  }
}

/** From now on the source answers ASK for a key that it lacks. Resolves to its keys of each slot. */
export async function openSlots({ source, target, slots }: SlotMove): Promise<Buffer[][]> {
  await forEachSlot(target, slots, 'SETSLOT', 'IMPORTING', source.id);
  await forEachSlot(source, slots, 'SETSLOT', 'MIGRATING', target.id);
  return (await forEachSlot(source, slots, 'GETKEYSINSLOT', ALL_KEYS)) as Buffer[][];
}

export async function sendKeys(
  { source }: SlotMove,
  { port, timeoutMs }: KeyRoute,
  keysBySlot: readonly Buffer[][],
): Promise<void> {
  // After a timeout a key may be on both, and the source's is the one that clients have used.
  const head = [HOST, port, '', 0, timeoutMs, 'REPLACE', 'KEYS'];
  const pipeline = source.redis.pipeline();
  for (const keys of keysBySlot) if (keys.length > 0) pipeline.call('MIGRATE', [...head, ...keys]);
  await repliesOf(pipeline);
}

/** The replies are in the order of the slots. */
export async function forEachSlot(
  { redis, lanes = [redis] }: Primary,
  slots: readonly number[],
  command: string,
  ...words: (string | number)[]
): Promise<unknown[]> {
  const each = Math.ceil(slots.length / lanes.length);
  const replies = lanes.map((lane, place) => {
    const pipeline = lane.pipeline();
    for (const slot of slots.slice(place * each, (place + 1) * each))
      pipeline.callBuffer('CLUSTER', command, slot, ...words);
    return repliesOf(pipeline);
  });
  // No command may still be on its way when a failed step is tried again.
  await Promise.allSettled(replies);
  return (await Promise.all(replies)).flat();
}
