import type { wire } from '../../proto/base/wire.js';
import { hasFailed } from '../../proto/model/partition-map.js';
import { copiesNeeded } from '../../proto/model/settings.js';
import type { Roster } from '../membership/roster.js';
import type { Reconciler } from '../rebalance/reconciler.js';
import type { Publisher } from '../state/publisher.js';

export type Status = wire.ClusterStatus.$Properties;

/** The cluster as published, with what only the coordinator knows. */
export function statusOf(
  publisher: Publisher,
  roster: Roster,
  reconciler: Reconciler,
  feed: string,
): Status {
  const map = publisher.published;
  const countsByMember = new Map(
    map.nodes.map((node) => [
      node.storageId,
      {
        primaries: 0,
        copies: 0,
        gone: node.gone,
        failed: hasFailed(node),
        awaited: node.durable && !node.gone && hasFailed(node) ? ([] as number[]) : undefined,
      },
    ]),
  );
  const lost: number[] = [];
  const unavailable: number[] = [];
  let underReplicated = 0;
  // This runs for every version of the map, so it looks each member up once.
  for (const assignment of map.assignments) {
    const { partition, primary, inSync, silent } = assignment;
    if (countsByMember.get(primary)?.gone !== false && map.isLost(partition)) {
      lost.push(partition);
      continue;
    }
    if (inSync.length < map.replicas) underReplicated++;
    // A member that only the coordinator misses holds nothing up.
    const isReached = silent.length > 0 && reconciler.isServed(assignment);
    let isServed = isReached || (silent.length === 0 && !reconciler.isStuck(assignment));
    for (let i = 0; i < inSync.length; i++) {
      const counts = countsByMember.get(inSync[i]);
      const isAwaited = counts?.failed !== false && !(isReached && inSync[i] !== primary);
      if (isAwaited) isServed = false;
      if (isAwaited) counts?.awaited?.push(partition);
      if (counts) counts.copies++;
      if (counts && inSync[i] === primary) counts.primaries++;
    }
    if (!isServed) unavailable.push(partition);
  }
  return {
    clusterId: map.clusterId,
    mapVersion: map.version,
    partitions: map.partitions,
    replicas: map.replicas,
    minCopies: copiesNeeded(map),
    settled: lost.length + unavailable.length === 0 && isStill(roster, reconciler),
    nodes: map.nodes.map(({ id, address, state, storageId, gone, zone, fronts, outdated }) => {
      const { load, damaged } = (gone ? undefined : roster.withStorage(storageId)) ?? {};
      const { primaries, copies, awaited } = countsByMember.get(storageId) ?? {};
      const held = { primaries, copies, awaited, damaged };
      return {
        id,
        address,
        state,
        storageId,
        gone,
        zone,
        fronts,
        outdated: Boolean(outdated) && !gone,
        load,
        ...held,
      };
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
