// How servers become shards of one cluster.

import { SLOTS } from './node-report.js';
import type { RealNode } from './real-node.io.js';
import { HOST } from './server-process.io.js';
import type { Topology } from './topology.io.js';

export const JOIN_MS = 60_000;

/** Deals the slots out to the first primaries. */
export async function dealSlots(primaries: readonly RealNode[]): Promise<void> {
  const firstOf = (place: number): number => Math.round((place * SLOTS) / primaries.length);
  await Promise.all(
    primaries.flatMap((primary, place) => [
      primary.cluster('ADDSLOTSRANGE', firstOf(place), firstOf(place + 1) - 1),
      primary.cluster('SET-CONFIG-EPOCH', place + 1),
    ]),
  );
}

/** Each shard is a primary and then its replicas. Resolves once those copy it. */
export async function joinShards(topology: Topology, shards: readonly RealNode[][]): Promise<void> {
  // A command that fails is given again, since a fault may hit a node as it joins.
  const tell = (node: RealNode, ...words: (string | number)[]): void =>
    void node.cluster(...words).catch(() => {});
  const knows = ({ report }: RealNode, { id }: RealNode): boolean =>
    report?.members.some((member) => member.id === id) ?? false;
  const lastOf = new Map<string, number>();
  const isDue = (step: string): boolean => {
    const nowMs = topology.host.elapsed();
    if (nowMs - (lastOf.get(step) ?? -Infinity) < 2000) return false;
    lastOf.set(step, nowMs);
    return true;
  };
  await topology.until(() => {
    const { running } = topology;
    const newcomers = shards.flat().filter(({ runs }) => runs);
    // Every pair meets directly, which is quicker than waiting for gossip.
    for (const newcomer of newcomers)
      for (const other of running.slice(0, running.indexOf(newcomer)))
        if (!knows(newcomer, other) && isDue(`${newcomer.name} ${other.name}`))
          tell(newcomer, 'MEET', HOST, other.proxy.port, other.proxy.busPort);
    const unled = shards.flatMap(([primary, ...replicas]) => {
      const free = replicas.filter(({ report }) => !report?.self.follows);
      for (const replica of free)
        if (replica.runs && knows(replica, primary) && isDue(replica.name))
          tell(replica, 'REPLICATE', primary.id);
      return replicas.filter(({ report }) => !report?.isLinked);
    });
    const stranger = newcomers.find((node) => !running.every((other) => knows(node, other)));
    const late = stranger ?? unled.at(0);
    return late && `${late.name} has not joined`;
  }, JOIN_MS);
}
