import { NO_BYTES, wire } from '../../../proto/base/wire.js';
import { hasFailed, type PartitionMap } from '../../../proto/model/partition-map.js';
import { byPrimary } from '../../../proto/rpc/scatter-gather.js';
import type { Cursor } from './cursor.js';
import type { Strategy } from './scan-options.js';

const { DONE, MOVED } = wire.Segment.Status;

/** A strategy: which node is asked for what, and how far what has arrived reaches. */
export interface ScanPlan {
  /**
   * What remains, as ascending partitions by the id of the node to ask. Lost ones are left out.
   * With `lowest`, it may leave out all but that many.
   */
  work(lowest?: number): Map<string, number[]>;
  /** Whether `node` is still the one to ask for the partition. */
  isWith(node: string, partition: number): boolean;
  position(node: string, partition: number): Buffer;
  /** Takes a segment that continues from `position`. */
  accept(node: string, segment: wire.Segment): void;
  /** The stream that was to bring the partition broke. */
  interrupt(partition: number): void;
  /** The partitions that have yet to arrive. */
  remaining(): number[];
}

/** Each partition is asked of its primary, whoever that is by then, after its last position. */
export class PerPartition implements ScanPlan {
  constructor(
    private readonly map: PartitionMap,
    protected readonly arrived: Cursor,
    /** The share of a pool's worker. All partitions unless given. */
    private readonly range?: readonly number[],
  ) {}

  work(lowest?: number): Map<string, number[]> {
    return byPrimary(this.map, this.remaining(lowest), 'id');
  }

  isWith(node: string, partition: number): boolean {
    return this.map.primaryOf(partition)?.id === node;
  }

  position(_node: string, partition: number): Buffer {
    return this.arrived.position(partition);
  }

  accept(_node: string, segment: wire.Segment): void {
    advance(this.arrived, segment);
  }

  interrupt(_partition: number): void {}

  remaining(lowest?: number): number[] {
    const { range, arrived } = this;
    return range?.filter((partition) => arrived.isOpen(partition)) ?? arrived.unfinished(lowest);
  }
}

/** Keeps no position across an interruption, so the partition starts over and repeats records. */
class Restart extends PerPartition {
  private readonly begunOn = new Map<number, string>();

  override position(node: string, partition: number): Buffer {
    if (this.begunOn.get(partition) !== node) this.interrupt(partition);
    return super.position(node, partition);
  }

  override accept(node: string, segment: wire.Segment): void {
    this.begunOn.set(segment.partition, node);
    if (segment.status === MOVED) this.interrupt(segment.partition);
    else super.accept(node, segment);
  }

  override interrupt(partition: number): void {
    if (this.begunOn.delete(partition)) this.arrived.advance(partition, NO_BYTES);
  }
}

/**
 * Each node known at the start walks all partitions, and sends those that it leads when it gets
 * there. A partition that moves to a node that is past it, or to a new node, is missed; one that
 * moves to a node that is behind comes twice. A failed node's walk ends where it stood.
 */
class PerNode implements ScanPlan {
  private readonly walks = new Map<string, Cursor>();

  constructor(
    private readonly map: PartitionMap,
    start: Cursor,
  ) {
    for (const node of map.nodes) this.walks.set(node.id, start.copyFor(map));
  }

  work(): Map<string, number[]> {
    for (const node of this.map.nodes) if (hasFailed(node)) this.walks.delete(node.id);
    return new Map([...this.walks].map(([node, walk]) => [node, walk.unfinished()]));
  }

  isWith(node: string): boolean {
    return this.map.nodes.some((other) => other.id === node && !hasFailed(other));
  }

  position(node: string, partition: number): Buffer {
    return this.walks.get(node)?.position(partition) ?? NO_BYTES;
  }

  accept(node: string, segment: wire.Segment): void {
    const walk = this.walks.get(node);
    if (walk && segment.status === MOVED) walk.finish(segment.partition);
    else if (walk) advance(walk, segment);
  }

  interrupt(): void {}

  remaining(): number[] {
    return [...new Set([...this.work().values()].flat())].sort((a, b) => a - b);
  }
}

export const SCAN_PLANS: Record<Strategy, new (map: PartitionMap, start: Cursor) => ScanPlan> = {
  'per-partition': PerPartition,
  'per-node': PerNode,
  restart: Restart,
};

/** Moves a cursor past a segment. Rule 17: only DONE finishes a partition. */
export function advance(cursor: Cursor, { partition, status, to }: wire.Segment): void {
  if (status === DONE) cursor.finish(partition);
  else if (status !== MOVED) cursor.advance(partition, to);
}
