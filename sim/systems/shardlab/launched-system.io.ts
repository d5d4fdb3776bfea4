import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Cluster } from '../../cluster/cluster.js';
import { startCluster } from '../../launcher/launch.io.js';
import type { Scope } from '../scope.js';
import type { BenchSystem, ClusterSize } from '../system.js';
import { ShardlabDeployment } from './deployment.js';
import { SHARDLAB } from './identity.io.js';

export type OnCluster = (cluster: Cluster) => void | Promise<void>;

/** Shardlab as `up` starts it, with nothing watching that could slow it. */
export function launchedSystem({
  onCluster,
  dashboard,
}: {
  onCluster?: OnCluster;
  dashboard?: boolean;
}): BenchSystem {
  return {
    ...SHARDLAB,
    async serve(front, size, scope) {
      const cluster = await launch(size, scope, { [`${front}Port`]: 0 });
      return String(cluster[front]);
    },
    async start(size, scope, { front } = {}) {
      const cluster = await launch(size, scope, {
        dashboard,
        ...(front && { [`${front}Port`]: 0 }),
      });
      if (cluster.dashboard) await view(cluster.dashboard);
      await onCluster?.(cluster);
      return new ShardlabDeployment(cluster);
    },
  };
}

function launch(
  { nodes, replicas, partitions, storage }: ClusterSize,
  scope: Scope,
  options: Parameters<typeof startCluster>[0],
): Promise<Cluster> {
  const starting = startCluster({ nodes, replicas, partitions, storage, ...options });
  scope.defer(() => starting.then((cluster) => cluster.stop()).catch(() => {}));
  return starting;
}

/** Takes all that an open page would be sent, until the cluster stops. */
async function view(dashboard: string): Promise<void> {
  await once(
    new WebSocket(`${dashboard}/view`).on('error', () => {}),
    'message',
  );
}
