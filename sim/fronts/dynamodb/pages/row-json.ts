// Turns a stored record straight into an item's JSON. It is the inner loop of a plain scan, so it
// works on bytes, and leaves all but short ASCII strings and small integers to the general way.

import { Packer } from '../../../../proto/encoding/packer.js';
import {
  binsOffset,
  namesOffset,
  RECORD_HEADER_BYTES,
} from '../../../../proto/encoding/record-format.js';
import { isName, valueAt } from '../../../../proto/encoding/row-bins.js';
import { skipValue } from '../../../../proto/encoding/unpacker.js';
import { TAG } from '../../../../proto/encoding/values.js';
import { attributeOf, MORE_BIN } from '../items/stored.js';
import { type Item, valueBytes } from '../items/values.js';
import type { KeyAttribute } from '../tables/definition.js';

const MORE = Buffer.from(MORE_BIN);
const [QUOTE, BACKSLASH, COMMA, SPACE, CLOSE, MINUS, ZERO] = Buffer.from('"\\, }-0');
/** What stands between a name and its value's text: these four bytes, and then the next three. */
const [STRING, NUMBER, THEN] = [':{"S', ':{"N', '":" '].map((text) =>
  Buffer.from(text).readInt32LE(),
);
const HEAD = Buffer.from('{"Items":');

/** A reply that begins with an array of items. */
export class ItemsJson {
  private readonly out = new Packer(16 * 1024);
  private readonly keyName: Buffer;
  private readonly opening: Buffer;
  /** Views of `out` and of the rows, through which text goes four bytes at a time. */
  private readonly target = new Words();
  private readonly source = new Words();

  constructor(private readonly partitionKey: KeyAttribute) {
    this.keyName = Buffer.from(partitionKey.name);
    this.opening = Buffer.from(`,{${JSON.stringify(partitionKey.name)}`);
    this.out.raw(HEAD);
  }

  /** Ends it with these further members. */
  finish(members: object): Buffer {
    const { out } = this;
    if (out.at === HEAD.length) out.byte(COMMA);
    out.bytes.write('[', HEAD.length);
    out.raw(Buffer.from(`],${JSON.stringify(members).slice(1)}`));
    return out.view();
  }

  add(item: Item): void {
    this.out.raw(Buffer.from(`,${JSON.stringify(item)}`));
  }

  /** Adds the record whose value lies from `start` to `end`, and gives its size. With 0 it has added nothing. */
  addRecord(rows: Buffer, start: number, end: number): number {
    const { out, keyName, opening } = this;
    const before = out.at;
    const keyAt = start + RECORD_HEADER_BYTES;
    const isText = rows[keyAt] >= TAG.SHORT_ASCII && rows[keyAt] <= TAG.TEXT;
    const isInteger = rows[keyAt] >= TAG.UINT8 && rows[keyAt] <= TAG.INT64;
    if (!(this.partitionKey.type === 'N' ? isInteger : this.partitionKey.type === 'S' && isText))
      return 0;
    // Enough for the quick ways, in which no byte becomes more than sixteen.
    const room = 16 * (end - start) + opening.length;
    out.reserve(room);
    const { bytes } = out;
    for (let i = 0; i < opening.length; i++) bytes[before + i] = opening[i];
    out.at += opening.length;
    let size = keyName.length + this.value(rows, keyAt, room);
    let nameAt = namesOffset(rows, start, end);
    const namesEnd = binsOffset(rows, nameAt);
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
    const tag = rows[at];
    const target = this.target.of(out.bytes);
    target.setInt32(before, tag === TAG.SHORT_ASCII ? STRING : NUMBER, true);
    target.setInt32(before + 4, THEN, true);
    out.at += 7;
    let size = -1;
    if (tag === TAG.UINT8) size = this.integer(rows[at + 1]);
    else if (tag === TAG.INT32) size = this.integer(this.source.of(rows).getInt32(at + 1, true));
    else if (tag === TAG.SHORT_ASCII && this.copyPlain(rows, at + 1)) size = rows[at + 1];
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

  /** Writes its digits, and gives what `numberBytes` would for them. */
  private integer(value: number): number {
    const { out } = this;
    const { bytes } = out;
    if (value < 0) bytes[out.at++] = MINUS;
    let rest = Math.abs(value);
    let digits = 1;
    for (let power = 10; power <= rest; power *= 10) digits++;
    let zeros = 0;
    for (let i = 0; i < digits; i++) {
      const next = (rest / 10) >>> 0;
      const digit = rest - 10 * next;
      bytes[out.at + digits - 1 - i] = ZERO + digit;
      if (digit === 0 && zeros === i) zeros++;
      rest = next;
    }
    out.at += digits;
    return value === 0 ? 1 : ((digits + 1) >> 1) - (zeros >> 1) + (value < 0 ? 2 : 1);
  }

  /** Copies the text that follows its size at `at`, unless JSON would escape some of it. */
  private copyPlain(rows: Buffer, at: number): boolean {
    const { bytes } = this.out;
    const source = this.source.of(rows);
    const target = this.target.of(bytes);
    const end = at + 1 + rows[at];
    let from = at + 1;
    let to = this.out.at;
    for (; from + 4 <= end; from += 4, to += 4) {
      const word = source.getInt32(from, true);
      // Taking 0x20 from a control character sets its top bit, as does taking 1 from a match.
      const borrows =
        (word - 0x20202020) |
        ((word ^ 0x22222222) - 0x01010101) |
        ((word ^ 0x5c5c5c5c) - 0x01010101);
      if ((word | borrows) & 0x80808080) return false;
      target.setInt32(to, word, true);
    }
    for (; from < end; from++) {
      const byte = rows[from];
      if (byte < SPACE || byte === QUOTE || byte === BACKSLASH || byte >= 0x80) return false;
      bytes[to++] = byte;
    }
    this.out.at = to;
    return true;
  }
}

/** Keeps a view for as long as it is asked for the same buffer. */
class Words {
  private bytes: Buffer | undefined;
  private view: DataView = new DataView(new ArrayBuffer(0));

  of(bytes: Buffer): DataView {
    if (bytes !== this.bytes) {
      this.bytes = bytes;
      this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    }
    return this.view;
  }
}
