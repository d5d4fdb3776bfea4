// How a record is kept in a real cluster. docs/testing/systems.md has the table.

import { DEFAULT_NAMESPACE, type Key, SetName } from '../../../../proto/encoding/keys.js';
import type { Bins, Value } from '../../../../proto/encoding/values.js';
import { REDIS_KEYS, storedForm } from '../../../fronts/redis/layout.js';
import { jsonText } from '../../../transfer/text/json-text.js';

export type Words = (Buffer | string | number)[];

/** A record whose one bin is named as one of these types, and holds a list, is a key of that type. */
const ADDS = { set: 'SADD', zset: 'ZADD', list: 'RPUSH' };

/** A key's type, and its value or members. A hash has names and values, and a zset scores and members. */
export interface Content {
  readonly type: string;
  readonly items: readonly Buffer[];
}

/** The keys that stand for the records of one set. */
export class KeyLayout {
  /** Empty for redis.keys, whose records are the keys as they are. */
  readonly prefix: string;

  constructor(set: string) {
    const name = SetName.parse(set);
    const short = name.namespace === DEFAULT_NAMESPACE ? name.set : String(name);
    this.prefix = String(name) === String(REDIS_KEYS) ? '' : `${short}:`;
  }

  nameOf(key: Key): Buffer {
    return Buffer.concat([Buffer.from(this.prefix), bytesOf(key)]);
  }

  /** In redis.keys, as behind the gateway, a bin `value` makes a string whatever other bins there are. */
  contentOf(bins: Bins): Content {
    return contentOf(this.prefix === '' && bins.value != null ? { value: bins.value } : bins);
  }

  /** Undefined for a key of another set. */
  keyOf(name: Buffer): Key | undefined {
    const prefix = Buffer.from(this.prefix);
    if (!name.subarray(0, prefix.length).equals(prefix)) return undefined;
    return prefix.length > 0 ? valueOfBytes(name.subarray(prefix.length)) : storedForm(name);
  }
}

function contentOf(bins: Bins): Content {
  const entries = Object.entries(bins).filter(([, value]) => value !== null && value !== undefined);
  const [name, value] = entries.at(0) ?? ['value', ''];
  if (entries.length <= 1 && name === 'value') return { type: 'string', items: [bytesOf(value)] };
  if (entries.length === 1 && Object.hasOwn(ADDS, name) && isCollection(name, value))
    return { type: name, items: value.map(bytesOf) };
  return { type: 'hash', items: entries.flat().map(bytesOf) };
}

export function binsOf({ type, items }: Content): Bins {
  if (type === 'string') return { value: storedForm(items[0]) };
  if (type === 'set') return { set: items.toSorted(Buffer.compare).map(storedForm) };
  if (type !== 'hash') return { [type]: items.map(storedForm) };
  const names = items.filter((_, at) => at % 2 === 0);
  const fields = names.map((name, at) => [String(name), valueOfBytes(items[2 * at + 1])] as const);
  return Object.fromEntries(fields.sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The commands that make the key hold just this. */
export function writeOf(name: Buffer, { type, items }: Content): Words[] {
  if (type === 'string') return [['SET', name, items[0]]];
  const command = type === 'hash' ? 'HSET' : ADDS[type as keyof typeof ADDS];
  return [
    ['DEL', name],
    [command, name, ...items],
  ];
}

/** Only a list that the server gives back as it was written will do. */
function isCollection(type: string, value: Value): value is Value[] {
  if (!Array.isArray(value) || value.length === 0) return false;
  if (!value.every((item) => typeof item === 'string')) return false;
  if (type === 'list') return true;
  const members = type === 'set' ? value : value.filter((_, at) => at % 2 === 1);
  const isRanked = value.every((item, at) => at % 2 === 1 || item === String(at / 2));
  return (
    new Set(members).size === members.length &&
    (type === 'set' || (isRanked && value.length % 2 === 0))
  );
}

function bytesOf(value: Value): Buffer {
  if (value instanceof Uint8Array) return Buffer.from(value);
  return Buffer.from(typeof value === 'string' ? value : jsonText(value));
}

/** The server keeps no types. Digits count as an integer, as they do for HINCRBY. */
function valueOfBytes(bytes: Buffer): string | number | Buffer {
  const form = storedForm(bytes);
  return typeof form === 'string' && /^(0|-?[1-9]\d{0,14})$/.test(form) ? Number(form) : form;
}
