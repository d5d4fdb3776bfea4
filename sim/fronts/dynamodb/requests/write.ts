// PutItem, UpdateItem and DeleteItem. The gateway reads each to refuse it early and to route it.
// The node that applies it reads it again, and so trusts nothing that it is sent.

import { tooLarge } from '../expressions/apply-update.js';
import {
  ATTRIBUTE_UPDATES,
  actionsOf,
  EXPECTED,
  expectationsOf,
  joined,
} from '../expressions/older-parameters.js';
import { pathsIn, type Term } from '../expressions/operands.js';
import { parseCondition } from '../expressions/parse-condition.js';
import { type Action, parseUpdate } from '../expressions/parse-update.js';
import { checkItem, ITEM, type Item, typeOf, valueBytes } from '../items/values.js';
import {
  checkIndexType,
  checkItemKeys,
  checkKey,
  checkScalarKeys,
  indexKeysOf,
} from '../tables/key-checks.js';
import type { Place, Table } from '../tables/table.js';
import { limitedBytes } from '../tables/units.js';
import { invalid, invalidParameter, reworded } from '../wire/errors.js';
import { MAX_ITEM_BYTES } from '../wire/limits.js';
import {
  oneOf,
  readShape,
  required,
  type Shape,
  struct,
  text,
  type ValueOf,
} from '../wire/shapes.js';
import {
  CONDITIONAL_OPERATOR,
  checkStyle,
  Expressions,
  PLACEHOLDERS,
  RETURN_CAPACITY,
  RETURN_METRICS,
  RETURNS,
} from './members.js';
import { TABLE_NAME, UPDATED_TABLE_NAME } from './names.js';

const FIRST = {
  ReturnValues: oneOf('ALL_NEW', 'UPDATED_OLD', 'ALL_OLD', 'NONE', 'UPDATED_NEW'),
  ConditionalOperator: CONDITIONAL_OPERATOR,
};
const CONDITION = {
  Expected: EXPECTED,
  ConditionExpression: text,
  ReturnValuesOnConditionCheckFailure: oneOf('ALL_OLD', 'NONE'),
  ...PLACEHOLDERS,
};
const TableName = required(TABLE_NAME);

const SHAPES = {
  PutItem: struct('PutItemInput', {
    TableName,
    ...FIRST,
    Item: required(ITEM),
    ...CONDITION,
    ...RETURNS,
  }),
  DeleteItem: struct('DeleteItemInput', {
    TableName,
    ...FIRST,
    ...CONDITION,
    ...RETURNS,
    Key: required(ITEM),
  }),
  UpdateItem: struct('UpdateItemInput', {
    ReturnConsumedCapacity: RETURN_CAPACITY,
    TableName: required(UPDATED_TABLE_NAME),
    ...FIRST,
    ...CONDITION,
    ReturnItemCollectionMetrics: RETURN_METRICS,
    Key: required(ITEM),
    AttributeUpdates: ATTRIBUTE_UPDATES,
    UpdateExpression: text,
  }),
};

export type WriteName = keyof typeof SHAPES;
export const WRITE_NAMES = Object.keys(SHAPES) as WriteName[];
type WriteRequest = Omit<ValueOf<typeof SHAPES.UpdateItem>, 'Key'> & { Key?: Item; Item?: Item };

export interface Write {
  readonly operation: WriteName;
  readonly request: WriteRequest;
  /** The item of a put, and else the key. */
  readonly item: Item;
  readonly condition?: Term;
  readonly actions: readonly Action[];
}

export function readWrite(operation: WriteName, given: unknown): Write {
  const request = readShape(SHAPES[operation] as Shape<WriteRequest>, given);
  const write = reworded(
    () => writeOf(operation, request),
    (message) => `1 validation error detected: ${message}`,
  );
  if (request.Item) checkItemSize(request.Item);
  checkAssignedSize(write.actions);
  return write;
}

function writeOf(operation: WriteName, request: WriteRequest): Write {
  const item = (request.Item ?? request.Key) as Item;
  if (operation === 'UpdateItem')
    checkStyle(
      request,
      ['UpdateExpression', 'ConditionExpression'],
      ['AttributeUpdates', 'Expected', 'ConditionalOperator'],
    );
  else checkStyle(request, ['ConditionExpression'], ['Expected', 'ConditionalOperator']);
  checkItem(item);
  if (operation !== 'UpdateItem' && /UPDATED|NEW/.test(request.ReturnValues ?? ''))
    throw invalid('ReturnValues can only be ALL_OLD or NONE');
  const olderActions = actionsOf(request.AttributeUpdates);
  const expected = joined(expectationsOf(request.Expected), request.ConditionalOperator);
  const expressions = new Expressions(request);
  const actions = expressions.read('UpdateExpression', parseUpdate) ?? olderActions;
  const condition = expressions.read('ConditionExpression', parseCondition) ?? expected;
  expressions.checkAllUsed();
  return { operation, request, item, condition, actions };
}

/** What an update assigns must fit an item, even if its condition or `if_not_exists` would drop it. */
function checkAssignedSize(actions: readonly Action[]): void {
  let room = MAX_ITEM_BYTES;
  const take = ({ value, parts }: Term): void => {
    room -= value ? valueBytes(value) : 0;
    if (room < 0) throw tooLarge();
    parts.forEach(take);
  };
  for (const { verb, path, operand } of actions) {
    if (verb !== 'SET') continue;
    room -= path.length === 1 ? Buffer.byteLength(path[0]) : 0;
    take(operand as Term);
  }
}

export function checkItemSize(item: Item, table?: Table): void {
  if (limitedBytes(table, item) > MAX_ITEM_BYTES)
    throw invalid('Item size has exceeded the maximum allowed size');
}

/** Refuses a write that does not suit its table, as far as can be told without the item. */
export function placeWrite(table: Table, { operation, item, actions }: Write): Place {
  if (operation === 'PutItem') checkItemKeys(table, item);
  else checkKey(table, item);
  if (table.indexes.some(({ isGlobal }) => !isGlobal)) checkItemSize(item, table);
  if (actions.length === 0) return table.placeOf(item);
  for (const { name } of table.keys)
    if (actions.some(({ path }) => path[0] === name))
      throw invalidParameter(`Cannot update attribute ${name}. This attribute is part of the key`);
  for (const [index, key] of indexKeysOf(table)) {
    const { operand } = actions.find(({ path }) => path.length === 1 && path[0] === key.name) ?? {};
    const type = knownType(operand);
    if (type) checkIndexType(index, key, type);
  }
  checkScalarKeys(
    table,
    actions.flatMap(({ path, operand }) => [path, ...pathsIn(operand)]),
  );
  return table.placeOf(item);
}

function knownType({ value, operator, parts }: Term = { parts: [] }): string | undefined {
  if (operator === 'if_not_exists') return knownType(parts[1]);
  if (operator) return operator === 'list_append' ? 'L' : 'N';
  return value && typeOf(value);
}
