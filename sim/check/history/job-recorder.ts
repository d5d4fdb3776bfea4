import type { History, JobEnd, JobSeen } from './history.js';
import type { Moment } from './moment.js';

/** Records one job, from just before it is asked for. */
export class JobRecorder {
  private readonly job: JobSeen;

  constructor(
    private readonly ledger: { readonly history: History; moment(): Moment },
    work: Pick<JobSeen, 'name' | 'set' | 'bin' | 'pushdown'>,
  ) {
    this.job = { ...work, started: ledger.moment(), abortAsked: false, end: undefined };
    ledger.history.jobs.push(this.job);
  }

  /** It certainly did not start. */
  refused(): void {
    const { jobs } = this.ledger.history;
    jobs.splice(jobs.indexOf(this.job), 1);
  }

  /** Call this before asking for its abort. */
  aborting(): void {
    this.job.abortAsked = true;
  }

  ended(status: Omit<JobEnd, keyof Moment>): void {
    const { state, examined, matched, changed, failed, reason } = status;
    this.job.end = { ...this.ledger.moment(), state, examined, matched, changed, failed, reason };
  }
}
