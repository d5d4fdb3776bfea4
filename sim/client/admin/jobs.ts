import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { REQUEST_MEMORY_MS } from '../../../proto/base/limits.js';
import { JOBS, type Method } from '../../../proto/base/methods.js';
import { isTransient, retrying } from '../../../proto/base/retry.js';
import type { wire } from '../../../proto/base/wire.js';
import { scanPrefix } from '../../../proto/encoding/keys.js';
import { FILTER_OPTIONS, type FilterOptions, filterText } from '../../../proto/filters/options.js';
import type { Host } from '../../../proto/host/host.js';
import { type Duration, durationMs } from '../../../proto/host/time.js';
import { type BinOperation, packOperations } from '../../../proto/model/operations.js';
import { changeTerms, firstTerms, type ScanChange } from '../../../proto/model/scan-terms.js';
import { wholeNumber } from '../../../proto/model/settings.js';
import { checkDefined, moduleName, packUdf, type Udf } from '../../../proto/model/udf.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { aborted } from '../../../proto/rpc/router.js';
import { checkOptionNames } from '../option-names.js';
import { namesOf, type ScanTarget } from '../scan/scan-options.js';
import { type Permitted, sendCommand } from './command.js';
import { JobError, type JobStatus, jobStatusOf } from './job-status.js';
import type { UdfClient } from './udf-client.js';

const ATTEMPT_MS = 2000;
/** How long `wait` bears with a coordinator that does not answer. */
const OUTAGE_MS = 60_000;
const TERMS = ['rps', 'priority'];
const RUN_OPTIONS = ['operations', 'udf', ...FILTER_OPTIONS, ...TERMS, 'dryRun'];

/** Give either `operations` or `udf`. Without `rps` it runs at background-query-max-rps. */
export interface JobOptions extends FilterOptions, ScanChange {
  readonly operations?: readonly BinOperation[];
  /** The job keeps the version of the module that is registered when it starts. */
  readonly udf?: Udf;
  /** Count what would change, and change nothing. */
  readonly dryRun?: boolean;
}

/** Neither the signal nor the timeout stops the job, only the waiting. */
export interface JobWaitOptions {
  readonly signal?: AbortSignal;
  readonly timeout?: Duration;
  /** Called about four times a second, and with the last status. */
  readonly onProgress?: (job: JobStatus) => void;
}

/** Background jobs. They run on the nodes, and change each record exactly once. */
export class Jobs {
  /** @internal */
  constructor(
    private readonly host: Host,
    private readonly coordinator: string,
    private readonly timeoutMs: number,
    /** What the client's `close` ends. */
    private readonly running: Set<(reason: ShardlabError) => void>,
    private readonly udf: UdfClient,
  ) {}

  /** Starts a job, which then needs no client. After IN_DOUBT, `list` tells whether it started. */
  async run(target: ScanTarget, options: JobOptions): Promise<JobStatus> {
    checkOptionNames('A job', options ?? {}, RUN_OPTIONS);
    const { namespace, set } = namesOf(target);
    scanPrefix(namespace, set); // Refuses a bad name.
    const change = changeOf(options ?? {});
    const { dryRun = false } = options;
    if (typeof dryRun !== 'boolean') throw badInput('Give "dryRun" as true or false.');
    const work = { namespace, set, filter: filterText(options), dryRun, ...change };
    const token = [0, 1].map(() => Math.floor(this.host.random() * 2 ** 48).toString(36)).join('-');
    const request = { token, work, ...termsOf(options) };
    if (options.udf) await this.checkFunction(options.udf);
    return this.start(request);
  }

  /** @internal Requests with one token start one job, whoever sends them. */
  async start(request: wire.RunJobRequest.$Properties): Promise<JobStatus> {
    // Attempts must end while the coordinator still remembers the token.
    const timeoutMs = Math.min(this.timeoutMs, REQUEST_MEMORY_MS / 2);
    const unsure = 'The job may have started. List the jobs before you run it again.';
    return jobStatusOf(await this.command(JOBS.run, request, timeoutMs, unsure));
  }

  /** The jobs that run, and the last that ended, oldest first. */
  async list(): Promise<JobStatus[]> {
    return (await this.call(JOBS.list, {})).jobs.map(jobStatusOf);
  }

  /** @internal As `list`, for those whose token begins with `prefix`. It asks once. */
  async withToken(prefix: string, timeoutMs: number): Promise<(JobStatus & { token: string })[]> {
    const { jobs } = await callUnary(this.host, this.coordinator, JOBS.list, {}, timeoutMs);
    return jobs
      .filter(({ token }) => token.startsWith(prefix))
      .map((report) => ({ ...jobStatusOf(report), token: report.token }));
  }

  /** Fails with NOT_FOUND for a job that never existed, or that is no longer kept. */
  async show(id: number): Promise<JobStatus> {
    return jobStatusOf(await this.call(JOBS.show, { id: checkId(id) }));
  }

  /** Resolves only if the job succeeds. If it is aborted or a record fails, throws a JobError. */
  async wait(id: number, options: JobWaitOptions = {}): Promise<JobStatus> {
    const job = await this.ended(id, options);
    if (!job.succeeded) throw new JobError(job);
    return job;
  }

  /**
   * Resolves once the job changes nothing more, with its exact counts. What it changed stays
   * changed. A job that had already ended keeps its state.
   */
  async abort(id: number, options: JobWaitOptions = {}): Promise<JobStatus> {
    await this.command(JOBS.steer, { id: checkId(id), abort: true });
    return this.ended(id, options);
  }

  /** Changes a running job's rate or priority. */
  async set(id: number, change: ScanChange): Promise<JobStatus> {
    checkOptionNames("A job's change", change, TERMS);
    return jobStatusOf(await this.command(JOBS.steer, { id: checkId(id), ...termsOf(change) }));
  }

  /**
   * Only nodes have Lua, so the coordinator cannot refuse a wrong name. If this finds out nothing,
   * the job may start all the same: a node aborts it at its first record.
   */
  private async checkFunction({ module, function: name }: Udf): Promise<void> {
    const functions = await this.udf.functions(module, { timeout: ATTEMPT_MS }).catch((error) => {
      if (!(error instanceof ShardlabError)) throw error;
    });
    if (functions) checkDefined(moduleName(module), functions, name);
  }

  private async ended(id: number, options: JobWaitOptions): Promise<JobStatus> {
    checkOptionNames('Waiting for a job', options, ['signal', 'timeout', 'onProgress']);
    const { signal, timeout = Infinity, onProgress } = options;
    const deadline = this.host.elapsed() + durationMs(timeout);
    for (;;) {
      const timeoutMs = Math.min(OUTAGE_MS, deadline - this.host.elapsed());
      const request = { id: checkId(id), wait: true };
      const job = jobStatusOf(await this.call(JOBS.show, request, timeoutMs, signal));
      onProgress?.(job);
      if (job.state !== 'running') return job;
      if (this.host.elapsed() >= deadline)
        throw new ShardlabError('TIMEOUT', `Job ${id} is still running. ${job.reason}`.trim());
    }
  }

  private call<Response, Sent>(
    method: Method<unknown, Response, Sent>,
    request: NoInfer<Sent>,
    timeoutMs = this.timeoutMs,
    signal?: AbortSignal,
  ): Promise<Response> {
    const attempt = (): Promise<Response> =>
      callUnary(this.host, this.coordinator, method, request, ATTEMPT_MS);
    return this.repeat(attempt, timeoutMs, signal);
  }

  private async command<Response, Sent extends Permitted>(
    method: Method<unknown, Response, Sent>,
    request: NoInfer<Sent>,
    timeoutMs = this.timeoutMs,
    unsure = 'The change may have been made.',
  ): Promise<Response> {
    let isInDoubt = false;
    const attempt = (): Promise<Response> =>
      sendCommand(this.host, this.coordinator, method, request, ATTEMPT_MS).catch((error) => {
        isInDoubt ||= error.inDoubt;
        throw error;
      });
    return this.repeat(attempt, timeoutMs).catch((error) => {
      // Only the coordinator's own answer tells what became of the earlier attempt.
      const isAnswer = !isTransient(error) && !error.denied && error.code !== 'ABORTED';
      if (!isInDoubt || isAnswer) throw error;
      throw new ShardlabError('IN_DOUBT', `${unsure} The coordinator did not answer.`);
    });
  }

  /** Every method is safe to repeat, so this outlasts a restart of the coordinator. */
  private repeat<Response>(
    attempt: () => Promise<Response>,
    timeoutMs: number,
    signal?: AbortSignal,
  ): Promise<Response> {
    let closed: ShardlabError | undefined;
    const stop = (reason: ShardlabError): void => {
      closed = reason;
    };
    this.running.add(stop);
    return retrying(this.host, timeoutMs, () => {
      if (closed || signal?.aborted) throw closed ?? aborted();
      return attempt();
    }).finally(() => this.running.delete(stop));
  }
}

function changeOf({ operations, udf }: JobOptions): wire.JobWork.$Properties {
  if (operations && !udf) return { operations: packOperations(operations) };
  if (udf && !operations) return { udf: packUdf(udf) };
  throw badInput(
    'A job needs operations, as in [{ op: "add", bin: "visits", value: 1 }], or a udf, and not both.',
  );
}

/** Only those that are given. */
function termsOf({ rps, priority }: ScanChange): { rps?: number; priority?: number } {
  const terms = changeTerms(firstTerms(''), { rps, priority });
  return { rps: rps && terms.rps, priority: priority && terms.priority };
}

function checkId(id: number): number {
  return wholeNumber("A job's id", id, 0, 0xffff_ffff);
}
