// A row is its key's length (2 bytes), its value's length (3 bytes), the key and the value.
// Rows lie end to end in the store's pages, in copies and in scan frames alike, so they travel
// without being decoded. These functions are on every hot path, and take offsets, not views.
import type { Packer } from './packer.js';

export const ROW_HEADER_BYTES = 5;

export function keyLength(rows: Buffer, at: number): number {
  return rows[at] | (rows[at + 1] << 8);
}

export function valueOffset(rows: Buffer, at: number): number {
  return at + ROW_HEADER_BYTES + keyLength(rows, at);
}

/** Where the row at `at` ends, and the next begins. */
export function rowEnd(rows: Buffer, at: number): number {
  return valueOffset(rows, at) + (rows[at + 2] | (rows[at + 3] << 8) | (rows[at + 4] << 16));
}

export function rowKey(rows: Buffer, at: number): Buffer {
  return rows.subarray(at + ROW_HEADER_BYTES, valueOffset(rows, at));
}

export function rowValue(rows: Buffer, at: number): Buffer {
  return rows.subarray(valueOffset(rows, at), rowEnd(rows, at));
}

/** Where the last of one or more rows begins. */
export function lastRow(rows: Buffer, end = rows.length): number {
  let at = 0;
  for (let next = rowEnd(rows, 0); next < end; next = rowEnd(rows, next)) at = next;
  return at;
}

export function writeRowHeader(
  rows: Buffer,
  at: number,
  keyBytes: number,
  valueBytes: number,
): void {
  rows[at] = keyBytes;
  rows[at + 1] = keyBytes >> 8;
  rows[at + 2] = valueBytes;
  rows[at + 3] = valueBytes >> 8;
  rows[at + 4] = valueBytes >> 16;
}

export function packRow(packer: Packer, key: Buffer, value: Buffer): void {
  packer.reserve(ROW_HEADER_BYTES + key.length + value.length);
  writeRowHeader(packer.bytes, packer.at, key.length, value.length);
  packer.at += ROW_HEADER_BYTES;
  packer.raw(key);
  packer.raw(value);
}

/** Below, at or above 0 as the key of the row at `at` is before, equal to or after `key[from, to)`. */
export function compareRowKey(
  rows: Buffer,
  at: number,
  key: Buffer,
  from: number,
  to: number,
): number {
  const length = keyLength(rows, at);
  const shared = Math.min(length, to - from);
  const start = at + ROW_HEADER_BYTES;
  for (let i = 0; i < shared; i++) {
    const difference = rows[start + i] - key[from + i];
    if (difference !== 0) return difference;
  }
  return length - (to - from);
}
