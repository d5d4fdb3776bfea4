import { seededRandom } from './seeded-random.js';

/** A lowered limit is at most this share of the usual one, and at most a few rows. */
const LARGEST_SHARE = 1 / 64;
const LARGEST = 2048;
/** The others stay as they are, since one small limit can keep the data from reaching the next. */
const LOWERED_SHARE = 0.5;

/** `Host.tune` for every process of one run. A limit's value depends on the seed and its name alone. */
export function smallLimits(seed: number): (name: string, usual: number) => number {
  const drawn = new Map<string, number>();
  return (name, usual) => {
    let value = drawn.get(name);
    if (value === undefined) {
      const random = seededRandom(seed, `limit ${name}`);
      const largest = Math.max(1, Math.min(LARGEST, usual * LARGEST_SHARE));
      value = random() < LOWERED_SHARE ? Math.round(largest ** Math.sqrt(random())) : usual;
      drawn.set(name, value);
    }
    return value;
  };
}
