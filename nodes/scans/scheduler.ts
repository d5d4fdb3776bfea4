// Workers are cooperative, not threads: a node runs one step per turn of its event loop, and an
// activity with three workers gets three steps each time that its turn comes round.

import type { Host, Timer } from '../../proto/host/host.js';
import { ROLES, rankOf } from '../../proto/host/roles.js';
import { coalesced } from '../../proto/host/time.js';
import { hasFailed, type PartitionMap } from '../../proto/model/partition-map.js';
import { Activity } from './activity.js';
import { Places } from './places.js';

export { Activity };

/** One step of a throttled activity covers at most this much of its rate. */
const STEP_SECONDS = 0.25;
/** Well within the time for which a client bears with a silent stream. */
const HELD_NOTICE_MS = 400;

/** Work that is done for an activity in short steps. */
export interface SteppedTask {
  readonly activity: Activity;
  /** A step would get something done. Call `wake` whenever this may have come true. */
  readonly isReady: boolean;
  /** Does a bounded amount of work on at most `records`, and returns how many that was. */
  step(records: number): number;
  /** Called now and then while its rate, a quota or other work holds it back. */
  held(): void;
}

/** An activity's stay in the queue. */
interface Turn {
  /** Its tasks that are ready. They share its workers, and take its steps in this order. */
  readonly tasks: Set<SteppedTask>;
  readonly queuedAt: number;
  /** When its tasks last heard that they are held back. */
  noticedAt: number;
  steps: number;
  records: number;
}

/** Shares a node evenly among its users, and a user's part by workers, rates and priorities. */
export class ScanScheduler {
  private readonly places: Places;
  /** For each user, the number of the last step that it had. */
  private readonly lastStep = new Map<string, number>();
  private steps = 0;
  /** The activities that have work to do, in the order of their turns. */
  private readonly queue = new Map<Activity, Turn>();
  private readonly held = new Map<SteppedTask, Timer>();
  private readonly stepSoon: () => void;

  constructor(
    private readonly host: Host,
    private readonly map: Pick<PartitionMap, 'settings' | 'nodes'>,
  ) {
    this.places = new Places(host, map);
    this.stepSoon = coalesced(host, () => this.step());
  }

  get activities(): number {
    return this.places.taken;
  }

  /** Gives the activity its first worker, unless it has one. Throws FORBIDDEN at a limit. */
  admit(activity: Activity): void {
    this.places.admit(activity);
  }

  release(activity: Activity): void {
    this.places.release(activity);
  }

  steer(activity: Activity, rps: number, priority: number): void {
    activity.pace.change(rps, this.host.elapsed());
    activity.priority = priority;
    for (const task of [...this.held.keys()]) if (task.activity === activity) this.unhold(task);
  }

  isSuspended(activity: Activity): boolean {
    return this.suspension()(activity);
  }

  wake(task: SteppedTask): void {
    if (!task.isReady || this.held.has(task)) return;
    const turn = this.queue.get(task.activity) ?? this.enqueue(task.activity, new Set());
    turn.tasks.add(task);
    this.stepSoon();
  }

  private enqueue(activity: Activity, tasks: Set<SteppedTask>): Turn {
    const now = this.host.elapsed();
    const turn = { tasks, queuedAt: now, noticedAt: now, steps: 0, records: 0 };
    this.queue.delete(activity);
    this.queue.set(activity, turn);
    return turn;
  }

  /**
   * Tells which activities must give way now. Only work in the queue suspends, so none that waits
   * for its rate, its quota or its reader does. Only an admin's suspends that of other users.
   */
  private suspension(): (activity: Activity) => boolean {
    const tops = new Map<string, number>();
    for (const { owner, priority } of this.queue.keys())
      tops.set(owner, Math.max(priority, tops.get(owner) ?? priority));
    let adminTop = -Infinity;
    for (const [owner, top] of tops)
      if (rankOf(this.host.users?.named(owner)) >= ROLES.indexOf('admin'))
        adminTop = Math.max(adminTop, top);
    return ({ owner, priority }) => priority < Math.max(adminTop, tops.get(owner) ?? priority);
  }

  /** The first in the queue of the user who has waited longest. */
  private next(): [Activity, Turn] | undefined {
    const isSuspended = this.suspension();
    const lastStepOf = ({ owner }: Activity): number => this.lastStep.get(owner) ?? 0;
    let next: [Activity, Turn] | undefined;
    for (const entry of this.queue) {
      const [activity] = entry;
      if (!isSuspended(activity) && (!next || lastStepOf(activity) < lastStepOf(next[0])))
        next = entry;
    }
    return next;
  }

  /** Without a word from the node, a client would take a long wait for a broken stream. */
  private noticeWaiting(): void {
    const now = this.host.elapsed();
    for (const [activity, turn] of this.queue) {
      if (now - turn.noticedAt < HELD_NOTICE_MS) continue;
      turn.noticedAt = now;
      for (const task of turn.tasks)
        if (task.isReady) task.held();
        else turn.tasks.delete(task);
      if (turn.tasks.size === 0) this.queue.delete(activity);
    }
  }

  private step(): void {
    this.noticeWaiting();
    const next = this.next();
    if (!next) return;
    const [activity, turn] = next;
    this.lastStep.set(activity.owner, ++this.steps);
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

  private work(task: SteppedTask, turn: Turn): void {
    const { activity } = task;
    const now = this.host.elapsed();
    const delayMs = activity.pace.delayMs(now);
    if (delayMs > 0) {
      this.hold(task, delayMs);
      return;
    }
    // It waits for each quota at once, as what it has of one may lapse.
    if (activity.accounts.filter((each) => each.holds(task, () => this.unhold(task))).length > 0) {
      this.hold(task, Infinity);
      return;
    }
    const records = task.step(Math.ceil(activity.pace.rate * STEP_SECONDS));
    activity.pace.spend(records, now);
    turn.records += records;
    turn.steps++;
    this.wake(task);
  }

  /** The activity has used all of its workers, and has more to do. */
  private restaff(activity: Activity, { queuedAt, records }: Turn): void {
    const { nodes } = this.map;
    const { rate: rps } = activity.pace;
    let wanted = Infinity;
    if (activity.accounts.length > 0) {
      wanted = 1;
    } else if (rps < Infinity) {
      const ownRps = rps / (nodes.filter((node) => !hasFailed(node)).length || 1);
      const lags = records < (ownRps * (this.host.elapsed() - queuedAt)) / 1000;
      wanted = activity.workers + (lags ? 1 : 0);
    }
    this.places.restaff(activity, wanted);
  }

  private hold(task: SteppedTask, delayMs: number): void {
    const timer = this.host.after(Math.min(delayMs, HELD_NOTICE_MS), () => {
      if (delayMs > HELD_NOTICE_MS && task.isReady) task.held();
      this.unhold(task);
    });
    this.held.set(task, timer);
  }

  private unhold(task: SteppedTask): void {
    this.held.get(task)?.cancel();
    this.held.delete(task);
    this.wake(task);
  }
}
