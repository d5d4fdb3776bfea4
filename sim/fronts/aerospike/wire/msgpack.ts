// MessagePack as it is written, with no meaning given to it. No library will do: Aerospike's strings
// need not be text, its maps may have an extension as a key, and 1 must differ from 1.0.
import type { Packer } from '../../../../proto/encoding/packer.js';
import { ByteReader } from './byte-reader.js';
import { badRequest } from './results.js';

/** Of expressions and values together. */
const MAX_DEPTH = 256;

/** An integer is a bigint, and a string of either kind a Buffer. */
export type Packed = null | boolean | bigint | number | Buffer | Packed[] | PackedMap | Extension;

export class PackedMap {
  constructor(readonly entries: readonly (readonly [Packed, Packed])[]) {}
}

export class Extension {
  constructor(
    readonly type: number,
    readonly bytes: Buffer = Buffer.alloc(0),
  ) {}
}

export function unpack(bytes: Buffer): Packed {
  const reader = new ByteReader(bytes);
  const packed = read(reader, 0);
  reader.end();
  return packed;
}

function read(reader: ByteReader, depth: number): Packed {
  if (depth > MAX_DEPTH) throw badRequest(`A value nests more than ${MAX_DEPTH} levels deep.`);
  const first = reader.number(1);
  /** The size that follows, in a family of forms whose sizes take 1, 2 and 4 bytes from `base` on. */
  const size = (base: number): number => reader.number(1 << (first - base));
  if (first < 0x80) return BigInt(first);
  if (first < 0x90) return readMap(reader, first - 0x80, depth);
  if (first < 0xa0) return readList(reader, first - 0x90, depth);
  if (first < 0xc0) return reader.take(first - 0xa0);
  if (first === 0xc0) return null;
  if (first === 0xc1) throw badRequest('A value is not MessagePack.');
  if (first < 0xc4) return first === 0xc3;
  if (first < 0xc7) return reader.take(size(0xc4));
  if (first < 0xca) return readExtension(reader, size(0xc7));
  if (first === 0xca) return reader.take(4).readFloatBE();
  if (first === 0xcb) return reader.take(8).readDoubleBE();
  if (first < 0xcf) return BigInt(size(0xcc));
  if (first === 0xcf || first === 0xd3) return reader.take(8).readBigInt64BE();
  if (first < 0xd3) return BigInt.asIntN(8 << (first - 0xd0), BigInt(size(0xd0)));
  if (first < 0xd9) return readExtension(reader, 1 << (first - 0xd4));
  if (first < 0xdc) return reader.take(size(0xd9));
  if (first < 0xde) return readList(reader, size(0xdb), depth);
  if (first < 0xe0) return readMap(reader, size(0xdd), depth);
  return BigInt(first - 0x100);
}

function readExtension(reader: ByteReader, size: number): Extension {
  return new Extension(reader.number(1), reader.take(size));
}

function readList(reader: ByteReader, count: number, depth: number): Packed[] {
  const list: Packed[] = [];
  while (list.length < count) list.push(read(reader, depth + 1));
  return list;
}

function readMap(reader: ByteReader, count: number, depth: number): PackedMap {
  const entries: [Packed, Packed][] = [];
  while (entries.length < count) entries.push([read(reader, depth + 1), read(reader, depth + 1)]);
  return new PackedMap(entries);
}

/** Writes the shortest forms, as a real node does, since programs may ask for a bin's raw bytes. */
export function pack(out: Packer, value: Packed): void {
  if (value === null) out.byte(0xc0);
  else if (typeof value === 'boolean') out.byte(value ? 0xc3 : 0xc2);
  else if (typeof value === 'bigint') packInteger(out, value);
  else if (typeof value === 'number') {
    out.byte(0xcb);
    out.reserve(8);
    out.at = out.bytes.writeDoubleBE(value, out.at);
  } else if (Array.isArray(value)) {
    packCount(out, value.length, 0x90, 0xdc);
    for (const item of value) pack(out, item);
  } else if (value instanceof PackedMap) {
    packCount(out, value.entries.length, 0x80, 0xde);
    for (const entry of value.entries) for (const item of entry) pack(out, item);
  } else if (value instanceof Extension) {
    out.raw(Buffer.of(0xc7, value.bytes.length, value.type, ...value.bytes));
  } else {
    if (value.length < 32) out.byte(0xa0 + value.length);
    else packUnsigned(out, 0xd9, value.length);
    out.raw(value);
  }
}

function packInteger(out: Packer, value: bigint): void {
  const near = Number(value);
  if (near >= -32 && near < 128) out.byte(near & 0xff);
  else if (near > 0 && near < 2 ** 32) packUnsigned(out, 0xcc, near);
  else if (near < 0 && near >= -(2 ** 31)) {
    const form = near >= -128 ? 0 : near >= -32_768 ? 1 : 2;
    packNumber(out, 0xd0 + form, near + 2 ** (8 << form), 1 << form);
  } else {
    out.byte(near > 0 ? 0xcf : 0xd3);
    out.reserve(8);
    out.at = out.bytes.writeBigInt64BE(value, out.at);
  }
}

function packCount(out: Packer, count: number, short: number, long: number): void {
  if (count < 16) out.byte(short + count);
  else if (count < 2 ** 16) packNumber(out, long, count, 2);
  else packNumber(out, long + 1, count, 4);
}

function packUnsigned(out: Packer, base: number, value: number): void {
  const form = value < 2 ** 8 ? 0 : value < 2 ** 16 ? 1 : 2;
  packNumber(out, base + form, value, 1 << form);
}

function packNumber(out: Packer, first: number, value: number, size: number): void {
  out.byte(first);
  out.reserve(size);
  out.at = out.bytes.writeUIntBE(value, out.at, size);
}
