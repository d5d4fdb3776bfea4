import { decodeSortKey, encodeSortKey, type SortKey } from '../../../proto/encoding/sort-keys.js';
import { valueType } from '../../../proto/encoding/typed-values.js';
import { Double, Typed, type Value } from '../../../proto/encoding/values.js';
import { jsonText } from './json-text.js';

/** JSON that is the same for equal values, in whatever order their maps and sets were written. */
export function comparableText(value: Value | null | undefined): string {
  if (typeof value !== 'object' || !value || value instanceof Double || value instanceof Uint8Array)
    return jsonText(value);
  if (Array.isArray(value)) return `[${value.map(comparableText).join(',')}]`;
  if (value instanceof Typed) {
    const { type, value: inner } = value;
    if (valueType(type).wraps === 'map') return comparableText(inner);
    const isSet = type.endsWith('Set') && Array.isArray(inner);
    return `{"$${type}":${isSet ? `[${inner.map(comparableText).sort()}]` : comparableText(inner)}}`;
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const isPlain = entries.every(([key]) => typeof key === 'string' && key[0] !== '$');
  const members = entries.map(([key, item]) =>
    isPlain ? `${jsonText(key)}:${comparableText(item)}` : comparableText([key, item ?? null]),
  );
  return isPlain ? `{${members.sort()}}` : `{"$map":[${members.sort()}]}`;
}

/** Through its encoding, in which 2 and 2.0 are the same. */
export function sortKeyText(value: Value | undefined): string {
  const isNumber = typeof value === 'number' || value instanceof Double;
  const isEncodable = isNumber && Number.isFinite(value instanceof Double ? value.value : value);
  return comparableText(isEncodable ? decodeSortKey(encodeSortKey(value as SortKey), 0) : value);
}
