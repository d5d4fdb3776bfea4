import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { Key } from '../../../proto/encoding/keys.js';
import type { Timer } from '../../../proto/host/host.js';
import { type Duration, durationMs, sleep } from '../../../proto/host/time.js';
import { wholeNumber } from '../../../proto/model/settings.js';
import type { OutputRecorder } from '../../check/history/output-recorder.js';
import type { Client } from '../../client/client.js';
import { FallibleConsumer } from './scan/fallible-consumer.js';
import { watchedClient } from './scan/watched-client.js';
import type { Workload, WorkloadContext } from './workload.js';

/** A crash lets up to this many reports through, so that it does not keep hitting a checkpoint. */
const MAX_SPARED_REPORTS = 3;
/** It strikes a consumer that reports too little after this long, wherever that is waiting. */
const CRASH_TIMEOUT_MS = 1000;

/** A user's program that reads a set. After a `crash-consumer` fault it is called again. */
export type Consumer = (context: ConsumerContext) => Promise<unknown>;

export interface ConsumerContext {
  /** Its scans have the `rps` of the scan that the consumer replaces, unless given their own. */
  readonly client: Client;
  readonly set: string;
  /** Stands for the write of one record, and these keys are what is judged. A crash makes it throw. */
  report(key: Key): void;
  /** Takes back all but the first `count` reports, as when output is cut back to a checkpoint. */
  retract(count: number): void;
  /** Waits in the cluster's time. While it awaits anything else but `client`, virtual time stops. */
  sleep(duration: Duration): Promise<void>;
  /** Aborted when a fault crashes the consumer. Every call of `client` then fails. */
  readonly signal: AbortSignal;
  /** 1, and one more after each crash. */
  readonly attempt: number;
}

export class ConsumerWorkload extends FallibleConsumer implements Workload {
  readonly done: Promise<void>;
  readonly openEnded = false;
  private readonly output: OutputRecorder;
  private reported = 0;
  private failure: string | undefined;
  /** The slowness and the landing faults that its next call must wait out. */
  private owedMs = 0;
  private landing: Promise<void> | undefined;
  /** A crash that has been fired and has yet to strike. */
  private fuse: { spared: number; readonly timer: Timer } | undefined;
  /** Crashes take turns: just before a report counts, and just after. Each finds other bugs. */
  private crashesAfterReport: boolean;

  constructor(
    private readonly consumer: Consumer,
    private readonly target: { readonly set: string; readonly rps: number | undefined },
    private readonly context: WorkloadContext,
  ) {
    super();
    this.output = context.recorder.output(context.name, target.set);
    this.crashesAfterReport = context.random() < 0.5;
    this.done = this.run();
  }

  stop(): void {}

  /**
   * Time passes only while the consumer waits for the cluster, so that is where a fault finds it.
   * But the moments that matter lie between its writes and its checkpoints.
   */
  override crash(): () => void {
    const { host, random } = this.context;
    this.fuse ??= {
      spared: 1 + Math.floor(random() * MAX_SPARED_REPORTS),
      timer: host.after(CRASH_TIMEOUT_MS, () => this.strike()),
    };
    return this.handicaps.down();
  }

  private strike(): void {
    this.fuse?.timer.cancel();
    this.fuse = undefined;
    this.life.abort();
  }

  private async run(): Promise<void> {
    await sleep(this.context.host, 0);
    for (let attempt = 1; ; attempt++) {
      await this.handicaps.up();
      if (this.abandoned) return;
      // A crash that was fired while it was down has nothing to strike.
      this.strike();
      this.life = new AbortController();
      const failure = await this.attempt(attempt);
      if (this.fuse) this.strike();
      if (this.abandoned) return;
      if (this.life.signal.aborted) {
        this.output.killed();
        continue;
      }
      this.failure ??= failure;
      this.output.ended(this.failure);
      if (failure === undefined)
        await this.context.progressed(this.target.set, this.reported, true);
      return;
    }
  }

  /** Resolves to why the consumer failed, if it did. */
  private async attempt(attempt: number): Promise<string | undefined> {
    const { context } = this;
    const { set, rps } = this.target;
    const { signal } = this.life;
    const client = context.connect();
    signal.addEventListener('abort', () => client.close());
    let release = context.holdTime();
    let waits = 0;
    let ended = false;
    const inClusterTime = async <Result>(work: () => Promise<Result>): Promise<Result> => {
      if (waits++ === 0) release();
      try {
        await this.catchUp(signal);
        const result = await work();
        await this.catchUp(signal);
        return result;
      } finally {
        if (--waits === 0 && !ended) release = context.holdTime();
      }
    };
    try {
      await this.consumer({
        client: watchedClient(client, { rps, signal }, inClusterTime),
        set,
        signal,
        attempt,
        report: (key) => (ended ? this.tooLate('report', signal) : this.report(key)),
        retract: (count) => (ended ? this.tooLate('retract', signal) : this.retract(count)),
        sleep: (duration) => inClusterTime(() => sleep(context.host, durationMs(duration))),
      });
      return undefined;
    } catch (error) {
      return String(error);
    } finally {
      ended = true;
      client.close();
      release();
    }
  }

  /** Work that it left running would be lost when a real program exits. */
  private tooLate(call: string, life: AbortSignal): void {
    if (life.aborted || this.failure !== undefined) return;
    this.failure = `It called ${call}() after it had returned. Await all of its work.`;
    this.output.ended(this.failure);
  }

  private retract(count: number): void {
    if (this.life.signal.aborted) throw crashed();
    this.output.retract(wholeNumber('The count to keep', count, 0, this.reported));
    this.reported = count;
  }

  private report(key: Key): void {
    if (this.life.signal.aborted) throw crashed();
    checkKey(key);
    const isFatal = this.fuse !== undefined && this.fuse.spared-- === 0;
    if (!isFatal || this.crashesAfterReport) {
      this.output.key(key);
      this.reported++;
    }
    if (isFatal) {
      this.crashesAfterReport = !this.crashesAfterReport;
      this.strike();
      throw crashed();
    }
    this.owedMs += this.handicaps.delayMs;
    this.landing = this.context.progressed(this.target.set, this.reported) ?? this.landing;
  }

  private async catchUp(signal: AbortSignal): Promise<void> {
    const { landing, owedMs } = this;
    this.landing = undefined;
    this.owedMs = 0;
    await landing;
    if (owedMs > 0) await sleep(this.context.host, owedMs);
    if (signal.aborted) throw crashed();
  }
}

function crashed(): ShardlabError {
  return new ShardlabError('ABORTED', 'A fault crashed the consumer.');
}

function checkKey(key: unknown): void {
  const isInteger =
    Number.isSafeInteger(key) || (typeof key === 'bigint' && key === BigInt.asIntN(64, key));
  if (isInteger || typeof key === 'string' || key instanceof Uint8Array) return;
  throw badInput(`report() takes a record's key, as in report(record.key), not ${String(key)}.`);
}
