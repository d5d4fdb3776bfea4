// Workers are cooperative, not threads: a node runs one step per turn of its event loop, and an
// activity with three workers gets three steps each time that its turn comes round.

import { ShardlabError } from '../../proto/errors.js';
import type { Host, Timer } from '../../proto/host.js';
import { Pace } from '../../proto/pace.js';
import { hasFailed, type PartitionMap } from '../../proto/partition-map.js';
import { coalesced } from '../../proto/time.js';
import type { BackgroundAccount } from '../quotas/background-account.js';
import type { Allowance } from '../quotas/node-quotas.js';

/** One step of a throttled activity covers at most this much of its rate. */
const STEP_SECONDS = 0.25;
/** Well within the time for which a client bears with a silent stream. */
const HELD_NOTICE_MS = 400;

/** A scan, or any other long piece of work, as the scheduler knows it. */
export class Activity {
  /** 0 unless it is admitted. */
  workers = 0;
  priority = 0;
  readonly pace = new Pace();
  /** That of its user, if the cluster has users. */
  allowance: Allowance | undefined;
  /** It draws on the write quota too. */
  writes = false;

  /** The quotas that hold it now. */
  get accounts(): BackgroundAccount[] {
    if (!this.allowance) return [];
    const { read, write } = this.allowance;
    return (this.writes ? [read, write] : [read]).filter(({ isLimited }) => isLimited);
  }
}

/** Work that is done for an activity in short steps. */
export interface Task {
  readonly activity: Activity;
  /** A step would get something done. Call `wake` whenever this may have come true. */
  readonly isReady: boolean;
  /** Does a bounded amount of work on at most `records`, and returns how many that was. */
  step(records: number): number;
  /** Called now and then while its rate, a quota or a higher priority holds it back. */
  held(): void;
}

/** An activity's stay in the queue. */
interface Turn {
  /** Its tasks that are ready. They share its workers, and take its steps in this order. */
  readonly tasks: Set<Task>;
  readonly queuedAt: number;
  steps: number;
  records: number;
}

/** Shares a node among its activities, by their workers, rates and priorities. */
export class Scheduler {
  private readonly admitted = new Set<Activity>();
  private workers = 0;
  private topPriority = -Infinity;
  /** In the order of their turns. */
  private readonly queue = new Map<Activity, Turn>();
  private readonly held = new Map<Task, Timer>();
  private readonly stepSoon: () => void;

  constructor(
    private readonly host: Host,
    private readonly map: Pick<PartitionMap, 'settings' | 'nodes'>,
  ) {
    this.stepSoon = coalesced(host, () => this.step());
  }

  get activities(): number {
    return this.admitted.size;
  }

  /** Gives the activity its first worker, unless it has one. Throws FORBIDDEN at a limit. */
  admit(activity: Activity): void {
    if (this.admitted.has(activity)) return;
    const { scanMaxActive, queryThreadsLimit } = this.map.settings;
    if (this.admitted.size >= scanMaxActive)
      throw this.forbidden(`runs ${this.admitted.size} scans`, 'scan-max-active');
    if (this.workers >= queryThreadsLimit)
      throw this.forbidden(`has ${this.workers} workers busy`, 'query-threads-limit');
    this.admitted.add(activity);
    this.staff(activity, 1);
    this.rank();
  }

  release(activity: Activity): void {
    if (!this.admitted.delete(activity)) return;
    this.staff(activity, 0);
    this.rank();
  }

  steer(activity: Activity, rps: number, priority: number): void {
    activity.pace.change(rps, this.host.elapsed());
    activity.priority = priority;
    this.rank();
    for (const task of [...this.held.keys()]) if (task.activity === activity) this.unhold(task);
  }

  isSuspended(activity: Activity): boolean {
    return activity.priority < this.topPriority;
  }

  wake(task: Task): void {
    if (!task.isReady || this.held.has(task)) return;
    const turn = this.queue.get(task.activity) ?? this.enqueue(task.activity, new Set());
    turn.tasks.add(task);
    this.stepSoon();
  }

  private enqueue(activity: Activity, tasks: Set<Task>): Turn {
    const turn = { tasks, queuedAt: this.host.elapsed(), steps: 0, records: 0 };
    this.queue.delete(activity);
    this.queue.set(activity, turn);
    return turn;
  }

  private step(): void {
    const [next] = this.queue;
    if (!next) return;
    const [activity, turn] = next;
    const [task] = turn.tasks;
    turn.tasks.delete(task);
    if (task.isReady) this.work(task, turn);
    if (turn.tasks.size === 0) {
      this.queue.delete(activity);
    } else if (turn.steps >= activity.workers) {
      this.restaff(activity, turn);
      this.enqueue(activity, turn.tasks);
    }
    if (this.queue.size > 0) this.stepSoon();
  }

  private work(task: Task, turn: Turn): void {
    const { activity } = task;
    const now = this.host.elapsed();
    const delayMs = this.isSuspended(activity) ? Infinity : activity.pace.delayMs(now);
    if (delayMs > 0) {
      this.hold(task, delayMs);
      return;
    }
    // It waits for each quota at once, as what it has of one may lapse.
    if (activity.accounts.filter((each) => each.holds(task, () => this.unhold(task))).length > 0) {
      this.hold(task, Infinity);
      return;
    }
    const records = task.step(Math.ceil(activity.pace.rps * STEP_SECONDS));
    activity.pace.spend(records, now);
    turn.records += records;
    turn.steps++;
    this.wake(task);
  }

  /** The activity has used all of its workers, and has more to do. */
  private restaff(activity: Activity, { queuedAt, records }: Turn): void {
    if (!this.admitted.has(activity)) return;
    const { settings, nodes } = this.map;
    const { rps } = activity.pace;
    let wanted = Infinity;
    if (activity.accounts.length > 0) {
      wanted = 1;
    } else if (rps < Infinity) {
      const ownRps = rps / (nodes.filter((node) => !hasFailed(node)).length || 1);
      const lags = records < (ownRps * (this.host.elapsed() - queuedAt)) / 1000;
      wanted = activity.workers + (lags ? 1 : 0);
    }
    const free = settings.queryThreadsLimit - this.workers + activity.workers;
    this.staff(activity, Math.max(1, Math.min(wanted, free, settings.singleQueryThreads)));
  }

  private staff(activity: Activity, workers: number): void {
    this.workers += workers - activity.workers;
    activity.workers = workers;
  }

  private hold(task: Task, delayMs: number): void {
    const timer = this.host.after(Math.min(delayMs, HELD_NOTICE_MS), () => {
      if (delayMs > HELD_NOTICE_MS && task.isReady) task.held();
      this.unhold(task);
    });
    this.held.set(task, timer);
  }

  private unhold(task: Task): void {
    this.held.get(task)?.cancel();
    this.held.delete(task);
    this.wake(task);
  }

  private rank(): void {
    const before = this.topPriority;
    this.topPriority = -Infinity;
    // Work that waits for its user's quota must not make other users wait with it.
    for (const { priority, accounts } of this.admitted)
      if (accounts.length === 0) this.topPriority = Math.max(this.topPriority, priority);
    if (this.topPriority < before) for (const task of [...this.held.keys()]) this.unhold(task);
  }

  private forbidden(load: string, setting: string): ShardlabError {
    return new ShardlabError(
      'FORBIDDEN',
      `${this.host.name} ${load}, which is its ${setting}. ` +
        'Wait for a scan to end, or raise the limit with "shardlab config set".',
    );
  }
}
