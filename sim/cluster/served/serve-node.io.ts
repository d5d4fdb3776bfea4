import { startNode } from '../../../nodes/node.js';
import { MemoryStore } from '../../../nodes/storage/memory-store.js';
import type { PartitionMap } from '../../../proto/partition-map.js';
import { every, HEARTBEAT_MS } from '../../../proto/time.js';
import { nodeHost } from '../processes/node-role.io.js';
import { Service, type ServiceOptions } from './service.io.js';

export interface NodeOptions extends ServiceOptions {
  readonly name: string;
  readonly coordinator: string;
  readonly memoryLimitBytes: number;
}

/** Makes this process a node, until it is told to stop or has been removed from the cluster. */
export function serveNode(options: NodeOptions): Promise<void> {
  const { name, coordinator } = options;
  const service = new Service(name, options);
  return service.run(async () => {
    const store = new MemoryStore({ limitBytes: options.memoryLimitBytes });
    const host = nodeHost(service.host, store);
    const { address, storageId, map } = await startNode(host, { coordinator });
    followMembership(service, map, storageId);
    return { address, coordinator };
  });
}

function followMembership(service: Service, map: PartitionMap, storageId: number): void {
  let state = 'connecting';
  service.health = () => ({ ready: state === 'active' || state === 'draining', state });
  every(service.host, HEARTBEAT_MS, () => {
    const now = map.nodeOf(storageId)?.state ?? 'connecting';
    if (now === state) return;
    state = now;
    service.host.log('info', `Now ${state}`, { clusterId: map.clusterId });
    if (state === 'left') void service.stop('It was removed from the cluster.');
  });
}
