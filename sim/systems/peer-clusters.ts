// Starts and reaches the clusters of other systems. Their code is loaded only when one is asked for.

import type { PeerCluster, PeerOptions } from '../cluster/peer-cluster.js';
import type { Writer } from '../transfer/load.js';
import type { PeerName } from './peers.js';

/** Refuses a missing server or a bad option at once. What it resolves to starts the cluster, with its logs in `dir`. */
export async function preparePeer(
  name: PeerName,
  options: PeerOptions,
): Promise<(dir: string) => Promise<PeerCluster>> {
  const { planCluster } = await import('./valkey/cluster/cluster-plan.io.js');
  const { RealCluster } = await import('./valkey/cluster/real-cluster.io.js');
  const plan = planCluster(name, options);
  return (dir) => RealCluster.start(plan, dir);
}

/** What `load` writes through, given the addresses of a cluster's nodes. */
export async function peerWriter(
  addresses: readonly string[],
): Promise<Writer & { close(): void }> {
  const { KeyClient } = await import('./valkey/client/key-client.io.js');
  return new KeyClient({ seeds: () => addresses });
}
