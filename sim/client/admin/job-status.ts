import { ShardlabError } from '../../../proto/base/errors.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Key } from '../../../proto/encoding/keys.js';
import { Digest } from '../../../proto/encoding/keys.js';
import { Unpacker } from '../../../proto/encoding/unpacker.js';
import { PRIORITIES, type Priority } from '../../../proto/model/scan-terms.js';

/** A record that a job could not change, and left as it was. */
export interface JobFailure {
  readonly set: string;
  readonly key: Key;
  readonly code: string;
  readonly message: string;
}

/** The counts are exact once the job has ended. Until then they may lag. */
export interface JobStatus {
  readonly id: number;
  /** "done" means that it reached every record, even if some failed. See `succeeded`. */
  readonly state: 'running' | 'done' | 'aborted';
  /** It is done, and no record failed. */
  readonly succeeded: boolean;
  /** It has been told to abort, and is running until every partition has stopped. */
  readonly aborting: boolean;
  readonly namespace: string;
  /** Empty for all sets. */
  readonly set: string;
  /** Empty for all records. */
  readonly filter: string;
  /** What it does to a record, in a few words. */
  readonly action: string;
  /** With a dry run, `changed` and `failed` count what would have. */
  readonly dryRun: boolean;
  readonly rps: number;
  readonly priority: Priority;
  /** Live records that it looked at. */
  readonly examined: number;
  /** Those that met the filter. Each is changed, failed, or was already as the job would leave it. */
  readonly matched: number;
  readonly changed: number;
  readonly failed: number;
  /** A sample of the failures. */
  readonly errors: JobFailure[];
  readonly partitions: number;
  readonly partitionsDone: number;
  /** Partitions whose copies were all lost while it ran. The counts leave them out. */
  readonly lost: number[];
  /** Why it was aborted, or else what holds it up. Empty if neither. */
  readonly reason: string;
  readonly started: Date;
  readonly ended?: Date;
}

export function jobStatusOf(report: wire.JobReport): JobStatus {
  const { state } = report;
  return {
    id: report.id,
    state: state === 'done' || state === 'aborted' ? state : 'running',
    succeeded: state === 'done' && report.failed === 0,
    aborting: state === 'aborting',
    namespace: report.namespace,
    set: report.set,
    filter: report.filter,
    action: report.action,
    dryRun: report.dryRun,
    rps: report.rps,
    priority: PRIORITIES[report.priority + 1],
    examined: report.examined,
    matched: report.matched,
    changed: report.changed,
    failed: report.failed,
    errors: report.failures.map(({ set, key, digest, code, message }) => ({
      set,
      key: (new Unpacker(key).value() as Key | null) ?? new Digest(set, digest.toString('base64')),
      code,
      message,
    })),
    partitions: report.partitions,
    partitionsDone: report.partitionsDone,
    lost: report.lost,
    reason: report.reason,
    started: new Date(report.startedMs),
    ...(report.endedMs > 0 && { ended: new Date(report.endedMs) }),
  };
}

/** The state in words that never let failures pass for success. */
export function jobStateText({ state, aborting, failed }: JobStatus): string {
  if (aborting) return 'aborting';
  return failed > 0 && state !== 'aborted' ? `${state} with failures` : state;
}

/** As in "1,000 examined, 990 changed, 10 failed". */
export function jobCountsText(job: JobStatus): string {
  const count = (records: number, word: string): string =>
    `${records.toLocaleString('en')} ${word}`;
  return [
    count(job.examined, 'examined'),
    ...(job.filter === '' ? [] : [count(job.matched, 'matched')]),
    count(job.changed, job.dryRun ? 'would change' : 'changed'),
    count(job.failed, job.dryRun ? 'would fail' : 'failed'),
  ].join(', ');
}

/** A job ended, and did not succeed. Its code is JOB_FAILED, ABORTED or PARTITION_LOST. */
export class JobError extends ShardlabError {
  constructor(readonly job: JobStatus) {
    super(codeOf(job), messageOf(job), job.lost.length > 0 ? { partitions: job.lost } : {});
  }
}

function codeOf({ state, lost }: JobStatus): ShardlabError['code'] {
  if (state === 'done') return 'JOB_FAILED';
  return lost.length > 0 ? 'PARTITION_LOST' : 'ABORTED';
}

function messageOf(job: JobStatus): string {
  const { id, state, reason, errors } = job;
  const counts = jobCountsText(job);
  return state === 'done'
    ? `Job ${id} is done with failures: ${counts}. For one: ${errors[0]?.message ?? ''}`
    : `Job ${id} was aborted: ${counts}. ${reason}`;
}
