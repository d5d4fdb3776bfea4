import type { Crash } from '../cluster/cluster.js';
import type { PeerStatus } from '../cluster/peer-cluster.js';
import type { ClusterStatus } from '../cluster/status.js';
import { launchSystem } from './launch.io.js';
import type { StartOptions } from './start-options.io.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const FOLDER_CHECK_MS = 2000;

export interface Supervision {
  ready(status: ClusterStatus | PeerStatus): void;
  crashed(crash: Crash): void;
}

/** Runs a cluster until `shardlab down`, a signal, or the deletion of its folder stops it. */
export async function supervise(options: StartOptions, supervision: Supervision): Promise<void> {
  const { cluster, stopped, findable } = await launchSystem(options);
  const stop = (): void => void cluster.stop();
  for (const signal of SIGNALS) process.on(signal, stop);
  // Without its state file, no command could ever stop the cluster.
  const folderCheck = setInterval(() => findable() || stop(), FOLDER_CHECK_MS);
  try {
    cluster.onCrash(supervision.crashed);
    supervision.ready(await cluster.status());
    await stopped;
  } finally {
    clearInterval(folderCheck);
    await cluster.stop();
  }
}
