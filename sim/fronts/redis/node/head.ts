// A key's record in redis.keys. It holds a string's value, or says where a collection's members are.

import { NO_BYTES } from '../../../../proto/base/wire.js';
import { valueBinReader } from '../../../../proto/encoding/row-bins.js';
import { type BinsInput, Double, type Value } from '../../../../proto/encoding/values.js';
import { type CollectionType, isCollectionType, REDIS_LAYOUT, storedForm } from '../layout.js';
import { CannotRun } from '../wire/words.js';

/** A list's places lie within this of 0. */
export const LIST_REACH = 2 ** 47;

export interface CollectionHead {
  readonly type: CollectionType;
  /** Begins the sort keys of its members. A key that is made again gets another. */
  readonly id: number;
  size: number;
  /** The place of a list's first item. */
  first: number;
}

export type Head = { readonly type: 'string'; readonly value: Buffer } | CollectionHead;

const [layoutBin, typeBin, valueBin, idBin, sizeBin, firstBin] = [
  'layout',
  'type',
  'value',
  'id',
  'size',
  'first',
].map(valueBinReader);

/** A record that was put with no `layout`, as by a load, is a string. */
export function typeOfRecord(record: Buffer): string {
  return layoutBin(record) === undefined ? 'string' : bytesOf(typeBin(record)).toString('latin1');
}

/** Undefined unless the record is a collection's. */
export function idOfRecord(record: Buffer | undefined): number | undefined {
  const id = record && layoutBin(record) === REDIS_LAYOUT ? idBin(record) : undefined;
  return typeof id === 'number' ? id : undefined;
}

export function headOf(record: Buffer): Head {
  if ((layoutBin(record) ?? REDIS_LAYOUT) !== REDIS_LAYOUT)
    throw new CannotRun('ERR this key is stored in a layout that needs a newer Shardlab');
  const type = typeOfRecord(record);
  if (type === 'string') return { type, value: bytesOf(valueBin(record)) };
  const [id, size, first = 0] = [idBin(record), sizeBin(record), firstBin(record)];
  if (
    isCollectionType(type) &&
    typeof id === 'number' &&
    isPlace(size) &&
    size > 0 &&
    isPlace(first)
  )
    return { type, id, size, first };
  throw new CannotRun("ERR this key's record in redis.keys was changed by hand. Delete the key");
}

export function binsOf(head: Head): BinsInput {
  const { type } = head;
  if (type === 'string') return { layout: REDIS_LAYOUT, type, value: storedForm(head.value) };
  const { id, size, first } = head;
  return { layout: REDIS_LAYOUT, type, id, size, first: type === 'list' ? first : undefined };
}

/** A bin as Redis shows it. A number is its digits, and a list, a map or no bin is empty. */
export function bytesOf(bin: Value | undefined): Buffer {
  if (bin instanceof Buffer) return bin;
  if (bin instanceof Double) return Buffer.from(String(bin.value));
  return bin === undefined || typeof bin === 'object' ? NO_BYTES : Buffer.from(String(bin));
}

function isPlace(bin: Value | undefined): bin is number {
  return typeof bin === 'number' && Math.abs(bin) < LIST_REACH / 4;
}
