// Attribute values, as DynamoDB's JSON has them.

import { invalid, invalidParameter, TwiceWorded } from '../wire/errors.js';
import { MAX_LEVELS, MAX_NAME_BYTES } from '../wire/limits.js';
import { blob, flag, list, map, type Shape, struct, text } from '../wire/shapes.js';
import { checkNumber, compareNumbers, numberBytes } from './numbers.js';

/** Once it is checked, it has exactly one field. Bytes are in base64. */
export interface AttributeValue {
  S?: string;
  N?: string;
  B?: string;
  BOOL?: boolean;
  NULL?: boolean;
  SS?: string[];
  NS?: string[];
  BS?: string[];
  L?: AttributeValue[];
  M?: Item;
}

/** It has no prototype, so that any name is safe in it. Make one with `newItem`. */
export type Item = Record<string, AttributeValue>;
export type TypeName = keyof AttributeValue;
export type ScalarType = 'S' | 'N' | 'B';
export type SetType = 'SS' | 'NS' | 'BS';

const EMPTY_SET = {
  SS: 'An string set  may not be empty',
  NS: 'An number set  may not be empty',
  BS: 'Binary sets should not be empty',
};
/** What a list or a map takes, beside a byte for each element. */
const COLLECTION_BYTES = 3;

/** Stands for a value that was not read. It is refused only after the request's shape has been checked. */
const TOO_DEEP: AttributeValue = Object.freeze({});

/** One shape for each level, so that reading goes no deeper than values may. */
function valueShape(level: number): Shape<AttributeValue> {
  const { model } = struct('AttributeValue', {});
  if (level > MAX_LEVELS) return { model, read: () => TOO_DEEP };
  const inner = valueShape(level + 1);
  const { read } = struct('AttributeValue', {
    ...{ S: text, B: blob, N: text, BOOL: flag, NULL: flag },
    ...{ BS: list(blob), NS: list(text), SS: list(text), L: list(inner), M: map(inner) },
  });
  return { model, read };
}

export const VALUE = valueShape(1);
export const ITEM = map(VALUE);

export function newItem(from?: Item): Item {
  return Object.assign(Object.create(null), from);
}

export function typeOf(value: AttributeValue): TypeName {
  for (const type in value) return type as TypeName;
  throw invalid(
    'Supplied AttributeValue is empty, must contain exactly one of the supported datatypes',
  );
}

export function isScalar(type: string): type is ScalarType {
  return type === 'S' || type === 'N' || type === 'B';
}

export function isSet(type: string): type is SetType {
  return Object.hasOwn(EMPTY_SET, type);
}

/** Refuses a value that cannot be, and gives its numbers their one spelling and its sets their order, in place. */
export function checkValue(value: AttributeValue): void {
  if (value === TOO_DEEP) failTooDeep();
  typeOf(value);
  if (value.N !== undefined) value.N = checkNumber(value.N);
  if (value.NULL === false)
    throw invalidParameter('Null attribute value types must have the value of true');
  value.NS &&= value.NS.map(checkNumber);
  if (value.BS) checkSet('BS', value.BS);
  if (value.NS) checkSet('NS', value.NS);
  if (value.SS) checkSet('SS', value.SS);
  value.L?.forEach(checkValue);
  if (value.M) checkItem(value.M);
  if (Object.keys(value).length > 1) throw severalTypes();
}

export function severalTypes(): Error {
  return invalid(
    'Supplied AttributeValue has more than one datatypes set, must contain exactly one of the supported datatypes',
  );
}

export function checkItem(item: Item): void {
  for (const name in item) {
    checkName(name);
    checkValue(item[name]);
  }
}

export function checkName(name: string): void {
  if (name === '') throw invalidParameter('Empty attribute name');
  if (Buffer.byteLength(name) > MAX_NAME_BYTES)
    throw invalidParameter(
      `Attribute name is too large, must be less than ${MAX_NAME_BYTES + 1} bytes`,
    );
}

/** For a value that is put at `level` of an item, where an attribute's own is 1. */
export function checkLevels(value: AttributeValue, level: number): void {
  if (level > MAX_LEVELS) failTooDeep();
  for (const inner of value.L ?? Object.values(value.M ?? {})) checkLevels(inner, level + 1);
}

function failTooDeep(): never {
  throw invalid(
    'Nesting Levels have exceeded supported limits: Attributes in the item have nested levels beyond supported limit',
  );
}

/** In place. DynamoDB keeps no order of writing: numbers come by value, and the rest by their bytes. */
export function sortSet(type: SetType, members: string[]): string[] {
  if (type === 'NS') return members.sort(compareNumbers);
  const encoding = type === 'SS' ? 'utf8' : 'base64';
  const bytes = new Map(
    members.map((member) => [member, Buffer.from(member, encoding).toString('latin1')]),
  );
  return members.sort((one, other) =>
    (bytes.get(one) as string) < (bytes.get(other) as string) ? -1 : 1,
  );
}

function checkSet(type: SetType, members: string[]): void {
  if (members.length === 0) throw invalidParameter(EMPTY_SET[type]);
  if (new Set(members).size === members.length) return void sortSet(type, members);
  const refusal = (listed: string): string =>
    invalidParameter(`Input collection ${listed}contains duplicates.`).message;
  if (type === 'NS') throw new TwiceWorded(refusal(''), 'Input collection contains duplicates');
  // DynamoDB has sorted those that came before the first repeat.
  const seen = new Set<string>();
  const repeat = members.findIndex((member) => seen.size === seen.add(member).size);
  const quoted = [...sortSet(type, [...seen]), ...members.slice(repeat)].map((member) =>
    JSON.stringify(member),
  );
  const [comma, end] = type === 'BS' ? [',', ']of type BS '] : [', ', '] '];
  throw new TwiceWorded(
    refusal(`[${quoted.join(comma)}${end}`),
    refusal(`[${members.join(', ')}${end}`),
  );
}

export function isEqual(
  one: AttributeValue | undefined,
  other: AttributeValue | undefined,
): boolean {
  if (!one || !other) return false;
  const type = typeOf(one);
  if (type !== typeOf(other)) return false;
  if (one.L)
    return (
      one.L.length === other.L?.length && one.L.every((each, i) => isEqual(each, other.L?.[i]))
    );
  if (one.M) return isSameItem(one.M, other.M as Item);
  if (!isSet(type)) return one[type] === other[type];
  const members = new Set(one[type]);
  return members.size === other[type]?.length && other[type].every((each) => members.has(each));
}

export function isSameItem(one: Item, other: Item): boolean {
  const names = Object.keys(one);
  return (
    names.length === Object.keys(other).length &&
    names.every((name) => isEqual(one[name], other[name]))
  );
}

/** NaN, with which every comparison is false, unless both are scalars of one type. */
export function compare(
  one: AttributeValue | undefined,
  other: AttributeValue | undefined,
): number {
  if (one?.N !== undefined && other?.N !== undefined) return compareNumbers(one.N, other.N);
  if (!one || !other || typeOf(one) !== typeOf(other)) return Number.NaN;
  return bytesOf(one)?.compare(bytesOf(other) as Buffer) ?? Number.NaN;
}

/** Of a string or of binary. */
export function bytesOf({ S, B }: AttributeValue): Buffer | undefined {
  if (S !== undefined) return Buffer.from(S);
  return B === undefined ? undefined : Buffer.from(B, 'base64');
}

/** The size that limits and capacity count. */
export function itemBytes(item: Item): number {
  let bytes = 0;
  for (const name in item) bytes += Buffer.byteLength(name) + valueBytes(item[name]);
  return bytes;
}

export function valueBytes(value: AttributeValue): number {
  const type = typeOf(value);
  if (isScalar(type)) return scalarBytes(type, value[type] as string);
  if (value.M) return COLLECTION_BYTES + Object.keys(value.M).length + itemBytes(value.M);
  if (value.L)
    return value.L.reduce((bytes, each) => bytes + 1 + valueBytes(each), COLLECTION_BYTES);
  if (!isSet(type)) return 1;
  return (value[type] as string[]).reduce((bytes, each) => bytes + scalarBytes(type[0], each), 0);
}

function scalarBytes(type: string, content: string): number {
  if (type === 'N') return numberBytes(content);
  return Buffer.byteLength(content, type === 'S' ? 'utf8' : 'base64');
}
