import type { ShardlabError } from '../../../proto/base/errors.js';
import { RECORDS } from '../../../proto/base/methods.js';
import { backOffMs } from '../../../proto/base/retry.js';
import { wire } from '../../../proto/base/wire.js';
import type { Stream, Timer } from '../../../proto/host/host.js';
import { Lifecycle, type Stage } from '../../../proto/host/machine.js';
import { every } from '../../../proto/host/time.js';
import type { MapWatcher } from '../../../proto/rpc/map-watcher.js';
import { isRefusal } from './lookup-options.js';
import { type StreamEffects, streamMachine } from './scan-machine.js';
import type { ScanSpec } from './scan-options.js';
import type { ScanPlan } from './scan-plans.js';
import type { ScanSteering } from './scan-steering.js';
import { SegmentQueue } from './segment-queue.js';

const { MORE, MOVED } = wire.Segment.Status;

const MAX_OPEN_STREAMS = 6;
const MAX_PARTITIONS_ASKED = 256;
const MAX_LIMIT = 0xffff_ffff;
/** A request costs about as much as this many records, so a page this small tries one node first. */
const ONE_REQUEST_RECORDS = 2000;
/** It is asked for its share of this many of the lowest partitions. */
const ONE_REQUEST_PARTITIONS = 128;
/** What a node is first asked for. Else it sends megabytes to a scan that is left at once. */
const FIRST_REQUEST_RECORDS = 256;
/** A throttled scan reads this far ahead of its consumer, so that nodes feel its rate too. */
const READ_AHEAD_SECONDS = 0.25;
/** How long a stream may be silent. It doubles each time, so that a slow link gets through. */
const FIRST_TIMEOUT_MS = 1000;
const LAST_TIMEOUT_MS = 8000;

/** What has held a scan up. Its streams write this, and its run reads it. */
export interface Setbacks {
  /** How often something had to be asked for again. */
  resumes: number;
  /** When a node last held the scan back on purpose, which is no stall. */
  heldAt: number;
  /** Why a stream last broke. */
  lastError?: ShardlabError;
  /** Why a node will not serve the scan. */
  refusal?: ShardlabError;
}

/** Streams hand nothing to their scan. They queue what comes, and have the scan look again. */
export interface StreamContext extends Stage {
  readonly id: string;
  readonly maps: MapWatcher;
  readonly spec: ScanSpec;
  readonly plan: ScanPlan;
  readonly steering: ScanSteering;
  readonly setbacks: Setbacks;
  /** There may be something to `take`. */
  readonly wake: () => void;
  /** There may be room or reason to `ask`. */
  readonly askSoon: () => void;
}

/** asking: records are on their way, or enough wait. blocked: every node with work is backing off. */
export type Outlook = 'asking' | 'blocked' | 'nothing-to-ask';

/** Where a scan's segments come from: its own streams, or a pool's workers. */
export interface SegmentSource extends Pick<ScanStreams, 'ask' | 'take' | 'remap' | 'stop'> {
  /** Why it has not begun, while it waits its turn. */
  readonly holdUp?: string;
}

/** Shares a scan's work among its nodes' streams, which fill one queue. */
export class ScanStreams {
  readonly queue: SegmentQueue;
  private readonly streams = new Map<string, NodeStream>();

  constructor(private readonly scan: StreamContext) {
    this.queue = new SegmentQueue(scan.host);
  }

  /** Gives each idle stream the lowest of its node's partitions, for no more records than are needed. */
  ask(): Outlook {
    const { plan, spec, steering, setbacks } = this.scan;
    const { total } = this.queue;
    if (this.hasEnough) return 'asking';
    const isStarting = total.segments + setbacks.resumes === 0;
    const { filter, countOnly } = spec.pushdown;
    const isSmallPage = spec.limit <= ONE_REQUEST_RECORDS && filter === '' && isStarting;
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
      spec.limit - total.records - open.reduce((sum, { outstanding }) => sum + outstanding, 0);
    if (spec.limit === Infinity) needed = Infinity;
    const paced = Math.ceil(
      (steering.pace.rate * READ_AHEAD_SECONDS) / Math.min(work.length, MAX_OPEN_STREAMS),
    );
    const trusted = isStarting && !isSmallPage && !countOnly ? FIRST_REQUEST_RECORDS : Infinity;
    const perSegment = (total.records + 1) / (total.segments + 1);
    for (const [rank, [node, partitions]] of chosen.entries()) {
      const limit = Math.min(paced, trusted, Math.ceil(needed / (chosen.length - rank)));
      if (limit <= 0) break;
      if (needed !== Infinity) needed -= limit;
      const count = Math.min(MAX_PARTITIONS_ASKED, Math.ceil(limit / perSegment) + 1);
      const stream = this.streams.get(node) ?? new NodeStream(this.scan, node, this.queue);
      this.streams.set(node, stream);
      stream.ask(partitions.slice(0, count), limit);
    }
    if (open.length + chosen.length > 0) return 'asking';
    return work.length > 0 ? 'blocked' : 'nothing-to-ask';
  }

  take(): wire.Segment | undefined {
    const { queue, hasEnough: hadEnough } = this;
    const wasFull = queue.isFull;
    const segment = queue.shift();
    if (wasFull && !queue.isFull) for (const stream of this.streams.values()) stream.resume();
    if (hadEnough && !this.hasEnough) this.scan.askSoon();
    return segment;
  }

  remap(): void {
    for (const stream of this.streams.values()) stream.remap();
  }

  stop(): void {
    for (const stream of this.streams.values()) stream.stop();
    while (this.queue.shift()); // An ended scan may be kept for its cursor.
  }

  private get hasEnough(): boolean {
    const { queue, scan } = this;
    const readAhead = scan.steering.pace.rate * READ_AHEAD_SECONDS;
    return queue.isFull || queue.records >= readAhead || queue.total.records >= scan.spec.limit;
  }
}

/** The effects of a `stream` machine: one scan's requests to one node. */
class NodeStream implements StreamEffects {
  /** How many more records the open request may bring. */
  outstanding = 0;
  readonly lifecycle: Lifecycle<typeof streamMachine>;
  readonly rest: () => void;
  /** The partitions that the open request may still bring. */
  private readonly asked = new Set<number>();
  private stream: Stream<wire.ScanRequest.$Properties, wire.ScanFrame> | undefined;
  private watchdog: Timer | undefined;
  private heard = false;
  private progressed = false;
  private moved = false;
  private failures = 0;
  private silences = 0;

  constructor(
    private readonly scan: StreamContext,
    private readonly node: string,
    private readonly queue: SegmentQueue,
  ) {
    const subject = { id: `${scan.id}/${node}`, node };
    this.rest = scan.askSoon;
    this.lifecycle = new Lifecycle(scan, streamMachine, () => subject, this);
    this.lifecycle.start();
  }

  get backOffMs(): number {
    return backOffMs(this.failures);
  }

  ask(partitions: readonly number[], limit: number): void {
    for (const partition of partitions) this.asked.add(partition);
    this.outstanding = limit;
    this.lifecycle.send({ type: 'ask' });
  }

  open(): void {
    const { host, maps, spec, plan, steering, setbacks } = this.scan;
    const address = maps.map.nodes.find((node) => node.id === this.node)?.address ?? '';
    this.progressed = false;
    this.heard = false;
    const mayWait = spec.waits || this.queue.total.segments + setbacks.resumes > 0;
    steering.asking(address);
    this.stream = host.call(address, RECORDS.scan);
    this.stream.listen({
      message: ({ segments, terms }) => {
        steering.setRefused(this.node, false);
        if (segments.length === 0) setbacks.heldAt = host.elapsed();
        this.receive(segments);
        this.scan.wake();
        if (terms) steering.hear(terms);
      },
      close: (error) => {
        if (error?.code === 'FORBIDDEN') this.refused(mayWait ? undefined : error);
        else if (error?.denied || error?.code === 'QUOTA_EXCEEDED') this.refused(error);
        else if (spec.lookup && error && isRefusal(error)) this.refused(error);
        else if (error || !this.progressed) this.break(error);
        else this.lifecycle.send({ type: 'end' });
      },
    });
    this.stream.send({
      clusterId: maps.map.clusterId,
      namespace: spec.namespace,
      set: spec.set,
      partitions: [...this.asked].map((partition) => ({
        partition,
        after: plan.position(this.node, partition),
      })),
      limit: this.outstanding > MAX_LIMIT ? 0 : this.outstanding,
      packed: true,
      ...spec.pushdown,
      ...spec.lookup?.fields,
      terms: steering.terms,
    });
    this.watchdog = every(host, backOffMs(this.silences, FIRST_TIMEOUT_MS, LAST_TIMEOUT_MS), () => {
      // While the consumer lags, streams are paused and silence means nothing.
      const isSilent = !this.heard && !this.queue.isFull;
      this.heard = false;
      if (!isSilent) return;
      this.silences++;
      this.break();
    });
  }

  private receive(segments: wire.Segment[]): void {
    const { plan, spec } = this.scan;
    this.heard = true;
    for (const segment of segments) {
      const { partition, status, from, count } = segment;
      this.outstanding -= count;
      if (!this.asked.has(partition)) continue;
      // Rule 16: a segment counts only if it continues from where this scan stands.
      if (!from.equals(plan.position(this.node, partition))) {
        this.break();
        return;
      }
      plan.accept(this.node, segment);
      if (status !== MORE) this.asked.delete(partition);
      if (status !== MOVED) this.queue.push(segment);
      if (status === MOVED && spec.strategy !== 'per-node') this.moved = true;
      else this.progressed = true;
    }
    if (this.progressed) this.failures = 0;
    if (this.queue.isFull) this.stream?.pause();
  }

  resume(): void {
    this.heard = true;
    this.stream?.resume();
  }

  /** The map has changed. Partitions that have left this node are no longer taken from it. */
  remap(): void {
    const { plan, steering } = this.scan;
    steering.setRefused(this.node, false);
    const left = [...this.asked].filter((partition) => !plan.isWith(this.node, partition));
    for (const partition of left) this.asked.delete(partition);
    this.moved ||= left.length > 0;
    if (left.length > 0 && this.asked.size === 0) this.lifecycle.send({ type: 'end' });
    else if (this.lifecycle.state === 'backoff') this.lifecycle.send({ type: 'remap' });
  }

  close(): void {
    this.stream?.close();
    this.stream = undefined;
    this.watchdog?.cancel();
    this.asked.clear();
    this.outstanding = 0;
    if (this.moved) this.scan.setbacks.resumes++;
    this.moved = false;
  }

  stop(): void {
    this.lifecycle.send({ type: 'end' }); // Or the feed would show it as open for ever.
    this.lifecycle.stop();
    this.close();
  }

  /** Without `refusal`, the scan waits for room on the node. */
  private refused(refusal: ShardlabError | undefined): void {
    const { host, steering, setbacks } = this.scan;
    this.failures++;
    steering.setRefused(this.node, true);
    setbacks.heldAt = host.elapsed();
    setbacks.refusal ??= refusal;
    this.lifecycle.send({ type: 'break' });
  }

  private break(error?: ShardlabError): void {
    const { plan, maps, setbacks } = this.scan;
    for (const partition of this.asked) plan.interrupt(partition);
    this.moved = false;
    this.failures++;
    maps.refresh();
    setbacks.resumes++;
    setbacks.lastError = error ?? setbacks.lastError;
    this.lifecycle.send({ type: 'break' });
  }
}
