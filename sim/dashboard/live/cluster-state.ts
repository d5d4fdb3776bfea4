import { hasFailed, PartitionMap } from '../../../proto/partition-map.js';
import { wire } from '../../../proto/wire.js';
import type { FeedEvent } from '../../cluster/processes/feed-reader.io.js';
import { type Grid, gridOf, type PartitionStep } from '../grid.js';

const STEPS_KEPT = 16;
/** The feed sends the status four times a second. */
const STALE_AFTER_MS = 2000;

/** The map and the status as the feed last told them, and each partition's recent assignments. */
export class ClusterState {
  readonly map = new PartitionMap();
  status = new wire.ClusterStatus() as wire.ClusterStatus;
  /** By partition. */
  readonly assignments: PartitionStep[] = [];
  private readonly histories: PartitionStep[][] = [];
  private readonly names = new Map<number, string>();
  private heardAtMs = 0;
  private drawn: Grid | undefined;

  take(event: FeedEvent, nowMs: number): void {
    this.heardAtMs = nowMs;
    if (event.type === 'status') {
      const nodes = event.nodes.map((node) => ({
        ...node,
        load: node.load && withZeros(wire.NodeLoad, node.load),
      }));
      this.status = { ...event, nodes };
    } else if (event.type === 'map') {
      const assignments = event.assignments.map((held) => withZeros(wire.Assignment, held));
      this.apply({ ...event, assignments }, nowMs);
    }
  }

  /** When the feed last spoke, if that is too long ago. */
  staleSince(nowMs: number): number | null {
    return nowMs - this.heardAtMs > STALE_AFTER_MS ? this.heardAtMs : null;
  }

  grid(): Grid {
    const { map, assignments } = this;
    this.drawn ??= gridOf(assignments, {
      replicas: map.replicas,
      failed: new Set(map.nodes.filter(hasFailed).map(({ id }) => id)),
      lost: new Set([...assignments.keys()].filter((partition) => map.isLost(partition))),
    });
    return this.drawn;
  }

  /** Oldest first. */
  history(partition: number): readonly PartitionStep[] | undefined {
    return this.histories[partition];
  }

  private apply(update: wire.MapUpdate, atMs: number): void {
    if (!this.map.apply(update)) return;
    this.drawn = undefined;
    for (const { storageId, id } of update.nodes) this.names.set(storageId, id);
    const name = (storageId: number): string => this.names.get(storageId) ?? 'a replaced node';
    for (const { partition, epoch, primary, inSync, learners } of update.assignments) {
      if (epoch === this.assignments[partition]?.epoch) continue;
      const step = {
        ...{ atMs, partition, epoch, primary: name(primary) },
        ...{ inSync: inSync.map(name), learners: learners.map(name) },
      };
      this.assignments[partition] = step;
      this.histories[partition] ??= [];
      if (this.histories[partition].push(step) > STEPS_KEPT) this.histories[partition].shift();
    }
  }
}

/** A decoded message keeps its zeros on its prototype, so its JSON lacks them. */
function withZeros<Message>(type: { prototype: object }, fields: Message): Message {
  return Object.assign(Object.create(type.prototype), fields);
}
