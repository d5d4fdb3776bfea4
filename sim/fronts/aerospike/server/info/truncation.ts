import { ShardlabError } from '../../../../../proto/base/errors.js';
import { EPOCH_SECONDS } from '../../node/open-record.js';
import { badRequest, RESULT, Refusal } from '../../wire/results.js';
import {
  checkAdmin,
  checkNamespace,
  type InfoCommands,
  type InfoContext,
  type InfoRequest,
} from './request.js';

/** Within the second that a client waits for an info command. */
const ANSWER_MS = 700;

export const TRUNCATION: InfoCommands = {
  truncate(context, request) {
    const set = request.optional('set');
    if (set !== '') return truncate(context, request, set);
    throw badRequest('The name of the set is empty. "truncate-namespace" empties all sets.');
  },
  'truncate-namespace'(context, request) {
    if (request.optional('set') === undefined) return truncate(context, request);
    throw badRequest('This command takes no set. "truncate" empties one.');
  },
};

type Target = string | { readonly namespace: string };

async function truncate(context: InfoContext, request: InfoRequest, set?: string): Promise<string> {
  const namespace = checkNamespace(context, request.required('namespace'));
  const target = set === undefined ? { namespace } : `${namespace}.${set}`;
  checkAdmin(context, 'A truncation');
  const before = request.optional('lut') ?? 'now';
  await (before === 'now' ? deleteAll(context, target) : deleteOlder(context, target, before));
  return 'ok';
}

/**
 * Clients allow that a truncation answers before its records are gone. That is safe once it is
 * decided, since each partition holds back the set's writes until it has deleted them (rule 30).
 */
async function deleteAll({ client, host }: InfoContext, target: Target): Promise<void> {
  const { catalog } = client.admin;
  const deadlineMs = host.elapsed() + ANSWER_MS;
  const version = await catalog.decideTruncation(target);
  if (host.elapsed() >= deadlineMs) return;
  await catalog.applied(version, Math.ceil(deadlineMs - host.elapsed())).catch((error) => {
    if (!(error instanceof ShardlabError)) throw error;
  });
}

/** The answer waits for the job, or a put could merge into a record that is yet to be deleted. */
async function deleteOlder(
  context: InfoContext,
  target: Target,
  nanoseconds: string,
): Promise<void> {
  const { client, host } = context;
  if (!/^\d{1,19}$/.test(nanoseconds))
    throw badRequest('"lut" is a time in nanoseconds since 1970.');
  const beforeMs = Number(BigInt(nanoseconds) / 1_000_000n);
  if (beforeMs <= EPOCH_SECONDS * 1000)
    throw badRequest('"lut" lies before 2010. Give it in nanoseconds since 1970.');
  if (beforeMs > host.now())
    throw new Refusal(RESULT.FORBIDDEN, 'A truncation cannot lie in the future.');
  const job = await client.jobs.run(target, {
    where: `lastUpdate() < ${beforeMs}`,
    operations: [{ op: 'delete' }],
  });
  await client.jobs.wait(job.id);
}
