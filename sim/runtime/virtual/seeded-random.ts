import { createHash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/**
 * Uniform numbers in [0, 1). Each `purpose` has its own sequence, so that one more draw here
 * changes none there. The seed is hashed because neighbouring seeds start with neighbouring values.
 */
export function seededRandom(seed: number, purpose: string): () => number {
  const digest = createHash('sha256').update(`${seed} ${purpose}`).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32LE(at)));
  return () => uniformFloat64(generator);
}

export function pick<Item>(random: () => number, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}
