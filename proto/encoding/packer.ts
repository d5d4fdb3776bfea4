// Writes packed values. It is the inner loop of a bulk load, so it works on bytes directly.
import { badInput, ShardlabError } from '../base/errors.js';
import { MAX_NESTING, MAX_RECORD_BYTES } from '../base/limits.js';
import { valueType, wrapsTag } from './typed-values.js';
import { Double, TAG, Typed, type Value } from './values.js';

/** Up to here a loop copies a string faster than a call into the runtime does. */
const LOOP_STRING_LENGTH = 24;
const NO_ROOM = Buffer.alloc(0);

export function tooBig(): ShardlabError {
  return new ShardlabError(
    'TOO_BIG',
    'The record is larger than 8 MiB. Split it into several records.',
  );
}

export function tooDeep(): ShardlabError {
  return badInput(`Lists and maps nest more than ${MAX_NESTING} levels deep. Flatten the value.`);
}

/** A buffer that grows as it is written. */
export class Packer {
  bytes: Buffer;
  /** Where the next byte goes. */
  at = 0;
  /** A value that reaches past here makes its record too big. */
  limit = MAX_RECORD_BYTES;

  constructor(capacity = 256) {
    this.bytes = capacity > 0 ? Buffer.allocUnsafe(capacity) : NO_ROOM;
  }

  /** What has been written, as a view. */
  view(): Buffer {
    return this.bytes.subarray(0, this.at);
  }

  /** Makes room for `length` bytes at `at`. It may replace `bytes`. */
  reserve(length: number): void {
    if (this.at + length <= this.bytes.length) return;
    const larger = Buffer.allocUnsafe(Math.max(this.at + length, this.bytes.length * 2));
    if (this.at > 0) this.bytes.copy(larger, 0, 0, this.at);
    this.bytes = larger;
  }

  byte(value: number): void {
    this.reserve(1);
    this.bytes[this.at++] = value;
  }

  uint32(value: number): void {
    this.reserve(4);
    this.at = this.bytes.writeUInt32LE(value, this.at);
  }

  /** Writes `pieces` end to end, and gives them as one view. */
  join(pieces: readonly Uint8Array[]): Buffer {
    const from = this.at;
    for (const piece of pieces) this.raw(piece);
    return this.bytes.subarray(from, this.at);
  }

  raw(source: Uint8Array): void {
    this.reserve(source.length);
    this.bytes.set(source, this.at);
    this.at += source.length;
  }

  value(value: Value | null | undefined, depth = 0): void {
    if (typeof value === 'string') this.text(value);
    else if (typeof value === 'number') this.number(value);
    else if (typeof value === 'bigint') this.integer(value);
    else if (typeof value === 'boolean') this.byte(value ? TAG.TRUE : TAG.FALSE);
    else if (value === null || value === undefined) this.byte(TAG.NULL);
    else if (value instanceof Double) this.double(value.value);
    else if (value instanceof Uint8Array) this.blob(value);
    else if (value instanceof Typed) this.typed(value, depth);
    else this.collection(value, depth + 1);
    if (this.at > this.limit) throw tooBig();
  }

  private number(value: number): void {
    if ((value | 0) !== value || Object.is(value, -0)) {
      if (Number.isSafeInteger(value) && value !== 0) this.integer(BigInt(value));
      else this.double(value);
    } else if (value >= 0 && value < 256) {
      this.byte(TAG.UINT8);
      this.byte(value);
    } else {
      this.byte(TAG.INT32);
      this.uint32(value >>> 0);
    }
  }

  private integer(value: bigint): void {
    if (BigInt.asIntN(32, value) === value) {
      this.number(Number(value));
      return;
    }
    if (BigInt.asIntN(64, value) !== value) {
      throw badInput(`${value} does not fit a 64-bit integer. Store it as a string.`);
    }
    this.reserve(9);
    this.bytes[this.at] = TAG.INT64;
    this.at = this.bytes.writeBigInt64LE(value, this.at + 1);
  }

  private double(value: number): void {
    this.reserve(9);
    this.bytes[this.at] = TAG.DOUBLE;
    this.at = this.bytes.writeDoubleLE(value, this.at + 1);
  }

  private text(value: string): void {
    const { length } = value;
    if (length > MAX_RECORD_BYTES) throw tooBig();
    this.reserve(5 + 3 * length);
    const { bytes, at } = this;
    const size = this.utf8(value, at + 2);
    if (size !== length && !value.isWellFormed()) {
      throw badInput('A string holds half of a surrogate pair. Store it as bytes.');
    }
    if (size < 256) {
      bytes[at] = size === length ? TAG.SHORT_ASCII : TAG.SHORT_TEXT;
      bytes[at + 1] = size;
      this.at = at + 2 + size;
    } else {
      bytes.copyWithin(at + 5, at + 2, at + 2 + size);
      bytes[at] = TAG.TEXT;
      this.at = bytes.writeUInt32LE(size, at + 1) + size;
    }
  }

  /** Writes into room already reserved, and returns the size. */
  private utf8(value: string, start: number): number {
    if (value.length <= LOOP_STRING_LENGTH) {
      let seen = 0;
      for (let i = 0; i < value.length; i++) {
        const unit = value.charCodeAt(i);
        seen |= unit;
        this.bytes[start + i] = unit;
      }
      if (seen < 128) return value.length;
    }
    return this.bytes.write(value, start);
  }

  private blob(value: Uint8Array): void {
    if (value.length > MAX_RECORD_BYTES) throw tooBig();
    this.byte(TAG.BYTES);
    this.uint32(value.length);
    this.raw(value);
  }

  private typed({ type, value }: Typed, depth: number): void {
    const { code, wraps } = valueType(type);
    this.byte(TAG.TYPED);
    this.byte(code);
    const { at } = this;
    this.value(value instanceof Typed ? null : value, depth);
    if (!wrapsTag(code, this.bytes[at]))
      throw badInput(`The type "${type}" is for ${wraps} values, and was given another.`);
  }

  private collection(value: object, depth: number): void {
    if (depth > MAX_NESTING) throw tooDeep();
    if (Array.isArray(value)) {
      this.byte(TAG.LIST);
      this.uint32(value.length);
      for (const item of value) this.value(item, depth);
      return;
    }
    const entries = value instanceof Map ? [...value] : plainEntries(value);
    this.byte(entries.every(([key]) => typeof key === 'string') ? TAG.OBJECT : TAG.MAP);
    this.uint32(entries.length);
    for (const [key, item] of entries) {
      this.value(key, depth);
      this.value(item, depth);
    }
  }
}

function plainEntries(value: object): [string, Value][] {
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind !== 'Object') {
    throw badInput(
      `A bin cannot hold a ${kind}. Use a boolean, number, bigint, string, bytes, list or map.`,
    );
  }
  return Object.entries(value).filter(([, item]) => item !== undefined);
}
