import { wire } from '../../../../proto/base/wire.js';
import { byPrimary, type ScanPlan } from '../scan-plans.js';
import { ScanStreams, type StreamContext } from '../scan-streams.js';
import type { Task } from './execution.js';

const { DONE } = wire.Segment.Status;

/** Reads some of a scan's partitions, wherever they are or move to. It passes over lost ones. */
export class RangeTask implements Task<wire.Segment> {
  readonly streams: ScanStreams;
  /** The partitions whose last segment has not been taken, in ascending order. */
  readonly untaken: Set<number>;
  /** Those whose last segment has not arrived. */
  private readonly awaited: Set<number>;
  /** Segments that arrived before their turn, by partition. */
  private readonly early = new Map<number, wire.Segment[]>();
  private segmentsHeld = 0;

  constructor(
    private readonly scan: StreamContext,
    partitions: readonly number[],
    private readonly inOrder: boolean,
    onChange: () => void,
    readonly close: () => void,
  ) {
    this.untaken = new Set(partitions);
    this.awaited = new Set(partitions);
    const onArrival = (): void => {
      this.segmentsHeld++;
      onChange();
    };
    this.streams = new ScanStreams({ ...scan, plan: this.narrowed() }, onArrival, onChange);
  }

  get isOpen(): boolean {
    return this.segmentsHeld > 0 || this.isDone;
  }

  get isDone(): boolean {
    const { map } = this.scan.maps;
    return this.segmentsHeld === 0 && [...this.awaited].every((partition) => map.isLost(partition));
  }

  take(): wire.Segment | undefined {
    const segment = this.inOrder ? this.takeInOrder() : this.streams.take();
    if (segment) this.segmentsHeld--;
    if (segment?.status === DONE) this.untaken.delete(segment.partition);
    return segment;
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

  /** The scan's plan, as far as it concerns this range. */
  private narrowed(): ScanPlan {
    const { plan, maps } = this.scan;
    return {
      work: () => byPrimary(maps.map, this.awaited),
      remaining: () => [...this.awaited],
      isWith: (node, partition) => plan.isWith(node, partition),
      position: (node, partition) => plan.position(node, partition),
      interrupt: (partition) => plan.interrupt(partition),
      accept: (node, segment) => {
        plan.accept(node, segment);
        if (segment.status === DONE) this.awaited.delete(segment.partition);
      },
    };
  }
}
