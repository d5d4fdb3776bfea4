import { ShardlabError } from '../../../../proto/base/errors.js';
import { durationMs, sleep } from '../../../../proto/host/time.js';
import { JobError, type JobStatus } from '../../../client/admin/job-status.js';
import type { JobOptions } from '../../../client/admin/jobs.js';
import type { Client } from '../../../client/client.js';
import { type Selection, wantedBy } from '../scan/pushdown-fields.js';
import type { Workload, WorkloadContext, WorkloadKind } from '../workload.js';
import { type JobFields, jobFields } from './job-fields.js';

const RETRY_DELAY_MS = 250;
/** The coordinator gives these only for a job that it has not started. */
const REFUSALS = ['FORBIDDEN', 'PARTITION_UNAVAILABLE', 'PARTITION_LOST'];

const MODULE = 'scenario_counter';
const SOURCE = `function add(rec, bin)
  local held = rec[bin]
  if held == nil then held = 0 end
  if type(held) ~= "number" then error(bin .. " holds no number") end
  rec[bin] = held + 1
  aerospike:update(rec)
end
`;

/** Runs "add 1 to every record" as a user would, and records what it is told. */
class JobWorkload implements Workload {
  readonly done: Promise<void>;
  readonly openEnded: boolean;
  readonly startMs: number;
  private readonly client: Client;
  private readonly abandoning = new AbortController();
  private isStopped = false;

  constructor(
    private readonly fields: JobFields,
    private readonly context: WorkloadContext,
  ) {
    this.openEnded = fields.repeat === true;
    this.startMs = durationMs(fields.start ?? 0);
    this.client = context.connect();
    this.done = this.run().catch((error) => {
      if (!this.abandoning.signal.aborted) throw error;
    });
  }

  stop(): void {
    this.isStopped = this.openEnded;
  }

  abandon(): void {
    this.abandoning.abort();
  }

  private async run(): Promise<void> {
    const { fields, context } = this;
    const wanted = wantedBy(fields, context);
    const jobs = fields.repeat === true ? Infinity : fields.repeat || 1;
    if (fields.as === 'lua') await this.persist(() => this.client.udf.register(MODULE, SOURCE));
    await sleep(context.host, this.startMs);
    for (let serial = 1; serial <= jobs && !this.isStopped; serial++) {
      const name = jobs > 1 ? `${context.name} #${serial}` : context.name;
      if (!(await this.persist(() => this.runOne(name, wanted)))) return;
    }
  }

  /** Resolves to whether another job can follow, and rejects only if this one did not start. */
  private async runOne(name: string, wanted: Selection): Promise<boolean> {
    const { bin = '_count', as, rps, priority } = this.fields;
    const change: JobOptions =
      as === 'lua'
        ? { udf: { module: MODULE, function: 'add', args: [bin] } }
        : { operations: [{ op: 'add', bin, value: 1 }] };
    const { where, parameters, match } = wanted.options;
    const options = { ...change, where, parameters, match, rps, priority };
    const recording = this.context.recorder.job(name, wanted.name, bin, wanted.pushdown);
    let id: number;
    try {
      ({ id } = await this.client.jobs.run(wanted.target, options));
    } catch (error) {
      if (!(error instanceof ShardlabError) || error.badInput) throw error;
      if (!REFUSALS.includes(error.code)) return this.outlastAll();
      recording.refused();
      if (error.code === 'PARTITION_LOST') return false;
      throw error;
    }
    let status = await this.follow(id, this.fields['abort-after']);
    if (status.state === 'running') {
      recording.aborting();
      await this.persist(() => this.client.jobs.abort(id, { signal: this.abandoning.signal }));
      status = await this.follow(id);
    }
    recording.ended(status);
    if (status.state === 'done') await this.progressed(status);
    return true;
  }

  /** The job's status at its end, or once it has been followed for `limit`. */
  private follow(id: number, limit: string | number = Infinity): Promise<JobStatus> {
    const { host } = this.context;
    const deadline = host.elapsed() + durationMs(limit);
    let latest: JobStatus | undefined;
    const onProgress = (job: JobStatus): void => {
      if (job.state === 'running' && job.examined > (latest?.examined ?? 0))
        void this.progressed(job);
      latest = job;
    };
    return this.persist(async () => {
      const timeout = Math.max(0, deadline - host.elapsed());
      const { signal } = this.abandoning;
      return this.client.jobs.wait(id, { signal, timeout, onProgress }).catch((error) => {
        if (error instanceof JobError) return error.job;
        if (latest && host.elapsed() >= deadline) return latest;
        throw error;
      });
    });
  }

  private progressed(job: JobStatus): Promise<void> | undefined {
    const { set = '' } = this.fields;
    const share = set ? undefined : job.partitionsDone / job.partitions;
    return this.context.progressed(set, job.examined, job.state === 'done', share);
  }

  /** A job whose start is in doubt has no id, and must still end before the final read. */
  private async outlastAll(): Promise<true> {
    for (const { id } of await this.persist(() => this.client.jobs.list())) await this.follow(id);
    return true;
  }

  /** A job that never ends, or is forgotten, leaves the workload unfinished, which fails the run. */
  private async persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
    for (;;) {
      this.abandoning.signal.throwIfAborted();
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof ShardlabError) || error.badInput) throw error;
      }
      await sleep(this.context.host, RETRY_DELAY_MS);
    }
  }
}

export const job: WorkloadKind<JobFields> = {
  schema: jobFields,
  progresses: true,
  start: (fields, context) => new JobWorkload(fields, context),
};
