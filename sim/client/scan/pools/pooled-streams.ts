import { ShardlabError } from '../../../../proto/base/errors.js';
import { wire } from '../../../../proto/base/wire.js';
import { rowEnd, rowKey } from '../../../../proto/encoding/rows.js';
import type { Timer } from '../../../../proto/host/host.js';
import { every } from '../../../../proto/host/time.js';
import type { Outlook, SegmentSource, StreamContext } from '../scan-streams.js';
import { Execution, type TaskSource } from './execution.js';
import type { ExecutorPool } from './executor-pool.js';
import { RangeTask } from './range-task.js';

const { DONE, MORE } = wire.Segment.Status;

/** A range should hold about this much, which bounds what putting it in order must buffer. */
const RANGE_BYTES = 512 * 1024;
const MAX_RANGE_PARTITIONS = 256;
/** Far less than the wait after which a scan counts as stalled. */
const HELD_NOTICE_MS = 1000;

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
  private endedResumes = 0;
  private readonly heldNotice: Timer;

  constructor(
    private readonly scan: StreamContext,
    private readonly pool: ExecutorPool,
    private readonly onArrival: () => void,
    private readonly askSoon: () => void,
  ) {
    this.unassigned = scan.plan.remaining();
    const share = Math.ceil(this.unassigned.length / (2 * pool.settings.maxThreadCount));
    this.widestRange = Math.min(share, MAX_RANGE_PARTITIONS);
    this.execution = new Execution(scan.host, pool, this, askSoon);
    this.heldNotice = every(scan.host, HELD_NOTICE_MS, () => this.execution.holdUp && scan.held());
  }

  get resumes(): number {
    return [...this.ranges].reduce((sum, { streams }) => sum + streams.resumes, this.endedResumes);
  }

  get trouble(): ShardlabError | undefined {
    const { holdUp } = this.execution;
    if (holdUp) return new ShardlabError('TIMEOUT', holdUp);
    return [...this.ranges].find(({ streams }) => streams.trouble)?.streams.trouble;
  }

  get hasMore(): boolean {
    return this.unassigned.length > 0;
  }

  start(): RangeTask {
    const { scan, taken } = this;
    const inOrder = !this.pool.settings.threadsReadResults;
    // Partitions are alike in size, so those taken so far tell how many make a range.
    const fitting = Math.floor((RANGE_BYTES * taken.partitions) / (taken.bytes + 1));
    const width = Math.max(1, Math.min(fitting, 2 * taken.partitions, this.widestRange));
    const partitions = this.unassigned.splice(0, width);
    const spec = {
      ...scan.spec,
      // Records that come out of turn must not use up the limit.
      limit: inOrder ? Infinity : scan.spec.limit - taken.records || 1,
      waits: scan.spec.waits || taken.partitions + taken.records > 0,
    };
    const own = { ...scan, id: `${scan.id}/${partitions[0]}`, spec };
    const range = new RangeTask(own, partitions, inOrder, this.askSoon, () => this.close(range));
    this.ranges.add(range);
    this.askSoon();
    return range;
  }

  take(): wire.Segment | undefined {
    const { taken, execution } = this;
    const whole = execution.take();
    if (execution.isDone) this.askSoon();
    if (!whole) return undefined;
    const segment = this.withinLimit(whole);
    taken.records += segment.count;
    taken.bytes += segment.rows.length;
    if (segment.status === DONE) taken.partitions++;
    return segment;
  }

  ask(): Outlook {
    const { execution } = this;
    execution.pump();
    const outlooks = [...this.ranges].map(({ streams }) => streams.ask());
    if (execution.hasResult) this.onArrival();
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
    this.heldNotice.cancel();
    this.execution.stop();
  }

  private close(range: RangeTask): void {
    range.streams.stop();
    this.ranges.delete(range);
    this.endedResumes += range.streams.resumes;
    this.passedOver.push(...range.untaken);
  }

  /** Workers read ahead side by side, so together they may bring more than the limit. */
  private withinLimit(segment: wire.Segment): wire.Segment {
    const { limit, prefixBytes } = this.scan.spec;
    const count = limit - this.taken.records;
    if (segment.count <= count) return segment;
    let last = 0;
    for (let i = 1; i < count; i++) last = rowEnd(segment.rows, last);
    const to = segment.positions[count - 1] ?? rowKey(segment.rows, last).subarray(prefixBytes);
    const rows = segment.rows.subarray(0, rowEnd(segment.rows, last));
    return Object.assign(segment, { status: MORE, count, to, rows });
  }
}
