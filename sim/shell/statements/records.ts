import { ShardlabError } from '../../../proto/base/errors.js';
import { Digest, SetName } from '../../../proto/encoding/keys.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import { literalText } from '../../../proto/filters/format.js';
import type { GlobalIndexEntry } from '../../../proto/model/set-definitions.js';
import { lacksSortKey } from '../../../proto/model/set-definitions.js';
import type { Statement, Statements } from '../language/statement.js';
import type { ResultRow } from '../output/row-format.js';
import { checkTarget, setFor } from './catalog.js';
import { callOptions, type StatementContext } from './context.js';
import { byKey } from './digests.js';
import { runJob } from './jobs.js';
import { planOf, type QueryPlan, type Single, singleOf, tableOf } from './plan.js';
import { recordRows } from './record-rows.js';

const AFFECTED = 'OK, 1 record affected.';
const CATCH_UP_MS = 2000;

export async function select(given: Statement<'select'>, context: StatementContext): Promise<void> {
  const statement = await byKey(given, context);
  await checkTarget(statement.target, context);
  if (statement.counts)
    return context.out.list([{ 'count(*)': await countOf(statement, context) }]);
  const rowOf = recordRows(statement, context.options);
  async function* rows(): AsyncGenerator<ResultRow[]> {
    for await (const records of selected(statement, context)) yield records.map(rowOf);
  }
  await context.out.stream(rows());
}

/** A LIMIT bounds the rows that are shown, of which a count has one. */
async function countOf(given: Statement<'select'>, context: StatementContext): Promise<number> {
  const statement = { ...given, limit: undefined };
  const { target, where } = statement;
  if (planOf(statement, await tableOf(statement, context), []).access === 'scan') {
    const rps = context.options.SCAN_RECORDS_PER_SECOND || undefined;
    return context.client.count(target, { ...callOptions(context), where, rps });
  }
  let count = 0;
  try {
    for await (const records of selected(statement, context)) count += records.length;
  } catch (error) {
    if (!(error instanceof ShardlabError) || error.code !== 'NOT_FOUND') throw error;
  }
  return count;
}

export async function explain(
  given: Statement<'explain'>,
  context: StatementContext,
): Promise<void> {
  const statement = await byKey(given, context);
  await checkTarget(statement.target, context);
  const plan = planOf(statement, await tableOf(statement, context), shownBins(statement, context));
  const { index, global, sortKey }: Partial<QueryPlan> = plan.access === 'query' ? plan : {};
  const keys = plan.access === 'scan' ? [] : plan.access === 'get' ? [plan.key] : plan.keys;
  const condition =
    plan.access === 'get' && plan.sortKey !== undefined ? { eq: plan.sortKey } : sortKey;
  const [range] = Object.entries(condition ?? {}).map(
    ([operator, value]) => `${operator} ${literalText(value)}`,
  );
  await context.out.list([
    {
      access: plan.access,
      index: index ?? null,
      key: keys.map(literalText).join(', ') || null,
      sort_key: range ?? null,
      consistent: !global,
      ...(plan.access === 'scan' && plan.reasons.length > 0 && { unused: plan.reasons.join('; ') }),
    },
  ]);
}

function shownBins(
  { bins }: Statements['select'],
  { options }: StatementContext,
): string[] | undefined {
  return options.NO_BINS ? [] : bins?.filter((name) => name !== null);
}

export async function* selected(
  statement: Statement<'select'>,
  context: StatementContext,
): AsyncGenerator<StoredRecord[]> {
  const { target, where, limit } = statement;
  const { client, options } = context;
  const bins = shownBins(statement, context);
  const plan = planOf(statement, await tableOf(statement, context), bins);
  const reading = { ...callOptions(context), keepDoubles: true };
  const scanning = { ...reading, where, bins, rps: options.SCAN_RECORDS_PER_SECOND || undefined };
  let left = limit;
  if (typeof target !== 'string' || plan.access === 'scan') {
    yield* client.scan(target, { ...scanning, limit }).batches();
  } else if (plan.access === 'get') {
    const record = await client.get(target, plan.key, { ...reading, sortKey: plan.sortKey });
    if (!record) throw noRecord(target, plan);
    yield [record];
  } else if (plan.access === 'get many') {
    for await (const { record } of client.getMany(target, plan.keys, reading)) {
      if (!record) continue;
      yield [record];
      if (left && --left === 0) break;
    }
  } else {
    const { index, sortKey, global } = plan;
    if (global) await catchUp(target, global, context);
    for (const key of plan.keys) {
      const query = client.query(target, key, {
        ...scanning,
        index,
        sortKey,
        allBins: !bins,
        limit: left,
      });
      yield* query.batches();
      left &&= left - query.progress().delivered;
      if (left === 0) break;
    }
  }
}

/** So that a script finds what it has just written, unless the index lags in earnest. */
async function catchUp(
  set: string,
  { id, name }: GlobalIndexEntry,
  context: StatementContext,
): Promise<void> {
  const { caughtUp, client, signal, out } = context;
  if (!caughtUp.isNeeded || caughtUp.indexes.has(id)) return;
  try {
    await client.waitForIndex(set, name, { timeout: CATCH_UP_MS, signal });
    caughtUp.indexes.add(id);
  } catch (error) {
    if (!(error instanceof ShardlabError) || signal.aborted) throw error;
    out.note(`The index ${name} may lack the latest writes.`);
  }
}

/** As in aql, bins that are not named stay, and NULL removes one. */
export async function insert(
  { target, key: given, bins }: Statement<'insert'>,
  context: StatementContext,
): Promise<void> {
  const set = await setFor(target, context);
  const name = SetName.parse(set);
  const key = context.options.KEY_SEND
    ? given
    : new Digest(name.set, name.digest(given).toString('base64'));
  const operations = bins.map(([bin, value]) =>
    value === null ? ({ op: 'remove', bin } as const) : ({ op: 'set', bin, value } as const),
  );
  const ttl = context.options.RECORD_TTL;
  const sortBin = (await tableOf({ target: set }, context))?.sortKey;
  const sortKey = (bins.find(([bin]) => bin === sortBin?.bin)?.[1] ?? undefined) as
    | SortKey
    | undefined;
  if (sortBin && sortKey === undefined) throw lacksSortKey(set, sortBin);
  await context.client.operate(set, key, operations, { ...callOptions(context), ttl, sortKey });
  await context.out.say(AFFECTED);
}

export async function deleteFrom(
  given: Statement<'delete'>,
  context: StatementContext,
): Promise<void> {
  const statement = await byKey(given, context);
  const { target } = statement;
  const single = singleOf(statement, await tableOf(statement, context));
  if (typeof target !== 'string' || !single)
    return runJob(statement, { operations: [{ op: 'delete' }] }, context);
  if (
    !(await context.client.delete(target, single.key, {
      ...callOptions(context),
      sortKey: single.sortKey,
    }))
  )
    throw noRecord(target, single);
  await context.out.say(AFFECTED);
}

function noRecord(set: string, { key, sortKey }: Single): ShardlabError {
  const within = sortKey === undefined ? '' : ` and the sort key ${literalText(sortKey)}`;
  const isNumeral = typeof key !== 'object' && /^-?\d+$/.test(String(key));
  const hint = isNumeral ? ` The keys ${key} and '${key}' differ.` : '';
  return new ShardlabError(
    'NOT_FOUND',
    `No record has the key ${literalText(key)}${within} in ${set}.${hint}`,
  );
}
