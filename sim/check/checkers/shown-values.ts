// Whether a value in a program's output stands for the one that is stored. Text and JSON have
// fewer types than records do, so each spelling that loses nothing is right.

import { Double, Typed, type Value } from '../../../proto/encoding/values.js';

export function shows(
  shown: Value | null | undefined,
  stored: Value | null,
  isText = false,
): boolean {
  if (stored instanceof Typed) return showsTyped(shown, stored, isText);
  const value = stored instanceof Double ? stored.value : stored;
  const seen = shown instanceof Double ? shown.value : shown;
  if (value === null) return seen === null;
  if (typeof seen === 'string') return spells(seen, value, isText);
  if (typeof value !== 'object') {
    const isNumeric = [seen, value].every((each) => /number|bigint/.test(typeof each));
    // biome-ignore lint/suspicious/noDoubleEquals: it compares a bigint with a number exactly
    return isNumeric ? seen == value || Object.is(seen, value) : seen === value;
  }
  if (typeof seen !== 'object' || seen === null) return false;
  if (value instanceof Uint8Array) {
    const bytes = seen instanceof Uint8Array ? seen : 'data' in seen ? seen.data : seen;
    return String(bytes instanceof Uint8Array ? [...bytes] : bytes) === String([...value]);
  }
  if (Array.isArray(value) !== Array.isArray(seen)) return false;
  const [items, seenItems] = [value, seen].map(itemsOf);
  return (
    items.size === seenItems.size &&
    [...items].every(([name, item]) => shows(seenItems.get(name), item ?? null))
  );
}

/** It may be shown with its type or without. A set has no order, and a decimal needs all its digits. */
function showsTyped(
  shown: Value | null | undefined,
  { type, value }: Typed,
  isText: boolean,
): boolean {
  if (shown instanceof Typed && shown.type !== type) return false;
  const seen = shown instanceof Typed ? shown.value : shown;
  if (type === 'null') return seen == null || (seen === '' && (isText || seen !== shown));
  if (!type.endsWith('Set') || !Array.isArray(seen)) return shows(seen, value, isText);
  const members = value as Value[];
  return (
    seen.length === members.length &&
    members.every((member) => seen.some((each) => shows(each, member)))
  );
}

function spells(text: string, value: Value, isText: boolean): boolean {
  // A spreadsheet's guard against formulas is a leading apostrophe.
  if (typeof value === 'string')
    return text === value || (isText && text === `'${value}` && /^['\s=+\-@]/.test(value));
  if (typeof value === 'bigint') return text === String(value);
  if (value instanceof Uint8Array) {
    const bytes = Buffer.from(value);
    const base64 = bytes.toString('base64');
    const spellings = [base64, bytes.toString('hex'), `{"$bytes":"${base64}"}`];
    return spellings.includes(text) || bytes.equals(Buffer.from(text));
  }
  if (!isText) return false;
  if (typeof value === 'boolean') return text.toLowerCase() === String(value);
  if (typeof value === 'number')
    return text.trim() !== '' && Object.is(Number(text.replace(/^'/, '')) + 0, value + 0);
  try {
    return shows(JSON.parse(text, revive), revivable(value));
  } catch {
    return false;
  }
}

/** `JSON.parse` rounds a big integer, so within a cell's list or map those are compared rounded. */
function revivable(value: Value): Value {
  if (typeof value === 'bigint') return Number(value);
  if (typeof value !== 'object' || value instanceof Uint8Array || value instanceof Double)
    return value;
  const inner = (item: Value | null | undefined): Value | null =>
    item == null ? null : revivable(item);
  if (Array.isArray(value)) return value.map(inner);
  return new Map([...itemsOf(value)].map(([name, item]) => [name, inner(item)]));
}

function revive(_: string, json: Record<string, never> | null): unknown {
  if (json?.$bytes !== undefined) return Buffer.from(json.$bytes, 'base64');
  if (json?.$double !== undefined) return Number(json.$double);
  return json?.$map === undefined ? json : new Map(json.$map);
}

function itemsOf(collection: object): Map<string, Value | null | undefined> {
  const entries = collection instanceof Map ? [...collection] : Object.entries(collection);
  return new Map(entries.map(([name, item]) => [String(name), item]));
}
