import { ShardlabError } from '../../../proto/base/errors.js';
import type { Scheduler } from './scheduler.js';

/** Then real I/O and signals get their turn. */
const EVENTS_PER_TURN = 1000;
const MAX_EVENTS_PER_INSTANT = 2_000_000;

/**
 * What Node itself calls between two immediates: it runs the microtasks, and reports rejections.
 * It has no public name, and an immediate for each event would cost a tenth of a run.
 */
const { _tickCallback: runMicrotasks } = process as unknown as { _tickCallback(): void };

interface Run {
  readonly limitMs: number;
  readonly untilMs: number;
  fail(error: unknown): void;
}

/** The scheduler whose event, or whose event's microtasks, are running. */
let stepping: Scheduler | undefined;
let runsInProcess = 0;

/** Node reports a rejection before the next event, so the last event's actor is to blame. */
function blame(error: unknown): void {
  if (stepping?.current) stepping.current.crash(error);
  else if (process.listenerCount('unhandledRejection') === 1) throw error;
}

/** Turns a scheduler from Node's event loop: one event, then all the microtasks that follow. */
export class Driver {
  private readonly runs = new Set<Run>();
  private untilMs = Infinity;
  private holds = 0;
  private turnQueued = false;
  private instant = { atMs: -1, events: 0 };

  constructor(private readonly scheduler: Scheduler) {}

  /** Lets virtual time pass until `work` settles, and no further. */
  run<Result>(work: () => Result | PromiseLike<Result>, limitMs: number): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run: Run = {
        limitMs,
        untilMs: this.scheduler.nowMs + limitMs,
        fail: (error) => {
          this.end(run);
          reject(error);
        },
      };
      this.runs.add(run);
      if (runsInProcess++ === 0) process.on('unhandledRejection', blame);
      this.untilMs = Math.min(this.untilMs, run.untilMs);
      new Promise<Result>((begin) => begin(work())).then((result) => {
        this.end(run);
        resolve(result);
      }, run.fail);
      this.queueTurn();
    });
  }

  /** Runs no event until what this returns is called. */
  hold(): () => void {
    let held = true;
    this.holds++;
    return () => {
      if (!held) return;
      held = false;
      this.holds--;
      this.queueTurn();
    };
  }

  /** Ends every run with `error`. With none to end, the error is thrown. */
  fail(error: unknown): void {
    if (this.runs.size === 0) throw error;
    for (const run of this.runs) run.fail(error);
  }

  private get moving(): boolean {
    return this.runs.size > 0 && this.holds === 0;
  }

  private end(run: Run): void {
    if (!this.runs.delete(run)) return;
    this.untilMs = Math.min(...[...this.runs].map(({ untilMs }) => untilMs));
    // The last event's rejections are reported only after its microtasks, of which this is one.
    setImmediate(() => {
      if (--runsInProcess === 0) process.off('unhandledRejection', blame);
    });
  }

  private queueTurn(): void {
    if (this.turnQueued || !this.moving) return;
    this.turnQueued = true;
    setImmediate(this.turn);
  }

  private readonly turn = (): void => {
    stepping = this.scheduler;
    try {
      for (let count = 0; count < EVENTS_PER_TURN && this.moving; count++) {
        this.step();
        runMicrotasks();
      }
      this.checkProgress();
    } finally {
      stepping = undefined;
      this.turnQueued = false;
      this.queueTurn();
    }
  };

  private step(): void {
    const outcome = this.scheduler.step(this.untilMs);
    if (outcome === 'idle') {
      this.stop('Deadlock: the work is unfinished, and no timer or message is left to finish it');
    } else if (outcome === 'late') {
      for (const run of [...this.runs].filter(({ untilMs }) => untilMs === this.untilMs)) {
        run.fail(stalled(`The work did not end within ${run.limitMs / 1000} simulated seconds`));
      }
    }
  }

  private checkProgress(): void {
    const { nowMs, events, current } = this.scheduler;
    if (nowMs !== this.instant.atMs) this.instant = { atMs: nowMs, events };
    else if (events - this.instant.events > MAX_EVENTS_PER_INSTANT) {
      this.instant.events = events;
      const cause = `Livelock: ${current?.name} keeps making events, and time cannot pass.`;
      for (const run of this.runs) run.fail(new ShardlabError('TIMEOUT', cause));
    }
  }

  private stop(cause: string): void {
    for (const run of this.runs) run.fail(stalled(cause));
  }
}

function stalled(cause: string): ShardlabError {
  return new ShardlabError('TIMEOUT', `${cause}. If it awaits real I/O, wrap that in outside().`);
}
