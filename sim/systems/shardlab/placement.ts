import type { Host } from '../../../proto/host/host.js';
import type { Assignment } from '../../../proto/model/partition-map.js';
import { MapWatcher } from '../../../proto/rpc/map-watcher.js';
import type { Observer, Placement } from '../system.js';

/** The partition map, as the launcher's host sees it, which no fault cuts off. */
export class WatchedPlacement implements Placement {
  readonly assignments: Assignment[] = [];
  /** Resolves once the first map is in. */
  readonly ready: Promise<void>;
  readonly watcher: MapWatcher;
  private readonly names = new Map<number, string>();

  constructor(
    host: Host,
    coordinator: string,
    readonly destroyed: ReadonlySet<number>,
    observer: Observer | undefined,
    readonly isDamaged?: Placement['isDamaged'],
  ) {
    this.watcher = new MapWatcher(host, coordinator);
    this.ready = new Promise((resolve) =>
      this.watcher.subscribe(() => {
        this.update(observer);
        resolve();
      }),
    );
  }

  nameOf = (storageId: number): string => this.names.get(storageId) ?? `storage ${storageId}`;

  private update(observer: Observer | undefined): void {
    const { map } = this.watcher;
    const { version, nodes } = map;
    const assignments = map.assignments.filter(
      ({ partition, epoch }) => epoch > (this.assignments[partition]?.epoch ?? 0),
    );
    for (const { storageId, id } of nodes) this.names.set(storageId, id);
    for (const assignment of assignments) this.assignments[assignment.partition] = assignment;
    observer?.map(
      { nodes, assignments },
      {
        version,
        nodes: nodes.map(({ id, state }) => ({ id, state })),
        lost: [...map.assignments.keys()].filter((partition) => map.isLost(partition)),
        assignments: assignments.map(({ partition, epoch, primary, inSync, learners }) => ({
          partition,
          epoch,
          primary: this.nameOf(primary),
          inSync: inSync.map(this.nameOf),
          learners: learners.map(this.nameOf),
        })),
      },
    );
  }
}
