import { ShardlabError } from '../../../proto/base/errors.js';
import { literalText } from '../../../proto/filters/format.js';
import { JobError, jobCountsText } from '../../client/admin/job-status.js';
import type { JobOptions } from '../../client/admin/jobs.js';
import type { Selection, Statement } from '../language/statement.js';
import { checkTarget } from './catalog.js';
import { type StatementContext, unlessCancelled } from './context.js';

export async function runJob(
  { target, where }: Selection,
  change: Pick<JobOptions, 'operations' | 'udf'>,
  context: StatementContext,
): Promise<void> {
  await checkTarget(target, context);
  const rps = context.options.SCAN_RECORDS_PER_SECOND || undefined;
  const call = context.client.jobs.run(target, { ...change, where, rps });
  const { id } = await unlessCancelled(context, call, 'The job may have started: SHOW QUERIES.');
  await context.out.say(`OK, Scan job (${id}) created.`);
  if (context.inScript) await waitFor(id, context);
}

export async function waitJob({ id }: Statement<'wait'>, context: StatementContext): Promise<void> {
  if (/^\d{1,9}$/.test(id)) return waitFor(Number(id), context);
  throw new ShardlabError('NOT_FOUND', `There is no job "${id}". SHOW QUERIES lists them.`);
}

async function waitFor(id: number, context: StatementContext): Promise<void> {
  const { client, signal, out } = context;
  try {
    const job = await unlessCancelled(context, client.jobs.wait(id, { signal }));
    await out.say(`OK, job (${id}) done: ${jobCountsText(job)}.`);
    const target = job.set === '' ? job.namespace : `${job.namespace}.${job.set}`;
    if (job.examined === 0) out.note(`${target} has no records. SHOW SETS lists the sets.`);
  } catch (error) {
    if (error instanceof JobError) {
      const samples = error.job.errors.map(
        ({ set, key, message }) => `\n  PK ${literalText(key)} in ${set}: ${message}`,
      );
      throw new ShardlabError(error.code, error.message + samples.join(''));
    }
    if (signal.aborted) out.note(`Job (${id}) goes on. KILL_QUERY ${id} stops it.`);
    throw error;
  }
}
