// BatchGetItem and BatchWriteItem. All of a batch is checked before any of it is done. What is then
// throttled or out of reach comes back unprocessed, unless that is all of it.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { project } from '../expressions/paths.js';
import { checkItem, ITEM, type Item, itemBytes, severalTypes } from '../items/values.js';
import {
  ATTRIBUTES_TO_GET,
  checkStyle,
  NAME_PATTERN,
  PROJECTION,
  projectionOf,
  RETURN_CAPACITY,
  RETURN_METRICS,
} from '../requests/members.js';
import { checkItemSize } from '../requests/write.js';
import type { Call } from '../server/gateway.js';
import { checkItemKeys, checkKey, checkScalarKeys, schemaMismatch } from '../tables/key-checks.js';
import type { Table } from '../tables/table.js';
import { consumedCapacity, type Units } from '../tables/units.js';
import { DynamoError, invalid } from '../wire/errors.js';
import { MAX_BATCH_BYTES, MAX_BATCH_KEYS, MAX_BATCH_WRITES } from '../wire/limits.js';
import {
  atLeast,
  atMost,
  constrained,
  each,
  flag,
  list,
  map,
  readShape,
  required,
  struct,
} from '../wire/shapes.js';
import { collectionMetrics, fetchItem, sendWrite } from './items.js';

const TABLE_NAMES = each<string>('keys', atMost(255), atLeast(3), NAME_PATTERN);

const KEYS_AND_ATTRIBUTES = struct('KeysAndAttributes', {
  Keys: required(constrained(list(ITEM), atLeast(1), atMost(MAX_BATCH_KEYS))),
  AttributesToGet: ATTRIBUTES_TO_GET,
  ConsistentRead: flag,
  ...PROJECTION,
});
const BATCH_GET = struct('BatchGetItemInput', {
  ReturnConsumedCapacity: RETURN_CAPACITY,
  RequestItems: required(constrained(map(KEYS_AND_ATTRIBUTES), atLeast(1), TABLE_NAMES)),
});

const WRITE_REQUEST = struct('WriteRequest', {
  DeleteRequest: struct('DeleteRequest', { Key: required(ITEM) }),
  PutRequest: struct('PutRequest', { Item: required(ITEM) }),
});
const BATCH_WRITE = struct('BatchWriteItemInput', {
  ReturnConsumedCapacity: RETURN_CAPACITY,
  ReturnItemCollectionMetrics: RETURN_METRICS,
  RequestItems: required(
    constrained(
      map(list(WRITE_REQUEST)),
      atLeast(1),
      TABLE_NAMES,
      each<object>('value', atMost(MAX_BATCH_WRITES), atLeast(1)),
    ),
  ),
});

/** One key or one write. It has `units` once it is done. */
interface Part {
  readonly table: Table;
  readonly item: Item;
  units?: Units;
}

export async function batchGetItem(call: Call, given: unknown): Promise<object> {
  const { RequestItems, ReturnConsumedCapacity } = readShape(BATCH_GET, given);
  let count = 0;
  const asked = Object.entries(RequestItems).map(([name, request]) => {
    checkStyle(request, ['ProjectionExpression'], ['AttributesToGet']);
    const paths = projectionOf(request);
    request.Keys.forEach(checkItem);
    checkDistinct(
      request.Keys.map((key) =>
        JSON.stringify(Object.entries(key).sort(([a], [b]) => (a < b ? -1 : 1))),
      ),
    );
    count += request.Keys.length;
    if (count > MAX_BATCH_KEYS) throw invalid('Too many items requested for the BatchGetItem call');
    return { name, request, paths };
  });
  const map = await call.map();
  const groups = asked.map(({ name, request, paths }) => {
    const table = call.usable(map, name);
    for (const key of request.Keys) checkKey(table, key);
    checkScalarKeys(table, paths);
    const parts = request.Keys.map((item): Part & { found?: Item } => ({ table, item }));
    return { table, request, paths, parts };
  });
  const parts = groups.flatMap((group) => group.parts);
  await attempt(call, 'reads', parts, async (part) => {
    const { ConsistentRead } = RequestItems[part.table.name];
    const { item, units } = await fetchItem(call, map, part.table, part.item, ConsistentRead);
    part.found = item;
    return units;
  });
  const [responses, unprocessed]: [string, unknown][][] = [[], []];
  let room = MAX_BATCH_BYTES;
  for (const { table, request, paths, parts } of groups) {
    const items: Item[] = [];
    for (const part of parts) {
      const item = part.found && paths ? project(part.found, paths) : part.found;
      room -= item ? itemBytes(item) : 0;
      if (room < 0) part.units = undefined;
      else if (item) items.push(item);
    }
    const Keys = parts.flatMap(({ item, units }) => (units ? [] : [item]));
    const isShuffled = call.gateway.faults.find('shuffle', table.name);
    responses.push([table.name, isShuffled ? deranged(call, items) : items]);
    if (Keys.length > 0) unprocessed.push([table.name, { ...request, Keys }]);
    call.served(table, parts.length - Keys.length);
  }
  return {
    Responses: Object.fromEntries(responses),
    UnprocessedKeys: Object.fromEntries(unprocessed),
    ConsumedCapacity: capacityOf(groups, ReturnConsumedCapacity),
  };
}

export async function batchWriteItem(call: Call, given: unknown): Promise<object> {
  const { RequestItems, ReturnConsumedCapacity, ReturnItemCollectionMetrics } = readShape(
    BATCH_WRITE,
    given,
  );
  for (const writes of Object.values(RequestItems)) {
    if (writes.some((write) => Object.keys(write).length !== 1)) throw severalTypes();
    for (const { PutRequest, DeleteRequest } of writes) {
      checkItem(PutRequest?.Item ?? (DeleteRequest?.Key as Item));
      if (PutRequest) checkItemSize(PutRequest.Item);
    }
  }
  if (Object.values(RequestItems).flat().length > MAX_BATCH_WRITES)
    throw invalid('Too many items requested for the BatchWriteItem call');
  const map = await call.map();
  const groups = Object.entries(RequestItems).map(([name, writes]) => {
    const table = call.usable(map, name);
    const rowKeys: string[] = [];
    const parts = writes.map((write) => {
      const item = write.PutRequest?.Item ?? (write.DeleteRequest?.Key as Item);
      if (!write.PutRequest) checkKey(table, item);
      else if (table.keys.some((key) => item[key.name]?.[key.type] === undefined))
        throw schemaMismatch();
      else checkItemKeys(table, item);
      const place = table.placeOf(item);
      rowKeys.push(place.rowKey.toString('latin1'));
      checkDistinct(rowKeys);
      return { table, item, write, place, units: undefined as Units | undefined };
    });
    return { table, parts };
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
  for (const { table, parts } of groups) {
    const left = parts.flatMap(({ write, units }) => (units ? [] : write));
    const done = parts.flatMap(({ item, units }) => (units ? [item] : []));
    const collections = collectionMetrics(table, ReturnItemCollectionMetrics, done);
    if (left.length > 0) unprocessed.push([table.name, left]);
    if (collections) metrics.push([table.name, collections]);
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
  if (error instanceof DynamoError) return error.name === 'ProvisionedThroughputExceededException';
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

function checkDistinct(keys: readonly string[]): void {
  if (new Set(keys).size < keys.length)
    throw invalid('Provided list of item keys contains duplicates');
}
