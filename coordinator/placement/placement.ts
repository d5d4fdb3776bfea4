import { least, scatter } from './scatter.js';
import { placeCopiesInZones } from './zone-placement.js';

/**
 * Decides where partitions belong. Copies and primaries are each balanced to within one per
 * node, as far as zones allow. Few copies move, and the same input always gives the same result.
 *
 * @param holders For each partition, the nodes that hold it now, its primary first.
 * @param nodes The nodes that may hold partitions.
 * @param zones Each node's zone. A node that has none is a zone by itself.
 * @returns For each partition, the nodes that should hold it, its primary first.
 */
export function place(
  holders: readonly (readonly string[])[],
  nodes: readonly string[],
  replicas: number,
  zones: readonly (string | undefined)[] = [],
): string[][] {
  if (nodes.length === 0) return holders.map(() => []);
  const indexOf = new Map(nodes.map((node, index) => [node, index]));
  // Every move waits for this, and `flatMap` and a Set for each partition would double its time.
  const held = holders.map((names) =>
    names
      .filter((name, rank) => indexOf.has(name) && names.indexOf(name) === rank)
      .map((name) => indexOf.get(name) as number),
  );
  const count = Math.min(replicas, nodes.length);
  const keys = nodes.map((_, node) => zones[node] ?? node);
  const distinct = [...new Set(keys)];
  const copies =
    distinct.length === 1 || distinct.length === nodes.length
      ? placeCopies(held, nodes.length, count)
      : placeCopiesInZones(
          held,
          keys.map((key) => distinct.indexOf(key)),
          count,
        );
  const primaries = placePrimaries(copies, nodes.length);
  return copies.map((members, partition) => {
    const primary = primaries[partition];
    return [primary, ...members.filter((node) => node !== primary)].map((node) => nodes[node]);
  });
}

function placeCopies(held: number[][], nodeCount: number, replicas: number): number[][] {
  const copies = held.map((members) => [...members]);
  const nodes = Array.from({ length: nodeCount }, (_, node) => node);
  const excess = excessOver(copies, nodeCount, copies.length * replicas);
  const swap = (partition: number, from: number | undefined, to: number | undefined): void => {
    copies[partition] = copies[partition].filter((node) => node !== from).concat(to ?? []);
    if (from !== undefined) excess[from]--;
    if (to !== undefined) excess[to]++;
  };
  const lacking = (partition: number): number[] =>
    nodes.filter((node) => !copies[partition].includes(node));

  for (let p = 0; p < copies.length; p++) {
    while (copies[p].length > replicas)
      swap(
        p,
        least(copies[p], p, (node) => -excess[node]),
        undefined,
      );
  }
  for (let p = 0; p < copies.length; p++) {
    while (copies[p].length < replicas)
      swap(
        p,
        undefined,
        least(lacking(p), p, (node) => excess[node]),
      );
  }
  // What is still uneven is mended by moves, the cheapest kind first: of a copy that has yet to
  // be made, then of one copy in a partition that is otherwise still, then of any.
  const isNew = (p: number, node: number): boolean => !held[p].includes(node);
  const passes = [isNew, (p: number) => !copies[p].some((node) => isNew(p, node)), () => true];
  // In ascending order, every newcomer would take the same first partitions.
  const ranks = copies.map((_, p) => scatter(p, nodeCount));
  const order = [...copies.keys()].sort((a, b) => ranks[a] - ranks[b]);
  for (let pass = 0; excess.some((count) => count > 0); pass++) {
    const mayMove = passes[Math.min(pass, passes.length - 1)];
    for (const p of order) {
      const givers = copies[p].filter((node) => excess[node] > 0 && mayMove(p, node));
      const takers = givers.length > 0 ? lacking(p).filter((node) => excess[node] < 0) : [];
      if (takers.length === 0) continue;
      swap(
        p,
        least(givers, p, (node) => -excess[node]),
        least(takers, p, (node) => excess[node]),
      );
    }
  }
  return copies;
}

/** Keeps each partition's first member as its primary, but for the fewest changes that balance them. */
function placePrimaries(copies: number[][], nodeCount: number): number[] {
  const primaries = copies.map(([first]) => first);
  const led = Array.from({ length: nodeCount }, () => new Set<number>());
  for (const [partition, node] of primaries.entries()) led[node].add(partition);

  /** Passes one primary along the shortest chain from a node above `level` to one below it. */
  const shift = (level: number): boolean => {
    const reachedBy = new Map<number, number | undefined>();
    for (const [node, { size }] of led.entries()) if (size > level) reachedBy.set(node, undefined);
    for (const node of reachedBy.keys()) {
      for (const partition of led[node]) {
        for (const next of copies[partition]) {
          if (reachedBy.has(next)) continue;
          reachedBy.set(next, partition);
          if (led[next].size >= level) continue;
          for (let to = next, p = reachedBy.get(to); p !== undefined; p = reachedBy.get(to)) {
            const from = primaries[p];
            led[from].delete(p);
            led[to].add(p);
            primaries[p] = to;
            to = from;
          }
          return true;
        }
      }
    }
    return false;
  };
  for (const round of [Math.floor, Math.ceil]) {
    while (shift(round(copies.length / nodeCount)));
  }
  return primaries;
}

/** How far each node is above its share of `total`. The odd ones go to those who have most. */
function excessOver(copies: number[][], nodeCount: number, total: number): number[] {
  const excess = new Array<number>(nodeCount).fill(0);
  for (const members of copies) for (const node of members) excess[node]++;
  const fullestFirst = [...excess.keys()].sort((a, b) => excess[b] - excess[a]);
  for (const [rank, node] of fullestFirst.entries()) {
    excess[node] -= Math.floor(total / nodeCount) + (rank < total % nodeCount ? 1 : 0);
  }
  return excess;
}
