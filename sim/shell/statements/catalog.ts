import { ShardlabError } from '../../../proto/base/errors.js';
import { DEFAULT_NAMESPACE } from '../../../proto/encoding/keys.js';
import type { ScanTarget } from '../../client/scan/scan-options.js';
import type { Statement } from '../language/statement.js';
import { type StatementContext, unlessCancelled } from './context.js';

export async function showNamespaces(_: unknown, context: StatementContext): Promise<void> {
  const namespaces = await unlessCancelled(context, context.client.admin.catalog.namespaces());
  await context.out.list(
    namespaces.map(({ name, defaultTtl, sets, records }) => ({
      namespace: name,
      default_ttl: defaultTtl,
      sets,
      records,
    })),
  );
}

export async function showSets(_: unknown, context: StatementContext): Promise<void> {
  const sets = await unlessCancelled(context, context.client.admin.catalog.sets());
  await context.out.list(
    sets.map(({ namespace, set, records, expiring, bytes }) => ({
      namespace,
      set,
      records,
      expiring,
      bytes,
    })),
  );
}

export async function truncate(
  { target }: Statement<'truncate'>,
  context: StatementContext,
): Promise<void> {
  await checkTarget(target, context);
  const call = context.client.admin.catalog.truncate(target);
  await unlessCancelled(context, call, 'The records may still be deleted.');
  await context.out.say('OK');
}

/**
 * One name is a namespace here, as in aql, but a set to the other commands. An empty result must
 * not hide that mix-up.
 */
export async function checkTarget(target: ScanTarget, context: StatementContext): Promise<void> {
  if (typeof target === 'string' || target.namespace === DEFAULT_NAMESPACE) return;
  const name = target.namespace;
  const sets = await unlessCancelled(context, context.client.admin.catalog.sets());
  const meant = sets.find(({ set }) => set === name);
  if (!meant || sets.some(({ namespace }) => namespace === name)) return;
  throw new ShardlabError(
    'PARAMETER',
    `There is no namespace "${name}". For the set, write ${meant.namespace}.${name}.`,
  );
}
