// How `shardlab job` words a job.
import { type JobStatus, jobCountsText, jobStateText } from '../../client/admin/job-status.js';
import { printable } from '../../shell/output/printable.js';
import { jsonText } from '../../transfer/text/json-text.js';
import { formatCount, formatTable, paint } from './output.js';

export function jobTable(jobs: readonly JobStatus[]): string {
  return formatTable(
    ['Job', 'Set', 'Action', 'State', 'Examined', 'Changed', 'Failed', 'Partitions done', 'Time'],
    jobs.map((job) => [
      String(job.id),
      targetText(job),
      actionText(job),
      stateText(job),
      job.examined,
      job.changed,
      job.failed,
      partitionsText(job),
      timeText(job),
    ]),
  );
}

/** One line with its state and counts, then why it stopped or waits, and samples of its failures. */
export function jobOutcome(job: JobStatus): string {
  const { id, dryRun, reason, errors, failed } = job;
  const verb = job.state === 'aborted' ? 'was' : 'is';
  const lines = [
    `Job ${id}${dryRun ? ', a dry run,' : ''} ${verb} ${stateText(job)}: ${jobCountsText(job)}.`,
  ];
  if (reason) lines.push(printable(reason));
  for (const { set, key, message } of errors)
    lines.push(printable(`  key ${jsonText(key)} in ${set}: ${message}`));
  if (failed > errors.length) lines.push(`  and ${formatCount(failed - errors.length)} more`);
  return lines.join('\n');
}

export function jobDetails(job: JobStatus): string {
  const fields = [
    ['Set', targetText(job)],
    ['Filter', printable(job.filter) || 'none'],
    ['Action', actionText(job)],
    ['Rate', `${formatCount(job.rps)} records a second`],
    ['Priority', job.priority],
    ['Partitions done', partitionsText(job)],
    ['Started', job.started.toISOString()],
    ['Time', timeText(job)],
  ];
  const lines = fields.map(([name, value]) => `${name.padEnd(17)}${value}`);
  return [jobOutcome(job), '', ...lines].join('\n');
}

export function targetText({ namespace, set }: JobStatus): string {
  return printable(`${namespace}.${set || '*'}`);
}

function actionText({ action, dryRun }: JobStatus): string {
  return printable(action) + (dryRun ? ' (dry run)' : '');
}

function stateText(job: JobStatus): string {
  const text = jobStateText(job);
  if (job.failed > 0 || job.state === 'aborted') return paint('red', text);
  return job.succeeded ? paint('green', text) : text;
}

function partitionsText({ partitionsDone, partitions }: JobStatus): string {
  return `${formatCount(partitionsDone)} of ${formatCount(partitions)}`;
}

function timeText({ started, ended = new Date() }: JobStatus): string {
  return `${(Math.max(0, ended.getTime() - started.getTime()) / 1000).toFixed(1)}s`;
}
