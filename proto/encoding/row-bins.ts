// Single bins of a stored record, found without decoding the others. This is all that filters and
// bin lists know of the encoding in record-format.ts. It runs for every record that they examine.
import {
  binNameBytes,
  binsOffset,
  NAMES_SIZE_BYTES,
  namesOffset,
  RECORD_HEADER_BYTES,
} from './record-format.js';
import { keyLength, rowEnd, valueOffset, writeRowHeader } from './rows.js';
import { skipValue, Unpacker } from './unpacker.js';
import { Double, TAG, type Value } from './values.js';

/** Up to here a loop copies faster than a call into the runtime does. */
const LOOP_COPY_BYTES = 96;

/** Undefined for a record that was stored without its key. */
export function keyOfRow(rows: Buffer, at: number): Value | undefined {
  return valueAt(rows, valueOffset(rows, at) + RECORD_HEADER_BYTES) ?? undefined;
}

/** A function that gives the bin of the row at `at`, with a double as a `Double` and no `Typed`. */
export function binReader(name: string): (rows: Buffer, at: number) => Value | undefined {
  const wanted = binNameBytes(name);
  return (rows, at) => findBin(rows, namesOffset(rows, valueOffset(rows, at)), wanted, true);
}

/** As `binReader`, for a row's value alone. It keeps each `Typed`. */
export function valueBinReader(name: string): (value: Buffer) => Value | undefined {
  const wanted = binNameBytes(name);
  return (value) => findBin(value, namesOffset(value, 0), wanted);
}

function findBin(
  rows: Buffer,
  namesAt: number,
  wanted: Buffer,
  dropsTypes = false,
): Value | undefined {
  const binsAt = binsOffset(rows, namesAt);
  for (let nameAt = namesAt, before = 0; nameAt < binsAt; nameAt += 1 + rows[nameAt], before++) {
    if (!isName(rows, nameAt, wanted)) continue;
    let binAt = binsAt;
    for (; before > 0; before--) binAt = skipValue(rows, binAt, rows.length);
    return valueAt(rows, binAt, dropsTypes);
  }
  return undefined;
}

/** A function that copies rows with only these bins, in their stored order. */
export function binChooser(names: readonly string[]): (rows: Buffer) => Buffer {
  const byLength: Buffer[][] = [];
  for (const name of names.map(binNameBytes)) {
    byLength[name.length] ??= [];
    byLength[name.length].push(name);
  }
  return (rows) => {
    const out = Buffer.allocUnsafe(rows.length);
    let outAt = 0;
    const append = (from: number, to: number): void => {
      if (to - from > LOOP_COPY_BYTES) outAt += rows.copy(out, outAt, from, to);
      else for (let i = from; i < to; i++) out[outAt++] = rows[i];
    };
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
      const rowAt = outAt;
      const namesAt = namesOffset(rows, valueOffset(rows, at));
      const binsAt = binsOffset(rows, namesAt);
      append(at, namesAt);
      const outNamesAt = outAt;
      const kept: number[] = [];
      for (let nameAt = namesAt, binAt = binsAt; nameAt < binsAt; nameAt += 1 + rows[nameAt]) {
        const binEnd = skipValue(rows, binAt, rows.length);
        if (byLength[rows[nameAt]]?.some((name) => isName(rows, nameAt, name))) {
          append(nameAt, nameAt + 1 + rows[nameAt]);
          kept.push(binAt, binEnd);
        }
        binAt = binEnd;
      }
      out.writeUInt16LE(outAt - outNamesAt, outNamesAt - NAMES_SIZE_BYTES);
      for (let i = 0; i < kept.length; i += 2) append(kept[i], kept[i + 1]);
      writeRowHeader(out, rowAt, keyLength(rows, at), outAt - valueOffset(out, rowAt));
    }
    return out.subarray(0, outAt);
  };
}

export function isName(rows: Buffer, nameAt: number, name: Buffer): boolean {
  if (rows[nameAt] !== name.length) return false;
  for (let i = 0; i < name.length; i++) if (rows[nameAt + 1 + i] !== name[i]) return false;
  return true;
}

/** The commonest values are read without an Unpacker, which costs more to make than they to read. */
export function valueAt(rows: Buffer, at: number, dropsTypes = false): Value {
  if (rows[at] === TAG.UINT8) return rows[at + 1];
  if (rows[at] === TAG.INT32) return rows.readInt32LE(at + 1);
  if (rows[at] === TAG.DOUBLE) return new Double(rows.readDoubleLE(at + 1));
  if (rows[at] === TAG.SHORT_ASCII) return rows.toString('latin1', at + 2, at + 2 + rows[at + 1]);
  return new Unpacker(
    rows.subarray(at, skipValue(rows, at, rows.length)),
    0,
    true,
    dropsTypes,
  ).value() as Value;
}
