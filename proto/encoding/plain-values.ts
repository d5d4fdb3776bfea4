// Between packed values and the plain protobuf messages that programs in any language can use.

import Long from 'long';
import { badInput } from '../base/errors.js';
import type { wire } from '../base/wire.js';
import { Digest, type Key } from './keys.js';
import { RecordReader, type StoredRecord } from './record-reader.js';
import type { SortKey } from './sort-keys.js';
import { Double, Typed, type Value } from './values.js';

export function plainRecords(rows: Buffer): wire.Record.$Properties[] {
  return new RecordReader(true).read(rows, 0, 0).map(plainRecord);
}

/** The record must have been read with `keepDoubles`. */
export function plainRecord(record: StoredRecord): wire.Record.$Properties {
  return {
    namespace: record.namespace,
    set: record.set,
    key: record.key instanceof Digest ? undefined : plainValue(record.key),
    sortKey: record.sortKey === undefined ? undefined : plainSortKey(record.sortKey),
    digest: Buffer.from(record.digest, 'base64'),
    generation: record.generation,
    lastUpdateMs: record.lastUpdate.getTime(),
    expiryMs: record.expiry?.getTime() ?? 0,
    bins: Object.entries(record.bins).map(([name, value]) => ({ name, value: plainValue(value) })),
  };
}

export function plainSortKey(sortKey: SortKey): wire.Value.$Properties {
  const isDouble = typeof sortKey === 'number' && !Number.isSafeInteger(sortKey);
  return plainValue(isDouble ? new Double(sortKey) : sortKey);
}

/** Whoever encodes it refuses a value that cannot be a sort key. */
export function sortKeyOfPlain(plain: wire.Value | null | undefined): SortKey | undefined {
  return (valueOfPlain(plain) ?? undefined) as SortKey | undefined;
}

export function plainValue(value: Value | null | undefined): wire.Value.$Properties {
  if (value === null || value === undefined) return {};
  if (typeof value === 'boolean') return { boolean: value };
  if (typeof value === 'string') return { text: value };
  if (typeof value !== 'object') return { integer: Long.fromBigInt(BigInt(value)) };
  if (value instanceof Double) return { real: value.value };
  if (value instanceof Typed) return { ...plainValue(value.value), type: value.type };
  if (value instanceof Uint8Array) return { blob: Buffer.from(value) };
  if (Array.isArray(value)) return { list: { items: value.map(plainValue) } };
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return {
    map: {
      keys: entries.map(([key]) => plainValue(key)),
      values: entries.map(([, item]) => plainValue(item)),
    },
  };
}

export function valueOfPlain(plain: wire.Value | null | undefined): Value | null {
  if (!plain) return null;
  const value = untypedOfPlain(plain);
  return plain.type ? new Typed(plain.type, value as Value) : value;
}

function untypedOfPlain(plain: wire.Value): Value | null {
  const { boolean, integer, real, text, blob, list, map } = plain;
  if (integer != null) return BigInt(integer.toString());
  if (real != null) return new Double(real);
  if (list) return list.items.map(valueOfPlain);
  if (!map) return boolean ?? text ?? blob ?? null;
  if (map.keys.length !== map.values.length) throw badInput('A map needs as many values as keys.');
  return new Map(
    map.keys.map((key, i) => [valueOfPlain(key) as Value, valueOfPlain(map.values[i])]),
  );
}

export function keyOfPlain(plain: wire.Value | null): Key {
  const key = valueOfPlain(plain);
  if (typeof key === 'string' || typeof key === 'bigint' || key instanceof Uint8Array) return key;
  if (key instanceof Typed && key.type === 'digest') return Digest.parse(String(key.value));
  throw badInput('The key must be an integer, a text or a blob.');
}
