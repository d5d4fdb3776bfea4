import { invariant } from '../../proto/base/errors.js';
import { JOBS } from '../../proto/base/methods.js';
import { describePartitions } from '../../proto/base/partition-list.js';
import { wire } from '../../proto/base/wire.js';
import type { Timer } from '../../proto/host/host.js';
import { Lifecycle, type Stage } from '../../proto/host/machine.js';
import { roleViolation } from '../../proto/host/roles.js';
import { every } from '../../proto/host/time.js';
import {
  actionOf,
  JOB_ANSWER_MS,
  type JobEntry,
  jobRate,
  sampleFailures,
} from '../../proto/model/jobs.js';
import { hasFailed, type PartitionMap } from '../../proto/model/partition-map.js';
import { byPrimary, ScatterGather } from '../../proto/rpc/scatter-gather.js';
import { jobMachine } from './job-machine.js';

const ASK_MS = 100;
const CALL_TIMEOUT_MS = 8 * JOB_ANSWER_MS;
const REPORTED_FILTER_LENGTH = 1000;

/** What a job needs of its controller. */
export interface JobOwner extends Stage {
  readonly map: PartitionMap;
  /** Publishes the entry in the next catalog, whose version `change` is given. */
  rewrite(change: (version: number) => JobEntry): void;
  retire(report: wire.JobReport): void;
}

/** A job that has not ended. Its counts live in the partitions, so it gathers them anew at a restart. */
export class Job {
  private readonly lifecycle: Lifecycle<typeof jobMachine>;
  private readonly action: string;
  private readonly tallies = new Map<number, wire.JobTally>();
  private failures: wire.JobFailure[] = [];
  private readonly primaries: ScatterGather<wire.TallyRequest.$Properties, wire.Tallies>;
  /** What holds it up, by address. */
  private readonly waiting = new Map<string, string>();
  private abortReason = '';
  private lostAtEnd: number[] | undefined;
  private timer: Timer | undefined;

  constructor(
    private readonly context: JobOwner,
    private held: JobEntry,
  ) {
    this.action = actionOf(this.work);
    this.primaries = new ScatterGather(context.host, JOBS.tally, CALL_TIMEOUT_MS);
    this.lifecycle = new Lifecycle(context, jobMachine, () => ({ id: `${held.id}` }), {
      follow: () => {
        this.timer ??= every(context.host, ASK_MS, () => this.follow());
        context.host.soon(() => this.follow());
      },
      stop: () => {
        if (this.held.stoppedAt === 0)
          this.change((stoppedAt) => ({ stoppedAt, abortReason: this.abortReason }));
      },
      retire: () => {
        this.timer?.cancel();
        context.retire(this.reportAs(this.lifecycle.state, context.host.now()));
      },
    });
  }

  get entry(): JobEntry {
    return this.held;
  }

  /** Its end may not be on disk yet, and is not reported until it is. */
  get isEnding(): boolean {
    return this.lostAtEnd !== undefined;
  }

  private get work(): wire.JobWork {
    invariant(this.held.work, 'a job in the catalog has work');
    return this.held.work;
  }

  start(): void {
    this.lifecycle.start();
    if (this.held.stoppedAt > 0) this.abort(this.held.abortReason);
  }

  /** Gives a promise while the abort waits at a gate. */
  abort(reason: string): Promise<void> | undefined {
    this.abortReason ||= reason;
    return this.lifecycle.send({ type: 'abort' });
  }

  change(fields: (version: number) => Partial<JobEntry>): void {
    this.context.rewrite((version) => {
      this.held = new wire.JobEntry({ ...this.held, ...fields(version) });
      return this.held;
    });
  }

  report(): wire.JobReport {
    return this.reportAs(this.held.stoppedAt > 0 ? 'aborting' : 'running', 0);
  }

  /** Why its user may run it no longer, if so. A user who is gone has no quota to hold it back. */
  private revocation(): string | undefined {
    const { users } = this.context.host;
    const { user: name } = this.held;
    if (!users || !name) return undefined;
    const user = users.named(name);
    return user
      ? roleViolation(user, 'write', 'A job')?.message
      : `Its user, ${name}, was removed.`;
  }

  private follow(): void {
    if (this.isEnding) return;
    const { host, map } = this.context;
    const revocation = this.held.stoppedAt === 0 && !this.abortReason && this.revocation();
    if (revocation) void this.abort(revocation);
    const lost = this.lost();
    const open = this.open(lost);
    if (open.length === 0) {
      this.lostAtEnd = lost;
      this.lifecycle.send({ type: lost.length > 0 ? 'lost' : 'counted' });
      return;
    }
    const { id, stoppedAt } = this.held;
    this.primaries
      .ask(map, open, { id, stoppedAt }, (answer, address) => this.gather(answer, address))
      .catch((error) => host.crash(error));
  }

  private gather(answer: wire.Tallies | undefined, address: string): void {
    this.waiting.set(address, answer?.waiting ?? '');
    if (!answer || this.isEnding) return;
    for (const tally of answer.tallies) {
      const known = this.tallies.get(tally.partition);
      if (tally.final || (!known?.final && tally.examined >= (known?.examined ?? 0)))
        this.tallies.set(tally.partition, tally);
    }
    this.failures = sampleFailures(this.failures, answer.failures);
    if (answer.abortReason !== '') this.abort(answer.abortReason);
    if (answer.tallies.some((tally) => tally.final)) this.follow();
  }

  /** Their counts are gone with their records, so the job can never be called done. */
  private lost(): number[] {
    const { map } = this.context;
    const revived = new Set(this.held.revived);
    return [...map.assignments.keys()].filter((each) => revived.has(each) || map.isLost(each));
  }

  /** The partitions whose counts may yet change. */
  private open(lost: readonly number[]): number[] {
    const gone = new Set(lost);
    return [...this.context.map.assignments.keys()].filter(
      (partition) => !gone.has(partition) && !this.tallies.get(partition)?.final,
    );
  }

  private reportAs(state: string, endedMs: number): wire.JobReport {
    const { map } = this.context;
    const { id, token, priority, startedMs } = this.held;
    const { namespace, set, filter, dryRun } = this.work;
    const lost = this.lostAtEnd ?? this.lost();
    const gone = new Set(lost);
    const tallies = [...this.tallies.values()].filter(({ partition }) => !gone.has(partition));
    const sum = (count: 'examined' | 'matched' | 'changed' | 'failed' | 'done'): number =>
      tallies.reduce((total, tally) => total + Number(tally[count]), 0);
    return new wire.JobReport({
      ...{ id, token, state, namespace, set, dryRun, priority, startedMs, endedMs, lost },
      filter:
        filter.length > REPORTED_FILTER_LENGTH
          ? `${filter.slice(0, REPORTED_FILTER_LENGTH).toWellFormed()}…`
          : filter,
      action: this.action,
      rps: jobRate(this.held, map.settings),
      examined: sum('examined'),
      matched: sum('matched'),
      changed: sum('changed'),
      failed: sum('failed'),
      failures: this.failures,
      partitions: map.partitions,
      partitionsDone: sum('done'),
      reason: this.reason(lost),
    });
  }

  private reason(lost: readonly number[]): string {
    const { map } = this.context;
    const open = this.open(lost);
    const unserved = open.filter((partition) =>
      map.assignments[partition].inSync.some((member) => {
        const node = map.nodeOf(member);
        return node && hasFailed(node);
      }),
    );
    return [
      this.abortReason,
      lost.length > 0 && `All copies of ${describePartitions(lost)} were lost while it ran.`,
      unserved.length > 0 && `It waits for ${describePartitions(unserved)} to be served.`,
      [...byPrimary(map, open).keys()].map((address) => this.waiting.get(address)).find(Boolean),
    ]
      .filter(Boolean)
      .join(' ');
  }
}
