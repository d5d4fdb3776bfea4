/** Shard 2 has the nodes n2, n2b, n2c and so on. n2 is its first primary. */
export function nodeNames(shard: number, replicas: number): string[] {
  return Array.from(
    { length: replicas },
    (_, copy) => `n${shard}${copy > 0 ? 'abcdefg'[copy] : ''}`,
  );
}

export function shardOf(node: string): number {
  return Number.parseInt(node.slice(1), 10);
}
