// The scans of every client and the jobs, as one list.
import { ShardlabError } from '../../../proto/base/errors.js';
import { jobCountsText, jobStateText } from '../../client/admin/job-status.js';
import type { Statement } from '../language/statement.js';
import { type StatementContext, unlessCancelled } from './context.js';

export async function showQueries(_: unknown, context: StatementContext): Promise<void> {
  const { client } = context;
  const [jobs, scans] = await unlessCancelled(
    context,
    Promise.all([client.jobs.list(), client.admin.scans.list()]),
  );
  await context.out.list([
    ...jobs.map((job) => ({
      id: job.id,
      type: 'job',
      namespace: job.namespace,
      set: job.set || null,
      state: jobStateText(job),
      rps: job.rps,
      partitions_done: job.partitionsDone,
      records: job.examined,
      changed: job.changed,
      failed: job.failed,
      action: job.dryRun ? `dry run: ${job.action}` : job.action,
    })),
    ...scans.map(({ id, namespace, set, state, rps, partitionsDone, records }) => ({
      id,
      type: 'scan',
      namespace,
      set,
      state,
      rps,
      partitions_done: partitionsDone,
      records,
    })),
  ]);
}

export async function killQuery(
  { id }: Statement<'kill'>,
  context: StatementContext,
): Promise<void> {
  const answer = await unlessCancelled(context, kill(id, context), 'It may still be aborted.');
  await context.out.say(answer);
}

async function kill(id: string, { client, signal }: StatementContext): Promise<string> {
  const scans = await client.admin.scans.list();
  if (scans.some((scan) => scan.id === id)) {
    await client.admin.scans.abort(id);
    return `OK, scan (${id}) aborted.`;
  }
  const found = (await client.jobs.list()).find((job) => String(job.id) === id);
  if (!found)
    throw new ShardlabError('NOT_FOUND', `There is no query "${id}". SHOW QUERIES lists them.`);
  const job = found.state === 'running' ? await client.jobs.abort(found.id, { signal }) : undefined;
  if (job?.state === 'aborted') return `OK, job (${id}) aborted: ${jobCountsText(job)}.`;
  const state = jobStateText(job ?? found);
  throw new ShardlabError('NOT_FOUND', `Job ${id} is not running: it is ${state}.`);
}
