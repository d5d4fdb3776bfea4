// What a table asks of the keys in a request.

import type { Path } from '../expressions/paths.js';
import { type AttributeValue, type Item, typeOf, valueBytes } from '../items/values.js';
import { invalid, invalidParameter } from '../wire/errors.js';
import { MAX_PARTITION_KEY_BYTES, MAX_RANGE_KEY_BYTES } from '../wire/limits.js';
import type { Index, KeyAttribute } from './definition.js';
import type { Table } from './table.js';

const NOT_VALID = 'One or more parameter values are not valid.';

export function schemaMismatch(): Error {
  return invalid('The provided key element does not match the schema');
}

/** For a request's Key, which holds the table's keys and nothing else. */
export function checkKey({ keys }: Table, key: Item): void {
  if (Object.keys(key).length !== keys.length) throw schemaMismatch();
  for (const [i, attribute] of keys.entries()) checkKeyValue(attribute, i, key[attribute.name]);
}

/** `place` is 0 for a partition key, and 1 for a sort key. */
export function checkKeyValue(
  { name, type }: KeyAttribute,
  place: number,
  value: AttributeValue | undefined,
): void {
  if (value?.[type] === undefined) throw schemaMismatch();
  if (value[type] === '') throw invalid(`${NOT_VALID} ${emptyKey(type)} Key: ${name}`);
  if (valueBytes(value) <= limitAt(place)) return;
  throw invalidParameter(
    place === 0
      ? `Size of hashkey has exceeded the maximum size limit of${MAX_PARTITION_KEY_BYTES} bytes`
      : `Aggregated size of all range keys has exceeded the size limit of ${MAX_RANGE_KEY_BYTES} bytes`,
  );
}

/** For an item that is put. */
export function checkItemKeys(table: Table, item: Item): void {
  table.keys.forEach((attribute, place) => {
    const { name, type } = attribute;
    if (!item[name]) throw invalidParameter(`Missing the key ${name} in the item`);
    if (typeOf(item[name]) !== type)
      throw invalidParameter(
        `Type mismatch for key ${name} expected: ${type} actual: ${typeOf(item[name])}`,
      );
    checkKeyValue(attribute, place, item[name]);
  });
  for (const [index, attribute, place] of indexKeysOf(table)) {
    const value = item[attribute.name];
    if (!value) continue;
    checkIndexType(index, attribute, typeOf(value));
    if (value[attribute.type] === '') {
      throw invalid(
        `${NOT_VALID} A value specified for a secondary index key is not supported. ` +
          `${emptyKey(attribute.type)} IndexName: ${index.name}, IndexKey: ${attribute.name}`,
      );
    }
    checkIndexSize(index, attribute, place, value);
  }
}

/** For an item that an update has made. An attribute that it left alone may be older than its index. */
export function checkUpdatedKeys(table: Table, before: Item, after: Item): void {
  const attempt = 'The update expression attempted to update';
  for (const [index, attribute, place] of indexKeysOf(table)) {
    const value = after[attribute.name];
    if (!value || value === before[attribute.name]) continue;
    if (typeOf(value) !== attribute.type)
      throw invalid(`${attempt} the secondary index key to unsupported type`);
    if (value[attribute.type] === '') {
      throw invalid(
        `${NOT_VALID} ${attempt} a secondary index key to a value that is not supported. ${emptyKey(attribute.type)}`,
      );
    }
    checkIndexSize(index, attribute, place, value);
  }
}

export function checkIndexType(index: Index, { name, type }: KeyAttribute, actual: string): void {
  if (actual === type) return;
  throw invalidParameter(
    `Type mismatch for Index Key ${name} Expected: ${type} Actual: ${actual} IndexName: ${index.name}`,
  );
}

/** Refuses a path that leads into a key. */
export function checkScalarKeys(table: Table, paths: readonly Path[] = []): void {
  const entered = paths.flatMap((path) => (path.length > 1 ? path[0] : []));
  if (entered.length === 0) return;
  const keys = [
    ...table.keys.map(({ name }) => ['Key', name]),
    ...indexKeysOf(table).map(([, { name }]) => ['IndexKey', name]),
  ];
  const found = keys.find(([, name]) => entered.includes(name));
  if (!found) return;
  throw invalid(
    `Key attributes must be scalars; list random access '[]' and map lookup '.' are not allowed: ${found.join(': ')}`,
  );
}

export function indexKeysOf({ indexes }: Table): [Index, KeyAttribute, place: number][] {
  return indexes.flatMap((index) =>
    index.keys.map((attribute, place): [Index, KeyAttribute, number] => [index, attribute, place]),
  );
}

/** Whether a value of a key's type, which has this many bytes, can be that key. */
export function fitsKey(place: number, bytes: number): boolean {
  return bytes > 0 && bytes <= limitAt(place);
}

function checkIndexSize(
  index: Index,
  { name }: KeyAttribute,
  place: number,
  value: AttributeValue,
): void {
  if (valueBytes(value) <= limitAt(place)) return;
  throw invalidParameter(
    `Size limit exceeded for Index Key ${name} Actual Size: ${valueBytes(value)} bytes ` +
      `Max Size: ${limitAt(place)} bytes IndexName: ${index.name}`,
  );
}

function limitAt(place: number): number {
  return place === 0 ? MAX_PARTITION_KEY_BYTES : MAX_RANGE_KEY_BYTES;
}

function emptyKey(type: string): string {
  return `The AttributeValue for a key attribute cannot contain an empty ${type === 'S' ? 'string' : 'binary'} value.`;
}
