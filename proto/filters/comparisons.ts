import { Double, narrowInteger } from '../encoding/values.js';
import type { Operand, Result } from './expression.js';
import { isInteger, numberIn } from './numbers.js';

type Item = Operand | null | undefined;

export const TYPE_NAMES = [
  'boolean',
  'integer',
  'double',
  'string',
  'bytes',
  'list',
  'map',
] as const;
export type TypeName = (typeof TYPE_NAMES)[number];

export function typeOf(value: Operand): TypeName {
  if (isInteger(value)) return 'integer';
  if (typeof value !== 'object') return typeof value as 'boolean' | 'string';
  if (value instanceof Double) return 'double';
  if (value instanceof Uint8Array) return 'bytes';
  return Array.isArray(value) ? 'list' : 'map';
}

/** Below, at or above 0. Unknown unless both are numbers, both strings or both bytes. */
export function order(left: Operand, right: Operand): number | undefined {
  if (typeof left === 'string')
    return typeof right === 'string' ? orderText(left, right) : undefined;
  const one = numberIn(left);
  const other = numberIn(right);
  // JavaScript compares a bigint with a number exactly. NaN fails all three tests.
  if (one !== undefined && other !== undefined)
    return one < other ? -1 : one > other ? 1 : one <= other ? 0 : undefined;
  return left instanceof Uint8Array && right instanceof Uint8Array
    ? Buffer.compare(left, right)
    : undefined;
}

/** In the order of their UTF-8 bytes, which is not JavaScript's above U+FFFF. */
function orderText(left: string, right: string): number {
  if (left === right) return 0;
  let at = 0;
  while (left.charCodeAt(at) === right.charCodeAt(at)) at++;
  return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1);
}

/** Unknown for values of different types. Within a list or a map, those are simply unequal. */
export function equal(left: Operand, right: Operand): boolean | undefined {
  if (typeof left === typeof right && typeof left !== 'object') return left === right;
  const difference = order(left, right);
  if (difference !== undefined) return difference === 0;
  if (Array.isArray(left) && Array.isArray(right))
    return left.length === right.length && left.every((item, i) => sameItem(item, right[i]));
  if (typeOf(left) !== 'map' || typeOf(right) !== 'map') return undefined;
  const entries = entriesOf(left);
  return (
    entries.length === entriesOf(right).length &&
    entries.every(([key, item]) => {
      const other = lookUp(right, key);
      return other !== undefined && sameItem(item, other);
    })
  );
}

function sameItem(one: Item, other: Item): boolean {
  return one == null || other == null ? one === other : equal(one, other) === true;
}

export function entriesOf(map: Operand): [Operand, Item][] {
  return map instanceof Map ? [...map] : Object.entries(map);
}

/** Undefined if the map lacks the key. */
function lookUp(map: Operand, key: Operand): Item {
  if (!(map instanceof Map)) {
    const has = typeof key === 'string' && Object.hasOwn(map as object, key);
    return has ? (map as Record<string, Item>)[key] : undefined;
  }
  if (map.has(key)) return map.get(key);
  return entriesOf(map).find(([other]) => sameItem(key, other))?.[1];
}

/** A list's item, counted from the end if negative, or a map's value. Null counts as missing. */
export function itemAt(within: Operand, index: Operand): Result {
  if (Array.isArray(within))
    return typeof index === 'number' ? (within.at(index) ?? undefined) : undefined;
  return typeOf(within) === 'map' ? (lookUp(within, index) ?? undefined) : undefined;
}

/** Whether a list has the item, or a map has it as a key. */
export function isIn(item: Operand, within: Operand): Result {
  if (Array.isArray(within)) return within.some((other) => sameItem(item, other));
  return typeOf(within) === 'map' ? lookUp(within, item) !== undefined : undefined;
}

/** `isIn` for one list and many items. A long list of ids or names then costs one look-up. */
export function membership(list: readonly Item[]): (item: Operand) => boolean {
  const identities = new Set(list.map(identityOf));
  const collections = list.filter((item) => identityOf(item) === undefined);
  return (item) => {
    const identity = identityOf(item);
    return identity === undefined
      ? collections.some((other) => sameItem(item, other))
      : identities.has(identity);
  };
}

/** The same for equal values. Lists, maps, null and NaN have none. */
function identityOf(item: Item): unknown {
  if (typeof item === 'string') return `s${item}`;
  if (item instanceof Uint8Array) return `b${Buffer.from(item).toString('latin1')}`;
  if (!(item instanceof Double)) return typeof item === 'object' ? undefined : item;
  if (Number.isNaN(item.value)) return undefined;
  return Number.isInteger(item.value) ? narrowInteger(BigInt(item.value)) : item.value;
}
