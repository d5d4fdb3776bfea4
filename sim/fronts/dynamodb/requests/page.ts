// Query and Scan, as far as they can be checked without their table.

import { keyTestsOf } from '../expressions/key-conditions.js';
import { CONDITIONS, joined, pathsOf, testsOf } from '../expressions/older-parameters.js';
import type { Term } from '../expressions/operands.js';
import { parseCondition } from '../expressions/parse-condition.js';
import { parseProjection } from '../expressions/parse-update.js';
import type { Path } from '../expressions/paths.js';
import { checkItem, ITEM, type Item } from '../items/values.js';
import { inOlderWords, invalid, reworded } from '../wire/errors.js';
import { MAX_SEGMENTS } from '../wire/limits.js';
import {
  constrained,
  flag,
  integer,
  noLessThan,
  oneOf,
  readShape,
  required,
  struct,
  terse,
  text,
  type ValueOf,
  whole,
} from '../wire/shapes.js';
import {
  ATTRIBUTES_TO_GET,
  CONDITIONAL_OPERATOR,
  checkStyle,
  Expressions,
  PLACEHOLDERS,
  RETURN_CAPACITY,
} from './members.js';
import { NAME, TABLE_NAME } from './names.js';

const FIRST = {
  Select: oneOf('SPECIFIC_ATTRIBUTES', 'COUNT', 'ALL_ATTRIBUTES', 'ALL_PROJECTED_ATTRIBUTES'),
  IndexName: NAME,
};
const LAST = {
  ExclusiveStartKey: ITEM,
  ConsistentRead: flag,
  FilterExpression: text,
  ProjectionExpression: text,
  ...PLACEHOLDERS,
};

const QUERY = struct('QueryInput', {
  ...FIRST,
  ReturnConsumedCapacity: RETURN_CAPACITY,
  QueryFilter: CONDITIONS,
  TableName: required(TABLE_NAME),
  ConditionalOperator: CONDITIONAL_OPERATOR,
  AttributesToGet: ATTRIBUTES_TO_GET,
  Limit: constrained(integer('Integer'), terse(noLessThan(1))),
  KeyConditions: CONDITIONS,
  ScanIndexForward: flag,
  KeyConditionExpression: text,
  ...LAST,
});

const SCAN = struct('ScanInput', {
  ...FIRST,
  TotalSegments: whole('Integer', 1, MAX_SEGMENTS),
  ReturnConsumedCapacity: RETURN_CAPACITY,
  TableName: required(TABLE_NAME),
  ConditionalOperator: CONDITIONAL_OPERATOR,
  ScanFilter: CONDITIONS,
  Segment: whole('Integer', 0, MAX_SEGMENTS - 1),
  Limit: whole('Integer', 1),
  AttributesToGet: ATTRIBUTES_TO_GET,
  ...LAST,
});

export interface PageRequest {
  readonly request: ValueOf<typeof QUERY> & ValueOf<typeof SCAN>;
  readonly filter: Term | undefined;
  readonly paths: readonly Path[] | undefined;
}

export function readQuery(given: unknown): PageRequest & { readonly keyTests: readonly Term[] } {
  const request = readShape(QUERY, given);
  const { KeyConditions, KeyConditionExpression } = request;
  checkStyle(
    request,
    ['ProjectionExpression', 'FilterExpression', 'KeyConditionExpression'],
    // KeyConditions may stand beside any expression but the one that replaces it.
    [
      'AttributesToGet',
      'QueryFilter',
      'ConditionalOperator',
      ...(KeyConditionExpression === undefined ? [] : ['KeyConditions' as const]),
    ],
  );
  const olderFilter = joined(testsOf(request.QueryFilter), request.ConditionalOperator);
  const olderPaths = pathsOf(request.AttributesToGet);
  checkStartKey(request.ExclusiveStartKey);
  if (!KeyConditions && KeyConditionExpression === undefined)
    throw invalid(
      'Either the KeyConditions or KeyConditionExpression parameter must be specified in the request.',
    );
  const expressions = new Expressions(request);
  const keyCondition = expressions.read('KeyConditionExpression', parseCondition);
  const filter = expressions.read('FilterExpression', parseCondition) ?? olderFilter;
  const paths = expressions.read('ProjectionExpression', parseProjection) ?? olderPaths;
  expressions.checkAllUsed();
  const keyTests = keyCondition ? keyTestsOf(keyCondition) : testsOf(KeyConditions);
  if (!keyCondition && (keyTests.length < 1 || keyTests.length > 2))
    throw invalid('Conditions can be of length 1 or 2 only');
  checkSelect(request, '1 validation error detected: ');
  return { request, filter, paths, keyTests };
}

export function readScan(given: unknown): PageRequest {
  return inOlderWords(() => checkScan(readShape(SCAN, given)));
}

function checkScan(request: ValueOf<typeof SCAN>): PageRequest {
  checkStyle(
    request,
    ['ProjectionExpression', 'FilterExpression'],
    ['AttributesToGet', 'ScanFilter', 'ConditionalOperator'],
  );
  const olderPaths = pathsOf(request.AttributesToGet);
  const olderFilter = joined(testsOf(request.ScanFilter), request.ConditionalOperator);
  checkStartKey(request.ExclusiveStartKey);
  checkSegment(request);
  const expressions = new Expressions(request);
  const filter = expressions.read('FilterExpression', parseCondition) ?? olderFilter;
  const paths = expressions.read('ProjectionExpression', parseProjection) ?? olderPaths;
  expressions.checkAllUsed();
  checkSelect(request);
  return { request, filter, paths };
}

export function badStartKey(detail?: string): string {
  return `The provided starting key is invalid${detail ? `: ${detail}` : ''}`;
}

function checkStartKey(key: Item = {}): void {
  const standsAlone = /contains duplicates|number set|numeric value|significant digits|magnitude/;
  reworded(
    () => checkItem(key),
    (message) => (standsAlone.test(message) ? message : badStartKey(message)),
  );
}

function checkSegment({ Segment, TotalSegments }: ValueOf<typeof SCAN>): void {
  const absent = 'parameter is required but was not present in the request when';
  if (Segment === undefined) {
    if (TotalSegments) throw invalid(`The Segment ${absent} parameter TotalSegments is present`);
  } else if (!TotalSegments) {
    throw invalid(`The TotalSegments ${absent} Segment parameter is present`);
  } else if (Segment >= TotalSegments) {
    throw invalid(
      'The Segment parameter is zero-based and must be less than parameter TotalSegments: ' +
        `Segment: ${Segment} is not less than TotalSegments: ${TotalSegments}`,
    );
  }
}

function checkSelect(request: PageRequest['request'], preamble = ''): void {
  const { Select, IndexName } = request;
  const chooser = (['AttributesToGet', 'ProjectionExpression'] as const).find(
    (name) => name in request,
  );
  if (Select === 'SPECIFIC_ATTRIBUTES') {
    if (chooser) return;
    throw invalid(
      `${preamble}Must specify the AttributesToGet or ProjectionExpression when choosing to get SPECIFIC_ATTRIBUTES`,
    );
  }
  if (Select && chooser)
    throw invalid(
      `Cannot specify the ${chooser} when choosing to get ${Select === 'COUNT' ? 'only the Count' : Select}`,
    );
  if (Select === 'ALL_PROJECTED_ATTRIBUTES' && !IndexName)
    throw invalid('ALL_PROJECTED_ATTRIBUTES can be used only when Querying using an IndexName');
}
