// Which key or index serves a WHERE clause. The whole clause is still tested on every record, so a
// plan need only be sure to reach all that match.

import { MAX_SORT_KEY_BYTES } from '../../../proto/base/limits.js';
import type { Key } from '../../../proto/encoding/keys.js';
import { encodeSortKey, type SortKey, sortKeyType } from '../../../proto/encoding/sort-keys.js';
import { Double } from '../../../proto/encoding/values.js';
import {
  type CallExpression,
  type Expression,
  someExpression,
} from '../../../proto/filters/expression.js';
import { parseFilter } from '../../../proto/filters/parse.js';
import { isReadable } from '../../../proto/model/global-indexes.js';
import type { KeyCondition } from '../../../proto/model/key-conditions.js';
import type { GlobalIndexEntry, KeyBin, Table } from '../../../proto/model/set-definitions.js';
import type { Selection } from '../language/statement.js';
import { type StatementContext, unlessCancelled } from './context.js';

const OPERATORS: Record<string, string> = {
  '==': 'eq',
  between: 'between',
  startsWith: 'beginsWith',
  '>=': 'ge',
  '>': 'gt',
  '<=': 'le',
  '<': 'lt',
};

/** One record, which is all that the clause names. */
export interface Single {
  readonly key: Key;
  readonly sortKey?: SortKey;
}

export interface QueryPlan {
  readonly access: 'query';
  readonly keys: readonly Key[];
  readonly index?: string;
  readonly global?: GlobalIndexEntry;
  readonly sortKey?: KeyCondition;
}

export type StatementPlan =
  | ({ readonly access: 'get' } & Single)
  | { readonly access: 'get many'; readonly keys: readonly Key[] }
  | QueryPlan
  | { readonly access: 'scan'; readonly reasons: readonly string[] };

export async function tableOf(
  { target }: Pick<Selection, 'target'>,
  context: StatementContext,
): Promise<Table | undefined> {
  if (typeof target !== 'string') return undefined;
  return unlessCancelled(context, context.client.routing.definedSet(target));
}

export function singleOf(
  { target, key, where }: Selection,
  table: Table | undefined,
): Single | undefined {
  if (typeof target !== 'string' || where === undefined) return undefined;
  if (!table?.sortKey) return key === undefined ? undefined : { key };
  const terms = termsOf(parseFilter(where));
  const found = { key: keyIn(terms), sortKey: equalIn(terms, table.sortKey) };
  if (terms.length !== 2 || found.key === undefined || found.sortKey === undefined)
    return undefined;
  return { key: found.key, sortKey: found.sortKey };
}

/** `bins` are those that are shown; undefined for all. */
export function planOf(
  selection: Selection,
  table: Table | undefined,
  bins: readonly string[] | undefined,
): StatementPlan {
  const { target, where, keys } = selection;
  const single = singleOf(selection, table);
  if (single) return { access: 'get', ...single };
  if (typeof target === 'string' && keys)
    return { access: table?.sortKey ? 'query' : 'get many', keys };
  if (!table || where === undefined) return { access: 'scan', reasons: [] };
  const filter = parseFilter(where);
  const terms = termsOf(filter);
  const key = keyIn(terms);
  if (key !== undefined) {
    const orders = [{ name: undefined, sortKey: table.sortKey }, ...table.localIndexes]
      .map(({ name, sortKey }) => ({
        index: name,
        sortKey: sortKey && conditionIn(terms, sortKey),
      }))
      .filter(({ sortKey }) => sortKey);
    const order = orders.find(({ sortKey }) => sortKey && 'eq' in sortKey) ?? orders[0];
    return { access: 'query', keys: [key], ...order };
  }
  const reasons: string[] = [];
  const plans = table.globalIndexes.flatMap((global): QueryPlan[] => {
    const value = equalIn(terms, global.partitionKey);
    const sortKey = global.sortKey ? conditionIn(terms, global.sortKey) : undefined;
    let obstacle = '';
    if (value === undefined)
      obstacle = `needs ${global.partitionKey.bin} = a ${global.partitionKey.type}`;
    else if (!isReadable(global.state)) obstacle = `is ${global.state}`;
    else if (global.sortKey && !sortKey)
      obstacle = `lacks records with no ${global.sortKey.bin}, so it needs a condition on that`;
    else if (!projects(table, global, filter, bins))
      obstacle = 'does not project all that is needed';
    else return [{ access: 'query', keys: [plain(value)], index: global.name, global, sortKey }];
    reasons.push(`${global.name} ${obstacle}`);
    return [];
  });
  return plans.find(({ sortKey }) => sortKey) ?? plans[0] ?? { access: 'scan', reasons };
}

function plain(value: SortKey): Key {
  return value instanceof Double ? value.value : (value as Key);
}

function projects(
  table: Table,
  { projection, include, partitionKey, sortKey }: GlobalIndexEntry,
  filter: Expression,
  bins: readonly string[] | undefined,
): boolean {
  if (projection === 'ALL') return true;
  const held = [...include, partitionKey.bin, sortKey?.bin, table.sortKey?.bin];
  if (!bins?.every((bin) => held.includes(bin))) return false;
  return !someExpression(filter, (part) => part.kind === 'bin' && !held.includes(part.name));
}

/** What must all hold. */
function termsOf(expression: Expression): Expression[] {
  const isAnd = expression.kind === 'call' && expression.name === 'and';
  return isAnd ? expression.operands.flatMap(termsOf) : [expression];
}

function callsIn(terms: readonly Expression[]): CallExpression[] {
  return terms.filter((term) => term.kind === 'call');
}

function keyIn(terms: readonly Expression[]): Key | undefined {
  for (const { name, operands } of callsIn(terms)) {
    const [left, right] = operands;
    if (name !== '==' || left.kind !== 'call' || left.name !== 'key' || right.kind !== 'literal')
      continue;
    if (sortKeyType(right.value) && !(right.value instanceof Double)) return right.value as Key;
  }
  return undefined;
}

function equalIn(terms: readonly Expression[], key: KeyBin): SortKey | undefined {
  const condition = conditionIn(terms, key);
  return condition && 'eq' in condition ? condition.eq : undefined;
}

/** The first of OPERATORS that compares the bin with values that could be such a key. */
function conditionIn(
  terms: readonly Expression[],
  { bin, type }: KeyBin,
): KeyCondition | undefined {
  for (const [sign, operator] of Object.entries(OPERATORS)) {
    for (const { name, operands } of callsIn(terms)) {
      const [left, ...others] = operands;
      if (name !== sign || left.kind !== 'bin' || left.name !== bin) continue;
      const values = others.map((other) =>
        other.kind === 'literal' ? other.value : undefined,
      ) as SortKey[];
      if (!values.every((value) => sortKeyType(value) === type && isShort(value))) continue;
      if (values.length > 1 && encodeSortKey(values[0]).compare(encodeSortKey(values[1])) > 0)
        continue;
      return { [operator]: values.length > 1 ? values : values[0] } as unknown as KeyCondition;
    }
  }
  return undefined;
}

function isShort(value: SortKey): boolean {
  const isContent = typeof value === 'string' || value instanceof Uint8Array;
  return !isContent || Buffer.byteLength(value) <= MAX_SORT_KEY_BYTES;
}
