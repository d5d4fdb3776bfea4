import { badInput } from '../../../../proto/base/errors.js';
import { clusterShape, wholeNumber } from '../../../../proto/model/settings.js';
import type { PeerOptions } from '../../../cluster/peer-cluster.js';
import { type Binary, findBinary } from './binary.io.js';

/** Every pair of servers has two connections, and all of them cross one process. */
const MAX_SERVERS = 48;

/** A cluster's options, checked and with their defaults. */
export interface ClusterPlan {
  readonly binary: Binary;
  readonly shards: number;
  readonly replicas: number;
  readonly durable: boolean;
  readonly isAtomic: boolean;
  readonly firstPort: number;
}

export function planCluster(name: Binary['name'], options: PeerOptions): ClusterPlan {
  const { nodes, replicas } = clusterShape({ nodes: options.nodes, replicas: options.replicas });
  checkServers(nodes * replicas);
  const binary = findBinary(name);
  const { slotMigration = binary.hasMigrateSlots ? 'atomic' : 'keys' } = options;
  if (!['keys', 'atomic'].includes(slotMigration))
    throw badInput(`There is no slot migration "${slotMigration}". Give keys or atomic.`);
  if (slotMigration === 'atomic' && !binary.hasMigrateSlots)
    throw badInput(
      `An atomic slot migration needs Valkey 9 or later, and this is ${binary.title}. Give keys.`,
    );
  return {
    binary,
    shards: nodes,
    replicas,
    durable: options.storage !== 'memory',
    isAtomic: slotMigration === 'atomic',
    firstPort: wholeNumber('redis-port', options.redisPort ?? 0, 0, 65_535),
  };
}

export function checkServers(count: number): void {
  if (count > MAX_SERVERS)
    throw badInput(
      `That makes ${count} servers, and a real cluster here has at most ${MAX_SERVERS}. Lower the nodes or the replicas.`,
    );
}
