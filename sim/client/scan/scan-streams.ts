import type { ShardlabError } from '../../../proto/base/errors.js';
import type { wire } from '../../../proto/base/wire.js';
import { NodeStream, type StreamOwner } from './node-stream.js';

/** With gRPC's own buffers, these two bound what a stalled consumer holds. */
const MAX_OPEN_STREAMS = 6;
const QUEUE_BYTES = 1024 * 1024;
const MAX_PARTITIONS_ASKED = 256;
/** A request costs about as much as this many records, so a page this small tries one node first. */
const ONE_REQUEST_RECORDS = 2000;
/** It is asked for its share of this many of the lowest partitions. */
const ONE_REQUEST_PARTITIONS = 128;
/** A throttled scan reads this far ahead of its consumer, so that nodes feel its rate too. */
const READ_AHEAD_SECONDS = 0.25;

export type StreamContext = Omit<
  StreamOwner,
  'isFull' | 'arrived' | 'interrupted' | 'rested' | 'isStarting'
>;

/** asking: records are on their way, or enough wait. blocked: every node with work is backing off. */
export type Outlook = 'asking' | 'blocked' | 'nothing-to-ask';

/** Where a scan's segments come from: its own streams, or a pool's workers. */
export type SegmentSource = Readonly<
  Pick<ScanStreams, 'resumes' | 'trouble' | 'take' | 'ask' | 'remap' | 'stop'>
>;

/** Shares a scan's work among its nodes' streams, and queues what they bring. */
export class ScanStreams {
  /** How often something had to be asked for again. */
  resumes = 0;
  /** Why a stream last broke. */
  trouble: ShardlabError | undefined;
  private readonly streams = new Map<string, NodeStream>();
  private readonly queue: wire.Segment[] = [];
  private queuedBytes = 0;
  private queuedRecords = 0;
  private readonly total = { records: 0, segments: 0 };
  private readonly owner: StreamOwner;

  constructor(
    context: StreamContext,
    /** A segment has arrived. */
    onArrival: () => void,
    /** There may be room or reason to `ask`. */
    private readonly onRoom: () => void,
  ) {
    this.owner = {
      ...context,
      isFull: () => this.queuedBytes >= QUEUE_BYTES,
      rested: onRoom,
      isStarting: () => this.total.segments + this.resumes === 0,
      interrupted: (error) => {
        this.resumes++;
        this.trouble = error ?? this.trouble;
      },
      arrived: (segment) => {
        this.queue.push(segment);
        this.count(segment, 1);
        this.total.records += segment.count;
        this.total.segments++;
        onArrival();
      },
    };
  }

  take(): wire.Segment | undefined {
    const hadEnough = this.hasEnough;
    const wasFull = this.owner.isFull();
    const segment = this.queue.shift();
    if (segment) this.count(segment, -1);
    if (wasFull && !this.owner.isFull())
      for (const stream of this.streams.values()) stream.resume();
    if (hadEnough && !this.hasEnough) this.onRoom();
    return segment;
  }

  /** Gives each idle stream the lowest of its node's partitions, for no more records than are needed. */
  ask(): Outlook {
    const { plan, spec, steering } = this.owner;
    if (this.hasEnough) return 'asking';
    const isSmallPage =
      spec.limit <= ONE_REQUEST_RECORDS && spec.pushdown.filter === '' && this.owner.isStarting();
    const lowest = isSmallPage ? plan.work(ONE_REQUEST_PARTITIONS) : undefined;
    const work = [...(lowest?.size ? lowest : plan.work())].filter(
      ([, partitions]) => partitions.length > 0,
    );
    work.sort(([, a], [, b]) => a[0] - b[0]);
    const open = [...this.streams.values()].filter(({ lifecycle }) => lifecycle.state === 'open');
    const idle = work.filter(
      ([node]) => (this.streams.get(node)?.lifecycle.state ?? 'idle') === 'idle',
    );
    const chosen = idle.slice(0, Math.max(0, (isSmallPage ? 1 : MAX_OPEN_STREAMS) - open.length));
    let needed =
      spec.limit - this.total.records - open.reduce((sum, { outstanding }) => sum + outstanding, 0);
    if (spec.limit === Infinity) needed = Infinity;
    const paced = Math.ceil(
      (steering.pace.rate * READ_AHEAD_SECONDS) / Math.min(work.length, MAX_OPEN_STREAMS),
    );
    const perSegment = (this.total.records + 1) / (this.total.segments + 1);
    for (const [rank, [node, partitions]] of chosen.entries()) {
      const limit = Math.min(paced, Math.ceil(needed / (chosen.length - rank)));
      if (limit <= 0) break;
      if (needed !== Infinity) needed -= limit;
      const count = Math.min(MAX_PARTITIONS_ASKED, Math.ceil(limit / perSegment) + 1);
      this.streamTo(node).ask(partitions.slice(0, count), limit);
    }
    if (open.length + chosen.length > 0) return 'asking';
    return work.length > 0 ? 'blocked' : 'nothing-to-ask';
  }

  remap(): void {
    for (const stream of this.streams.values()) stream.remap();
  }

  stop(): void {
    for (const stream of this.streams.values()) stream.stop();
    this.queue.length = 0;
  }

  private get hasEnough(): boolean {
    const { limit } = this.owner.spec;
    const rps = this.owner.steering.pace.rate;
    return (
      this.owner.isFull() ||
      this.queuedRecords >= rps * READ_AHEAD_SECONDS ||
      this.total.records >= limit
    );
  }

  private count({ rows, count }: wire.Segment, sign: 1 | -1): void {
    this.queuedBytes += sign * rows.length;
    this.queuedRecords += sign * count;
  }

  private streamTo(node: string): NodeStream {
    let stream = this.streams.get(node);
    if (!stream) {
      stream = new NodeStream(this.owner, node);
      this.streams.set(node, stream);
    }
    return stream;
  }
}
