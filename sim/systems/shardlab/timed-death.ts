import { MapWatcher } from '../../../proto/rpc/map-watcher.js';
import type { Cluster } from '../../cluster/cluster.js';
import type { Death } from '../system.js';

/** Kills a node once a share of a change's copies are made, and follows the map until it is mended. */
export class TimedDeath {
  /** Resolves once the map is known as it was before the change. */
  readonly ready: Promise<void>;
  private readonly watcher: MapWatcher;
  /** By partition, as last seen. */
  private seen: { readonly primary: number; readonly inSync: readonly number[] }[] = [];
  private copiesMade = 0;
  private copiesSent = 0;
  private killing: Promise<void> | undefined;
  private killedAtMs = 0;
  private mendedAtMs: number | undefined;
  private mostShort = 0;

  constructor(
    private readonly cluster: Cluster,
    private readonly victim: string,
    share: number,
    nodesBefore: number,
    nodesAfter: number,
  ) {
    const { partitions, replicas } = cluster.shape;
    const movedShare = Math.abs(nodesAfter - nodesBefore) / Math.max(nodesAfter, nodesBefore);
    this.watcher = new MapWatcher(cluster.runtime.host, cluster.coordinator);
    this.ready = new Promise((resolve) =>
      this.watcher.subscribe(() => {
        this.look();
        // A failure to kill is thrown to whoever awaits `strike` later.
        if (this.copiesMade >= share * movedShare * partitions * replicas)
          this.strike().catch(() => {});
        resolve();
      }),
    );
  }

  /** Kills the node, unless that has been done. */
  strike(): Promise<void> {
    if (!this.killing) {
      this.killedAtMs = this.cluster.runtime.host.elapsed();
      this.killing = this.cluster.kill(this.victim);
      this.look();
    }
    return this.killing;
  }

  /** Call once the cluster has settled. */
  finish(): Death {
    this.watcher.close();
    const { runtime, shape } = this.cluster;
    return {
      atMs: this.killedAtMs,
      shortMs: (this.mendedAtMs ?? runtime.host.elapsed()) - this.killedAtMs,
      shortShare: this.mostShort / shape.partitions,
      victim: { id: this.victim, sentShare: this.copiesSent / shape.partitions },
    };
  }

  private look(): void {
    const { assignments, nodes, replicas } = this.watcher.map;
    const storageId = nodes.find(({ id }) => id === this.victim)?.storageId;
    let short = 0;
    for (const { partition, inSync } of assignments) {
      const before = this.seen[partition];
      const made = before ? inSync.filter((member) => !before.inSync.includes(member)).length : 0;
      this.copiesMade += made;
      if (before?.primary === storageId) this.copiesSent += made;
      if (inSync.filter((member) => member !== storageId).length < replicas) short++;
    }
    this.seen = assignments.map(({ primary, inSync }) => ({ primary, inSync }));
    if (!this.killing) return;
    this.mostShort = Math.max(this.mostShort, short);
    if (short > 0) this.mendedAtMs = undefined;
    else this.mendedAtMs ??= this.cluster.runtime.host.elapsed();
  }
}
