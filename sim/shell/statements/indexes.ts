import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { TableChange } from '../../client/admin/index-admin.js';
import {
  indexWarnings,
  keyBinText,
  projectionText,
  writeRateText,
} from '../../client/admin/index-text.js';
import { namesOf, type ScanTarget } from '../../client/scan/scan-options.js';
import type { Statement } from '../language/statement.js';
import { type StatementContext, unlessCancelled } from './context.js';

export async function createIndex(
  { set, index }: Statement<'createIndex'>,
  context: StatementContext,
): Promise<void> {
  const { client, inScript, out } = context;
  await change(set, { create: index }, inScript, context);
  await out.say('OK, 1 index added.');
  if (!inScript) return out.note('It is being built. SHOW INDEXES says when it is active.');
  const { globalIndexes } = await unlessCancelled(context, client.describeTable(set));
  for (const warning of globalIndexes
    .filter(({ name }) => name === index.name)
    .flatMap(indexWarnings))
    out.note(warning);
}

export async function alterIndex(
  { target, name, writeRate }: Statement<'alterIndex'>,
  context: StatementContext,
): Promise<void> {
  await change(
    await setWith(target, name, context),
    { update: { name, writeRate } },
    context.inScript,
    context,
  );
  await context.out.say('OK, 1 index changed.');
}

export async function dropIndex(
  { target, name }: Statement<'dropIndex'>,
  context: StatementContext,
): Promise<void> {
  await change(await setWith(target, name, context), { delete: name }, true, context);
  await context.out.say('OK, 1 index removed.');
}

export async function showIndexes(
  { target }: Statement<'showIndexes'>,
  context: StatementContext,
): Promise<void> {
  const wanted = target && namesOf(target);
  const tables = (await unlessCancelled(context, context.client.admin.indexes.list())).filter(
    ({ namespace, set }) =>
      !wanted || (wanted.namespace === namespace && set === (wanted.set || set)),
  );
  await context.out.list(
    tables.flatMap(({ namespace, set, localIndexes, globalIndexes }) =>
      [...localIndexes, ...globalIndexes].map((index) => {
        const global = 'state' in index ? index : undefined;
        return {
          namespace,
          set,
          name: index.name,
          kind: global ? 'global' : 'local',
          partition_key: keyBinText(global?.partitionKey) || 'PK',
          sort_key: keyBinText(index.sortKey) || null,
          projection: projectionText(index),
          state: global?.state ?? 'active',
          ...(global && {
            write_rate: writeRateText(global),
            partitions_done: global.backfill.partitionsDone,
            lag_ms: global.lag.ms,
          }),
        };
      }),
    ),
  );
  for (const { globalIndexes } of tables)
    for (const warning of globalIndexes.flatMap(indexWarnings)) context.out.note(warning);
}

function change(
  set: string,
  wanted: TableChange,
  wait: boolean,
  context: StatementContext,
): Promise<void> {
  const call = context.client.updateTable(set, wanted, { wait, signal: context.signal });
  return unlessCancelled(context, call, 'The change may go on: SHOW INDEXES.');
}

/** In aql an index's name belongs to its namespace, so the set may be left out. */
async function setWith(
  target: ScanTarget,
  name: string,
  context: StatementContext,
): Promise<string> {
  if (typeof target === 'string') return target;
  const { catalog } = await unlessCancelled(context, context.client.admin.map());
  const sets = catalog.globalIndexes
    .filter((index) => index.namespace === target.namespace && index.name === name)
    .map(({ namespace, set }) => `${namespace}.${set}`);
  if (sets.length === 1) return sets[0];
  if (sets.length > 1)
    throw badInput(`${sets.join(' and ')} each have an index ${name}. Name the set.`);
  throw new ShardlabError(
    'INDEX_MISSING',
    `The namespace ${target.namespace} has no global index ${name}. SHOW INDEXES lists them.`,
  );
}
