import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { MAX_RUNNING_JOBS, REQUEST_MEMORY_MS } from '../../proto/base/limits.js';
import { JOBS } from '../../proto/base/methods.js';
import { describePartitions } from '../../proto/base/partition-list.js';
import { wire } from '../../proto/base/wire.js';
import type { Route } from '../../proto/host/host.js';
import type { Stage } from '../../proto/host/machine.js';
import { News } from '../../proto/host/news.js';
import { checkRate } from '../../proto/host/quota.js';
import { checkOwner, roleViolation, type User } from '../../proto/host/roles.js';
import { checkWork, JOB_ANSWER_MS, type JobEntry } from '../../proto/model/jobs.js';
import { registered } from '../../proto/model/udf.js';
import { unaryRoute } from '../../proto/rpc/calls.js';
import type { Permits } from '../state/permits.js';
import type { Publisher } from '../state/publisher.js';
import type { CatalogController } from './catalog-controller.js';
import { Job } from './job.js';

const MAX_TOKEN_LENGTH = 64;

/** Starts, steers and remembers jobs. What it answers is on disk, but for a running job's counts. */
export class JobController {
  /** A job stays here until its end is on disk. */
  private readonly running = new Map<number, Job>();
  private readonly ends: News<number>;

  constructor(
    private readonly stage: Stage,
    private readonly publisher: Publisher,
    private readonly catalog: CatalogController,
  ) {
    this.ends = new News(stage.host);
  }

  /** Takes up the jobs of an earlier coordinator. */
  start(): void {
    for (const entry of this.publisher.catalog.jobs) this.follow(entry);
  }

  routes(permits: Permits): Route[] {
    return [
      permits.command(JOBS.run, (request, user) => this.run(request, user)),
      unaryRoute(JOBS.list, () => ({ jobs: this.list() })),
      unaryRoute(JOBS.show, async ({ id, wait }) => {
        if (wait && this.running.has(id)) await this.ends.next(id, JOB_ANSWER_MS);
        return this.publisher.confirmingRefusal(() => this.report(id));
      }),
      permits.command(JOBS.steer, (request, user) => this.steer(request, user)),
    ];
  }

  /** Call in the turn that revives them, so that both go to disk together. */
  revived(partitions: readonly number[]): void {
    for (const job of this.running.values()) {
      if (partitions.length > 0 && !job.isEnding)
        job.change(() => ({ revived: [...new Set([...job.entry.revived, ...partitions])] }));
    }
  }

  private async run(request: wire.RunJobRequest, user: User | undefined): Promise<wire.JobReport> {
    const { publisher } = this;
    const known = [...publisher.catalog.jobs, ...publisher.endedJobs];
    const repeated =
      request.token === '' ? undefined : known.find(({ token }) => token === request.token);
    const id = repeated?.id ?? this.add(request, user);
    await publisher.flushed();
    return this.report(id);
  }

  private add(
    { token, work: given, rps, priority }: wire.RunJobRequest,
    user: User | undefined,
  ): number {
    const { catalog, published } = this.publisher;
    const work = checkWork(given);
    if (work.udf) work.udf.hash = registered(catalog.modules, work.udf.module).hash;
    this.checkTerms(rps, priority);
    checkQuotas(user, work, rps);
    if (token.length > MAX_TOKEN_LENGTH)
      throw badInput(`A job's token has at most ${MAX_TOKEN_LENGTH} characters.`);
    if (catalog.jobs.length >= MAX_RUNNING_JOBS) {
      const message = `${MAX_RUNNING_JOBS} jobs are running, which is the most. Wait for one, or abort one.`;
      throw new ShardlabError('FORBIDDEN', message);
    }
    checkShare(user, catalog.jobs);
    if (published.assignments.length === 0) {
      const message = 'The cluster still waits for its first nodes. See "shardlab status".';
      throw new ShardlabError('PARTITION_UNAVAILABLE', message);
    }
    const lost = [...published.assignments.keys()].filter((each) => published.isLost(each));
    if (lost.length > 0) {
      const message = `The job was not started: all copies of ${describePartitions(lost)} are gone. "shardlab revive" accepts the loss.`;
      throw new ShardlabError('PARTITION_LOST', message, { partitions: lost });
    }
    const id = catalog.version + 1;
    const startedMs = this.stage.host.now();
    const entry = new wire.JobEntry({
      id,
      token,
      work,
      rps,
      priority,
      startedMs,
      user: user?.name,
    });
    void this.publish([...catalog.jobs, entry]);
    this.follow(entry);
    return id;
  }

  private async steer(
    { id, rps, priority, abort }: wire.SteerJobRequest,
    user: User | undefined,
  ): Promise<wire.JobReport> {
    const job = this.running.get(id);
    if (job) checkOwner(user, job.entry.user, 'job');
    if (abort) {
      await job?.abort('An operator aborted it.');
    } else if (job && !job.isEnding) {
      this.checkTerms(rps ?? 0, priority ?? 0);
      checkQuotas(this.stage.host.users?.named(job.entry.user), job.entry.work, rps ?? 0);
      job.change(() => ({ rps: rps ?? job.entry.rps, priority: priority ?? job.entry.priority }));
    } else {
      this.report(id);
      throw new ShardlabError('FORBIDDEN', `Job ${id} has ended, so it cannot be changed.`);
    }
    await this.publisher.flushed();
    return this.report(id);
  }

  private checkTerms(rps: number, priority: number): void {
    const most = this.publisher.settings.backgroundQueryMaxRps;
    if (!(rps >= 0)) throw badInput(`rps cannot be ${rps}. Give 0 for the most that is allowed.`);
    if (rps > most) {
      throw badInput(
        `A job may run at ${most} records a second, not ${rps}. ` +
          'Raise the limit with "shardlab config set background-query-max-rps".',
      );
    }
    if (Math.abs(priority) > 1)
      throw badInput("A job's priority is -1 (low), 0 (medium) or 1 (high).");
  }

  private follow(entry: JobEntry): void {
    const { publisher, stage } = this;
    const others = (): JobEntry[] => publisher.catalog.jobs.filter(({ id }) => id !== entry.id);
    const context = {
      ...stage,
      map: publisher.published,
      rewrite: (change: (version: number) => JobEntry): void =>
        void this.publish([...others(), change(publisher.catalog.version + 1)]),
      retire: (report: wire.JobReport): void => {
        publisher.endedJobs = [...this.kept(), report];
        void this.publish(others()).then(() => {
          this.running.delete(entry.id);
          this.ends.tell(entry.id);
        });
      },
    };
    const job = new Job(context, entry);
    this.running.set(entry.id, job);
    job.start();
  }

  private publish(jobs: JobEntry[]): Promise<unknown> {
    const { catalog } = this.publisher;
    return this.catalog.adopt({ ...catalog, version: catalog.version + 1, jobs });
  }

  /** Recent ones stay whatever the setting, for those who wait for them or repeat their token. */
  private kept(): wire.JobReport[] {
    const { endedJobs, settings } = this.publisher;
    const recentMs = this.stage.host.now() - REQUEST_MEMORY_MS;
    const surplus = endedJobs.length - settings.queryMaxDone;
    return endedJobs.filter(({ endedMs }, index) => index >= surplus || endedMs > recentMs);
  }

  private list(): wire.JobReport[] {
    const { version } = this.publisher.published.catalog;
    const running = [...this.running.values()].filter(({ entry }) => entry.id <= version);
    const ended = this.kept().filter(({ id }) => !this.running.has(id));
    return [...ended, ...running.map((job) => job.report())].sort((a, b) => a.id - b.id);
  }

  private report(id: number): wire.JobReport {
    const report = this.running.get(id)?.report() ?? this.kept().find((job) => job.id === id);
    if (report) return report;
    const message = `There is no job ${id}: it never existed, or it ended too long ago to be kept (query-max-done).`;
    throw new ShardlabError('NOT_FOUND', message);
  }
}

/** A user who is no admin leaves as many places free as it takes, so that others can start jobs. */
function checkShare(user: User | undefined, jobs: readonly JobEntry[]): void {
  if (!user || !roleViolation(user, 'admin', 'Taking any place')) return;
  const own = jobs.filter((job) => job.user === user.name).length;
  if (own + 1 < MAX_RUNNING_JOBS - jobs.length) return;
  const message = `${user.name} runs ${own} of the ${jobs.length} running jobs, and the other places are kept for other users. Wait for one, or abort one.`;
  throw new ShardlabError('FORBIDDEN', message);
}

function checkQuotas(user: User | undefined, work: wire.JobWork | null, rps: number): void {
  checkRate(user, 'read', rps);
  if (!work?.dryRun) checkRate(user, 'write', rps);
}
