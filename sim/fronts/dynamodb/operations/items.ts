// GetItem, PutItem, UpdateItem and DeleteItem, and what the batches share with them.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { partitionOf } from '../../../../proto/encoding/keys.js';
import { rowValue } from '../../../../proto/encoding/rows.js';
import type { PartitionMap } from '../../../../proto/model/partition-map.js';
import { project } from '../expressions/paths.js';
import { checkItem, ITEM, type Item, itemBytes } from '../items/values.js';
import type { WriteAnswer } from '../node/messages.js';
import {
  ATTRIBUTES_TO_GET,
  checkStyle,
  PROJECTION,
  projectionOf,
  RETURN_CAPACITY,
} from '../requests/members.js';
import { TABLE_NAME } from '../requests/names.js';
import { placeWrite, readWrite, type Write, type WriteName } from '../requests/write.js';
import type { Call } from '../server/gateway.js';
import { checkKey, checkScalarKeys } from '../tables/key-checks.js';
import { globalEntryOf } from '../tables/status.js';
import { OLDEST_TTL_SECONDS, type Place, partOf, type Table } from '../tables/table.js';
import { consumedCapacity, readUnits, type Units } from '../tables/units.js';
import { DynamoError } from '../wire/errors.js';
import { flag, readShape, required, struct } from '../wire/shapes.js';

const GET_ITEM = struct('GetItemInput', {
  ReturnConsumedCapacity: RETURN_CAPACITY,
  AttributesToGet: ATTRIBUTES_TO_GET,
  TableName: required(TABLE_NAME),
  Key: required(ITEM),
  ConsistentRead: flag,
  ...PROJECTION,
});

export async function getItem(call: Call, given: unknown): Promise<object> {
  const request = readShape(GET_ITEM, given);
  checkStyle(request, ['ProjectionExpression'], ['AttributesToGet']);
  checkItem(request.Key);
  const paths = projectionOf(request);
  const map = await call.mapWith(request.TableName);
  const table = call.usable(map, request.TableName);
  checkKey(table, request.Key);
  checkScalarKeys(table, paths);
  call.checkThrottle([table], 'reads');
  const { item, units } = await fetchItem(call, map, table, request.Key, request.ConsistentRead);
  call.served(table, 1, false);
  return {
    Item: item && paths ? project(item, paths) : item,
    ConsumedCapacity: consumedCapacity(table, request.ReturnConsumedCapacity, [units]),
  };
}

export async function writeItem(operation: WriteName, call: Call, given: unknown): Promise<object> {
  const write = readWrite(operation, given);
  const { TableName, ReturnConsumedCapacity, ReturnItemCollectionMetrics } = write.request;
  const map = await call.mapWith(TableName);
  const table = call.usable(map, TableName);
  const place = placeWrite(table, write);
  call.checkThrottle([table], 'writes');
  const { attributes, units } = await sendWrite(call, map, table, place, write);
  call.served(table, 1, true);
  call.checkErrorAfterWrite([table]);
  return {
    Attributes: attributes,
    ConsumedCapacity: consumedCapacity(table, ReturnConsumedCapacity, [units]),
    ItemCollectionMetrics: collectionMetrics(table, ReturnItemCollectionMetrics, [write.item])?.[0],
  };
}

/** `key` has been checked. */
export async function fetchItem(
  call: Call,
  map: PartitionMap,
  table: Table,
  key: Item,
  isConsistent: boolean | undefined,
): Promise<{ item: Item | undefined; units: Units }> {
  const { capacity, olderVersions, host } = call.gateway;
  const { digest, rowKey } = table.placeOf(key);
  const partition = partitionOf(digest, map.partitions);
  const charge = capacity.admit(table, { kind: 'reads', partition });
  const { row } = await call.client.routing.route({ partition, get: rowKey });
  const older = isConsistent
    ? undefined
    : olderVersions.of(table, partition).find((each) => each.rowKey.equals(rowKey));
  const value = older?.value ?? (row.length > 0 ? rowValue(row, 0) : row);
  let item = value.length > 0 ? table.itemOfValue(value) : undefined;
  if (item && call.expires(table) && table.hasExpired(item, host.now())) {
    await deleteExpired(call, map, table, [item]);
    item = undefined;
  }
  const units = { table: readUnits(item ? itemBytes(item) : 0, isConsistent) };
  charge(units);
  return { item, units };
}

export async function sendWrite(
  call: Call,
  map: PartitionMap,
  table: Table,
  place: Place,
  write: Pick<Write, 'operation' | 'request'>,
): Promise<WriteAnswer> {
  const { capacity, olderVersions } = call.gateway;
  const partition = partitionOf(place.digest, map.partitions);
  const charge = capacity.admit(table, { kind: 'writes', partition });
  const answer = await apply(call, map, table, place, write, {
    expires: call.expires(table),
    recalls: olderVersions.areKept(table),
  });
  const { failure, units, replaced } = answer;
  charge(units);
  if (failure) throw new DynamoError(failure.name, failure.message, failure.fields);
  if (replaced !== undefined)
    olderVersions.keep(table, partition, {
      rowKey: place.rowKey,
      value: Buffer.from(replaced, 'base64'),
    });
  return answer;
}

/**
 * Deletes those of these items that are still expired. A read calls it for what it hides, so that
 * the fault late-expiry cannot bring back an item that a client has found gone.
 */
export async function deleteExpired(
  call: Call,
  map: PartitionMap,
  table: Table,
  items: readonly Item[],
): Promise<void> {
  const now = call.gateway.host.now() / 1000;
  const deletions = items.map(async (item) => {
    const request = {
      TableName: table.name,
      Key: partOf(item, table.keyNames()),
      ConditionExpression: '#ttl BETWEEN :oldest AND :now',
      ExpressionAttributeNames: { '#ttl': table.definition.ttl as string },
      ExpressionAttributeValues: {
        ':oldest': { N: String(now - OLDEST_TTL_SECONDS) },
        ':now': { N: String(now) },
      },
    };
    await apply(
      call,
      map,
      table,
      table.placeOf(item),
      { operation: 'DeleteItem', request },
      { expires: false, recalls: false },
    );
  });
  // The reader may have no right to write. The item is hidden all the same.
  for (const outcome of await Promise.allSettled(deletions))
    if (outcome.status === 'rejected' && !(outcome.reason instanceof ShardlabError))
      throw outcome.reason;
}

/** Only a table with a local index has item collections. None of ours nears the first gigabyte. */
export function collectionMetrics(
  table: Table,
  wanted: string | undefined,
  items: readonly Item[],
): object[] | undefined {
  if (wanted !== 'SIZE' || table.indexes.every(({ isGlobal }) => isGlobal)) return undefined;
  const keys = items.map((item) => partOf(item, [table.keys[0].name]));
  const distinct = new Map(keys.map((key) => [JSON.stringify(key), key]));
  return [...distinct.values()].map((ItemCollectionKey) => ({
    ItemCollectionKey,
    SizeEstimateRangeGB: [0, 1],
  }));
}

async function apply(
  call: Call,
  { catalog, partitions }: PartitionMap,
  table: Table,
  { digest, rowKey }: Place,
  { operation, request }: Pick<Write, 'operation' | 'request'>,
  ways: { expires: boolean; recalls: boolean },
): Promise<WriteAnswer> {
  const partition = partitionOf(digest, partitions);
  const target = {
    version: catalog.version,
    tableId: table.definition.id,
    rowKey: rowKey.toString('latin1'),
  };
  const answer: WriteAnswer = JSON.parse(
    String(await call.ask(partition, { ...target, ...ways, operation, request }, true)),
  );
  for (const [name] of answer.units.indexes ?? []) {
    const entry = globalEntryOf(catalog, table, { name });
    if (entry) call.gateway.backlogs.wrote(catalog, entry.id, partition);
  }
  return answer;
}
