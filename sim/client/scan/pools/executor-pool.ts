import type { Host } from '../../../../proto/host/host.js';
import { type PoolSettings, poolSettingsOf } from './pool-settings.js';

/** Settings by name. As pairs, a name that is given twice is noticed. */
export type PoolSettingsInput = Partial<PoolSettings> | readonly (readonly [string, unknown])[];

/** What one scan has of a pool. */
export interface Executor {
  /** The scan raises this as it grows. */
  workers: number;
  busyWorkers: number;
  /** Results, or open scanners, that wait for the consumer. */
  queued: number;
}

export interface PoolStatus {
  readonly name: string;
  readonly settings: PoolSettings;
  /** Scans that hold an executor. */
  readonly running: number;
  /** Scans that wait for one. */
  readonly waiting: number;
  /** Workers of all executors, idle ones included. */
  readonly workers: number;
  /** Workers that have a key or a range. */
  readonly busyWorkers: number;
  readonly queued: number;
}

interface Idle {
  readonly workers: number;
  /** Read when needed rather than timed, so that a pool keeps no process alive. */
  idleMs(): number;
}

/** Hands a bounded number of executors to the scans of any number of clients, in turn. */
export class ExecutorPool {
  readonly settings: PoolSettings;
  private readonly running = new Set<Executor>();
  /** The last to be released is the first to be used again, as it has kept its workers longest. */
  private readonly idle: Idle[] = [];
  private readonly waiting = new Set<() => void>();

  constructor(
    readonly name: string,
    settings: PoolSettingsInput = {},
  ) {
    this.settings = poolSettingsOf(Array.isArray(settings) ? settings : Object.entries(settings));
  }

  status(): PoolStatus {
    const total = (field: keyof Executor): number =>
      [...this.running].reduce((sum, executor) => sum + executor[field], 0);
    return {
      name: this.name,
      settings: this.settings,
      running: this.running.size,
      waiting: this.waiting.size,
      workers: this.idle.reduce((sum, idle) => sum + this.workersOf(idle), total('workers')),
      busyWorkers: total('busyWorkers'),
      queued: total('queued'),
    };
  }

  /**
   * Calls `granted` once an executor is free, which may be at once. What it returns releases the
   * executor, or gives up the wait.
   * @internal
   */
  acquire(clock: Pick<Host, 'elapsed'>, granted: (executor: Executor) => void): () => void {
    let executor: Executor | undefined;
    const grant = (): void => {
      this.waiting.delete(grant);
      executor = { workers: this.workersOf(this.idle.pop()), busyWorkers: 0, queued: 0 };
      this.running.add(executor);
      granted(executor);
    };
    if (this.running.size < this.settings.maxExecutorPoolSize) grant();
    else this.waiting.add(grant);
    return () => {
      this.waiting.delete(grant);
      if (!executor || !this.running.delete(executor)) return;
      const releasedAt = clock.elapsed();
      this.idle.push({ workers: executor.workers, idleMs: () => clock.elapsed() - releasedAt });
      const [next] = this.waiting;
      next?.();
    };
  }

  private workersOf(idle: Idle | undefined): number {
    const { keepAliveSecs, minThreadCount } = this.settings;
    return idle && idle.idleMs() < keepAliveSecs * 1000 ? idle.workers : minThreadCount;
  }
}
