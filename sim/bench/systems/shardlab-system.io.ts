import { once } from 'node:events';
import { createRequire } from 'node:module';
import { WebSocket } from 'ws';
import type { Cluster } from '../../cluster/cluster.js';
import { startCluster } from '../../launcher/launch.io.js';
import { ShardlabDeployment } from './shardlab.js';
import type { System } from './system.js';

export type OnCluster = (cluster: Cluster) => void | Promise<void>;

export function shardlabSystem({
  onCluster,
  dashboard,
}: {
  onCluster?: OnCluster;
  dashboard?: boolean;
}): System {
  return {
    name: 'shardlab',
    version: createRequire(import.meta.url)('#package/package.json').version,
    loadMethods: ['putMany'],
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
