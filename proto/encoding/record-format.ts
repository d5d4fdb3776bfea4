// A record's row. Its value is a fixed header, the key, the bins' names, then the bins' values.
// The names stand together so that a reader can tell with one comparison that it knows them.
import { badInput } from '../base/errors.js';
import { MAX_BIN_NAME_BYTES, MAX_RECORD_BYTES, MAX_ROW_KEY_BYTES } from '../base/limits.js';
import { DIGEST_BYTES, Digest, digestOffset, type Key, ROW_KIND } from './keys.js';
import { type Packer, tooBig } from './packer.js';
import { keyLength, ROW_HEADER_BYTES, rowEnd, valueOffset, writeRowHeader } from './rows.js';
import { isTextTag, malformed, skipValue } from './unpacker.js';
import { type BinsInput, TAG } from './values.js';

/** Format 2 adds records without a key, and typed values. Both formats read alike. */
export const RECORD_FORMAT = 2;
const GENERATION_AT = 1;
const LAST_UPDATE_AT = 5;
const EXPIRY_AT = 11;
export const RECORD_HEADER_BYTES = 17;
/** The names are preceded by their size in 2 bytes, and each by its own in 1. */
export const NAMES_SIZE_BYTES = 2;
const MAX_NAMES_BYTES = 0xffff;

export function generationOf(bytes: Buffer, valueAt: number): number {
  return uint24(bytes, valueAt + GENERATION_AT) + bytes[valueAt + GENERATION_AT + 3] * 2 ** 24;
}

export function lastUpdateOf(bytes: Buffer, valueAt: number): number {
  return uint48(bytes, valueAt + LAST_UPDATE_AT);
}

/** Milliseconds since 1970, or 0 for never. */
export function expiryOf(bytes: Buffer, valueAt: number): number {
  return uint48(bytes, valueAt + EXPIRY_AT);
}

/** Where the first bin's name lies. */
export function namesOffset(bytes: Buffer, valueAt: number, end = bytes.length): number {
  return skipValue(bytes, valueAt + RECORD_HEADER_BYTES, end) + NAMES_SIZE_BYTES;
}

/** Where the names end, and the first bin's value lies. */
export function binsOffset(bytes: Buffer, namesAt: number): number {
  return namesAt + (bytes[namesAt - 2] | (bytes[namesAt - 1] << 8));
}

export function hasExpired(expiryMs: number, timeMs: number): boolean {
  return expiryMs !== 0 && expiryMs <= timeMs;
}

/** Fills in what only the primary knows. */
export function stampRecord(
  bytes: Buffer,
  valueAt: number,
  generation: number,
  lastUpdateMs: number,
  expiryMs: number,
): void {
  bytes[valueAt] = RECORD_FORMAT;
  bytes.writeUInt32LE(generation, valueAt + GENERATION_AT);
  bytes.writeUIntLE(lastUpdateMs, valueAt + LAST_UPDATE_AT, 6);
  bytes.writeUIntLE(expiryMs, valueAt + EXPIRY_AT, 6);
}

export function hasKey(value: Buffer): boolean {
  return value[RECORD_HEADER_BYTES] !== TAG.NULL;
}

/** A copy of the record `value`, with the key of the record `other`. */
export function withKeyOf(other: Buffer, value: Buffer): Buffer {
  const keyEnd = (bytes: Buffer): number => skipValue(bytes, RECORD_HEADER_BYTES, bytes.length);
  return Buffer.concat([
    value.subarray(0, RECORD_HEADER_BYTES),
    other.subarray(RECORD_HEADER_BYTES, keyEnd(other)),
    value.subarray(keyEnd(value)),
  ]);
}

const NO_KEY = Buffer.concat([Buffer.alloc(RECORD_HEADER_BYTES), Buffer.of(TAG.NULL)]);

export function withoutKey(value: Buffer): Buffer {
  return withKeyOf(NO_KEY, value);
}

const NO_NAMES = { names: [] as string[], packed: packNames([]) };
/** The bin names of the last record written that had any, which the next one usually shares. */
let last = NO_NAMES;

/** Packs records. */
export class RecordWriter {
  constructor(private readonly packer: Packer) {}

  /** Appends the unstamped row of a record, whose row key is `prefix` and `suffix`. */
  write(prefix: Buffer, suffix: Buffer, key: Key, bins: BinsInput): void {
    const { packer } = this;
    const { names, packed } = namesOf(bins);
    const rowAt = packer.at;
    packer.reserve(ROW_HEADER_BYTES);
    packer.at += ROW_HEADER_BYTES;
    packer.raw(prefix);
    packer.raw(suffix);
    const valueAt = packer.at;
    packer.limit = valueAt + MAX_RECORD_BYTES;
    packer.raw(BLANK_HEADER);
    if (key instanceof Digest) packer.value(null);
    else packer.value(key === 0 ? 0 : key); // -0 would be packed as a double.
    packer.raw(packed);
    for (const name of names) packer.value(bins[name]);
    writeRowHeader(packer.bytes, rowAt, prefix.length + suffix.length, packer.at - valueAt);
  }
}

function namesOf(bins: BinsInput): typeof last {
  if (Object.prototype.toString.call(bins) !== '[object Object]') {
    throw badInput('Give the bins as an object, as in {"name": "Ada"}.');
  }
  const keys = Object.keys(bins);
  if (keys.length === 0) return NO_NAMES;
  const isSame = (name: string, i: number): boolean => name === last.names[i] && bins[name] != null;
  if (keys.length !== last.names.length || !keys.every(isSame)) {
    const names = keys.filter((name) => bins[name] != null);
    last = { names, packed: packNames(names) };
  }
  return last;
}

const BLANK_HEADER = Buffer.alloc(RECORD_HEADER_BYTES).fill(RECORD_FORMAT, 0, 1);

export function binNameBytes(name: string): Buffer {
  const bytes = Buffer.from(name);
  if (bytes.length === 0 || bytes.length > MAX_BIN_NAME_BYTES || !name.isWellFormed()) {
    throw badInput(
      `${JSON.stringify(name.slice(0, 80))} cannot name a bin. Use 1 to ${MAX_BIN_NAME_BYTES} bytes of text.`,
    );
  }
  return bytes;
}

function packNames(names: string[]): Buffer {
  const parts = names.flatMap((name) => {
    const bytes = binNameBytes(name);
    return [Buffer.of(bytes.length), bytes];
  });
  const packed = Buffer.concat([Buffer.alloc(2), ...parts]);
  packed.writeUInt16LE(checkNamesBytes(packed.length - 2));
  return packed;
}

export function checkNamesBytes(size: number): number {
  if (size <= MAX_NAMES_BYTES) return size;
  throw badInput("A record's bin names come to more than 64 KiB. Put the bins in a map.");
}

/** Checks that `bytes[from, to)` is a record's row key, and returns where its digest is. */
export function checkRecordKey(bytes: Buffer, from: number, to: number): number {
  const digestAt = digestOffset(bytes, from);
  const fits = digestAt + DIGEST_BYTES <= to && to - from <= MAX_ROW_KEY_BYTES;
  if (bytes[from] !== ROW_KIND.RECORD || !fits) throw malformed();
  return digestAt;
}

/** Checks a record's row from a client, so that nothing stored can break a reader. */
export function checkRecordRow(rows: Buffer, at: number): void {
  const end = rowEnd(rows, at);
  const valueAt = valueOffset(rows, at);
  if (at + ROW_HEADER_BYTES > rows.length || end > rows.length) throw malformed();
  if (end - valueAt > MAX_RECORD_BYTES) throw tooBig();
  checkRecordKey(rows, valueAt - keyLength(rows, at), valueAt);
  const keyAt = valueAt + RECORD_HEADER_BYTES;
  const isKnown = rows[valueAt] >= 1 && rows[valueAt] <= RECORD_FORMAT;
  if (!isKnown || !(isKeyTag(rows[keyAt]) || rows[keyAt] === TAG.NULL)) throw malformed();
  let nameAt = namesOffset(rows, valueAt, end);
  const namesEnd = binsOffset(rows, nameAt);
  let binAt = namesEnd;
  for (; nameAt < namesEnd; nameAt += 1 + rows[nameAt]) {
    if (rows[nameAt] === 0 || rows[binAt] === TAG.NULL) throw malformed();
    binAt = skipValue(rows, binAt, end);
  }
  if (nameAt !== namesEnd || binAt !== end) throw malformed();
}

function isKeyTag(tag: number): boolean {
  return (tag >= TAG.UINT8 && tag <= TAG.INT64) || isTextTag(tag) || tag === TAG.BYTES;
}

function uint24(bytes: Buffer, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
}

function uint48(bytes: Buffer, at: number): number {
  return uint24(bytes, at) + uint24(bytes, at + 3) * 2 ** 24;
}
