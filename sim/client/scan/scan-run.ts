import { type ErrorCode, ShardlabError } from '../../../proto/base/errors.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Host, Timer } from '../../../proto/host/host.js';
import { Lifecycle, type Stage } from '../../../proto/host/machine.js';
import { coalesced, every } from '../../../proto/host/time.js';
import type { ScanReport, Transition } from '../../../proto/host/transition.js';
import type { MapWatcher } from '../../../proto/rpc/map-watcher.js';
import { aborted } from '../../../proto/rpc/router.js';
import type { Cursor } from './cursor.js';
import { PooledStreams } from './pools/pooled-streams.js';
import { type ScanEffects, scanMachine } from './scan-machine.js';
import type { ScanSpec } from './scan-options.js';
import { SCAN_PLANS, type ScanPlan } from './scan-plans.js';
import { ScanSteering } from './scan-steering.js';
import { ScanStreams, type SegmentSource } from './scan-streams.js';

/** A scan with no deadline fails once its consumer has waited this long for nothing. */
const STALL_MS = 30_000;
const WATCH_MS = 500;

/** What a scan needs of its client. */
export interface ScanContext {
  readonly host: Host;
  readonly maps: MapWatcher;
  /** The client calls these when it closes. */
  readonly running: Set<(reason: ShardlabError) => void>;
}

/** What a run tells the iterator that reads from it. */
export interface RunListener {
  /** `start` is now bound to the cluster. */
  planned(start: Cursor): void;
  /** Hears of a segment before it is taken. What it gives fails the run instead. */
  taking(segment: wire.Segment): ShardlabError | undefined;
  /** The rate or the priority has changed. */
  steered(): void;
  ended(): void;
  report(): ScanReport;
}

/** The effects of a scan's machine: it fetches segments until all have come, or it must give up. */
export class ScanRun implements ScanEffects {
  /** Why it failed or was aborted. */
  failure: { readonly code: ErrorCode; readonly cause: string } | undefined;
  readonly id: string;
  isOver = false;
  /** It ended because the plan had nothing left. */
  isComplete = false;
  readonly steering: ScanSteering;
  private readonly lifecycle: Lifecycle<typeof scanMachine>;
  private readonly stage: Stage;
  private strategy: ScanPlan | undefined;
  private streams: SegmentSource | undefined;
  private nothingToAsk = false;
  /** The consumer, while it waits for a segment or for the rate. */
  private waiter:
    | { since: number; readonly wake: () => void; readonly forArrival: boolean }
    | undefined;
  private readonly cleanUps: (() => void)[] = [];
  private readonly askSoon: () => void;

  constructor(
    private readonly context: ScanContext,
    private readonly spec: ScanSpec,
    private readonly start: Cursor,
    private readonly listener: RunListener,
  ) {
    const { host } = context;
    this.id = Math.floor(host.random() * 36 ** 6).toString(36);
    this.steering = new ScanSteering(host, this.id, spec, () => this.steered());
    this.stage = { host, publish: (transition) => this.publish(transition) };
    this.askSoon = coalesced(host, () => this.reconsider());
    this.lifecycle = new Lifecycle(this.stage, scanMachine, () => ({ id: this.id }), this);
  }

  get state(): string {
    return this.lifecycle.state;
  }

  get resumes(): number {
    return this.streams?.resumes ?? 0;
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
    while (!this.isOver) {
      const segment = this.streams?.take();
      const refusal = segment && this.listener.taking(segment);
      if (refusal) this.end('fail', refusal.code, refusal.message);
      else if (segment) return segment;
      else if (this.nothingToAsk) this.conclude();
      else await this.wait(true);
    }
    return undefined;
  }

  /** Waits, but no longer than the run lasts. */
  async sleep(delayMs: number): Promise<void> {
    const timer = this.context.host.after(delayMs, () => this.waiter?.wake());
    await this.wait(false);
    timer.cancel();
  }

  /** The consumer has all that it asked for, or has left. */
  stop(type: 'finish' | 'cancel'): void {
    this.lifecycle.send({ type });
  }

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
    if (this.nothingToAsk && this.waiter?.forArrival) this.waiter.wake();
    if (outlook === 'blocked') this.lifecycle.send({ type: 'blocked' });
  }

  release(): void {
    this.isOver = true;
    this.streams?.stop();
    this.steering.stop();
    for (const cleanUp of this.cleanUps) cleanUp();
    this.listener.ended();
    this.waiter?.wake();
  }

  private publish(transition: Transition): void {
    const { maps } = this.context;
    maps.publish(transition);
    if (transition.machine === scanMachine.id) maps.report(this.listener.report);
  }

  private planWith(maps: MapWatcher): void {
    const { spec, id, steering } = this;
    try {
      this.listener.planned(this.start.copyFor(maps.map));
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.end('fail', error.code, error.message);
      return;
    }
    const plan = new SCAN_PLANS[spec.strategy](maps.map, this.start.copyFor(maps.map));
    const onArrival = (): void => void (this.waiter?.forArrival && this.waiter.wake());
    this.strategy = plan;
    const scan = { ...this.stage, id, maps, spec, plan, steering, held: this.held.bind(this) };
    this.streams = spec.pool
      ? new PooledStreams(scan, spec.pool, onArrival, this.askSoon)
      : new ScanStreams(scan, onArrival, this.askSoon);
    this.lifecycle.send({ type: 'planned' });
  }

  private steered(): void {
    if (this.steering.terms.aborted) this.end('cancel', 'ABORTED', 'An operator aborted it.');
    this.listener.steered();
    this.waiter?.wake();
    if (this.streams) this.askSoon();
  }

  /** Being held back is no stall. */
  private held(refusal?: ShardlabError): void {
    if (refusal) this.end('fail', refusal.code, refusal.message);
    else if (this.waiter) this.waiter.since = this.context.host.elapsed();
  }

  private reconsider(): void {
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
      this.end(
        'fail',
        'PARTITION_LOST',
        'All of their copies are gone. "shardlab revive" accepts the loss.',
      );
    } else {
      this.nothingToAsk = false; // The next map will name a primary.
    }
  }

  private wait(forArrival: boolean): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.waiter = undefined;
        resolve();
      };
      this.waiter = { since: this.context.host.elapsed(), wake, forArrival };
    });
  }

  private watch(): void {
    const { denial } = this.context.maps;
    if (denial && !this.streams) this.end('fail', denial.code, denial.message);
    this.steering.lasts();
    this.context.maps.report(this.listener.report);
    if (!this.waiter?.forArrival) return;
    const waitedMs = this.context.host.elapsed() - this.waiter.since;
    if (waitedMs >= WATCH_MS) this.context.maps.refresh();
    if (waitedMs >= STALL_MS && this.spec.timeoutMs === Infinity) {
      this.giveUp(`Nothing arrived for ${STALL_MS / 1000} s.`);
    }
  }

  private giveUp(cause: string): void {
    if (!this.streams) {
      this.end('fail', 'UNREACHABLE', this.context.maps.unreachable().message);
      return;
    }
    const trouble = this.waiter?.forArrival ? this.streams.trouble?.message : undefined;
    this.end('fail', 'TIMEOUT', trouble ? `${cause} The last error was: ${trouble}` : cause);
  }

  private end(type: 'fail' | 'cancel', code: ErrorCode, cause: string): void {
    if (this.isOver) return;
    this.failure = { code, cause };
    this.lifecycle.send({ type });
  }
}
