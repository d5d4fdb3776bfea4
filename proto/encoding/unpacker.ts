// Reads packed values. It is the inner loop of a scan, so it works on bytes directly, and cuts
// ASCII strings out of one string for the whole buffer instead of calling the runtime for each.
import { badInput, type ShardlabError } from '../base/errors.js';
import { MAX_NESTING } from '../base/limits.js';
import { tooDeep } from './packer.js';
import { typeWithCode, VALUE_TYPES, wrapsTag } from './typed-values.js';
import { Double, narrowInteger, setOwn, TAG, Typed, type Value } from './values.js';

export function malformed(): ShardlabError {
  return badInput('The packed bytes are malformed. See docs/internals/encodings.md.');
}

/** Reads bytes that `skipValue` has passed, or that a node has stored. */
export class Unpacker {
  /** `bytes` with one character for each. */
  readonly latin1: string;

  constructor(
    readonly bytes: Buffer,
    public at = 0,
    /** Keep doubles as `Double` and the order of collections, so that packing them again loses nothing. */
    private readonly keepDoubles = false,
    /** Give what each `Typed` wraps in its place. */
    private readonly dropsTypes = false,
  ) {
    this.latin1 = bytes.toString('latin1');
  }

  value(): Value | null {
    const { bytes } = this;
    const at = this.at + 1;
    switch (bytes[at - 1]) {
      case TAG.SHORT_ASCII:
        this.at = at + 1 + bytes[at];
        return this.latin1.slice(at + 1, this.at);
      case TAG.UINT8:
        this.at = at + 1;
        return bytes[at];
      case TAG.INT32:
        this.at = at + 4;
        return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
      default:
        return this.rarerValue();
    }
  }

  private rarerValue(): Value | null {
    const { bytes } = this;
    const tag = bytes[this.at++];
    switch (tag) {
      case TAG.NULL:
        return null;
      case TAG.FALSE:
      case TAG.TRUE:
        return tag === TAG.TRUE;
      case TAG.INT64:
        return narrowInteger(bytes.readBigInt64LE(this.advance(8)));
      case TAG.DOUBLE: {
        const value = bytes.readDoubleLE(this.advance(8));
        return this.keepDoubles ? new Double(value) : value;
      }
      case TAG.SHORT_TEXT:
        return bytes.toString('utf8', this.advance(bytes[this.advance(1)]), this.at);
      case TAG.TEXT:
        return bytes.toString('utf8', this.advance(this.count()), this.at);
      case TAG.BYTES:
        return Buffer.from(bytes.subarray(this.advance(this.count()), this.at));
      case TAG.LIST: {
        const list: (Value | null)[] = [];
        for (let left = this.count(); left > 0; left--) list.push(this.value());
        return list;
      }
      case TAG.OBJECT: {
        const object: Record<string, Value | null> = {};
        for (let left = this.count(); left > 0; left--) {
          setOwn(object, String(this.value()), this.value());
        }
        return object;
      }
      case TAG.MAP: {
        const map = new Map<Value, Value | null>();
        for (let left = this.count(); left > 0; left--)
          map.set(this.value() as Value, this.value());
        return map;
      }
      case TAG.TYPED: {
        const type = typeWithCode(bytes[this.advance(1)]);
        if (type === undefined) throw malformed();
        const value = this.value() as Value;
        if (this.dropsTypes && type === 'decimal') return new Double(Number(value));
        const isDropped = this.dropsTypes || (VALUE_TYPES[type].isOrder && !this.keepDoubles);
        return isDropped ? value : new Typed(type, value);
      }
      default:
        throw malformed();
    }
  }

  private count(): number {
    return this.bytes.readUInt32LE(this.advance(4));
  }

  /** Moves on by `length`, and returns where it was. */
  private advance(length: number): number {
    this.at += length;
    return this.at - length;
  }
}

/** Checks the value at `at`, which must not reach past `end`, and returns where it ends. */
export function skipValue(bytes: Buffer, at: number, end: number, depth = 0): number {
  if (at >= end) throw malformed();
  const tag = bytes[at];
  let next: number;
  if (tag === TAG.SHORT_ASCII || tag === TAG.SHORT_TEXT) next = at + 2 + bytes[at + 1];
  else if (tag <= TAG.TRUE) next = at + 1;
  else if (tag === TAG.UINT8) next = at + 2;
  else if (tag === TAG.INT32) next = at + 5;
  else if (tag === TAG.INT64 || tag === TAG.DOUBLE) next = at + 9;
  else if (tag === TAG.TYPED && wrapsTag(bytes[at + 1], bytes[at + 2]))
    next = skipValue(bytes, at + 2, end, depth);
  else if (tag > TAG.MAP || at + 5 > end) throw malformed();
  else if (tag === TAG.TEXT || tag === TAG.BYTES) next = at + 5 + bytes.readUInt32LE(at + 1);
  else next = skipCollection(bytes, at, end, depth + 1);
  if (!(next <= end)) throw malformed();
  return next;
}

function skipCollection(bytes: Buffer, at: number, end: number, depth: number): number {
  if (depth > MAX_NESTING) throw tooDeep();
  const tag = bytes[at];
  let next = at + 5;
  for (let left = bytes.readUInt32LE(at + 1); left > 0; left--) {
    if (tag === TAG.OBJECT && !isTextTag(bytes[next])) throw malformed();
    if (tag !== TAG.LIST) next = skipValue(bytes, next, end, depth);
    next = skipValue(bytes, next, end, depth);
  }
  return next;
}

export function isTextTag(tag: number): boolean {
  return tag >= TAG.SHORT_ASCII && tag <= TAG.TEXT;
}
