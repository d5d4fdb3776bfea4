import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Cluster } from '../../cluster/cluster.js';
import { startCluster } from '../../launcher/launch.io.js';
import type { System } from '../system.js';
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
}): System {
  return {
    ...SHARDLAB,
    async start({ nodes, replicas, partitions, storage }, scope) {
      const starting = startCluster({ nodes, replicas, partitions, storage, dashboard });
      scope.defer(() => starting.then((cluster) => cluster.stop()).catch(() => {}));
      const cluster = await starting;
      if (cluster.dashboard) await view(cluster.dashboard);
      await onCluster?.(cluster);
      return new ShardlabDeployment(cluster);
    },
  };
}

/** Takes all that an open page would be sent, until the cluster stops. */
async function view(dashboard: string): Promise<void> {
  await once(
    new WebSocket(`${dashboard}/view`).on('error', () => {}),
    'message',
  );
}
