// Between items and records. An attribute is a bin, and holds the plainest value that loses nothing,
// so that filters, Lua and every other client can read it.

import { MAX_BIN_NAME_BYTES } from '../../../../proto/base/limits.js';
import { decimalText, exactNumber, isDecimal } from '../../../../proto/encoding/decimals.js';
import type { Key } from '../../../../proto/encoding/keys.js';
import { type Bins, Double, setOwn, Typed, type Value } from '../../../../proto/encoding/values.js';
import { type AttributeValue, type Item, newItem, type ScalarType } from './values.js';

/** A map of the attributes whose names are too long for bins, or too many. */
export const MORE_BIN = '(more attributes)';
/** A record's names may take 64 KiB, with a byte before each. */
const NAMES_BYTES = 0xffff - (1 + MORE_BIN.length);
const SET_TYPES: Readonly<Record<string, 'SS' | 'NS' | 'BS'>> = {
  stringSet: 'SS',
  numberSet: 'NS',
  bytesSet: 'BS',
};

/** Of a checked item. The attributes `first` are sure to be bins, as keys must. */
export function binsOfItem(item: Item, first: readonly string[] = []): Bins {
  const bins: Bins = {};
  const more = new Map<Value, Value>();
  let room = NAMES_BYTES - first.reduce((bytes, name) => bytes + 1 + Buffer.byteLength(name), 0);
  for (const name in item) {
    const value = storedValue(item[name]) ?? new Typed('null', '');
    const bytes = first.includes(name) ? 0 : 1 + Buffer.byteLength(name);
    const fits = bytes <= Math.min(room, 1 + MAX_BIN_NAME_BYTES) && name !== MORE_BIN;
    if (fits) setOwn(bins, name, value);
    else more.set(name, value);
    if (fits) room -= bytes;
  }
  if (more.size > 0) bins[MORE_BIN] = more;
  return bins;
}

export function itemOfBins(bins: Bins, item = newItem()): Item {
  for (const [name, bin] of Object.entries(bins)) {
    const value = attributeOf(bin);
    if (name === MORE_BIN && value.M) Object.assign(item, value.M);
    else item[name] = value;
  }
  return item;
}

/** Of a checked value. */
export function storedValue({ S, N, B, BOOL, SS, NS, BS, L, M }: AttributeValue): Value | null {
  if (N !== undefined) return exactNumber(N);
  if (B !== undefined) return Buffer.from(B, 'base64');
  if (L) return L.map(storedValue);
  if (SS) return new Typed('stringSet', SS);
  if (NS) return new Typed('numberSet', NS.map(exactNumber));
  if (BS)
    return new Typed(
      'bytesSet',
      BS.map((member) => Buffer.from(member, 'base64')),
    );
  if (M) return Object.fromEntries(Object.keys(M).map((name) => [name, storedValue(M[name])]));
  return S ?? BOOL ?? null;
}

/** Any value has one, whoever wrote it. What DynamoDB lacks becomes its nearest: NaN a string. */
export function attributeOf(value: Value | null | undefined): AttributeValue {
  if (typeof value === 'string') return { S: value };
  if (typeof value === 'boolean') return { BOOL: value };
  if (value === null || value === undefined) return { NULL: true };
  if (value instanceof Double) return attributeOf(value.value);
  if (typeof value === 'number' && !Number.isFinite(value)) return { S: String(value) };
  if (typeof value !== 'object') return { N: decimalText(value) };
  if (value instanceof Uint8Array) return { B: Buffer.from(value).toString('base64') };
  if (Array.isArray(value)) return { L: value.map(attributeOf) };
  if (value instanceof Typed) return attributeOfTyped(value);
  const M = newItem();
  for (const [key, inner] of value instanceof Map ? value : Object.entries(value)) {
    const name = attributeOf(key);
    M[name.S ?? name.N ?? name.B ?? JSON.stringify(name)] = attributeOf(inner);
  }
  return { M };
}

function attributeOfTyped(typed: Typed): AttributeValue {
  if (isDecimal(typed)) return { N: typed.value };
  if (typed.type === 'null') return { NULL: true };
  const inner = attributeOf(typed.value);
  const type = SET_TYPES[typed.type];
  const members = type && inner.L?.map((member) => member[type[0] as ScalarType]);
  // Lua can put anything into a set, which is then a list.
  const isSet = members?.length && !members.includes(undefined);
  return isSet ? { [type]: [...new Set(members)] } : inner;
}

/** A record's key for a partition key. A number that is no 64-bit integer is its text. */
export function recordKeyOf(value: AttributeValue): Key {
  const stored = storedValue(value);
  const isInteger = typeof stored === 'bigint' || Number.isSafeInteger(stored);
  return value.N === undefined || isInteger ? (stored as Key) : value.N;
}

/** Undefined for a record whose key no partition key of this type gives. Such a record is no item. */
export function partitionKeyOf(key: Key | null, type: ScalarType): AttributeValue | undefined {
  if (key instanceof Typed) return undefined;
  if (type === 'N' && typeof key === 'string') {
    const isNumber = isDecimal(new Typed('decimal', key)) && recordKeyOf({ N: key }) === key;
    return isNumber ? { N: key } : undefined;
  }
  const value = attributeOf(key);
  return value[type] ? value : undefined;
}
