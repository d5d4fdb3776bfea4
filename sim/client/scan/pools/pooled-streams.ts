import { wire } from '../../../../proto/base/wire.js';
import { tunable } from '../../../../proto/host/tunable.js';
import type { Cursor } from '../cursor.js';
import type { Outlook, SegmentSource, StreamContext } from '../scan-streams.js';
import { Execution, type TaskSource } from './execution.js';
import type { ExecutorPool } from './executor-pool.js';
import { RangeTask } from './range-task.js';

const { DONE } = wire.Segment.Status;

/** A range should hold about this much, which bounds what putting it in order must buffer. */
const rangeBytes = tunable('pool range', 512 * 1024);
const MAX_RANGE_PARTITIONS = 256;

/** Brings a scan's segments through a pool: it cuts the partitions into ranges for the workers. */
export class PooledStreams implements SegmentSource, TaskSource<wire.Segment> {
  private readonly execution: Execution<wire.Segment>;
  private readonly ranges = new Set<RangeTask>();
  /** In ascending order. */
  private readonly unassigned: number[];
  /** Partitions that were lost when their range ended. */
  private passedOver: number[] = [];
  private readonly widestRange: number;
  private readonly taken = { records: 0, bytes: 0, partitions: 0 };

  constructor(
    private readonly scan: StreamContext,
    private readonly pool: ExecutorPool,
    private readonly arrived: Cursor,
  ) {
    this.unassigned = scan.plan.remaining();
    const share = Math.ceil(this.unassigned.length / (2 * pool.settings.maxThreadCount));
    this.widestRange = Math.min(share, MAX_RANGE_PARTITIONS);
    this.execution = new Execution(scan.host, pool, this, scan.askSoon);
  }

  get holdUp(): string | undefined {
    return this.execution.holdUp;
  }

  get hasMore(): boolean {
    return this.unassigned.length > 0;
  }

  start(): RangeTask {
    const { scan, taken } = this;
    const inOrder = !this.pool.settings.threadsReadResults;
    // Partitions are alike in size, so those taken so far tell how many make a range.
    const fitting = Math.floor((rangeBytes(scan.host) * taken.partitions) / (taken.bytes + 1));
    const width = Math.max(1, Math.min(fitting, 2 * taken.partitions, this.widestRange));
    const partitions = this.unassigned.splice(0, width);
    const spec = {
      ...scan.spec,
      // Records that come out of turn must not use up the limit.
      limit: inOrder ? Infinity : Math.max(1, scan.spec.limit - taken.records),
      waits: scan.spec.waits || taken.partitions + taken.records > 0,
    };
    const own = { ...scan, id: `${scan.id}/${partitions[0]}`, spec };
    const range = new RangeTask(own, this.arrived, partitions, inOrder, () => this.close(range));
    this.ranges.add(range);
    scan.askSoon();
    return range;
  }

  take(): wire.Segment | undefined {
    const { taken, execution } = this;
    const segment = execution.take();
    if (execution.isDone) this.scan.askSoon();
    if (!segment) return undefined;
    taken.records += segment.count;
    taken.bytes += segment.rows.length;
    if (segment.status === DONE) taken.partitions++;
    return segment;
  }

  ask(): Outlook {
    const { execution } = this;
    execution.pump();
    const outlooks = [...this.ranges].map(({ streams }) => streams.ask());
    if (execution.hasResult) this.scan.wake();
    if (execution.isDone) return 'nothing-to-ask';
    const isBlocked = outlooks.includes('blocked') && !outlooks.includes('asking');
    return isBlocked || execution.holdUp ? 'blocked' : 'asking';
  }

  remap(): void {
    const { map } = this.scan.maps;
    this.unassigned.unshift(...this.passedOver.filter((partition) => !map.isLost(partition)));
    this.passedOver = this.passedOver.filter((partition) => map.isLost(partition));
    for (const { streams } of this.ranges) streams.remap();
  }

  stop(): void {
    this.execution.stop();
  }

  private close(range: RangeTask): void {
    range.streams.stop();
    this.ranges.delete(range);
    this.passedOver.push(...range.untaken);
  }
}
