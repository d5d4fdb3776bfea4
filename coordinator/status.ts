import { hasFailed } from '../proto/partition-map.js';
import type { wire } from '../proto/wire.js';
import type { Publisher } from './publisher.js';
import type { Reconciler } from './reconciler.js';
import type { Roster } from './roster.js';

export type Status = wire.ClusterStatus.$Properties;

/** The cluster as published, with what only the coordinator knows. */
export function statusOf(
  publisher: Publisher,
  roster: Roster,
  reconciler: Reconciler,
  feed: string,
): Status {
  const map = publisher.published;
  const counts = new Map(
    map.nodes.map(({ storageId }) => [storageId, { primaries: 0, copies: 0 }]),
  );
  const lost: number[] = [];
  const unavailable: number[] = [];
  let underReplicated = 0;
  for (const { partition, primary, inSync } of map.assignments) {
    if (map.isLost(partition)) {
      lost.push(partition);
      continue;
    }
    if (inSync.length < map.replicas) underReplicated++;
    if (inSync.some((member) => hasFailed(map.nodeOf(member) ?? { state: 'down' })))
      unavailable.push(partition);
    for (const member of inSync) {
      const count = counts.get(member);
      if (count) count.copies++;
      if (count && member === primary) count.primaries++;
    }
  }
  return {
    clusterId: map.clusterId,
    mapVersion: map.version,
    partitions: map.partitions,
    replicas: map.replicas,
    minCopies: map.minCopies,
    settled: lost.length + unavailable.length === 0 && isStill(roster, reconciler),
    nodes: map.nodes.map(({ id, address, state, storageId, gone }) => {
      const load = gone ? null : roster.withStorage(storageId)?.load;
      return { id, address, state, storageId, gone, load, ...counts.get(storageId) };
    }),
    migrations: reconciler.migrations.size,
    underReplicated,
    unavailable,
    lost,
    settings: map.settings,
    feed,
    catalogApplied: map.catalog.applied,
  };
}

/** No partition is moving, and no node is on its way in or out. */
export function isStill(roster: Roster, reconciler: Reconciler): boolean {
  return (
    reconciler.isAtRest &&
    roster.members.every(({ state, placed, leaving, gone }) =>
      state === 'active'
        ? !leaving && !gone
        : state === 'left' || (state === 'down' && !placed && !leaving),
    )
  );
}
