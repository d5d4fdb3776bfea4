import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { KeyBin } from '../../../proto/model/set-definitions.js';
import type { TableChange } from '../../client/admin/index-admin.js';
import {
  indexWarnings,
  keyBinText,
  projectionText,
  writeRateText,
} from '../../client/admin/index-text.js';
import { namesOf, type ScanTarget } from '../../client/scan/scan-options.js';
import type { Statement } from '../language/statement.js';
import type { SecondaryIndex } from '../secondary-indexes.js';
import { type StatementContext, unlessCancelled } from './context.js';

const KEY_TYPES: Readonly<Record<string, KeyBin['type'] | undefined>> = {
  numeric: 'number',
  string: 'string',
  blob: 'bytes',
};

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

/** Builds a global index if there can be one, and declares the index for a front's clients. */
export async function declareIndex(
  { target, index }: Statement<'declareIndex'>,
  context: StatementContext,
): Promise<void> {
  const { client, secondaryIndexes, out } = context;
  const declare = async (): Promise<void> => {
    const call = secondaryIndexes?.create(client, { ...namesOf(target), ...index });
    if (call) await unlessCancelled(context, call, 'The index may still be added.');
  };
  const type = KEY_TYPES[index.type];
  if (typeof target !== 'string' || index.kind !== 'default' || !type) {
    await declare();
    return out.say('OK, 1 index added.');
  }
  const global = { name: index.name, partitionKey: { bin: index.bin, type }, writeRate: 0 };
  await createIndex({ kind: 'createIndex', set: target, index: global }, context);
  // A global index may have a longer bin, or the name of one in another set.
  await declare().catch((error) => {
    if (!(error instanceof ShardlabError) || !error.badInput) throw error;
    out.note(`The index does not serve the queries of Aerospike's clients. ${error.message}`);
  });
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
  const { client, secondaryIndexes } = context;
  const declared = (await declaredIn(target, context)).find((index) => index.name === name);
  try {
    await change(await setWith(target, name, context), { delete: name }, true, context);
  } catch (error) {
    if (!declared || !(error instanceof ShardlabError) || error.code !== 'INDEX_MISSING')
      throw error;
  }
  if (declared) await secondaryIndexes?.drop(client, declared);
  await context.out.say('OK, 1 index removed.');
}

export async function showIndexes(
  { target, name }: Statement<'showIndexes'>,
  context: StatementContext,
): Promise<void> {
  const wanted = target && namesOf(target);
  const tables = (await unlessCancelled(context, context.client.admin.indexes.list())).filter(
    ({ namespace, set }) =>
      !wanted || (wanted.namespace === namespace && set === (wanted.set || set)),
  );
  const rows: Record<string, string | number | null>[] = tables.flatMap(
    ({ namespace, set, localIndexes, globalIndexes }) =>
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
  );
  for (const { namespace, set, name, kind, bin, type } of await declaredIn(target, context)) {
    if (rows.some((row) => row.namespace === namespace && row.set === set && row.name === name))
      continue;
    rows.push({
      namespace,
      set: set || null,
      name,
      kind,
      partition_key: `${bin}:${type}`,
      state: 'active',
    });
  }
  const shown = rows.filter((row) => row.name === (name ?? row.name));
  if (name !== undefined && shown.length === 0)
    throw new ShardlabError('INDEX_MISSING', `There is no index ${name}. SHOW INDEXES lists them.`);
  await context.out.list(shown);
  for (const { globalIndexes } of tables)
    for (const warning of globalIndexes.flatMap(indexWarnings)) context.out.note(warning);
}

async function declaredIn(
  target: ScanTarget | undefined,
  context: StatementContext,
): Promise<SecondaryIndex[]> {
  const catalog = await unlessCancelled(context, context.client.routing.currentCatalog());
  const wanted = target && namesOf(target);
  return (context.secondaryIndexes?.list(catalog) ?? []).filter(
    ({ namespace, set }) =>
      !wanted || (wanted.namespace === namespace && set === (wanted.set || set)),
  );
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
  const { catalog } = await unlessCancelled(context, context.client.admin.confirmedMap());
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
