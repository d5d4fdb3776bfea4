import { MAX_REMOVED_MEMBERS } from '../../wire/limits.js';
import { CannotRun, integerOf, RedisError } from '../../wire/words.js';
import type { CollectionHead } from '../head.js';
import type { StoredKey } from '../stored-key.js';

/** A member after a wide gap between hashes is met more often. Stepping on evens that out. */
const STEPS = 32;

/** Negative if members may repeat. */
export function drawCountOf(word: Buffer): number {
  const count = integerOf(word);
  if (count > -(2n ** 63n)) return Number(count);
  throw new RedisError(
    `ERR value is out of range, value must between ${1n - 2n ** 63n} and ${2n ** 63n - 1n}`,
  );
}

/** The records of `count` members, or of all if there are fewer. With a negative count they may repeat. */
export function drawMembers(
  key: StoredKey,
  head: CollectionHead,
  count: number,
  random: () => number,
): Buffer[] {
  const wanted = count < 0 && head.size > 0 ? -count : Math.max(0, Math.min(count, head.size));
  if (wanted > MAX_REMOVED_MEMBERS)
    throw new CannotRun(`ERR draw at most ${MAX_REMOVED_MEMBERS} members at once`);
  if (wanted === 0) return [];
  const members = key.members(head);
  const below = (end: number): number => Math.floor(random() * end);
  key.examined += wanted;
  if (head.size <= 2 * STEPS * wanted) {
    const all: Buffer[] = [];
    members.read({}, (record) => all.push(record) > 0);
    return Array.from({ length: wanted }, () => {
      const at = below(all.length);
      const record = all[at];
      if (count > 0) all.copyWithin(at, -1).pop();
      return record;
    });
  }
  const drawn = new Map<string | number, Buffer>();
  while (drawn.size < wanted) {
    const from = Buffer.from(Array.from({ length: 6 }, () => below(256)));
    let steps = below(STEPS);
    const take = (record: Buffer, rowKey: Buffer): boolean => {
      if (steps-- === 0) drawn.set(count > 0 ? rowKey.toString('latin1') : drawn.size, record);
      return steps >= 0;
    };
    members.read({ from }, take);
    if (steps >= 0) members.read({}, take);
    if (steps >= 0) throw new CannotRun('ERR this key has lost members. Delete it');
  }
  return [...drawn.values()];
}
