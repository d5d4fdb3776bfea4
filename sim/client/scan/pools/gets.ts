import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import type { Key } from '../../../../proto/encoding/keys.js';
import type { StoredRecord } from '../../../../proto/encoding/record-reader.js';
import type { Bins } from '../../../../proto/encoding/values.js';
import { coalesced, type Duration, durationMs } from '../../../../proto/host/time.js';
import { aborted } from '../../../../proto/rpc/router.js';
import type { ScanContext } from '../scan-run.js';
import { Execution, type Task } from './execution.js';
import { ExecutorPool } from './executor-pool.js';
import { type Listener, listen } from './listen.js';

/** Without a pool, gets run this far ahead of the consumer and come in the order of their keys. */
const UNPOOLED = { minThreadCount: 64, completionQueueSize: 64, threadsReadResults: false };

export interface GetResult<Shape = Bins> {
  /** The key's place among those asked for. */
  readonly index: number;
  readonly key: Key;
  /** Undefined if there is none. A failure is thrown, and never given as this. */
  readonly record: StoredRecord<Shape> | undefined;
}

type Outcome<Shape> = GetResult<Shape> | { readonly error: unknown };

export interface GetsOptions {
  readonly pool?: ExecutorPool;
  readonly timeout?: Duration;
  readonly signal?: AbortSignal;
}

/** The results of `getMany`, one for each key, to be iterated once. Leaving the loop cancels it. */
export class Gets<Shape = Bins> implements AsyncIterable<GetResult<Shape>> {
  private readonly keys: readonly Key[];
  private readonly life = new AbortController();
  private started = 0;
  private isIterated = false;
  private failure: ShardlabError | undefined;
  private wake = (): void => {};

  /** @internal */
  constructor(
    private readonly context: Pick<ScanContext, 'host' | 'running'>,
    keys: Iterable<Key>,
    private readonly get: (
      key: Key,
      signal: AbortSignal,
    ) => Promise<StoredRecord<Shape> | undefined>,
    private readonly options: GetsOptions,
  ) {
    if (typeof keys !== 'object' || keys instanceof Uint8Array || !keys?.[Symbol.iterator])
      throw badInput('Give the keys as an array, as in [1, 2, "ada"].');
    this.keys = [...keys];
  }

  listen(listener: Listener<GetResult<Shape>>): Promise<void> {
    return listen(this, listener);
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<GetResult<Shape>> {
    if (this.isIterated) throw badInput('The results of getMany can be iterated once.');
    this.isIterated = true;
    const results = this.results();
    const leave = results.return.bind(results);
    // A generator's own `return` would wait behind a `next` that waits for an executor.
    results.return = (value) => {
      this.stop();
      return leave(value);
    };
    return results;
  }

  private async *results(): AsyncGenerator<GetResult<Shape>, void> {
    const execution = this.begin();
    try {
      while (!this.life.signal.aborted && !execution.isDone) {
        const outcome = execution.take();
        if (outcome && 'error' in outcome) throw outcome.error;
        if (outcome) yield outcome;
        else await new Promise<void>((resolve) => Object.assign(this, { wake: resolve }));
      }
      if (this.failure) throw this.failure;
    } finally {
      this.stop();
    }
  }

  private begin(): Execution<Outcome<Shape>> {
    const { host, running } = this.context;
    const { pool = new ExecutorPool('', UNPOOLED), timeout, signal } = this.options;
    const waitMs = timeout === undefined ? undefined : durationMs(timeout);
    const pumpSoon = coalesced(host, () => {
      execution.pump();
      this.wake();
    });
    const hasMore = (): boolean => this.started < this.keys.length;
    const source = {
      get hasMore() {
        return hasMore();
      },
      start: () => this.startGet(pumpSoon),
    };
    const execution = new Execution(host, pool, source, pumpSoon);
    const stop = (failure: ShardlabError): void => this.stop(failure);
    const onAbort = (): void => stop(aborted());
    const giveUp = (): void => {
      if (execution.holdUp) stop(new ShardlabError('TIMEOUT', execution.holdUp));
    };
    const timer = waitMs === undefined ? undefined : host.after(waitMs, giveUp);
    running.add(stop);
    signal?.addEventListener('abort', onAbort);
    this.life.signal.addEventListener('abort', () => {
      execution.stop();
      timer?.cancel();
      running.delete(stop);
      signal?.removeEventListener('abort', onAbort);
      this.wake();
    });
    if (signal?.aborted) onAbort();
    return execution;
  }

  private startGet(onAnswer: () => void): Task<Outcome<Shape>> {
    const index = this.started++;
    const key = this.keys[index];
    let outcome: Outcome<Shape> | undefined;
    const task = {
      isOpen: false,
      isDone: false,
      take: (): Outcome<Shape> | undefined => {
        if (task.isDone) return undefined;
        task.isDone = task.isOpen;
        return outcome;
      },
      close: (): void => {}, // Only `stop` closes one that is under way, and it aborts them all.
    };
    const answered = (answer: Outcome<Shape>): void => {
      outcome = answer;
      task.isOpen = true;
      onAnswer();
    };
    this.get(key, this.life.signal).then(
      (record) => answered({ index, key, record }),
      (error) => answered({ error }),
    );
    return task;
  }

  private stop(failure?: ShardlabError): void {
    if (this.life.signal.aborted) return;
    this.failure = failure;
    this.life.abort();
  }
}
