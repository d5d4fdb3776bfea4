import { openStore, type StoreOptions } from '../../../nodes/storage/open-store.io.js';
import type { ShardlabError } from '../../../proto/base/errors.js';
import { every, HEARTBEAT_MS } from '../../../proto/host/time.js';
import type { PartitionMap } from '../../../proto/model/partition-map.js';
import { type PortChoices, startNodeWithFronts } from '../../fronts/start-fronts.js';
import { frontAccess } from '../../runtime/processes/gateway-role.io.js';
import { nodeHost } from '../../runtime/processes/node-role.io.js';
import { checkNameIsFree } from './duplicate-name.js';
import { prepareFront } from './serve-gateway.io.js';
import { Service, type ServiceOptions } from './service.io.js';

export interface ServeNodeOptions extends ServiceOptions {
  readonly name: string;
  readonly coordinator: string;
  readonly zone?: string;
  readonly store: StoreOptions;
  readonly ports: PortChoices;
}

/** Makes this process a node, until it is told to stop or has been removed from the cluster. */
export function serveNode(options: ServeNodeOptions): Promise<void> {
  const { name, coordinator, zone, ports, access } = options;
  const service = new Service(name, options);
  return service.run(async () => {
    const store = await openStore(options.store);
    const host = nodeHost(service.host, store);
    await checkNameIsFree(host, coordinator);
    const onHangUp = ({ code, message }: ShardlabError, hasJoined: boolean): void => {
      if (code === 'ABORTED') void service.stop(`Another node has taken the name ${name}.`, 1);
      // One that has joined keeps serving, whatever cluster now runs at that address.
      else if (code === 'FORBIDDEN' && !hasJoined) void service.stop(message, 2);
    };
    const node = { coordinator, zone, onHangUp, ports, ...frontAccess(name, access) };
    const { address, storageId, map, fronts } = await startNodeWithFronts(host, node);
    followMembership(service, map, storageId);
    // Not awaited, since the cluster may be waiting for more nodes.
    for (const front in ports) prepareFront(front, service, options).catch(host.crash);
    return { address, coordinator, zone, ...fronts };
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
    if (state === 'left')
      void service.stop('It was removed from the cluster, and can join again only empty.');
  });
}
