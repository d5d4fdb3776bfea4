import { COORDINATOR } from '../../../proto/base/methods.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Host, Timer } from '../../../proto/host/host.js';
import { PartitionMap } from '../../../proto/model/partition-map.js';
import type { MapSeen } from '../../check/history/recorder.js';
import type { MapChange } from '../result.js';

const RECONNECT_DELAY_MS = 20;

type Assignment = MapSeen['assignments'][number];

/** Follows the partition map from the launcher's host, which no fault cuts off. */
export class MapWatch {
  /** By partition. */
  readonly assignments: Assignment[] = [];
  /** Resolves once the first map is in. */
  readonly ready: Promise<void>;
  private readonly names = new Map<number, string>();
  private readonly map = new PartitionMap();
  private ongoing: Timer = { cancel: () => {} };

  constructor(
    private readonly host: Host,
    private readonly coordinator: string,
    private readonly heard: (update: MapSeen, change: Omit<MapChange, 'atMs'>) => void,
  ) {
    this.ready = new Promise((resolve) => this.connect(resolve));
  }

  /** The id of the node that has, or had, this storage. */
  nameOf = (storageId: number): string => this.names.get(storageId) ?? `storage ${storageId}`;

  close(): void {
    this.ongoing.cancel();
  }

  private connect(onMap: () => void): void {
    const stream = this.host.call(this.coordinator, COORDINATOR.watchMap);
    this.ongoing = { cancel: () => stream.close() };
    stream.listen({
      message: (update) => {
        this.apply(update);
        onMap();
      },
      close: () => {
        this.ongoing = this.host.after(RECONNECT_DELAY_MS, () => this.connect(onMap));
      },
    });
    stream.send({});
  }

  private apply(update: wire.MapUpdate): void {
    const nodes = update.nodes as wire.NodeEntry[];
    const assignments = (update.assignments as wire.Assignment[]).filter(
      ({ partition, epoch }) => epoch > (this.assignments[partition]?.epoch ?? 0),
    );
    for (const { storageId, id } of nodes) this.names.set(storageId, id);
    for (const assignment of assignments) this.assignments[assignment.partition] = assignment;
    this.map.apply(update);
    this.heard(
      { nodes, assignments },
      {
        version: update.version,
        nodes: nodes.map(({ id, state }) => ({ id, state })),
        lost: [...this.map.assignments.keys()].filter((partition) => this.map.isLost(partition)),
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
