import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { DEFAULT_NAMESPACE, NO_SET } from '../../../proto/encoding/keys.js';
import type { ScanTarget } from '../../client/scan/scan-options.js';
import type { Statement } from '../language/statement.js';
import { callOptions, type StatementContext, unlessCancelled } from './context.js';

const MAX_BIN_NAMES = 100_000;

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

/** No list of names is kept, so this reads every record. */
export async function showBins(_: unknown, context: StatementContext): Promise<void> {
  const { client, out } = context;
  const rows = [];
  for (const { name: namespace } of await unlessCancelled(
    context,
    client.admin.catalog.namespaces(),
  )) {
    const counts = new Map<string, number>();
    for await (const { bins } of client.scan({ namespace }, callOptions(context))) {
      for (const bin of Object.keys(bins)) counts.set(bin, (counts.get(bin) ?? 0) + 1);
      if (counts.size > MAX_BIN_NAMES)
        throw badInput(
          `${namespace} has more than ${MAX_BIN_NAMES} names of bins, which is too many to list.`,
        );
    }
    for (const bin of [...counts.keys()].sort())
      rows.push({ namespace, bin, records: counts.get(bin) ?? 0 });
  }
  await out.list(rows);
}

/** Where a record that is given no set goes. A mistyped name must not make a namespace. */
export async function setFor(target: ScanTarget, context: StatementContext): Promise<string> {
  if (typeof target === 'string') return target;
  const { namespace } = target;
  const { catalog } = context.client.admin;
  const isKnown =
    namespace === DEFAULT_NAMESPACE ||
    (await unlessCancelled(context, catalog.namespaces())).some(({ name }) => name === namespace);
  if (isKnown) return `${namespace}.${NO_SET}`;
  throw badInput(
    `There is no namespace "${namespace}". For the set, write ${DEFAULT_NAMESPACE}.${namespace}.`,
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
