import { createRequire } from 'node:module';
import type { Cluster } from '../../cluster/cluster.js';
import { startCluster } from '../../cluster/processes/launch.io.js';
import { ShardlabDeployment } from './shardlab.js';
import type { System } from './system.js';

export type OnCluster = (cluster: Cluster) => void | Promise<void>;

export function shardlabSystem(onCluster?: OnCluster): System {
  return {
    name: 'shardlab',
    version: createRequire(import.meta.url)('#package/package.json').version,
    loadMethods: ['putMany'],
    async start({ nodes, replicas, partitions }, scope) {
      const starting = startCluster({ nodes, replicas, partitions });
      scope.defer(() => starting.then((cluster) => cluster.stop()).catch(() => {}));
      const cluster = await starting;
      await onCluster?.(cluster);
      return new ShardlabDeployment(cluster);
    },
  };
}
