// BatchGetItem and BatchWriteItem. All of a batch is checked before any of it is done. What is then
// throttled or out of reach comes back unprocessed, unless that is all of it.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { project } from '../expressions/paths.js';
import { type Item, itemBytes } from '../items/values.js';
import { checkDistinct, readBatchGet, readBatchWrite } from '../requests/batches.js';
import { tableNameOf } from '../requests/names.js';
import { checkItemSize } from '../requests/write.js';
import type { Call } from '../server/gateway.js';
import { checkItemKeys, checkKey, checkScalarKeys, schemaMismatch } from '../tables/key-checks.js';
import type { Table } from '../tables/table.js';
import { consumedCapacity, type Units } from '../tables/units.js';
import { DynamoError } from '../wire/errors.js';
import { MAX_BATCH_BYTES } from '../wire/limits.js';
import { collectionMetrics, fetchItem, sendWrite } from './items.js';

/** One key or one write. It has `units` once it is done. */
interface Part {
  readonly table: Table;
  readonly item: Item;
  units?: Units;
}

interface KeyPart extends Part {
  readonly isConsistent: boolean | undefined;
  found?: Item;
}

export async function batchGetItem(call: Call, given: unknown): Promise<object> {
  const { asked, ReturnConsumedCapacity } = readBatchGet(given);
  const map = await call.mapWith(...asked.map(({ name }) => tableNameOf(name)));
  const groups = asked.map(({ name, request, paths }) => {
    const table = call.usable(map, tableNameOf(name));
    for (const key of request.Keys) checkKey(table, key);
    checkScalarKeys(table, paths);
    const isConsistent = request.ConsistentRead;
    const parts = request.Keys.map((item): KeyPart => ({ table, item, isConsistent }));
    return { name, table, request, paths, parts };
  });
  const parts = groups.flatMap((group) => group.parts);
  await attempt(call, 'reads', parts, async (part) => {
    const { item, units } = await fetchItem(call, map, part.table, part.item, part.isConsistent);
    part.found = item;
    return units;
  });
  const [responses, unprocessed]: [string, unknown][][] = [[], []];
  let room = MAX_BATCH_BYTES;
  for (const { name, table, request, paths, parts } of groups) {
    const items: Item[] = [];
    for (const part of parts) {
      const item = part.found && paths ? project(part.found, paths) : part.found;
      room -= item ? itemBytes(item) : 0;
      if (room < 0) part.units = undefined;
      else if (item) items.push(item);
    }
    const Keys = parts.flatMap(({ item, units }) => (units ? [] : [item]));
    const isShuffled = call.gateway.faults.find('shuffle', table.name);
    responses.push([name, isShuffled ? deranged(call, items) : items]);
    if (Keys.length > 0) unprocessed.push([name, { ...request, Keys }]);
    call.served(table, parts.length - Keys.length, false);
  }
  return {
    Responses: Object.fromEntries(responses),
    UnprocessedKeys: Object.fromEntries(unprocessed),
    ConsumedCapacity: capacityOf(groups, ReturnConsumedCapacity),
  };
}

export async function batchWriteItem(call: Call, given: unknown): Promise<object> {
  const { RequestItems, ReturnConsumedCapacity, ReturnItemCollectionMetrics } =
    readBatchWrite(given);
  const map = await call.mapWith(...Object.keys(RequestItems).map(tableNameOf));
  const rowKeys: string[] = [];
  const groups = Object.entries(RequestItems).map(([name, writes]) => {
    const table = call.usable(map, tableNameOf(name));
    const parts = writes.map((write) => {
      const item = write.PutRequest?.Item ?? (write.DeleteRequest?.Key as Item);
      if (!write.PutRequest) checkKey(table, item);
      else if (table.keys.some((key) => item[key.name]?.[key.type] === undefined))
        throw schemaMismatch();
      else checkItemKeys(table, item);
      checkItemSize(item, table);
      const place = table.placeOf(item);
      rowKeys.push(place.rowKey.toString('latin1'));
      checkDistinct(rowKeys);
      return { table, item, write, place, units: undefined as Units | undefined };
    });
    return { name, table, parts };
  });
  await attempt(
    call,
    'writes',
    groups.flatMap(({ parts }) => parts),
    async ({ table, write, place }) => {
      const operation = write.PutRequest ? 'PutItem' : 'DeleteItem';
      const request = { TableName: table.name, ...write.PutRequest, ...write.DeleteRequest };
      return (await sendWrite(call, map, table, place, { operation, request })).units;
    },
  );
  const [unprocessed, metrics]: [string, unknown][][] = [[], []];
  for (const { name, table, parts } of groups) {
    const left = parts.flatMap(({ write, units }) => (units ? [] : write));
    const done = parts.flatMap(({ item, units }) => (units ? [item] : []));
    const collections = collectionMetrics(table, ReturnItemCollectionMetrics, done);
    if (left.length > 0) unprocessed.push([name, left]);
    if (collections) metrics.push([name, collections]);
    call.served(table, done.length, true);
  }
  call.checkErrorAfterWrite(groups.map(({ table }) => table));
  return {
    UnprocessedItems: Object.fromEntries(unprocessed),
    ItemCollectionMetrics: metrics.length > 0 ? Object.fromEntries(metrics) : undefined,
    ConsumedCapacity: capacityOf(groups, ReturnConsumedCapacity),
  };
}

/** Does all parts at once, but for those that the fault "unprocessed" leaves out. */
async function attempt<Each extends Part>(
  call: Call,
  kind: 'reads' | 'writes',
  parts: readonly Each[],
  work: (part: Each) => Promise<Units>,
): Promise<void> {
  const tables = [...new Set(parts.map(({ table }) => table))];
  call.checkThrottle(tables, kind);
  const skipped = tables.flatMap((table) => {
    const fault = call.gateway.faults.find('unprocessed', table.name);
    const own = fault
      ? deranged(
          call,
          parts.filter((part) => part.table === table),
        )
      : [];
    return own.slice(0, Math.ceil(own.length * (fault?.share ?? 0.5)));
  });
  if (skipped.length === parts.length) skipped.pop();
  const outcomes = await Promise.allSettled(
    parts
      .filter((part) => !skipped.includes(part))
      .map(async (part) => {
        part.units = await work(part);
      }),
  );
  const errors = outcomes.flatMap((outcome) =>
    outcome.status === 'rejected' ? [outcome.reason] : [],
  );
  const fatal =
    errors.length === outcomes.length ? errors[0] : errors.find((error) => !mayPass(error));
  if (fatal) throw fatal;
}

function mayPass(error: unknown): boolean {
  if (error instanceof DynamoError)
    return ['ProvisionedThroughputExceededException', 'ThrottlingException'].includes(error.name);
  // A write that is in doubt fails its batch, since one that comes back was not applied.
  return error instanceof ShardlabError && ['QUOTA_EXCEEDED', 'TIMEOUT'].includes(error.code);
}

function capacityOf(
  groups: readonly { table: Table; parts: readonly Part[] }[],
  wanted: Parameters<typeof consumedCapacity>[1],
): unknown[] | undefined {
  const all = groups.map(({ table, parts }) =>
    consumedCapacity(
      table,
      wanted,
      parts.flatMap(({ units }) => units ?? []),
    ),
  );
  return all[0] && all;
}

/** In a random order in which none keeps its place (Sattolo's algorithm). */
function deranged<Each>({ gateway: { host } }: Call, given: readonly Each[]): Each[] {
  const all = [...given];
  for (let i = all.length - 1; i > 0; i--) {
    const other = Math.floor(host.random() * i);
    [all[i], all[other]] = [all[other], all[i]];
  }
  return all;
}
