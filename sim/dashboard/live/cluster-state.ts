import { wire } from '../../../proto/base/wire.js';
import { hasFailed, PartitionMap } from '../../../proto/model/partition-map.js';
import type { ReceivedEvent } from '../../launcher/reach/feed-reader.io.js';
import { type Grid, markOf, nodeNumber, type PartitionStep } from '../grid.js';

const STEPS_KEPT = 16;
/** The feed sends the status at least twice a second. */
const STALE_AFTER_MS = 2000;

/** The partitions that one change of the map has lost, and revived. One can be in both. */
export interface Losses {
  readonly lost: number[];
  readonly revived: number[];
}

/** The map and the status as the feed last told them, and each partition's recent assignments. */
export class FeedState {
  readonly map = new PartitionMap();
  status = new wire.ClusterStatus() as wire.ClusterStatus;
  /** When `status` came. */
  heardAtMs = 0;
  /** The copies that are being made. */
  learners = 0;
  /** By partition. The last step of each is its present assignment. */
  private readonly histories: PartitionStep[][] = [];
  private readonly names = new Map<number, string>();
  private drawn: Grid = { owners: [], marks: [] };
  /** The failed nodes as they were when the grid was drawn. */
  private drawnFailed = '';
  private readonly undrawn = new Set<number>();

  constructor(private readonly onLosses: (losses: Losses, atMs: number) => void) {}

  take(event: ReceivedEvent, nowMs: number): void {
    if (event.type === 'status') {
      this.heardAtMs = nowMs;
      this.status = event;
    } else if (event.type === 'map') this.apply(event, nowMs);
  }

  /** When the feed last spoke, if that is too long ago. */
  staleSince(nowMs: number): number | null {
    return nowMs - this.heardAtMs > STALE_AFTER_MS ? this.heardAtMs : null;
  }

  /** Only the partitions that have changed are looked at, unless a node's health has. */
  grid(): Grid {
    const { map, histories, undrawn } = this;
    const failed = new Set(map.nodes.filter(hasFailed).map(({ id }) => id));
    const changed = [...(`${[...failed]}` === this.drawnFailed ? undrawn : histories.keys())];
    this.drawnFailed = `${[...failed]}`;
    undrawn.clear();
    if (changed.length === 0) return this.drawn;
    const lost = new Set(changed.filter((partition) => this.latest(partition).isLost));
    const around = { replicas: map.replicas, failed, lost };
    const [owners, marks] = [this.drawn.owners.slice(), this.drawn.marks.slice()];
    for (const partition of changed) {
      owners[partition] = nodeNumber(this.latest(partition).primary);
      marks[partition] = markOf(this.latest(partition), around);
    }
    this.drawn = { owners, marks };
    return this.drawn;
  }

  /** Oldest first. */
  history(partition: number): readonly PartitionStep[] | undefined {
    return this.histories[partition];
  }

  private apply(update: wire.MapUpdate, atMs: number): void {
    const { map } = this;
    const storages = (): string => `${map.nodes.map(({ storageId, gone }) => !gone && storageId)}`;
    const storagesBefore = storages();
    const known = map.assignments.slice();
    if (!map.apply(update)) return;
    for (const { storageId, id } of update.nodes) this.names.set(storageId, id);
    const name = (storageId: number): string => this.names.get(storageId) ?? 'a replaced node';
    const losses: Losses = { lost: [], revived: [] };
    const lose = (partition: number): void => {
      if (this.latest(partition).isLost) return;
      this.record({ ...this.latest(partition), atMs, learners: [], isLost: true });
      losses.lost.push(partition);
    };
    for (const assignment of update.assignments) {
      const { partition, epoch, primary, inSync, learners, origin } = assignment;
      const before = known[partition];
      known[partition] = assignment;
      if (epoch === before?.epoch) continue;
      if (before && origin > before.origin) {
        // The feed may tell of a loss and its revival at once.
        lose(partition);
        losses.revived.push(partition);
      } else if (before && assignment === map.assignments[partition] && map.isLost(partition))
        continue;
      this.record({
        atMs,
        partition,
        epoch,
        primary: name(primary),
        inSync: inSync.map(name),
        learners: learners.map(name),
      });
    }
    const suspects = storages() === storagesBefore ? update.assignments : map.assignments;
    for (const { partition } of suspects) if (map.isLost(partition)) lose(partition);
    if (losses.lost.length + losses.revived.length > 0) this.onLosses(losses, atMs);
  }

  private latest(partition: number): PartitionStep {
    return this.histories[partition].at(-1) as PartitionStep;
  }

  private record(step: PartitionStep): void {
    this.histories[step.partition] ??= [];
    const history = this.histories[step.partition];
    this.learners += step.learners.length - (history.at(-1)?.learners.length ?? 0);
    if (history.push(step) > STEPS_KEPT) history.shift();
    this.undrawn.add(step.partition);
  }
}
