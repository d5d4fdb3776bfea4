import { type ErrorCode, ShardlabError } from '../../../proto/base/errors.js';
import { formatPartitions } from '../../../proto/base/partition-list.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Host, Timer } from '../../../proto/host/host.js';
import { Lifecycle, type Stage } from '../../../proto/host/machine.js';
import { coalesced, every } from '../../../proto/host/time.js';
import type { ScanReport } from '../../../proto/host/transition.js';
import type { MapWatcher } from '../../../proto/rpc/map-watcher.js';
import { aborted } from '../../../proto/rpc/router.js';
import type { Cursor } from './cursor.js';
import { PooledStreams } from './pools/pooled-streams.js';
import { type ScanEffects, scanMachine } from './scan-machine.js';
import type { ScanSpec } from './scan-options.js';
import { SCAN_PLANS, type ScanPlan } from './scan-plans.js';
import { ScanSteering } from './scan-steering.js';
import { ScanStreams, type SegmentSource, type Setbacks } from './scan-streams.js';

/** A scan with no deadline fails once its consumer has waited this long for nothing. */
const STALL_MS = 30_000;
const WATCH_MS = 500;
/** A throttled scan hands over this much of its rate at a time. */
const SLICE_SECONDS = 0.01;

/** What a scan needs of its client. */
export interface ScanContext {
  readonly host: Host;
  readonly maps: MapWatcher;
  /** The client calls these when it closes. */
  readonly running: Set<(reason: ShardlabError) => void>;
}

/**
 * The effects of a `scan` machine. Its consumer pulls segments with `take`, and the leave to hand
 * their records over with `allow`. The run never calls its consumer.
 */
export class ScanRun implements ScanEffects {
  /** How many records the consumer has had, and how many it may have had before it asks again. */
  delivered = 0;
  allowed = 0;
  /** Why it failed or was aborted. */
  failure: { readonly code: ErrorCode; readonly cause: string } | undefined;
  isOver = false;
  /** It ended because the plan had nothing left. */
  isComplete = false;
  readonly steering: ScanSteering;
  readonly setbacks: Setbacks = { resumes: 0, heldAt: 0 };
  private readonly id: string;
  private readonly lifecycle: Lifecycle<typeof scanMachine>;
  private readonly stage: Stage;
  private strategy: ScanPlan | undefined;
  private streams: SegmentSource | undefined;
  private nothingToAsk = false;
  /** Since when the consumer has waited for a segment, while it does. */
  private starvedAt: number | undefined;
  private waiter: (() => void) | undefined;
  private readonly cleanUps: (() => void)[] = [];
  private readonly wake = (): void => {
    this.waiter?.();
    this.waiter = undefined;
  };
  private readonly askSoon: () => void;

  constructor(
    private readonly context: ScanContext,
    private readonly spec: ScanSpec,
    /** How far the consumer has come. The consumer moves it, and planning binds it to the cluster. */
    public cursor: Cursor,
  ) {
    const { host, maps } = context;
    this.id = Math.floor(host.random() * 36 ** 6).toString(36);
    this.steering = new ScanSteering(host, this.id, spec, () => this.steered());
    this.stage = {
      host,
      publish: (transition) => {
        maps.publish(transition);
        if (transition.machine === scanMachine.id) maps.report(this.report);
      },
    };
    this.askSoon = coalesced(host, () => this.reconsider());
    this.lifecycle = new Lifecycle(this.stage, scanMachine, () => ({ id: this.id }), this);
  }

  begin(): void {
    const { host, running } = this.context;
    const { signal, timeoutMs } = this.spec;
    const stop = ({ code, message }: ShardlabError): void => this.end('cancel', code, message);
    const onAbort = (): void => stop(aborted());
    const timers: Timer[] = [every(host, WATCH_MS, () => this.watch())];
    if (timeoutMs < Infinity)
      timers.push(host.after(timeoutMs, () => this.giveUp(`It ran past its ${timeoutMs} ms.`)));
    running.add(stop);
    signal?.addEventListener('abort', onAbort);
    this.cleanUps.push(() => {
      for (const timer of timers) timer.cancel();
      running.delete(stop);
      signal?.removeEventListener('abort', onAbort);
    });
    this.lifecycle.start();
    if (signal?.aborted) onAbort();
  }

  /** The next segment, or undefined once the run is over. */
  async take(): Promise<wire.Segment | undefined> {
    let segment: wire.Segment | undefined;
    while (!this.isOver && !segment) {
      segment = this.streams?.take();
      if (segment) this.fail(this.cursor.tieTo(segment.definition));
      else if (this.nothingToAsk) this.conclude();
      else {
        this.starvedAt ??= this.context.host.elapsed();
        await this.woken();
      }
    }
    this.starvedAt = undefined;
    return this.isOver ? undefined : segment;
  }

  /** Waits until the rate allows some of `wanted` more records, and gives their number. */
  async allow(wanted: number): Promise<number> {
    const { host } = this.context;
    const { pace } = this.steering;
    while (!this.isOver && pace.delayMs(host.elapsed()) > 0) {
      const timer = host.after(pace.delayMs(host.elapsed()), this.wake);
      await this.woken();
      timer.cancel();
    }
    if (this.isOver) return 0;
    const count = Math.min(wanted, Math.ceil(pace.rate * SLICE_SECONDS));
    pace.spend(count, host.elapsed());
    this.allowed = this.delivered + count;
    return count;
  }

  /** The consumer has all that it asked for, or has left. */
  stop(type: 'finish' | 'cancel'): void {
    this.lifecycle.send({ type });
  }

  readonly report = (): ScanReport => ({
    id: this.id,
    target: `${this.spec.namespace}.${this.spec.set}`,
    state: this.lifecycle.state,
    delivered: this.delivered,
    resumes: this.setbacks.resumes,
    finished: formatPartitions(this.cursor.done()),
  });

  plan(): void {
    const { maps } = this.context;
    const onMap = (): void => {
      if (!this.streams) this.planWith(maps);
      this.streams?.remap();
      this.nothingToAsk = false;
      this.askSoon();
    };
    this.cleanUps.push(maps.subscribe(onMap));
    if (maps.isReady) onMap();
  }

  ask(): void {
    const outlook = this.streams?.ask();
    this.nothingToAsk = outlook === 'nothing-to-ask';
    if (this.nothingToAsk) this.wake();
    if (outlook === 'blocked') this.lifecycle.send({ type: 'blocked' });
  }

  release(): void {
    this.isOver = true;
    this.allowed = 0;
    this.streams?.stop();
    this.steering.stop();
    for (const cleanUp of this.cleanUps) cleanUp();
    this.wake();
  }

  private planWith(maps: MapWatcher): void {
    const { spec, id, steering, setbacks, wake, askSoon } = this;
    try {
      this.cursor = this.cursor.copyFor(maps.map);
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.fail(error);
      return;
    }
    const arrived = this.cursor.copyFor(maps.map);
    const plan = new SCAN_PLANS[spec.strategy](maps.map, arrived);
    const scan = { id, maps, spec, plan, steering, setbacks, wake, askSoon, ...this.stage };
    this.strategy = plan;
    this.streams = spec.pool ? new PooledStreams(scan, spec.pool, arrived) : new ScanStreams(scan);
    this.lifecycle.send({ type: 'planned' });
  }

  private steered(): void {
    if (this.steering.terms.aborted) this.end('cancel', 'ABORTED', 'An operator aborted it.');
    this.allowed = 0;
    this.wake();
    if (this.streams) this.askSoon();
  }

  private reconsider(): void {
    this.fail(this.setbacks.refusal);
    if (this.lifecycle.state === 'waiting') this.lifecycle.send({ type: 'retry' });
    else if (this.lifecycle.state === 'streaming' && !this.lifecycle.isHeld) this.ask();
  }

  /** All that could be fetched has been consumed. */
  private conclude(): void {
    const remaining = this.strategy?.remaining() ?? [];
    if (remaining.length === 0) {
      this.isComplete = true;
      this.stop('finish');
    } else if (remaining.every((partition) => this.context.maps.map.isLost(partition))) {
      const cause = 'All of their copies are gone. "shardlab revive" accepts the loss.';
      this.end('fail', 'PARTITION_LOST', cause);
    } else {
      this.nothingToAsk = false; // The next map will name a primary.
    }
  }

  private woken(): Promise<void> {
    return new Promise((resolve) => {
      this.waiter = resolve;
    });
  }

  private watch(): void {
    const { host, maps } = this.context;
    if (!this.streams) this.fail(maps.denial);
    this.steering.lasts();
    maps.report(this.report);
    if (this.streams?.holdUp) this.setbacks.heldAt = host.elapsed();
    if (this.starvedAt === undefined) return;
    const waitedMs = host.elapsed() - Math.max(this.starvedAt, this.setbacks.heldAt);
    if (waitedMs >= WATCH_MS) maps.refresh();
    if (waitedMs >= STALL_MS && this.spec.timeoutMs === Infinity)
      this.giveUp(`Nothing arrived for ${STALL_MS / 1000} s.`);
  }

  private giveUp(cause: string): void {
    const trouble = this.streams?.holdUp ?? this.setbacks.lastError?.message;
    if (!this.streams) this.end('fail', 'UNREACHABLE', this.context.maps.unreachable().message);
    else if (this.starvedAt === undefined || !trouble) this.end('fail', 'TIMEOUT', cause);
    else this.end('fail', 'TIMEOUT', `${cause} The last error was: ${trouble}`);
  }

  private fail(error: ShardlabError | undefined): void {
    if (error) this.end('fail', error.code, error.message);
  }

  private end(type: 'fail' | 'cancel', code: ErrorCode, cause: string): void {
    if (this.isOver) return;
    this.failure = { code, cause };
    this.lifecycle.send({ type });
  }
}
