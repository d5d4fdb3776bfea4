import { type Command, Option } from 'commander';
import { stringify } from 'lossless-json';
import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import type { BinOperation } from '../../../../proto/model/operations.js';
import type { ScanChange } from '../../../../proto/model/scan-terms.js';
import { JobError, type JobStatus, jobCountsText } from '../../../client/admin/job-status.js';
import type { JobOptions, Jobs, JobWaitOptions } from '../../../client/admin/jobs.js';
import type { ScanTarget } from '../../../client/scan/scan-options.js';
import { printable } from '../../../shell/output/printable.js';
import { jsonText } from '../../../transfer/text/json-text.js';
import { addOperationFlags } from '../../options/operation-options.js';
import { duration, examples, integer } from '../../options/options.js';
import { priorityOption } from '../../options/priority-option.js';
import {
  addFilterFlags,
  type FilterFlags,
  filterOptionsOf,
  targetOf,
} from '../../options/pushdown-options.js';
import { argsOption, type UdfFlags, udfOf } from '../../options/udf-option.js';
import { noteEmpty } from '../../output/empty-set.js';
import { jobDetails, jobOutcome, jobTable, targetText } from '../../output/job-text.js';
import { formatCount, note, print } from '../../output/output.js';
import { startProgress } from '../../output/progress.js';
import { withClient } from '../connection.js';
import { interruption } from '../interruption.js';

interface Flags extends FilterFlags, UdfFlags, ScanChange {
  namespace?: string;
  udf?: string;
  dryRun?: boolean;
  wait?: boolean;
  timeout?: number;
  active?: boolean;
  json?: boolean;
}

const VALUES_HELP = `
Operations apply in the order given, and to each record all or none. A value is
read as JSON if it looks like JSON, and else as text: 7, 7.0, '"7"', [1,2], Ada.`;

export function define(command: Command): void {
  command.description('Change every record of a set exactly once, in the background');
  examples(command, 'job run users --add visits=1 --wait', 'job list');
  const ask = <Result>(work: (jobs: Jobs) => Promise<Result>): Promise<Result> =>
    withClient(command, ({ jobs }) => work(jobs));
  const subcommand = (name: string, description: string): Command =>
    command.command(name).description(description).option('--json', 'print the result as JSON');
  const onJob = (name: string, description: string, example = ''): Command =>
    examples(subcommand(name, description), `job ${name} 12${example}`).argument(
      '<id>',
      'as "job list" shows it',
      integer(0, 0xffff_ffff),
    );

  const run = subcommand('run', 'Start a job, which goes on without this command')
    .argument('[set]', 'a set, or namespace.set')
    .option('--namespace <name>', 'all sets of this namespace, in place of a set');
  const operations = addOperationFlags(addFilterFlags(run));
  run
    .option('--udf <module.function>', 'run a Lua function, in place of operations')
    .addOption(argsOption())
    .addOption(rateOption())
    .addOption(priorityOption('job'))
    .option('--dry-run', 'change nothing, wait, and count what would change')
    .option('--wait', 'wait for its end, and exit with 1 unless it succeeds')
    .addOption(timeoutOption().implies({ wait: true }))
    .addHelpText('after', VALUES_HELP)
    .action(async (set: string | undefined, flags: Flags) => {
      const target = targetOf(set, flags);
      const options = { ...changeOf(operations, flags), ...filterOptionsOf(flags) };
      await ask((jobs) => runJob(jobs, target, options, flags));
    });
  examples(
    run,
    'job run users --add visits=1 --rps 5000 --wait',
    'job run users --where "age > 70" --delete --dry-run',
    'job run users --udf ttl.extend --args "[3600]"',
  );

  examples(subcommand('list', 'Show the jobs that run, and the last that ended'), 'job list')
    .option('--active', 'leave out those that have ended')
    .action(async ({ json, active }: Flags) => {
      const all = await ask((jobs) => jobs.list());
      const listed = all.filter(({ state }) => !active || state === 'running');
      if (json) print(documentText(listed.map(documentOf)));
      else print(listed.length > 0 ? jobTable(listed) : 'No jobs.');
    });

  onJob('show', "Show a job's counts, and samples of its failures").action(
    async (id: number, flags: Flags) => {
      const job = await ask((jobs) => jobs.show(id));
      report(job, flags, jobDetails(job));
    },
  );

  onJob('wait', 'Wait for a job, and exit with 1 unless it succeeds')
    .addOption(timeoutOption())
    .action((id: number, flags: Flags) => ask((jobs) => waitFor(jobs, id, flags)));

  onJob('abort', 'Stop a job; what it has changed stays changed')
    .addOption(timeoutOption())
    .action(async (id: number, flags: Flags) => {
      const job = await ask((jobs) => watch(id, flags, (options) => jobs.abort(id, options)));
      if (!job) return;
      report(job, flags, jobOutcome(job));
      if (job.state === 'done')
        throw new ShardlabError('FORBIDDEN', `Job ${id} ended before it could be aborted.`);
    });

  onJob('set', "Change a running job's rate or priority", ' --rps 500')
    .addOption(rateOption())
    .addOption(priorityOption('job'))
    .action(async (id: number, flags: Flags) => {
      const { rps, priority } = flags;
      if (rps === undefined && priority === undefined)
        throw badInput('Give --rps, --priority or both.');
      const job = await ask((jobs) => jobs.set(id, { rps, priority }));
      report(job, flags, jobDetails(job));
    });
}

export async function runJob(
  jobs: Jobs,
  target: ScanTarget,
  options: JobOptions,
  flags: Flags,
): Promise<void> {
  const { rps, priority, dryRun } = flags;
  const job = await jobs.run(target, { ...options, rps, priority, dryRun });
  const rate = `${formatCount(job.rps)} records a second`;
  const started = `Started job ${job.id} on ${targetText(job)}, at up to ${rate}.`;
  if (flags.wait || dryRun) {
    note(started);
    return waitFor(jobs, job.id, flags);
  }
  report(job, flags, started);
  note(`"shardlab job wait ${job.id}" tells how it ends.`);
}

function changeOf(operations: readonly BinOperation[], flags: Flags): JobOptions {
  if (flags.udf !== undefined) {
    if (operations.length > 0) throw badInput('Give either operations or --udf, not both.');
    return { udf: udfOf(flags.udf, flags) };
  }
  if (flags.args !== undefined) throw badInput('--args needs --udf, as in --udf ttl.extend.');
  if (operations.length > 0) return { operations };
  throw badInput('Say what to do to each record, as in --add visits=1 or --udf ttl.extend.');
}

async function waitFor(jobs: Jobs, id: number, flags: Flags): Promise<void> {
  const job = await watch(id, flags, (options) => jobs.wait(id, options));
  if (!job) return;
  report(job, flags, jobOutcome(job));
  if (!job.succeeded) process.exitCode = 1;
  else if (job.examined === 0) noteEmpty(job.set ? targetText(job) : job);
}

/** Shows progress until the job ends, however it ends. Undefined after Ctrl-C. */
async function watch(
  id: number,
  { timeout }: Flags,
  wait: (options: JobWaitOptions) => Promise<JobStatus>,
): Promise<JobStatus | undefined> {
  const signal = interruption();
  const progress = startProgress(`Job ${id}`, 1);
  const onProgress = (job: JobStatus): void =>
    progress.update(
      job.partitionsDone / job.partitions,
      `${jobCountsText(job)}. ${printable(job.reason)}`,
    );
  try {
    return await wait({ signal, timeout, onProgress }).finally(progress.stop);
  } catch (error) {
    if (error instanceof JobError) return error.job;
    if (!signal.aborted) throw error;
    note(`Stopped waiting, but job ${id} goes on. "shardlab job abort ${id}" stops it.`);
    return undefined;
  }
}

function report(job: JobStatus, { json }: Flags, text: string): void {
  print(json ? documentText(documentOf(job)) : text);
}

/** Keys are spelled as in a printed record. */
function documentOf(job: JobStatus): object {
  const errors = job.errors.map(({ key, ...failure }) => ({
    key: typeof key === 'object' ? JSON.parse(jsonText(key)) : key,
    ...failure,
  }));
  return { ...job, errors };
}

/** Integers keep all their digits. */
function documentText(document: object): string {
  return `${stringify(document, undefined, 2)}`;
}

export function rateOption(): Option {
  const meaning = 'records a second, or 0 for background-query-max-rps, which is the default';
  return new Option('--rps <n>', meaning).argParser((text) => integer()(text) || Infinity);
}

export function timeoutOption(): Option {
  const meaning = 'stop waiting after this long; the job goes on';
  return new Option('--timeout <duration>', meaning).argParser(duration);
}
