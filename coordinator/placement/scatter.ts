/** A fixed number in [0, 1) that looks unrelated to its arguments. */
export function scatter(partition: number, node: number): number {
  const mixed = Math.imul(partition + 1, 0x9e3779b1) ^ Math.imul(node + 1, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

/**
 * The node with the lowest score. Ties are broken differently for each partition, so that a node
 * shares its partitions with all the others, and they share the load when it fails.
 */
export function least(among: number[], partition: number, score: (node: number) => number): number {
  const rank = (node: number): number => score(node) + scatter(partition, node);
  return among.reduce((best, node) => (rank(node) < rank(best) ? node : best));
}
