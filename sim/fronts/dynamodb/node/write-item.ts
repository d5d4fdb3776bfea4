// One write of an item, in the batch of its partition's primary: its condition is tested and its
// update applied in one step.

import type { ExtensionWrite } from '../../../../nodes/extensions/extension.js';
import type { Partition } from '../../../../nodes/extensions/partition.js';
import { malformed } from '../../../../proto/encoding/unpacker.js';
import type { PartitionMap } from '../../../../proto/model/partition-map.js';
import { applyUpdate, tooLarge, WRONG_OPERAND } from '../expressions/apply-update.js';
import { holds } from '../expressions/evaluate.js';
import { project } from '../expressions/paths.js';
import { binsOfItem } from '../items/stored.js';
import { type Item, newItem } from '../items/values.js';
import { placeWrite, readWrite, type Write } from '../requests/write.js';
import { checkUpdatedKeys } from '../tables/key-checks.js';
import { findTable, type Table } from '../tables/table.js';
import { limitedBytes, writeUnits } from '../tables/units.js';
import { DynamoError, notFound, reworded } from '../wire/errors.js';
import { MAX_ITEM_BYTES } from '../wire/limits.js';
import { readMessage, WRITE, type WriteAnswer } from './messages.js';

export function writeItem(map: PartitionMap, body: Buffer): ExtensionWrite {
  const { version, tableId, operation, request, rowKey, expires, recalls } = readMessage(
    WRITE,
    body,
  );
  const apply = (partition: Partition): WriteAnswer => {
    const write = readWrite(operation, request);
    const table = findTable(map.catalog, write.request.TableName);
    // A write that is late for its table's deletion must not turn up in the next of that name.
    if (table?.definition.id !== tableId || table.definition.state === 'deleting') throw notFound();
    const place = placeWrite(table, write);
    if (!place.rowKey.equals(rowKey)) throw malformed();
    const record = partition.get(rowKey);
    const stored = table.itemOf(record);
    const before =
      stored && expires && table.hasExpired(stored, partition.batch.timeMs) ? undefined : stored;
    if (write.condition && !holds(write.condition, before ?? newItem()))
      return failedCondition(table, write, before);
    const after = outcomeOf(table, write, before);
    const replaced = recalls
      ? ((record && partition.batch.get(rowKey)?.toString('base64')) ?? '')
      : undefined;
    const keyed = table.indexes.flatMap((index) => table.projected(index) ?? table.keyNames(index));
    const first = [...new Set([...table.keyNames(), ...keyed])];
    if (after)
      partition.put(rowKey, { key: place.key, bins: binsOfItem(after, first) }, { ttl: -1 });
    else partition.delete(rowKey);
    return {
      attributes: returned(write, before, after),
      units: writeUnits(table, before, after),
      replaced,
    };
  };
  return {
    rowKeys: [rowKey],
    grows: operation !== 'DeleteItem',
    obstacle: (obeyed) =>
      Math.max(version, obeyed.version) > map.catalog.version
        ? 'Its primary has an old list of tables.'
        : '',
    apply: (partition) => Buffer.from(JSON.stringify(answerOf(() => apply(partition)))),
  };
}

function answerOf(apply: () => WriteAnswer): WriteAnswer {
  try {
    return apply();
  } catch (error) {
    if (!(error instanceof DynamoError)) throw error;
    const { name, message, fields } = error;
    return { failure: { name, message, fields }, units: { table: 1 } };
  }
}

/** It is charged for the item that it found, and for no index. */
function failedCondition(table: Table, { request }: Write, found: Item | undefined): WriteAnswer {
  const Item = request.ReturnValuesOnConditionCheckFailure === 'ALL_OLD' ? found : undefined;
  return {
    failure: {
      name: 'ConditionalCheckFailedException',
      message: 'The conditional request failed',
      fields: { Item },
    },
    units: { table: writeUnits(table, found, found).table },
  };
}

/** The item that the write leaves, if any. */
function outcomeOf(table: Table, write: Write, before: Item | undefined): Item | undefined {
  const { operation, request, item, actions } = write;
  if (operation !== 'UpdateItem') return operation === 'PutItem' ? item : undefined;
  const isOlder = request.AttributeUpdates !== undefined;
  const after = reworded(
    () => applyUpdate(before ?? item, actions),
    (message) =>
      isOlder && message === WRONG_OPERAND ? 'Type mismatch for attribute to update' : message,
  );
  // An update makes the item if there is none, unless all that it does is delete.
  const onlyDeletes =
    actions.length > 0 && actions.every(({ verb }) => verb === 'REMOVE' || verb === 'DELETE');
  if (!before && onlyDeletes) return undefined;
  checkUpdatedKeys(table, before ?? item, after);
  if (limitedBytes(table, after) > MAX_ITEM_BYTES) throw tooLarge();
  return after;
}

function returned(
  { request, actions }: Write,
  before: Item | undefined,
  after: Item | undefined,
): Item | undefined {
  const { ReturnValues = 'NONE' } = request;
  const item = ReturnValues.endsWith('_OLD') ? before : after;
  if (!item || ReturnValues === 'NONE') return undefined;
  if (ReturnValues.startsWith('ALL')) return item;
  // As in DynamoDB, what has moved into the place of a removed element counts as updated.
  const part = project(
    item,
    actions.map(({ path }) => path),
  );
  return Object.keys(part).length > 0 ? part : undefined;
}
