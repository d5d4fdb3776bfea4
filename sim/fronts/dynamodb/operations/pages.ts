// Query and Scan, of a table or of an index.

import { DIGEST_BYTES, keyAfter, partitionOf, prefixEnd } from '../../../../proto/encoding/keys.js';
import type { SortKey } from '../../../../proto/encoding/sort-keys.js';
import { rangeOf } from '../../../../proto/model/key-conditions.js';
import type { PartitionMap } from '../../../../proto/model/partition-map.js';
import { holds } from '../expressions/evaluate.js';
import { isKeyOperator } from '../expressions/key-conditions.js';
import { pathsIn, type Term } from '../expressions/operands.js';
import { storedValue } from '../items/stored.js';
import type { AttributeValue, Item } from '../items/values.js';
import { fill, type Stretch } from '../pages/fill.js';
import { Page } from '../pages/page.js';
import { borderOf, segmentOf } from '../pages/segments.js';
import { noIndex, Source } from '../pages/source.js';
import { badStartKey, type PageRequest, readQuery, readScan } from '../requests/page.js';
import type { Call } from '../server/gateway.js';
import { checkKey, checkKeyValue, checkScalarKeys } from '../tables/key-checks.js';
import { partOf } from '../tables/table.js';
import { invalid, invalidParameter, reworded } from '../wire/errors.js';
import { deleteExpired } from './items.js';

const OPERATORS: Readonly<Record<string, string>> = {
  ...{ '=': 'eq', '<': 'lt', '<=': 'le', '>': 'gt', '>=': 'ge' },
  ...{ BETWEEN: 'between', begins_with: 'beginsWith' },
};

export async function query(call: Call, given: unknown): Promise<Buffer> {
  const asked = readQuery(given);
  const { request, filter, paths, keyTests } = asked;
  const { ExclusiveStartKey: startKey, ScanIndexForward = true } = request;
  const map = await call.mapWith(request.TableName);
  const source = new Source(
    map.catalog,
    call.usable(map, request.TableName),
    request,
    call.gateway.host.now(),
  );
  const { table, keys } = source;
  if (startKey && Object.keys(startKey).length !== table.keyNames(source.index).length)
    throw invalid(badStartKey());
  if (keyTests.length > 2) {
    throw invalid(
      `The number of query conditions (${keyTests.length}) exceeds the number of key attributes defined in the schema (${keys.length})`,
    );
  }
  const [onPartition, onSort] = keys.map((_, place) => {
    if (startKey) checkStartValue(source, place, startKey);
    return keyTestAt(source, place, keyTests);
  }) as [Term, Term?];
  if (startKey) {
    checkTableKey(source, startKey);
    if (onSort && !holds(onSort, startKey))
      throw invalid('The provided starting key does not match the range key predicate');
    if (!holds(onPartition, startKey)) {
      throw invalid(
        onSort
          ? 'The query can return at most one row and cannot be restarted'
          : 'The provided starting key is outside query boundaries based on provided conditions',
      );
    }
  }
  checkScalarKeys(table, paths);
  const filtered = keys.find(({ name }) => pathsIn(filter).some((path) => path[0] === name));
  if (filtered) {
    throw invalid(
      `${request.QueryFilter ? 'QueryFilter' : 'Filter Expression'} can only contain non-primary key attributes: ` +
        `Primary key attribute: ${filtered.name}`,
    );
  }
  checkProjected(source, asked);
  checkScalarKeys(table, pathsIn(filter));
  checkFilterProjected(source, filter);

  const digest = source.digestOf(valuesOf(onPartition)[0]);
  const base = Buffer.concat([source.prefix, digest]);
  const range =
    onSort &&
    rangeOf(OPERATORS[onSort.operator as string], valuesOf(onSort).map(storedValue) as SortKey[]);
  let [from, to]: Buffer[] = range
    ? [range.from, range.to].map((end) => Buffer.concat([base, end]))
    : [base, prefixEnd(base)];
  if (startKey && ScanIndexForward) from = keyAfter(source.rowKeyOf(startKey));
  else if (startKey) to = source.rowKeyOf(startKey);
  const partition = partitionOf(digest, map.partitions);
  return readPage(call, map, source, asked, {
    partition,
    count: 1,
    stretchAt: () => ({ partition, from, to }),
  });
}

export async function scan(call: Call, given: unknown): Promise<Buffer> {
  const asked = readScan(given);
  const { request, filter, paths } = asked;
  const { ExclusiveStartKey: startKey, Segment = 0, TotalSegments = 1 } = request;
  const map = await call.mapWith(request.TableName);
  const source = new Source(
    map.catalog,
    call.usable(map, request.TableName),
    request,
    call.gateway.host.now(),
  );
  const { table, index, prefix } = source;
  if (startKey && index) {
    if (Object.keys(startKey).length !== table.keyNames(index).length) throw invalid(badStartKey());
    for (const place of source.keys.keys()) checkStartValue(source, place, startKey);
  }
  checkProjected(source, asked);
  const [start, end] = [Segment, Segment + 1].map((segment) =>
    borderOf(segment, map.partitions, TotalSegments),
  );
  let first = { partition: start.partition, from: Buffer.concat([prefix, start.start]) as Buffer };
  if (startKey) {
    checkTableKey(source, startKey);
    const rowKey = source.rowKeyOf(startKey);
    const digest = rowKey.subarray(prefix.length, prefix.length + DIGEST_BYTES);
    if (segmentOf(digest, map.partitions, TotalSegments) !== Segment) {
      throw invalid(
        badStartKey(
          `Invalid ExclusiveStartKey. Please use ExclusiveStartKey with correct Segment. TotalSegments: ${TotalSegments} Segment: ${Segment}`,
        ),
      );
    }
    first = { partition: partitionOf(digest, map.partitions), from: keyAfter(rowKey) };
  }
  checkScalarKeys(table, paths);
  checkScalarKeys(table, pathsIn(filter));

  const afterAll = prefixEnd(prefix);
  const stretchAt = (place: number): Stretch => ({
    partition: first.partition + place,
    from: place === 0 ? first.from : prefix,
    to: first.partition + place === end.partition ? Buffer.concat([prefix, end.start]) : afterAll,
  });
  const count = Math.min(end.partition + 1, map.partitions) - first.partition;
  return readPage(call, map, source, asked, { count, stretchAt });
}

async function readPage(
  call: Call,
  map: PartitionMap,
  source: Source,
  asked: PageRequest,
  {
    partition,
    count,
    stretchAt,
  }: { partition?: number; count: number; stretchAt(place: number): Stretch },
): Promise<Buffer> {
  const { table, index, global } = source;
  const { ScanIndexForward = true, ConsistentRead: isConsistent = false } = asked.request;
  call.checkThrottle([table], 'reads');
  const charge = call.gateway.capacity.admit(table, { kind: 'reads', index, partition });
  if (global) await call.gateway.backlogs.cleared(global, (...message) => call.ask(...message));
  const page = new Page(call, source, asked);
  await fill(
    { call, source, page, descending: !ScanIndexForward, isConsistent },
    count,
    stretchAt,
  ).catch((error) => {
    throw index && error.code === 'INDEX_MISSING' ? noIndex(index.name) : error;
  });
  // A table that was deleted meanwhile must not pass for one that has no more items.
  call.usable(map, table.name);
  page.hollow(map.partitions);
  await deleteExpired(call, map, table, page.expired);
  charge(page.units);
  call.served(table, page.examined);
  return page.reply();
}

/** The test of the partition key, or of the sort key if there is one. */
function keyTestAt({ keys }: Source, place: number, tests: readonly Term[]): Term | undefined {
  const { name, type } = keys[place];
  const unsupported = (): Error => invalid('Query key condition not supported');
  if (tests.length > keys.length) throw unsupported();
  const test = tests.find((each) => pathsIn(each)[0][0] === name);
  if (!test && tests.length > place)
    throw invalid(`Query condition missed key schema element: ${name}`);
  if (!test) return undefined;
  if (!isKeyOperator(test.operator))
    throw invalid('Attempted conditional constraint is not an indexable operation');
  if (valuesOf(test).some((value) => value[type] === undefined))
    throw invalidParameter('Condition parameter type does not match schema type');
  if (place === 0 && test.operator !== '=') throw unsupported();
  for (const value of valuesOf(test)) checkKeyValue(keys[place], place, value);
  return test;
}

function valuesOf({ parts }: Term): AttributeValue[] {
  return parts.flatMap(({ value }) => value ?? []);
}

function checkStartValue({ keys }: Source, place: number, startKey: Item): void {
  if (!startKey[keys[place].name]) throw invalid(badStartKey());
  checkKeyValue(keys[place], place, startKey[keys[place].name]);
}

function checkTableKey({ table, index }: Source, startKey: Item): void {
  reworded(
    () => checkKey(table, index ? partOf(startKey, table.keyNames()) : startKey),
    badStartKey,
  );
}

/** A global index cannot fetch what it does not hold. */
function checkProjected({ table, index }: Source, { request, paths = [] }: PageRequest): void {
  const projected = index?.isGlobal && table.projected(index);
  if (!projected) return;
  if (request.Select === 'ALL_ATTRIBUTES') {
    throw invalidParameter(
      `Select type ALL_ATTRIBUTES is not supported for global secondary index ${index.name} because its projection type is not ALL`,
    );
  }
  const lacking = new Set(paths.map(([name]) => name).filter((name) => !projected.includes(name)));
  if (lacking.size > 0)
    throw invalidParameter(
      `Global secondary index ${index.name} does not project [${[...lacking].join(', ')}]`,
    );
}

/** Only a query is refused for this. To a scan's filter such an attribute is absent. */
function checkFilterProjected({ table, index }: Source, filter: Term | undefined): void {
  const projected = table.projected(index);
  const names = new Set(pathsIn(filter).map(([name]) => name));
  const lacking = [...names].filter((name) => projected && !projected.includes(name));
  if (lacking.length === 0) return;
  throw invalidParameter(
    `Secondary index ${index?.name} does not project one or more filter attributes: [${lacking.join(', ')}]`,
  );
}
