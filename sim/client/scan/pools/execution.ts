import type { Host, Timer } from '../../../../proto/host/host.js';
import type { Executor, ExecutorPool } from './executor-pool.js';

/** A scan gains a worker each time that its consumer is found waiting, this long apart. */
const GROWTH_MS = 2;

/** What one worker does at a time: a key, or a range of partitions. */
export interface Task<Result> {
  /** Something has come, or nothing will. */
  readonly isOpen: boolean;
  /** Every result has been taken. */
  readonly isDone: boolean;
  /** The next result, if it has come. */
  take(): Result | undefined;
  close(): void;
}

export interface TaskSource<Result> {
  readonly hasMore: boolean;
  start(): Task<Result>;
}

/**
 * One scan in a pool. Workers are counted, not spawned: each is the right to have one task under
 * way. Its owner calls `pump` whenever a task may have come further.
 */
export class Execution<Result> {
  private executor: Executor | undefined;
  /** The tasks that are not done, in the order of their start. */
  private readonly tasks = new Set<Task<Result>>();
  /** Those that hold a worker. The others have been handed over as open scanners. */
  private readonly working = new Set<Task<Result>>();
  private readonly results: Result[] = [];
  /** The consumer waits. It may have begun to before there was a map to start the scan with. */
  private isStarved = true;
  private growth: Timer | undefined;
  private readonly release: () => void;

  constructor(
    private readonly host: Host,
    private readonly pool: ExecutorPool,
    private readonly source: TaskSource<Result>,
    /** Asks for a call of `pump`, later. */
    private readonly pumpSoon: () => void,
  ) {
    this.release = pool.acquire(host, (executor) => {
      this.executor = executor;
      pumpSoon();
    });
  }

  /** Why it has not begun, while it waits for an executor. */
  get holdUp(): string | undefined {
    return this.executor ? undefined : `Every executor of the pool "${this.pool.name}" is in use.`;
  }

  get isDone(): boolean {
    return !this.source.hasMore && this.tasks.size + this.results.length === 0;
  }

  get hasResult(): boolean {
    return this.results.length > 0;
  }

  /** The consumer's next result, if it has come. */
  take(): Result | undefined {
    this.isStarved = true;
    if (this.executor) this.collect();
    const result = this.results.shift();
    this.isStarved = result === undefined;
    this.pump();
    return result;
  }

  pump(): void {
    const { executor, source, working } = this;
    if (!executor) return;
    this.collect();
    while (source.hasMore && working.size < executor.workers && !this.isFull) {
      const task = source.start();
      this.tasks.add(task);
      working.add(task);
    }
    executor.busyWorkers = working.size;
    executor.queued = this.queued;
    if (this.needsWorker(executor)) this.growth ??= this.host.after(GROWTH_MS, () => this.grow());
  }

  /** Ends every task, and releases the executor or gives up the wait for one. */
  stop(): void {
    this.executor = undefined;
    this.growth?.cancel();
    for (const task of this.tasks) this.end(task);
    this.results.length = 0;
    this.release();
  }

  private get queued(): number {
    const { threadsReadResults } = this.pool.settings;
    return threadsReadResults ? this.results.length : this.tasks.size - this.working.size;
  }

  private get isFull(): boolean {
    return this.queued >= this.pool.settings.completionQueueSize;
  }

  private collect(): void {
    if (this.pool.settings.threadsReadResults) this.readResults();
    else this.handOverScanners();
  }

  private readResults(): void {
    for (const task of this.working) {
      while (!this.isFull) {
        const result = task.take();
        if (result === undefined) break;
        this.results.push(result);
      }
      if (task.isDone) this.end(task);
    }
  }

  private handOverScanners(): void {
    if (this.isStarved && !this.hasResult) this.readFirst();
    for (const task of this.working) if (task.isOpen && !this.isFull) this.working.delete(task);
  }

  /** The first task is read even if later ones fill the queue, or neither could ever go on. */
  private readFirst(): void {
    for (const task of this.tasks) {
      const result = task.take();
      const { isDone } = task;
      if (isDone) this.end(task);
      if (result !== undefined) this.results.push(result);
      if (result !== undefined || !isDone) return;
    }
  }

  private end(task: Task<Result>): void {
    this.tasks.delete(task);
    this.working.delete(task);
    task.close();
  }

  private needsWorker({ workers }: Executor): boolean {
    const { maxThreadCount } = this.pool.settings;
    const isWaiting = this.isStarved && !this.hasResult;
    return isWaiting && this.source.hasMore && !this.isFull && workers < maxThreadCount;
  }

  private grow(): void {
    this.growth = undefined;
    if (!this.executor || !this.needsWorker(this.executor)) return;
    this.executor.workers++;
    this.pumpSoon();
  }
}
