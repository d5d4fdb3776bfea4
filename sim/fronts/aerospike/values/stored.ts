// Between Aerospike's values and those that records hold.
import { isUtf8 } from 'node:buffer';
import { Packer } from '../../../../proto/encoding/packer.js';
import { valueAt } from '../../../../proto/encoding/row-bins.js';
import { typeWithCode, valueType } from '../../../../proto/encoding/typed-values.js';
import { Double, Typed, type Value } from '../../../../proto/encoding/values.js';
import { badRequest } from '../wire/results.js';
import { Content, type Item, List, Mapping, ORDER, PARTICLE } from './items.js';

/** Stored types up to this have Aerospike's particle type as their code. */
const LAST_PARTICLE = PARTICLE.GEOJSON;
const ORDERS: Readonly<Record<string, number>> = {
  orderedList: ORDER.SORTED,
  keyOrderedMap: ORDER.SORTED,
  valueOrderedMap: ORDER.BY_KEY_AND_VALUE,
};

/** The packed value at `at`. */
export function storedItem(bytes: Buffer, at = 0): Item {
  return itemOf(valueAt(bytes, at));
}

export function packStored(item: Item): Buffer {
  const packer = new Packer();
  packer.value(storedValue(item));
  return packer.view();
}

/** Only Aerospike's operations keep an ordered list in order, so it is sorted again here. */
function itemOf(value: Value | null | undefined, order: number = ORDER.NONE): Item {
  if (value === null || value === undefined) return null;
  if (typeof value === 'number') return BigInt(value);
  if (typeof value === 'string') return new Content(PARTICLE.TEXT, Buffer.from(value));
  if (typeof value !== 'object') return value;
  if (value instanceof Double) return value.value;
  if (value instanceof Uint8Array) return new Content(PARTICLE.BYTES, value as Buffer);
  if (Array.isArray(value))
    return new List(
      value.map((each) => itemOf(each)),
      order,
    );
  if (value instanceof Typed) {
    const inner = itemOf(value.value, ORDERS[value.type]);
    const { code } = valueType(value.type);
    return inner instanceof Content && code <= LAST_PARTICLE
      ? new Content(code, inner.bytes)
      : inner;
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return new Mapping(
    entries.map(([key, each]) => [itemOf(key), itemOf(each)]),
    order,
  );
}

export function storedValue(item: Item): Value | null {
  if (typeof item === 'string') throw badRequest('A wildcard or infinity cannot be stored.');
  if (typeof item === 'number') return new Double(item);
  if (typeof item !== 'object' || item === null) return item;
  if (item instanceof Content) return storedContent(item);
  if (item instanceof List) {
    const list = item.items.map(storedValue);
    return item.order === ORDER.NONE ? list : new Typed('orderedList', list);
  }
  const map = new Map(
    item.entries.map(([key, each]) => [storedValue(key) as Value, storedValue(each)]),
  );
  if (item.order === ORDER.SORTED) return new Typed('keyOrderedMap', map);
  return item.order === ORDER.BY_KEY_AND_VALUE ? new Typed('valueOrderedMap', map) : map;
}

function storedContent({ type, bytes }: Content): Value {
  if (type === PARTICLE.BYTES) return bytes;
  const isText = (type === PARTICLE.TEXT || type === PARTICLE.GEOJSON) && isUtf8(bytes);
  if (isText && type === PARTICLE.TEXT) return bytes.toString();
  const name = type <= LAST_PARTICLE ? typeWithCode(type) : undefined;
  if (name === undefined) throw badRequest(`There is no particle type ${type}.`);
  return new Typed(name, isText ? bytes.toString() : bytes);
}
