// The capacity that a request consumes, and the room that an item takes with its indexes.

import { type Item, isEqual, isSameItem, itemBytes, valueBytes } from '../items/values.js';
import { READ_UNIT_BYTES, WRITE_UNIT_BYTES } from '../wire/limits.js';
import type { Index } from './definition.js';
import { fitsKey } from './key-checks.js';
import { partOf, type Table } from './table.js';

export interface Units {
  readonly table: number;
  /** By name, for those that were touched. */
  readonly indexes?: readonly (readonly [string, number])[];
}

/** Even a read that finds nothing takes a unit. */
export function readUnits(bytes: number, isConsistent: boolean | undefined): number {
  return Math.max(1, Math.ceil(bytes / READ_UNIT_BYTES)) / (isConsistent ? 1 : 2);
}

export function writeUnits(table: Table, before: Item | undefined, after: Item | undefined): Units {
  const indexes = table.indexes
    .map((index) => [index.name, indexUnits(table, index, before, after)] as const)
    .filter(([, units]) => units > 0);
  return { table: Math.max(1, unitsOf(before), unitsOf(after)), indexes };
}

/** What an index holds of an item, if anything. */
export function entryOf(table: Table, index: Index, item: Item): Item | undefined {
  const hasKeys = index.keys.every(
    ({ name, type }, place) => item[name]?.[type] && fitsKey(place, valueBytes(item[name])),
  );
  return hasKeys ? partOf(item, table.projected(index)) : undefined;
}

/** What counts towards an item's limit: its own size, and that of its largest entry in a local index. */
export function limitedBytes(table: Table | undefined, item: Item): number {
  const entries = table?.indexes.map((index) =>
    index.isGlobal ? 0 : itemBytes(entryOf(table, index, item) ?? {}),
  );
  return itemBytes(item) + Math.max(0, ...(entries ?? []));
}

/** An entry that moves is deleted and then put. */
function indexUnits(table: Table, index: Index, ...items: (Item | undefined)[]): number {
  const [before, after] = items.map((item) => item && entryOf(table, index, item));
  const stays =
    before && after && index.keys.every(({ name }) => isEqual(before[name], after[name]));
  if (!stays) return unitsOf(before) + unitsOf(after);
  return isSameItem(before, after) ? 0 : Math.max(unitsOf(before), unitsOf(after));
}

function unitsOf(item: Item | undefined): number {
  return item ? Math.ceil(itemBytes(item) / WRITE_UNIT_BYTES) : 0;
}

/** A reply's ConsumedCapacity for one table, if its request asks for that. */
export function consumedCapacity(
  table: Table,
  wanted: 'INDEXES' | 'TOTAL' | 'NONE' | undefined,
  all: readonly Units[],
): object | undefined {
  if (!wanted || wanted === 'NONE') return undefined;
  const own = all.reduce((sum, units) => sum + units.table, 0);
  const byIndex = new Map<string, number>();
  for (const [name, units] of all.flatMap(({ indexes = [] }) => indexes))
    byIndex.set(name, (byIndex.get(name) ?? 0) + units);
  const total = {
    TableName: table.name,
    CapacityUnits: [...byIndex.values()].reduce((a, b) => a + b, own),
  };
  if (wanted === 'TOTAL') return total;
  const ofIndexes = (isGlobal: boolean): object | undefined => {
    const entries = table.indexes
      .filter((index) => index.isGlobal === isGlobal && byIndex.has(index.name))
      .map(({ name }) => [name, { CapacityUnits: byIndex.get(name) }]);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return {
    ...total,
    Table: { CapacityUnits: own },
    LocalSecondaryIndexes: ofIndexes(false),
    GlobalSecondaryIndexes: ofIndexes(true),
  };
}
