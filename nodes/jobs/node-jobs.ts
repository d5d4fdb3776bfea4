import { badInput, invariant, ShardlabError } from '../../proto/base/errors.js';
import { JOBS } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import { scanPrefix } from '../../proto/encoding/keys.js';
import type { RowFilter } from '../../proto/filters/compile.js';
import type { Route } from '../../proto/host/host.js';
import { News } from '../../proto/host/news.js';
import {
  filterOfWork,
  JOB_ANSWER_MS,
  type JobEntry,
  sampleFailures,
} from '../../proto/model/jobs.js';
import { unaryRoute } from '../../proto/rpc/calls.js';
import { Operations } from '../records/operate.js';
import { storedCatalogVersion } from '../records/partition-catalog.js';
import type { RecordChange } from '../records/record-change.js';
import { otherCluster } from '../records/routes.js';
import { jobRowKey, tallyOf } from './job-rows.js';
import { type JobContext, JobRunner } from './job-runner.js';
import type { JobPlan } from './job-step.js';
import { TurnBudget } from './turn-budget.js';

/** A front's part of a job. */
export interface ExtensionJob {
  readonly filter?: RowFilter;
  readonly change?: RecordChange;
}

/** The kinds of work that higher folders implement. */
export interface JobFeatures {
  udf(call: wire.UdfCall): RecordChange;
  /** Throws if the work is malformed, which the coordinator cannot tell. */
  extension(work: wire.ExtensionWork): ExtensionJob;
}

/** Runs the catalog's jobs on this node, and tells the coordinator how far they have come. */
export class NodeJobs {
  private readonly context: JobContext;
  private readonly runners = new Map<number, JobRunner>();
  private readonly idle: News<number>;

  constructor(
    context: Omit<JobContext, 'budget'>,
    private readonly features: JobFeatures,
  ) {
    this.context = { ...context, budget: new TurnBudget(context.host) };
    this.idle = new News(context.host);
  }

  /** Call in the turn in which the map changes, so that no step runs against its catalog. */
  mapChanged(): void {
    const entries = this.context.map.catalog.jobs.filter(({ stoppedAt }) => stoppedAt === 0);
    for (const [id, runner] of this.runners) {
      if (entries.some((entry) => entry.id === id)) continue;
      runner.stop();
      this.runners.delete(id);
    }
    for (const entry of entries) {
      const runner = this.runners.get(entry.id) ?? this.start(entry);
      runner.entry = entry;
      runner.review();
    }
  }

  route(): Route {
    const { host, map } = this.context;
    return unaryRoute(JOBS.tally, async (request) => {
      if (request.clusterId !== map.clusterId) throw otherCluster(host);
      const { id, partitions } = request;
      if (!partitions.every((partition) => this.tally(request, partition)?.final))
        await this.idle.next(id, JOB_ANSWER_MS);
      const tallies: wire.JobTally.$Properties[] = [];
      let failures: wire.JobFailure[] = [];
      for (const partition of partitions) {
        const tally = this.tally(request, partition);
        if (!tally || !(tally.final || tally.examined > 0)) continue;
        tallies.push({ ...tally, after: undefined, failures: [] });
        if (tally.failed > 0) failures = sampleFailures(failures, tally.failures);
      }
      const runner = this.runners.get(id);
      const abortReason = runner?.plan.change.abortReason;
      return { tallies, failures, waiting: runner?.waiting, abortReason };
    });
  }

  private start(entry: JobEntry): JobRunner {
    const { id, work } = entry;
    invariant(work, 'a job in the catalog has work');
    const plan = {
      rowKey: jobRowKey(id),
      prefix: scanPrefix(work.namespace, work.set),
      ...this.partsOf(work),
      dryRun: work.dryRun,
    };
    const runner = new JobRunner(this.context, entry, plan, () => this.idle.tell(id));
    this.runners.set(id, runner);
    return runner;
  }

  private partsOf(work: wire.JobWork): Pick<JobPlan, 'filter' | 'change'> {
    const { operations, udf, extension } = work;
    try {
      const part = extension ? this.features.extension(extension) : {};
      const [own, theirs] = [filterOfWork(work), part.filter];
      const change = udf
        ? this.features.udf(udf)
        : operations
          ? new Operations(operations)
          : part.change;
      if (!change) throw badInput('The job names no change.');
      const filter: RowFilter | undefined =
        own && theirs ? (...row) => own(...row) && theirs(...row) : (own ?? theirs);
      return { filter, change };
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      const change = { grows: false, abortReason: error.message, apply: () => [] };
      return { filter: undefined, change };
    }
  }

  /**
   * It needs no read check. Once it has levelled (rule 13), a primary stores only batches that every
   * member has (rule 9), so even a deposed one shows counts that were true, and final ones stay true.
   */
  private tally(
    { id, stoppedAt }: wire.TallyRequest,
    partition: number,
  ): wire.JobTally | undefined {
    const { host, replicas } = this.context;
    if (!replicas.leadershipOf(partition)?.isRecovered) return undefined;
    const tally = tallyOf(host.store.get(partition, jobRowKey(id)));
    tally.partition = partition;
    tally.final =
      tally.done || (stoppedAt > 0 && storedCatalogVersion(host.store, partition) >= stoppedAt);
    return tally;
  }
}
