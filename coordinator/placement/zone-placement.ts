import { invariant } from '../../proto/base/errors.js';
import { least, scatter } from './scatter.js';
import { ZoneSpread } from './zone-spread.js';

/** Each partition's nodes, spread over zones first, and balanced as far as that allows. */
export function placeCopiesInZones(
  held: readonly number[][],
  zoneOf: readonly number[],
  replicas: number,
): number[][] {
  const spread = new ZoneSpread(zoneOf, replicas);
  const nodes = [...zoneOf.keys()];
  const holdings = nodes.map(() => 0);
  for (const node of held.flat()) holdings[node]++;
  const excess = spread.shares(held.length, holdings).map((share, node) => holdings[node] - share);
  // In ascending order, every newcomer would take the same first partitions.
  const order = [...held.keys()].sort(
    (a, b) => scatter(a, nodes.length) - scatter(b, nodes.length),
  );

  const copies = held.map((members, p) => {
    const kept: number[] = [];
    for (const node of members.toSorted((a, b) => excess[a] - excess[b])) {
      if (kept.length < replicas && spread.admits(kept, node)) kept.push(node);
      else excess[node]--;
    }
    return held[p].filter((node) => kept.includes(node));
  });
  for (const p of order) {
    while (copies[p].length < replicas) {
      const admitted = nodes.filter((node) => spread.admits(copies[p], node));
      const taker = least(admitted, p, (node) => excess[node]);
      copies[p].push(taker);
      excess[taker]++;
    }
  }

  const move = (p: number, from: number, to: number): void => {
    copies[p] = copies[p].filter((node) => node !== from).concat(to);
    excess[from]--;
    excess[to]++;
  };
  // The cheapest moves first, as without zones.
  const isNew = (p: number, node: number): boolean => !held[p].includes(node);
  for (const mayMove of [isNew, (p: number) => !copies[p].some((n) => isNew(p, n)), () => true]) {
    for (const p of order) {
      const givers = copies[p].filter((node) => excess[node] > 0 && mayMove(p, node));
      for (const from of givers.sort((a, b) => excess[b] - excess[a])) {
        const takers = nodes.filter(
          (to) => excess[to] < 0 && spread.allowsMove(copies[p], from, to),
        );
        if (takers.length === 0) continue;
        move(
          p,
          from,
          least(takers, p, (node) => excess[node]),
        );
        break;
      }
    }
  }

  /** The fewest nodes through which a copy can be passed from one with too many to one with too few. */
  const shortestChain = (): number[] => {
    const chains = new Map(nodes.filter((node) => excess[node] > 0).map((node) => [node, [node]]));
    for (const [from, chain] of chains) {
      const own = copies.filter((members) => members.includes(from));
      for (const to of nodes) {
        if (chains.has(to) || !own.some((members) => spread.allowsMove(members, from, to)))
          continue;
        if (excess[to] < 0) return [...chain, to];
        chains.set(to, [...chain, to]);
      }
    }
    invariant(false, "the nodes' shares can be reached");
  };
  while (excess.some((count) => count > 0)) {
    const chain = shortestChain();
    const steps = chain.slice(1).map((to, index) => ({ from: chain[index], to, at: 0 }));
    const take = (step: (typeof steps)[number]): boolean => {
      const { from, to } = step;
      while (step.at < order.length && !spread.allowsMove(copies[order[step.at]], from, to))
        step.at++;
      if (step.at < order.length) move(order[step.at], from, to);
      return step.at < order.length;
    };
    while (excess[chain[0]] > 0 && excess[chain[steps.length]] < 0 && steps.every(take));
  }
  return copies;
}
