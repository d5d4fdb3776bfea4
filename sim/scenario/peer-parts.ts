// What the systems beside Shardlab bring to scenarios. Valkey and Redis share theirs.

import { peerNamed } from '../systems/peers.js';
import type { Scope } from '../systems/scope.js';
import type { System } from '../systems/system.js';
import { nodeNames } from '../systems/valkey/cluster/node-names.js';
import { SLOTS } from '../systems/valkey/cluster/node-report.js';
import { CHAOS_KINDS, faultProblem, problemsOf } from '../systems/valkey/scenario/rules.js';
import type { ClusterSection } from './file/schema.js';

/** Undefined for Shardlab's own cluster. */
export function peerParts(cluster: ClusterSection = {}) {
  const name = peerNamed(cluster.system);
  if (!name) return undefined;
  return {
    partitions: SLOTS,
    chaosKinds: CHAOS_KINDS,
    /** The processes that stand where Shardlab has the node of this number. */
    nodeNames,
    problemsOf,
    faultProblem,
    async open(scope: Scope): Promise<System> {
      const { observedPeer } = await import('../systems/valkey/observed-system.io.js');
      const { nodes, replicas, 'slot-migration': slotMigration } = cluster;
      const storage = cluster.storage === 'memory' ? 'memory' : 'disk';
      return observedPeer(name, { nodes, replicas, storage, slotMigration }, scope);
    },
  };
}
