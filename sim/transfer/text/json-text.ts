// Values to JSON, losing nothing. json-values.ts reads it back.
import { Digest } from '../../../proto/encoding/keys.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import { valueType } from '../../../proto/encoding/typed-values.js';
import { type Bins, Double, Typed, type Value } from '../../../proto/encoding/values.js';
import { SPELLINGS } from './json-values.js';

/** The line that `get` and `scan` print for a record, without its line break. */
export function recordLine(record: StoredRecord): string {
  const sortKey = record.sortKey === undefined ? '' : `"sortKey":${jsonText(record.sortKey)},`;
  const expiry = record.expiry ? `"expiry":"${record.expiry.toISOString()}",` : '';
  const key = record.key instanceof Digest ? null : record.key;
  return (
    `{"key":${jsonText(key)},${sortKey}"set":${JSON.stringify(record.set)},"digest":"${record.digest}",` +
    `"partition":${record.partition},"generation":${record.generation},"ttl":${record.ttl},${expiry}` +
    `"lastUpdate":"${record.lastUpdate.toISOString()}","bins":${binsText(record.bins)}}`
  );
}

export function binsText(bins: Bins): string {
  for (const name in bins) {
    const value = bins[name];
    if (typeof value !== 'string' && !isPlainInteger(value))
      return membersText(Object.entries(bins));
  }
  return JSON.stringify(bins);
}

export function jsonText(value: Value | null | undefined): string {
  if (value === null || value === undefined) return 'null';
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'number') return isPlainInteger(value) ? String(value) : doubleText(value);
  if (typeof value !== 'object') return String(value);
  if (value instanceof Double) return doubleText(value.value);
  if (value instanceof Typed) return typedText(value);
  if (value instanceof Uint8Array) return `{"$bytes":"${Buffer.from(value).toString('base64')}"}`;
  if (Array.isArray(value)) return `[${value.map(jsonText).join(',')}]`;
  if (value instanceof Map) return `{"$map":${jsonText([...value])}}`;
  const entries = Object.entries(value);
  const looksSpelled = entries.length === 1 && SPELLINGS.includes(entries[0][0]);
  return looksSpelled ? `{"$map":${jsonText(entries as Value)}}` : membersText(entries);
}

/** Some clients mark every map as ordered, which changes no answer about it. So that mark is left out. */
function typedText({ type, value }: Typed): string {
  const { isOrder, wraps } = valueType(type);
  return isOrder && wraps === 'map' ? jsonText(value) : `{"$${type}":${jsonText(value)}}`;
}

function membersText(entries: [string, Value | null | undefined][]): string {
  return `{${entries.map(([name, item]) => `${JSON.stringify(name)}:${jsonText(item)}`).join(',')}}`;
}

function isPlainInteger(value: unknown): boolean {
  return Number.isSafeInteger(value) && !Object.is(value, -0);
}

/** Always has a point or an exponent, which is what tells it from an integer. */
function doubleText(value: number): string {
  if (!Number.isFinite(value)) return `{"$double":"${value}"}`;
  const text = Object.is(value, -0) ? '-0' : String(value);
  return /[.e]/.test(text) ? text : `${text}.0`;
}
