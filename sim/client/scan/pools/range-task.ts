import { wire } from '../../../../proto/base/wire.js';
import type { Cursor } from '../cursor.js';
import { PerPartition } from '../scan-plans.js';
import { ScanStreams, type StreamContext } from '../scan-streams.js';
import type { Task } from './execution.js';

const { DONE } = wire.Segment.Status;

/** Reads some of a scan's partitions, wherever they are or move to. It passes over lost ones. */
export class RangeTask implements Task<wire.Segment> {
  readonly streams: ScanStreams;
  /** The partitions whose last segment has not been taken, in ascending order. */
  readonly untaken: Set<number>;
  private readonly plan: PerPartition;
  /** Segments that arrived before their turn, by partition. */
  private readonly early = new Map<number, wire.Segment[]>();
  private segmentsTaken = 0;

  constructor(
    private readonly scan: StreamContext,
    arrived: Cursor,
    partitions: readonly number[],
    private readonly inOrder: boolean,
    readonly close: () => void,
  ) {
    this.untaken = new Set(partitions);
    this.plan = new PerPartition(scan.maps.map, arrived, partitions);
    // What arrives passes through the pool before the consumer can take it.
    this.streams = new ScanStreams({ ...scan, plan: this.plan, wake: scan.askSoon });
  }

  get isOpen(): boolean {
    return this.holdsSegments || this.isDone;
  }

  get isDone(): boolean {
    const { map } = this.scan.maps;
    return !this.holdsSegments && this.plan.remaining().every((each) => map.isLost(each));
  }

  take(): wire.Segment | undefined {
    const segment = this.inOrder ? this.takeInOrder() : this.streams.take();
    if (segment) this.segmentsTaken++;
    if (segment?.status === DONE) this.untaken.delete(segment.partition);
    return segment;
  }

  private get holdsSegments(): boolean {
    return this.streams.queue.total.segments > this.segmentsTaken;
  }

  private takeInOrder(): wire.Segment | undefined {
    for (const partition of this.untaken) {
      while (!this.early.get(partition)?.length) {
        const segment = this.streams.take();
        if (!segment) break;
        if (!this.early.get(segment.partition)?.push(segment))
          this.early.set(segment.partition, [segment]);
      }
      const segment = this.early.get(partition)?.shift();
      if (segment || !this.scan.maps.map.isLost(partition)) return segment;
    }
    return undefined;
  }
}
