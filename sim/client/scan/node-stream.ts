import type { ShardlabError } from '../../../proto/base/errors.js';
import { RECORDS } from '../../../proto/base/methods.js';
import { wire } from '../../../proto/base/wire.js';
import type { Stream, Timer } from '../../../proto/host/host.js';
import { Lifecycle, type Stage } from '../../../proto/host/machine.js';
import { every } from '../../../proto/host/time.js';
import type { MapWatcher } from '../../../proto/rpc/map-watcher.js';
import { type StreamEffects, streamMachine } from './scan-machine.js';
import type { ScanSpec } from './scan-options.js';
import type { ScanPlan } from './scan-plans.js';
import type { ScanSteering } from './scan-steering.js';

const { MORE, MOVED } = wire.Segment.Status;

const FIRST_BACK_OFF_MS = 2;
const LAST_BACK_OFF_MS = 200;
/** How long a stream may be silent. It doubles each time, so that a slow link gets through. */
const FIRST_TIMEOUT_MS = 1000;
const LAST_TIMEOUT_MS = 8000;
const MAX_LIMIT = 0xffff_ffff;

/** What a stream needs of its scan. */
export interface StreamOwner extends Stage {
  readonly id: string;
  readonly maps: MapWatcher;
  readonly spec: ScanSpec;
  readonly plan: ScanPlan;
  readonly steering: ScanSteering;
  /** The consumer lags, so streams are paused and silence means nothing. */
  readonly isFull: () => boolean;
  arrived(segment: wire.Segment): void;
  /** Something that was asked for must be asked for again. */
  interrupted(error?: ShardlabError): void;
  rested(): void;
  /** Nothing has arrived or gone wrong yet, so a request belongs to the scan's start. */
  isStarting(): boolean;
  /** A node holds the scan back on purpose. With `refusal`, it will not serve the scan. */
  held(refusal?: ShardlabError): void;
}

/** A lookup does not suit its set or its index, so asking again cannot help. */
export function isRefusal({ badInput, code }: ShardlabError): boolean {
  return badInput || code === 'WRONG_TYPE' || code === 'INDEX_NOT_READABLE';
}

/** One scan's requests to one node. */
export class NodeStream implements StreamEffects {
  /** The partitions that the open request may still bring. */
  readonly asked = new Set<number>();
  /** How many more records the open request may bring. */
  outstanding = 0;
  readonly lifecycle: Lifecycle<typeof streamMachine>;
  private stream: Stream<wire.ScanRequest.$Properties, wire.ScanFrame> | undefined;
  private watchdog: Timer | undefined;
  private heard = false;
  private progressed = false;
  private moved = false;
  private failures = 0;
  private timeoutMs = FIRST_TIMEOUT_MS;

  constructor(
    private readonly owner: StreamOwner,
    readonly node: string,
  ) {
    const subject = { id: `${owner.id}/${node}`, node };
    this.lifecycle = new Lifecycle(owner, streamMachine, () => subject, this);
    this.lifecycle.start();
  }

  get backOffMs(): number {
    return Math.min(FIRST_BACK_OFF_MS * 2 ** this.failures, LAST_BACK_OFF_MS);
  }

  ask(partitions: readonly number[], limit: number): void {
    for (const partition of partitions) this.asked.add(partition);
    this.outstanding = limit;
    this.lifecycle.send({ type: 'ask' });
  }

  /** The map has changed. Partitions that have left this node are no longer taken from it. */
  remap(): void {
    this.owner.steering.setRefused(this.node, false);
    const left = [...this.asked].filter(
      (partition) => !this.owner.plan.isWith(this.node, partition),
    );
    for (const partition of left) this.asked.delete(partition);
    this.moved ||= left.length > 0;
    if (left.length > 0 && this.asked.size === 0) this.lifecycle.send({ type: 'end' });
    else if (this.lifecycle.state === 'backoff') this.lifecycle.send({ type: 'remap' });
  }

  resume(): void {
    this.heard = true;
    this.stream?.resume();
  }

  open(): void {
    const { host, maps, spec, plan, steering } = this.owner;
    const address = maps.map.nodes.find((node) => node.id === this.node)?.address ?? '';
    this.progressed = false;
    this.heard = false;
    const mayWait = spec.waits || !this.owner.isStarting();
    steering.asking(address);
    this.stream = host.call(address, RECORDS.scan);
    this.stream.listen({
      message: ({ segments, terms }) => {
        steering.setRefused(this.node, false);
        if (segments.length === 0) this.owner.held();
        this.receive(segments);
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
    this.watchdog = every(host, this.timeoutMs, () => {
      if (this.heard || this.owner.isFull()) {
        this.heard = false;
        return;
      }
      this.timeoutMs = Math.min(2 * this.timeoutMs, LAST_TIMEOUT_MS);
      this.break();
    });
  }

  close(): void {
    this.stream?.close();
    this.stream = undefined;
    this.watchdog?.cancel();
    this.asked.clear();
    this.outstanding = 0;
    if (this.moved) this.owner.interrupted();
    this.moved = false;
  }

  rest(): void {
    this.owner.rested();
  }

  stop(): void {
    this.lifecycle.send({ type: 'end' }); // Or the feed would show it as open for ever.
    this.lifecycle.stop();
    this.close();
  }

  private receive(segments: wire.Segment[]): void {
    const { plan } = this.owner;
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
      if (status !== MOVED) this.owner.arrived(segment);
      if (status === MOVED && this.owner.spec.strategy !== 'per-node') this.moved = true;
      else this.progressed = true;
    }
    if (this.progressed) this.failures = 0;
    if (this.owner.isFull()) this.stream?.pause();
  }

  private refused(refusal: ShardlabError | undefined): void {
    this.failures++;
    this.owner.steering.setRefused(this.node, true);
    this.lifecycle.send({ type: 'break' });
    this.owner.held(refusal);
  }

  private break(error?: ShardlabError): void {
    for (const partition of this.asked) this.owner.plan.interrupt(partition);
    this.moved = false;
    this.failures++;
    this.owner.maps.refresh();
    this.owner.interrupted(error);
    this.lifecycle.send({ type: 'break' });
  }
}
