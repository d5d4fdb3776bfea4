// Values as Aerospike's operations and expressions see them. None is ever changed in place.
import { badRequest } from '../wire/results.js';

export const PARTICLE = {
  NULL: 0,
  INTEGER: 1,
  DOUBLE: 2,
  TEXT: 3,
  BYTES: 4,
  BOOLEAN: 17,
  HLL: 18,
  MAP: 19,
  LIST: 20,
  GEOJSON: 23,
} as const;

/** A collection's flags. */
export const ORDER = {
  NONE: 0,
  /** A list by its values, or a map by its keys. */
  SORTED: 1,
  BY_KEY_AND_VALUE: 3,
  /** Only in a result: a map whose entries stand in the order in which they were selected. */
  AS_GIVEN: 8,
} as const;

/** In arguments: equal to any value, and to the rest of a list. */
export const WILDCARD = 'wildcard' as const;
/** In arguments: above every value. */
export const INFINITY = 'infinity' as const;

/** An integer is a bigint, and a double a number. */
export type Item =
  null | boolean | bigint | number | Content | List | Mapping | typeof WILDCARD | typeof INFINITY;
export type Entry = readonly [key: Item, value: Item];

/** Text, GeoJSON or a blob of any kind, with its particle type. */
export class Content {
  constructor(
    readonly type: number,
    readonly bytes: Buffer,
  ) {}
}

export class List {
  readonly items: readonly Item[];

  constructor(
    items: readonly Item[],
    readonly order: number = ORDER.NONE,
  ) {
    this.items = order === ORDER.NONE ? items : items.toSorted(compare);
  }
}

/** Even an unordered map is held in the order of its keys, as on a real node. */
export class Mapping {
  readonly entries: readonly Entry[];

  /** Of entries with one key, the last counts. */
  constructor(
    entries: readonly Entry[],
    readonly order: number = ORDER.NONE,
  ) {
    const isLast = ([key]: Entry, i: number, all: Entry[]): boolean =>
      i + 1 === all.length || compare(key, all[i + 1][0]) !== 0;
    this.entries =
      order === ORDER.AS_GIVEN
        ? entries
        : entries.toSorted(([one], [other]) => compare(one, other)).filter(isLast);
  }

  /** Where the entry with this key is, or -1. */
  indexOf(key: Item): number {
    const { entries } = this;
    if (this.order === ORDER.AS_GIVEN)
      return entries.findIndex(([each]) => compare(each, key) === 0);
    for (let low = 0, high = entries.length; low < high; ) {
      const middle = (low + high) >> 1;
      const difference = compare(entries[middle][0], key);
      if (difference === 0) return middle;
      if (difference < 0) low = middle + 1;
      else high = middle;
    }
    return -1;
  }
}

export function text(value: string): Content {
  return new Content(PARTICLE.TEXT, Buffer.from(value));
}

export function particleTypeOf(item: Item): number {
  if (item instanceof Content) return item.type;
  if (typeof item === 'bigint') return PARTICLE.INTEGER;
  if (typeof item === 'number') return PARTICLE.DOUBLE;
  if (typeof item === 'boolean') return PARTICLE.BOOLEAN;
  if (item instanceof List) return PARTICLE.LIST;
  return item instanceof Mapping ? PARTICLE.MAP : PARTICLE.NULL;
}

/** Integers wrap around at 64 bits. Undefined unless both are numbers of one type. */
export function sum(one: Item, other: Item): Item | undefined {
  if (typeof one === 'bigint' && typeof other === 'bigint') return BigInt.asIntN(64, one + other);
  return typeof one === 'number' && typeof other === 'number' ? one + other : undefined;
}

/** Since server 7.1, only these may be a map's keys. */
export function checkMapKey(key: Item): Item {
  const isContent =
    key instanceof Content && (key.type === PARTICLE.TEXT || key.type === PARTICLE.BYTES);
  if (isContent || typeof key === 'bigint') return key;
  throw badRequest("A map's key must be an integer, a string or bytes.");
}

/** The particle types in their order. Blobs of other kinds stand with bytes. */
const TYPE_ORDER: readonly number[] = [
  PARTICLE.NULL,
  PARTICLE.BOOLEAN,
  PARTICLE.INTEGER,
  PARTICLE.TEXT,
  PARTICLE.LIST,
  PARTICLE.MAP,
  PARTICLE.BYTES,
  PARTICLE.DOUBLE,
  PARTICLE.GEOJSON,
];

function placeOfType(item: Item): number {
  if (item === INFINITY) return TYPE_ORDER.length;
  const place = TYPE_ORDER.indexOf(particleTypeOf(item));
  return place < 0 ? TYPE_ORDER.indexOf(PARTICLE.BYTES) : place;
}

/** Below, at or above 0. Values of different types never are equal, so 1 is not 1.0. */
export function compare(one: Item, other: Item): number {
  if (one === other || one === WILDCARD || other === WILDCARD) return 0;
  const byType = placeOfType(one) - placeOfType(other);
  if (byType !== 0) return byType;
  if (one instanceof Content && other instanceof Content)
    return one.type - other.type || one.bytes.compare(other.bytes);
  if (one instanceof List && other instanceof List) return compareLists(one.items, other.items);
  if (one instanceof Mapping && other instanceof Mapping) {
    const bySize = one.entries.length - other.entries.length;
    return bySize || compareLists(one.entries.flat(), other.entries.flat());
  }
  const byNaN = Number(Number.isNaN(one)) - Number(Number.isNaN(other));
  return (
    byNaN ||
    Number((one as number) > (other as number)) - Number((one as number) < (other as number))
  );
}

function compareLists(one: readonly Item[], other: readonly Item[]): number {
  for (let i = 0; ; i++) {
    if (one[i] === WILDCARD || other[i] === WILDCARD) return 0;
    if (i === one.length || i === other.length) return one.length - other.length;
    const difference = compare(one[i], other[i]);
    if (difference !== 0) return difference;
  }
}
