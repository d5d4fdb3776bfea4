import { badInput } from '../../../proto/base/errors.js';
import { COORDINATOR, RECORDS } from '../../../proto/base/methods.js';
import { isTransient } from '../../../proto/base/retry.js';
import type { NodeHost } from '../../../proto/host/host.js';
import type { NodeEntry } from '../../../proto/model/partition-map.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { waitFor } from './wait-for.js';

const ASK_MS = 2000;
/** No map is newer, so the answer comes without its assignments. */
const NODES_ONLY = { knownVersion: 2 ** 32 - 1 };

/**
 * Refuses a name under which another node runs. The coordinator would take this one for its
 * successor, and give up that node's copies.
 */
export async function checkNameIsFree(host: NodeHost, coordinator: string): Promise<void> {
  const nodes = (await nodesOf(host, coordinator)).filter(({ state }) => state !== 'left');
  const address = nodes.find(({ id }) => id === host.name)?.address;
  // With two nodes at one address, whatever answers there may be the other.
  if (!address || nodes.filter((node) => node.address === address).length > 1) return;
  const answer = await callUnary(host, address, RECORDS.getMap, NODES_ONLY, ASK_MS).catch(() => {});
  if (answer?.nodes.some(({ id, address: at }) => id === host.name && at === address))
    throw badInput(`${host.name} already runs at ${address}. Give this node another --name.`);
}

/** An empty node has nothing to serve, so it waits. One with data can be a backup meanwhile. */
function nodesOf(host: NodeHost, coordinator: string): Promise<readonly NodeEntry[]> {
  const ask = () => callUnary(host, coordinator, COORDINATOR.getMap, NODES_ONLY, ASK_MS);
  const map = host.store.identity?.clusterId
    ? ask().catch((error) => (isTransient(error) ? { nodes: [] } : Promise.reject(error)))
    : waitFor(host, 'the coordinator', ask);
  return map.then(({ nodes }) => nodes);
}
