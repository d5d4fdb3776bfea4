// Turns a stored record straight into an item's JSON. It is the inner loop of a plain scan, so it
// works on bytes, and leaves all but short ASCII strings and small integers to the general way.

import { Packer } from '../../../../proto/encoding/packer.js';
import { RECORD_HEADER_BYTES } from '../../../../proto/encoding/record-format.js';
import { isName, valueAt } from '../../../../proto/encoding/row-bins.js';
import { skipValue } from '../../../../proto/encoding/unpacker.js';
import { TAG } from '../../../../proto/encoding/values.js';
import { numberBytes } from '../items/numbers.js';
import { attributeOf, MORE_BIN } from '../items/stored.js';
import { type Item, valueBytes } from '../items/values.js';
import type { KeyAttribute } from '../tables/definition.js';

const MORE = Buffer.from(MORE_BIN);
const [QUOTE, BACKSLASH, COMMA, SPACE, CLOSE] = Buffer.from('"\\, }');
const STRING = Buffer.from(':{"S":"');
const NUMBER = Buffer.from(':{"N":"');

/** The elements of a JSON array of items. */
export class ItemsJson {
  private readonly out = new Packer(16 * 1024);
  private readonly keyName: Buffer;
  private readonly opening: Buffer;

  constructor(private readonly partitionKey: KeyAttribute) {
    this.keyName = Buffer.from(partitionKey.name);
    this.opening = Buffer.from(`,{${JSON.stringify(partitionKey.name)}`);
  }

  get bytes(): Buffer {
    return this.out.view().subarray(1);
  }

  add(item: Item): void {
    this.out.raw(Buffer.from(`,${JSON.stringify(item)}`));
  }

  /** Adds the record whose value lies from `start` to `end`, and gives its size. With 0 it has added nothing. */
  addRecord(rows: Buffer, start: number, end: number): number {
    const { out, keyName } = this;
    const before = out.at;
    const keyAt = start + RECORD_HEADER_BYTES;
    const isText = rows[keyAt] >= TAG.SHORT_ASCII && rows[keyAt] <= TAG.TEXT;
    const isInteger = rows[keyAt] >= TAG.UINT8 && rows[keyAt] <= TAG.INT64;
    if (!(this.partitionKey.type === 'N' ? isInteger : this.partitionKey.type === 'S' && isText))
      return 0;
    // Enough for the quick ways, in which no byte becomes more than sixteen.
    const room = 16 * (end - start) + this.opening.length;
    out.reserve(room);
    this.copy(this.opening);
    let size = keyName.length + this.value(rows, keyAt, room);
    let nameAt = skipValue(rows, keyAt, end) + 2;
    const namesEnd = nameAt + (rows[nameAt - 2] | (rows[nameAt - 1] << 8));
    for (
      let binAt = namesEnd;
      nameAt < namesEnd;
      nameAt += 1 + rows[nameAt], binAt = skipValue(rows, binAt, end)
    ) {
      if (isName(rows, nameAt, keyName)) continue;
      out.bytes[out.at++] = COMMA;
      out.bytes[out.at++] = QUOTE;
      if (isName(rows, nameAt, MORE) || !this.copyPlain(rows, nameAt)) {
        out.at = before;
        return 0;
      }
      out.bytes[out.at++] = QUOTE;
      size += rows[nameAt] + this.value(rows, binAt, room);
    }
    out.bytes[out.at++] = CLOSE;
    return size;
  }

  /** Writes a colon and the value at `at`, and gives the value's size. */
  private value(rows: Buffer, at: number, room: number): number {
    const { out } = this;
    const before = out.at;
    let size = -1;
    if (rows[at] === TAG.SHORT_ASCII) {
      this.copy(STRING);
      if (this.copyPlain(rows, at + 1)) size = rows[at + 1];
    } else if (rows[at] === TAG.UINT8 || rows[at] === TAG.INT32) {
      const digits = String(valueAt(rows, at));
      this.copy(NUMBER);
      for (let i = 0; i < digits.length; i++) out.bytes[out.at++] = digits.charCodeAt(i);
      size = numberBytes(digits);
    }
    if (size >= 0) {
      out.bytes[out.at++] = QUOTE;
      out.bytes[out.at++] = CLOSE;
      return size;
    }
    const value = attributeOf(valueAt(rows, at));
    out.at = before;
    out.raw(Buffer.from(`:${JSON.stringify(value)}`));
    out.reserve(room);
    return valueBytes(value);
  }

  /** Copies the text that follows its size at `at`, unless JSON would escape some of it. */
  private copyPlain(rows: Buffer, at: number): boolean {
    const { bytes } = this.out;
    let to = this.out.at;
    for (let i = at + 1, end = i + rows[at]; i < end; i++) {
      const byte = rows[i];
      if (byte < SPACE || byte === QUOTE || byte === BACKSLASH || byte >= 0x80) return false;
      bytes[to++] = byte;
    }
    this.out.at = to;
    return true;
  }

  private copy(source: Buffer): void {
    const { out } = this;
    for (let i = 0; i < source.length; i++) out.bytes[out.at++] = source[i];
  }
}
