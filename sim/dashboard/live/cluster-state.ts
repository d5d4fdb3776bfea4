import { hasFailed, PartitionMap } from '../../../proto/partition-map.js';
import { wire } from '../../../proto/wire.js';
import type { FeedEvent } from '../../cluster/processes/feed-reader.io.js';
import { type Grid, markOf, nodeNumber, type PartitionStep } from '../grid.js';

const STEPS_KEPT = 16;
/** The feed sends the status at least twice a second. */
const STALE_AFTER_MS = 2000;

/** The map and the status as the feed last told them, and each partition's recent assignments. */
export class ClusterState {
  private readonly map = new PartitionMap();
  status = new wire.ClusterStatus() as wire.ClusterStatus;
  /** When `status` came. */
  heardAtMs = 0;
  /** The copies that are being made. */
  learners = 0;
  /** By partition. */
  private readonly assignments: PartitionStep[] = [];
  private readonly histories: PartitionStep[][] = [];
  private readonly names = new Map<number, string>();
  private drawn: Grid = { owners: [], marks: [] };
  /** The nodes' health as it was when the grid was drawn. */
  private drawnHealth = '';
  private readonly undrawn = new Set<number>();

  take(event: FeedEvent, nowMs: number): void {
    if (event.type === 'status') {
      this.heardAtMs = nowMs;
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

  /** Only the partitions that have changed are looked at, unless a node's health has. */
  grid(): Grid {
    const { map, assignments, undrawn } = this;
    const failed = new Set(map.nodes.filter(hasFailed).map(({ id }) => id));
    const present = map.nodes.filter(({ gone }) => !gone).map(({ storageId }) => storageId);
    const health = `${[...failed]} ${present}`;
    const changed = [...(health === this.drawnHealth ? undrawn : assignments.keys())];
    this.drawnHealth = health;
    undrawn.clear();
    if (changed.length === 0) return this.drawn;
    const lost = new Set(changed.filter((partition) => map.isLost(partition)));
    const around = { replicas: map.replicas, failed, lost };
    const [owners, marks] = [this.drawn.owners.slice(), this.drawn.marks.slice()];
    for (const partition of changed) {
      owners[partition] = nodeNumber(assignments[partition].primary);
      marks[partition] = markOf(assignments[partition], around);
    }
    this.drawn = { owners, marks };
    return this.drawn;
  }

  /** Oldest first. */
  history(partition: number): readonly PartitionStep[] | undefined {
    return this.histories[partition];
  }

  private apply(update: wire.MapUpdate, atMs: number): void {
    if (!this.map.apply(update)) return;
    for (const { storageId, id } of update.nodes) this.names.set(storageId, id);
    const name = (storageId: number): string => this.names.get(storageId) ?? 'a replaced node';
    for (const { partition, epoch, primary, inSync, learners } of update.assignments) {
      const before = this.assignments[partition];
      if (epoch === before?.epoch) continue;
      const step = {
        atMs,
        partition,
        epoch,
        primary: name(primary),
        inSync: inSync.map(name),
        learners: learners.map(name),
      };
      this.learners += learners.length - (before?.learners.length ?? 0);
      this.undrawn.add(partition);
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
