import { ShardlabError } from '../../proto/base/errors.js';
import type { NodeHost, Timer } from '../../proto/host/host.js';
import { every } from '../../proto/host/time.js';
import { tunable } from '../../proto/host/tunable.js';
import { type JobEntry, jobRate } from '../../proto/model/jobs.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { Loan } from '../quotas/loan.js';
import type { NodeQuotas } from '../quotas/node-quotas.js';
import type { PartitionCatalogs } from '../records/partition-catalog.js';
import type { Leadership } from '../replication/leadership.js';
import type { Replicas } from '../replication/replicas.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { Activity } from '../scans/activity.js';
import type { ScanScheduler, SteppedTask } from '../scans/scheduler.js';
import { type JobPlan, type StepResult, stepJob } from './job-step.js';
import type { TurnBudget } from './turn-budget.js';

/** How often it looks for partitions that have come to this node, or that can go on. */
const REVIEW_MS = 100;
/** Partitions with a step in flight. */
const WINDOW = 64;
/** A step in flight for longer waits for a member that is down, and gives up its place. */
const STUCK_MS = 1000;
const stepRecords = tunable('job step records', 1024);

const NOTHING: StepResult = { end: 'more', records: 0, examinedBytes: 0 };

export interface JobContext {
  readonly host: NodeHost;
  readonly map: PartitionMap;
  readonly replicas: Replicas;
  readonly catalogs: PartitionCatalogs;
  readonly scheduler: ScanScheduler;
  readonly budget: TurnBudget;
  readonly quotas: NodeQuotas;
}

/** Drives one job through the partitions that this node leads. It keeps nothing that must last. */
export class JobRunner implements SteppedTask {
  readonly activity = new Activity();
  /** What holds the job up here. Empty if nothing does. */
  waiting = '';
  private stopped = false;
  /** Partitions that are ready, in flight or done. */
  private readonly taken = new Set<number>();
  /** The next is last, so that a partition is finished before another is begun. */
  private readonly ready: number[] = [];
  /** When each step in the window began, by partition. */
  private readonly window = new Map<number, number>();
  private readonly timer: Timer;

  constructor(
    private readonly context: JobContext,
    public entry: JobEntry,
    readonly plan: JobPlan,
    /** Called when it has done all that it can for now. */
    private readonly onIdle: () => void,
  ) {
    this.activity.allowance = context.quotas.allowanceOf(entry.user);
    this.activity.writes = !plan.dryRun;
    this.timer = every(context.host, REVIEW_MS, () => this.review());
  }

  get isReady(): boolean {
    return (
      this.activity.workers > 0 &&
      this.ready.length > 0 &&
      this.window.size < WINDOW &&
      !this.isOver
    );
  }

  private get isOver(): boolean {
    return this.stopped || this.plan.change.abortReason !== undefined;
  }

  stop(): void {
    this.stopped = true;
    this.timer.cancel();
    this.context.scheduler.release(this.activity);
    this.plan.change.close?.();
  }

  /** Takes up new partitions, and this node's share of the rate, which is its share of them all. */
  review(): void {
    const { host, map, replicas, scheduler } = this.context;
    const revived = new Set(this.entry.revived);
    const found: number[] = [];
    let led = 0;
    this.waiting = '';
    for (const leadership of replicas.leaderships()) {
      const { partition } = leadership;
      led++;
      if (this.taken.has(partition) || revived.has(partition)) continue;
      const obstacle = this.obstacleIn(leadership);
      this.waiting ||= obstacle;
      if (obstacle === '') found.push(partition);
    }
    for (const partition of found) this.taken.add(partition);
    this.ready.unshift(...found.reverse());
    for (const [partition, begunAt] of this.window)
      if (host.elapsed() - begunAt > STUCK_MS) this.window.delete(partition);
    const rps = (jobRate(this.entry, map.settings) * Math.max(1, led)) / map.partitions;
    if (rps !== this.activity.pace.rate || this.entry.priority !== this.activity.priority)
      scheduler.steer(this.activity, rps, this.entry.priority);
    this.proceed();
    if (this.activity.workers > 0 && scheduler.isSuspended(this.activity))
      this.waiting = `Work of a higher priority runs on ${host.name}.`;
  }

  step(allowed: number): number {
    const { replicas, budget } = this.context;
    const most = Math.min(
      stepRecords(this.context.host),
      this.plan.change.batchRecords ?? Infinity,
    );
    let records = 0;
    while (this.isReady && records < allowed && !budget.isSpent) {
      const room = Math.min(most, ...this.activity.accounts.map((account) => account.room));
      if (room === 0) break;
      const partition = this.ready.pop() as number;
      const leadership = replicas.leadershipOf(partition);
      if (leadership) records += this.begin(leadership, Math.min(allowed - records, room));
      else this.taken.delete(partition);
    }
    return records;
  }

  held(): void {}

  /** Returns the records to charge to the rate. A step that must wait is charged in full for now. */
  private begin(leadership: Leadership, allowed: number): number {
    const { host } = this.context;
    const { partition } = leadership;
    let result: StepResult | undefined;
    let isCharged = false;
    const loan = new Loan(this.activity.allowance, this.plan.dryRun ? 0 : allowed);
    this.window.set(partition, host.elapsed());
    leadership.write({
      evaluate: (batch) => {
        result = this.evaluate(leadership, batch, allowed, loan.reads);
        loan.settle(result.used);
        if (isCharged) this.activity.pace.spend(result.records - allowed, host.elapsed());
      },
      settle: (confirmed) => {
        const end = confirmed ? result?.end : 'stalled';
        this.window.delete(partition);
        if (end === 'more') this.ready.push(partition);
        else if (end === 'stalled') this.taken.delete(partition);
        this.proceed();
        if (this.activity.workers === 0) this.onIdle();
      },
    });
    isCharged = true;
    return result?.records ?? allowed;
  }

  private evaluate(
    leadership: Leadership,
    batch: WriteBatch,
    allowed: number,
    reads: number,
  ): StepResult {
    const { host, map, catalogs, budget } = this.context;
    const catalog = catalogs.apply(leadership, batch);
    // A later catalog may have aborted the job, or ended it and deleted its row.
    const isBehind = catalog.version > map.catalog.version;
    const isRevived = this.entry.revived.includes(leadership.partition);
    if (this.isOver || isBehind || isRevived || this.obstacleIn(leadership) !== '')
      return { ...NOTHING, end: 'stalled' };
    if (budget.isSpent) return NOTHING;
    return budget.spend(() => stepJob(host, batch, catalog, this.plan, allowed, reads));
  }

  /** The job waits these out, since no record is at fault. */
  private obstacleIn({ partition, hasMinCopies, full }: Leadership): string {
    if (!hasMinCopies) return `Partition ${partition} has fewer copies than min-copies.`;
    if (full && this.plan.change.grows && !this.plan.dryRun)
      return `A node that holds partition ${partition} ${this.context.host.store.durable ? 'has a full disk' : 'is at its memory limit'}.`;
    return this.plan.change.obstacle ?? '';
  }

  /** It holds a place in the scheduler only while it has work, so that it suspends nobody idly. */
  private proceed(): void {
    const { scheduler } = this.context;
    if (this.isOver || this.ready.length + this.window.size === 0) {
      scheduler.release(this.activity);
      return;
    }
    try {
      scheduler.admit(this.activity);
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      this.waiting = error.message;
    }
    scheduler.wake(this);
  }
}
