import type { FeedEvent } from '../../../coordinator/api/feed-event.js';
import { wire } from '../../../proto/base/wire.js';
import type { PeerAssignment, PeerCluster, PeerStatus } from '../../cluster/peer-cluster.js';

const STATUS_MS = 500;

/** Tells the dashboard of a real cluster in the words of a coordinator's feed. */
export class PeerFeed {
  url = '';

  constructor(private readonly cluster: PeerCluster) {}

  subscribe(listener: (event: FeedEvent) => void): () => void {
    const told: PeerAssignment[] = [];
    let timer: NodeJS.Timeout | undefined;
    let isOpen = true;
    const tell = async (): Promise<void> => {
      const status = await this.cluster.status().catch(() => undefined);
      if (!status || !isOpen) return;
      const changed = this.cluster.assignments.filter((each) => each !== told[each.partition]);
      for (const each of changed) told[each.partition] = each;
      for (const event of this.eventsOf(status, changed)) listener(event);
      timer = setTimeout(tell, STATUS_MS);
    };
    void tell();
    return () => {
      isOpen = false;
      clearTimeout(timer);
    };
  }

  subscribeToSummary = this.subscribe;

  private eventsOf(status: PeerStatus, changed: readonly PeerAssignment[]): FeedEvent[] {
    const ids = new Map(this.cluster.processes().map(({ id }, place) => [id, place + 1]));
    const idOf = (name: string): number => ids.get(name) ?? 0;
    const stateOf = (id: string) => status.nodes.find((node) => node.id === id)?.state ?? 'left';
    const { partitions, replicas } = status;
    const map = new wire.MapUpdate({
      ...{ partitions, replicas },
      nodes: [...ids].map(([id, storageId]) => ({
        id,
        storageId,
        state: stateOf(id),
        gone: false,
      })),
      assignments: changed.map(({ partition, epoch, primary, inSync, learners }) => ({
        ...{ partition, epoch, primary: idOf(primary) },
        ...{ inSync: inSync.map(idOf), learners: learners.map(idOf) },
      })),
    });
    const summary = new wire.ClusterStatus({
      ...status,
      unavailable: [...status.unavailable],
      nodes: status.nodes.map((node) => ({ ...node, load: node })),
    });
    return [
      Object.assign(map, { type: 'map' }),
      Object.assign(summary, { type: 'status' }),
    ] as FeedEvent[];
  }
}
