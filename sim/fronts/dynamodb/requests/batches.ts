// BatchGetItem and BatchWriteItem, as far as they can be checked without their tables.

import type { Path } from '../expressions/paths.js';
import { checkItem, ITEM, type Item, severalTypes } from '../items/values.js';
import { inOlderWords, invalid } from '../wire/errors.js';
import { MAX_BATCH_KEYS, MAX_BATCH_WRITES } from '../wire/limits.js';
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
  terse,
  type ValueOf,
} from '../wire/shapes.js';
import {
  ATTRIBUTES_TO_GET,
  checkStyle,
  PROJECTION,
  projectionOf,
  RETURN_CAPACITY,
  RETURNS,
} from './members.js';
import { KEYED_BY_TABLES } from './names.js';
import { checkItemSize } from './write.js';

const KEYS_AND_ATTRIBUTES = struct('KeysAndAttributes', {
  Keys: required(constrained(list(ITEM), terse(atLeast(1)), terse(atMost(MAX_BATCH_KEYS)))),
  AttributesToGet: ATTRIBUTES_TO_GET,
  ConsistentRead: flag,
  ...PROJECTION,
});
const BATCH_GET = struct('BatchGetItemInput', {
  RequestItems: required(
    constrained<Record<string, ValueOf<typeof KEYS_AND_ATTRIBUTES>>>(
      { ...map(KEYS_AND_ATTRIBUTES), show: (tables: object) => JSON.stringify(tables) },
      terse(atLeast(1)),
      KEYED_BY_TABLES,
    ),
  ),
  ReturnConsumedCapacity: RETURN_CAPACITY,
});

const WRITE_REQUEST = struct('WriteRequest', {
  PutRequest: struct('PutRequest', { Item: required(ITEM) }),
  DeleteRequest: struct('DeleteRequest', { Key: required(ITEM) }),
});
/** These are checked first, and alone. */
const WRITE_RETURNS = struct('BatchWriteItemInput', RETURNS);
const BATCH_WRITE = struct('BatchWriteItemInput', {
  ...RETURNS,
  RequestItems: required(
    constrained(
      map(list(WRITE_REQUEST)),
      KEYED_BY_TABLES,
      each<object>('value', atMost(MAX_BATCH_WRITES), atLeast(1)),
    ),
  ),
});

export interface BatchGet extends ValueOf<typeof BATCH_GET> {
  /** `name` is as it was given, and so may be an ARN. */
  readonly asked: readonly {
    readonly name: string;
    readonly request: ValueOf<typeof KEYS_AND_ATTRIBUTES>;
    readonly paths: readonly Path[] | undefined;
  }[];
}

export function readBatchGet(given: unknown): BatchGet {
  const batch = readShape(BATCH_GET, given);
  let count = 0;
  const asked = Object.entries(batch.RequestItems).map(([name, request]) => {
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
  // One style holds for all of its tables.
  const all: ValueOf<typeof KEYS_AND_ATTRIBUTES> = Object.assign(
    {},
    ...Object.values(batch.RequestItems),
  );
  checkStyle(all, ['ProjectionExpression'], ['AttributesToGet']);
  return { ...batch, asked };
}

export function readBatchWrite(given: unknown): ValueOf<typeof BATCH_WRITE> {
  readShape(WRITE_RETURNS, given);
  const batch = readShape(BATCH_WRITE, given);
  if (Object.keys(batch.RequestItems).length === 0)
    throw invalid('The requestItems parameter is required for BatchWriteItem');
  for (const writes of Object.values(batch.RequestItems)) {
    if (writes.some((write) => Object.keys(write).length !== 1)) throw severalTypes();
    for (const { PutRequest, DeleteRequest } of writes) {
      inOlderWords(() => checkItem(PutRequest?.Item ?? (DeleteRequest?.Key as Item)));
      if (PutRequest) checkItemSize(PutRequest.Item);
    }
  }
  if (Object.values(batch.RequestItems).flat().length > MAX_BATCH_WRITES)
    throw invalid('Too many items requested for the BatchWriteItem call');
  return batch;
}

export function checkDistinct(keys: readonly string[]): void {
  if (new Set(keys).size < keys.length)
    throw invalid('Provided list of item keys contains duplicates');
}
