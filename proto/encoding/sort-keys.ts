// Sort keys as bytes that compare as their values do. Several in a row, with digests between
// them, compare as a tuple. docs/internals/encodings.md has the layout.
import Big from 'big.js';
import { badInput } from '../base/errors.js';
import { MAX_SORT_KEY_BYTES } from '../base/limits.js';
import { NO_BYTES } from '../base/wire.js';
import { decimalText, exactNumber, isDecimal } from './decimals.js';
import { beginsWith, DIGEST_BYTES } from './keys.js';
import { malformed } from './unpacker.js';
import { Double, Typed } from './values.js';

/**
 * Numbers are ordered by value, so 2 and 2.0 are one sort key, and a `Typed` is a decimal. Strings
 * go by their UTF-8 bytes.
 */
export type SortKey = number | bigint | Double | Typed | string | Uint8Array;

export const SORT_KEY_TYPES = ['number', 'string', 'bytes'] as const;
export type SortKeyType = (typeof SORT_KEY_TYPES)[number];

const TYPE_BYTE = { number: 0x10, string: 0x20, bytes: 0x30 } as const;
const NUMBER_BYTES = 11;
const REMAINDER_BIAS = 0x8000;
/** What follows a zero byte: it is part of the content, or it ends it. */
const ESCAPED = 0xff;
const END = 1;
/**
 * A decimal is the greatest other number below it, then this, and then its digits. It sorts above
 * whatever else may follow a number: a digest, and then perhaps another sort key.
 */
const DECIMAL_MARK = Buffer.alloc(DIGEST_BYTES + 1, 0xff);
const DIGITS_AT = NUMBER_BYTES + DECIMAL_MARK.length;
const EXPONENT_BIAS = 500;
const EXPONENT_DIGITS = 3;

/** Undefined for what cannot be a sort key. */
export function sortKeyType(value: unknown): SortKeyType | undefined {
  if (typeof value === 'string') return 'string';
  if (value instanceof Uint8Array) return 'bytes';
  if (isDecimal(value)) return 'number';
  const number = value instanceof Double ? value.value : value;
  if (typeof number === 'bigint')
    return BigInt.asIntN(64, number) === number ? 'number' : undefined;
  return typeof number === 'number' && !Number.isNaN(number) ? 'number' : undefined;
}

/** No bytes for no sort key. */
export function encodeSortKey(value: SortKey | undefined): Buffer {
  if (value === undefined) return NO_BYTES;
  if (sortKeyType(value) === undefined)
    throw badInput(
      'A sort key is a string, bytes, a 64-bit integer, a decimal or a double other than NaN.',
    );
  if (typeof value === 'string') {
    if (!value.isWellFormed()) throw badInput('A sort key holds half of a surrogate pair.');
    return encodeContent(TYPE_BYTE.string, Buffer.from(value));
  }
  if (value instanceof Uint8Array) return encodeContent(TYPE_BYTE.bytes, value);
  if (value instanceof Typed) return encodeDecimal(value.value as string);
  return encodeNumber(value instanceof Double ? value.value : value);
}

/** Above every tuple that begins with this sort key, and below every greater sort key. */
export function sortKeyLimit(encoded: Buffer): Buffer {
  return Buffer.concat([encoded, DECIMAL_MARK.subarray(1), Buffer.of(0xfe)]);
}

/** What the encodings of all strings, or bytes, that begin with `start` begin with. */
export function encodeSortKeyStart(start: string | Uint8Array): Buffer {
  return encodeSortKey(start).subarray(0, -2);
}

/** The sort key that begins at `at`. A whole number within 64 bits comes back as an integer. */
export function decodeSortKey(bytes: Buffer, at: number): Exclude<SortKey, Double> {
  if (bytes[at] === TYPE_BYTE.number)
    return hasDigits(bytes, at) ? decodeDecimal(bytes, at) : decodeNumber(bytes, at);
  const end = sortKeyEnd(bytes, at) - 2;
  const content = Buffer.allocUnsafe(end - at - 1);
  let length = 0;
  for (let i = at + 1; i < end; i += bytes[i] === 0 ? 2 : 1) content[length++] = bytes[i];
  if (bytes[at] === TYPE_BYTE.string) return content.toString('utf8', 0, length);
  return content.subarray(0, length);
}

/** Where the sort key that begins at `at` ends. */
export function sortKeyEnd(bytes: Buffer, at: number): number {
  if (bytes[at] === TYPE_BYTE.number) {
    if (!hasDigits(bytes, at)) return at + NUMBER_BYTES;
    const last = bytes.indexOf(bytes[at + 1] < 0x80 ? 0xff : 0, at + DIGITS_AT);
    if (last < 0) throw malformed();
    return last + 1;
  }
  for (let i = at + 1; i + 1 < bytes.length; i++)
    if (bytes[i] === 0 && bytes[++i] === END) return i + 1;
  throw malformed();
}

/** The value of bytes from a client, which must be just what `encodeSortKey` gives for it. */
export function checkedSortKey(encoded: Buffer): SortKey {
  if (sortKeyEnd(encoded, 0) !== encoded.length) throw malformed();
  const value = decodeSortKey(encoded, 0);
  if (!encodeSortKey(value).equals(encoded)) throw malformed();
  return value;
}

/** The nearest double, and then how far an integer lies from it, which is at most 512. */
function encodeNumber(value: number | bigint): Buffer {
  const near = Number(value) || 0; // -0 is 0.
  const bytes = Buffer.allocUnsafe(NUMBER_BYTES);
  bytes[0] = TYPE_BYTE.number;
  bytes.writeDoubleBE(near, 1);
  flip(bytes, 1, near < 0);
  const remainder = typeof value === 'bigint' ? Number(value - BigInt(near)) : 0;
  bytes.writeUInt16BE(REMAINDER_BIAS + remainder, 9);
  return bytes;
}

function encodeDecimal(text: string): Buffer {
  const plainer = exactNumber(text);
  if (!(plainer instanceof Typed)) return encodeNumber(plainer);
  const exact = new Big(text);
  const floor = BigInt(exact.round(0, exact.s < 0 ? Big.roundUp : Big.roundDown).toFixed());
  // Among large integers, neighbours are nearer to each other than doubles are.
  const isAmongIntegers =
    !Number.isSafeInteger(Number(floor)) && BigInt.asIntN(64, floor) === floor;
  const below = encodeNumber(isAmongIntegers ? floor : Number(text));
  if (!isAmongIntegers && exact.lt(decimalText(Number(text))))
    below.writeUInt16BE(REMAINDER_BIAS - 1, 9);
  const digits = Buffer.from(`${exact.e + EXPONENT_BIAS}${exact.c.join('')}\0`);
  return Buffer.concat([below, DECIMAL_MARK, inverted(digits, exact.s < 0)]);
}

function hasDigits(bytes: Buffer, at: number): boolean {
  return bytes[at + NUMBER_BYTES] === 0xff && beginsWith(bytes, DECIMAL_MARK, at + NUMBER_BYTES);
}

function decodeDecimal(bytes: Buffer, at: number): Typed {
  const isNegative = bytes[at + 1] < 0x80;
  const stored = bytes.subarray(at + DIGITS_AT, sortKeyEnd(bytes, at) - 1);
  const text = inverted(stored, isNegative).toString('latin1');
  if (!/^\d{4,}$/.test(text)) throw malformed();
  const exponent = Number(text.slice(0, EXPONENT_DIGITS)) - EXPONENT_BIAS + 1;
  const exact = new Big(`${isNegative ? '-' : ''}0.${text.slice(EXPONENT_DIGITS)}e${exponent}`);
  return new Typed('decimal', exact.toFixed());
}

function inverted(bytes: Buffer, isNegative: boolean): Buffer {
  return isNegative ? Buffer.from(bytes.map((byte) => ~byte)) : bytes;
}

const double = Buffer.alloc(8);

function decodeNumber(bytes: Buffer, at: number): number | bigint {
  for (let i = 0; i < 8; i++) double[i] = bytes[at + 1 + i];
  flip(double, 0, double[0] < 0x80);
  const near = double.readDoubleBE(0);
  if (Number.isSafeInteger(near) || !Number.isInteger(near)) return near;
  const integer = BigInt(near) + BigInt(bytes.readUInt16BE(at + 9) - REMAINDER_BIAS);
  return BigInt.asIntN(64, integer) === integer ? integer : near;
}

/** Between a double's own bits and bits that compare as it does. */
function flip(bytes: Buffer, at: number, isNegative: boolean): void {
  if (isNegative) for (let i = at; i < at + 8; i++) bytes[i] ^= 0xff;
  else bytes[at] ^= 0x80;
}

function encodeContent(typeByte: number, content: Uint8Array): Buffer {
  if (content.length > MAX_SORT_KEY_BYTES)
    throw badInput(`A sort key is longer than ${MAX_SORT_KEY_BYTES} bytes. Use a shorter one.`);
  let size = content.length;
  for (let i = 0; i < content.length; i++) if (content[i] === 0) size++;
  const bytes = Buffer.allocUnsafe(size + 3);
  let at = 0;
  bytes[at++] = typeByte;
  for (let i = 0; i < content.length; i++) {
    bytes[at++] = content[i];
    if (content[i] === 0) bytes[at++] = ESCAPED;
  }
  bytes[at++] = 0;
  bytes[at] = END;
  return bytes;
}
