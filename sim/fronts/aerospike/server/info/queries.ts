// The status of scans and background jobs, which clients know by their task ids.
import { isTransient } from '../../../../../proto/base/retry.js';
import { RESULT, Refusal } from '../../wire/results.js';
import type { ServedScan } from '../served-scan.js';
import type { TaskJob } from '../tasks.js';
import { peersIn } from '../topology.js';
import { type InfoCommands, type InfoContext, pairsText } from './request.js';

const ACTIVE = 'active(ok)';

const show: InfoCommands[string] = async (context, request) => {
  const taskId = request.optional('trid', 'id');
  const scans = [...context.tasks.scans].filter(
    (scan) => scan.request.taskId === (taskId ?? scan.request.taskId),
  );
  if (taskId !== undefined && scans.length > 0) return scanLine(context, scans[0]);
  try {
    const jobs = (await context.tasks.jobs(context, taskId)).map((job) => jobLine(context, job));
    if (taskId === undefined)
      return [...scans.map((scan) => scanLine(context, scan)), ...jobs].join(';');
    if (jobs.length > 0) return jobs[jobs.length - 1];
  } catch (error) {
    // Jobs go on while the coordinator is down, and "not found" would tell a client that one has ended.
    if (taskId === undefined || !isTransient(error)) throw error;
    return line({ trid: taskId, status: ACTIVE }, 0, 0, 0);
  }
  throw new Refusal(RESULT.NOT_FOUND, 'job not found');
};

const abort: InfoCommands[string] = async (context, request) => {
  if (await context.tasks.abort(context, request.required('trid', 'id'))) return 'OK';
  throw new Refusal(RESULT.NOT_FOUND, 'job not active');
};

export const QUERIES: InfoCommands = {
  'query-show': show,
  'scan-show': show,
  'query-abort': abort,
  'scan-abort': abort,
  jobs: (context, request) =>
    (request.optional('cmd') === 'kill-job' ? abort : show)(context, request),
};

function line(
  fields: Record<string, unknown>,
  share: number,
  records: number,
  runMs: number,
): string {
  const progress = { 'job-progress': (100 * share).toFixed(2), 'run-time': Math.round(runMs) };
  return pairsText({ ...fields, ...progress, 'recs-succeeded': records }, ':');
}

function scanLine({ host }: InfoContext, scan: ServedScan): string {
  const { taskId, namespace, set } = scan.request;
  const share = scan.partitionsDone / (scan.positions.length || 1);
  return line(
    { trid: taskId, ns: namespace, set, status: ACTIVE },
    share,
    scan.records,
    host.elapsed() - scan.startedMs,
  );
}

/** Clients add up the counts of all nodes, so only the first gives them. */
function jobLine({ host, map }: InfoContext, job: TaskJob): string {
  const { taskId, namespace, set, state, matched, failed, started, ended } = job;
  const own = Number(peersIn(map).at(0)?.id === host.name);
  const aborted = job.lost.length > 0 ? 'done(abandoned-unknown)' : 'done(user-aborted)';
  const status = state === 'running' ? ACTIVE : state === 'done' ? 'done(ok)' : aborted;
  const fields = { trid: taskId, ns: namespace, set, status, 'recs-failed': own * failed };
  const runMs = (ended?.getTime() ?? host.now()) - started.getTime();
  return line(fields, job.partitionsDone / job.partitions, own * (matched - failed), runMs);
}
