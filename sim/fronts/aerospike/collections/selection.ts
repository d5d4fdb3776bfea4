// The operations that pick items of a list, or entries of a map, to give or to remove them.
import { compare, type Item, List, Mapping, ORDER, WILDCARD } from '../values/items.js';
import { packItem } from '../values/particles.js';
import { badRequest, notApplicable } from '../wire/results.js';
import type { Arguments, CollectionOperation } from './arguments.js';

const GIVE = {
  NOTHING: 0,
  INDEX: 1,
  REVERSE_INDEX: 2,
  RANK: 3,
  REVERSE_RANK: 4,
  COUNT: 5,
  KEY: 6,
  VALUE: 7,
  KEY_AND_VALUE: 8,
  EXISTS: 13,
  MAP: 16,
  ORDERED_MAP: 17,
} as const;
const INVERTED = 0x1_0000;

/** A list has no keys. */
export interface Columns {
  readonly keys?: readonly Item[];
  readonly values: readonly Item[];
  readonly isSorted?: boolean;
}

/** Its arguments begin at 1, after the return type. */
export interface Selector {
  /** It picks one item at most, and the result is not a list. */
  readonly isSingle?: boolean;
  /** The indexes, in the order of the result. */
  pick(columns: Columns, args: Arguments): number[];
}

type Column = (columns: Columns) => readonly Item[];
const keys: Column = (columns) => columns.keys ?? [];
const values: Column = (columns) => columns.values;

export const BY = {
  index: {
    isSingle: true,
    pick: ({ values }, args) => [placeIn(values.length, args.integer(1))],
  },
  indexRange: {
    pick: ({ values }, args) =>
      [...values.keys()].slice(...span(values.length, args.integer(1), args.count(2))),
  },
  rank: {
    isSingle: true,
    pick: ({ values }, args) => [byRank(values)[placeIn(values.length, args.integer(1))]],
  },
  rankRange: {
    pick: ({ values }, args) =>
      byRank(values).slice(...span(values.length, args.integer(1), args.count(2))),
  },
  key: { ...equalTo(keys), isSingle: true },
  keys: among(keys),
  keyRange: within(keys),
  relativeIndex: relative(keys),
  value: equalTo(values),
  values: among(values),
  valueRange: within(values),
  relativeRank: relative(values),
} satisfies Record<string, Selector>;

/** Where an index lies, which counts from the end if it is negative. */
export function placeIn(length: number, index: number): number {
  const place = index < 0 ? length + index : index;
  if (place >= 0 && place < length) return place;
  throw notApplicable(`There is no place ${index} among ${length} items.`);
}

/** The part of a range that lies within `length` items. */
export function span(length: number, index: number, count: number): [from: number, to: number] {
  const from = index < 0 ? length + index : index;
  const clamp = (place: number): number => Math.max(0, Math.min(length, place));
  return [clamp(from), clamp(from + count)];
}

/** The indexes in the order of their items. */
export function byRank(items: readonly Item[]): number[] {
  return [...items.keys()].sort((one, other) => compare(items[one], items[other]));
}

/** Equal for equal values. */
export function identityOf(item: Item): string {
  return packItem(item, false).toString('latin1');
}

function where(items: readonly Item[], test: (item: Item) => boolean): number[] {
  return [...items.keys()].filter((index) => test(items[index]));
}

function equalTo(column: Column): Selector {
  return {
    pick(columns, args) {
      const wanted = args.item(1);
      return where(column(columns), (item) => compare(item, wanted) === 0);
    },
  };
}

function among(column: Column): Selector {
  return {
    pick(columns, args) {
      const identities = new Set(args.list(1).map(identityOf));
      const patterns = args.list(1).filter(hasWildcard);
      return where(
        column(columns),
        (item) =>
          identities.has(identityOf(item)) || patterns.some((each) => compare(item, each) === 0),
      );
    },
  };
}

function hasWildcard(item: Item): boolean {
  if (item instanceof Mapping) return item.entries.flat().some(hasWildcard);
  return item instanceof List ? item.items.some(hasWildcard) : item === WILDCARD;
}

function within(column: Column): Selector {
  return {
    pick(columns, args) {
      const from = args.item(1);
      const isBelow = (item: Item): boolean => !args.has(2) || compare(item, args.item(2)) < 0;
      return where(column(columns), (item) => compare(item, from) >= 0 && isBelow(item));
    },
  };
}

/** Counts from the place that a value has, or would have. */
function relative(column: Column): Selector {
  return {
    pick(columns, args) {
      const [items, anchor] = [column(columns), args.item(1)];
      const from = where(items, (item) => compare(item, anchor) < 0).length + args.integer(2);
      return byRank(items).slice(Math.max(0, from), Math.max(0, from + args.count(3)));
    },
  };
}

/** How a list or a map takes part in selections. */
export interface Selectable<Collection> {
  columnsOf(collection: Collection): Columns;
  keeping(collection: Collection, isKept: (index: number) => boolean): Collection;
}

/** The operations for a table whose rows are a selector, and the codes that get and remove by it. */
export function selections<Collection>(
  { columnsOf, keeping }: Selectable<Collection>,
  table: readonly (readonly [Selector, get: number, remove: number])[],
): Record<number, CollectionOperation<Collection>> {
  const operation = (selector: Selector, changes: boolean): CollectionOperation<Collection> => ({
    changes,
    run(collection, args) {
      const columns = columnsOf(collection);
      const kind = args.integer(0);
      if (kind & INVERTED && selector.isSingle) throw badRequest('One item cannot be inverted.');
      let indexes = selector.pick(columns, args);
      const picked = new Set(indexes);
      const isChosen = (index: number): boolean => picked.has(index) !== Boolean(kind & INVERTED);
      if (kind & INVERTED) indexes = [...columns.values.keys()].filter(isChosen);
      const result = resultOf(columns, indexes, kind & ~INVERTED, selector.isSingle);
      return {
        result,
        changed: changes ? keeping(collection, (index) => !isChosen(index)) : undefined,
      };
    },
  });
  return Object.fromEntries(
    table.flatMap(([selector, get, remove]) => [
      [get, operation(selector, false)],
      [remove, operation(selector, true)],
    ]),
  );
}

function resultOf(
  { keys, values }: Columns,
  indexes: number[],
  kind: number,
  isSingle = false,
): Item {
  const each = (give: (index: number) => Item): Item =>
    isSingle ? (indexes.length > 0 ? give(indexes[0]) : null) : new List(indexes.map(give));
  const places = (placeOf: (index: number) => number, isReversed: boolean): Item =>
    each((index) => BigInt(isReversed ? values.length - 1 - placeOf(index) : placeOf(index))) ??
    -1n;
  switch (kind) {
    case GIVE.NOTHING:
      return null;
    case GIVE.INDEX:
    case GIVE.REVERSE_INDEX:
      return places((index) => index, kind === GIVE.REVERSE_INDEX);
    case GIVE.RANK:
    case GIVE.REVERSE_RANK: {
      const ranks = new Map(byRank(values).map((index, rank) => [index, rank]));
      return places((index) => ranks.get(index) as number, kind === GIVE.REVERSE_RANK);
    }
    case GIVE.COUNT:
      return BigInt(indexes.length);
    case GIVE.EXISTS:
      return indexes.length > 0;
    case GIVE.VALUE:
      return each((index) => values[index]);
  }
  if (keys && kind === GIVE.KEY) return each((index) => keys[index]);
  const order = MAP_ORDERS[kind];
  if (!keys || order === undefined)
    throw badRequest(`The return type ${kind} does not apply here.`);
  return new Mapping(
    indexes.map((index) => [keys[index], values[index]]),
    order,
  );
}

const MAP_ORDERS: Readonly<Record<number, number>> = {
  [GIVE.KEY_AND_VALUE]: ORDER.AS_GIVEN,
  [GIVE.MAP]: ORDER.NONE,
  [GIVE.ORDERED_MAP]: ORDER.SORTED,
};
