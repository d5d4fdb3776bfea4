// Where an empty page ends. DynamoDB's ends at a key that the reader never gets, such as a deleted
// item's. It must differ from the key that it began at, since paginators refuse the same key twice.

import { DIGEST_BYTES, partitionOf } from '../../../../proto/encoding/keys.js';
import {
  type AttributeValue,
  bytesOf,
  type Item,
  newItem,
  type ScalarType,
  valueBytes,
} from '../items/values.js';
import { MAX_RANGE_KEY_BYTES } from '../wire/limits.js';
import type { Source } from './source.js';

/** Partition keys are hashed, so one is found only by trying. Among n items, about n tries find one. */
const MAX_TRIES = 2048;
const FIRST_TRIED = 1_000_000_000;

/** The key of no item, which lies between two neighbours. Undefined if none is found. */
export function keyBetween(
  source: Source,
  partitions: number,
  ...neighbours: [Item, Item]
): Item | undefined {
  const [low, high] = neighbours
    .map((key) => ({ key, position: positionOf(source, partitions, key) }))
    .sort((one, other) => one.position.compare(other.position));
  for (const key of keysNear(source, low.key, high.key)) {
    const position = positionOf(source, partitions, key);
    if (position.compare(low.position) > 0 && position.compare(high.position) < 0) return key;
  }
  return undefined;
}

/** These sort in the order of a scan. */
function positionOf(source: Source, partitions: number, key: Item): Buffer {
  const rowKey = source.rowKeyOf(key);
  const digest = rowKey.subarray(source.prefix.length, source.prefix.length + DIGEST_BYTES);
  const partition = partitionOf(digest, partitions);
  return Buffer.concat([Buffer.of(partition >> 8, partition & 0xff), rowKey]);
}

function* keysNear({ table, keys }: Source, low: Item, high: Item): Generator<Item> {
  const changed = (name: string, value: AttributeValue): Item => newItem({ ...low, [name]: value });
  for (const sortKey of [table.keys[1], keys[1]]) {
    const value = sortKey && following(low[sortKey.name]);
    if (value) yield changed(sortKey.name, value);
  }
  const [{ name, type }] = table.keys;
  if (low[name][type] === high[name][type]) return;
  for (let i = 0; i < MAX_TRIES; i++) yield changed(name, madeUp(type, FIRST_TRIED + i));
}

/** A whole number is followed by one, since a program may count on its keys being whole. */
function following(value: AttributeValue): AttributeValue | undefined {
  const { S, N } = value;
  if (N !== undefined) return /^-?\d{1,37}$/.test(N) ? { N: String(BigInt(N) + 1n) } : undefined;
  if (valueBytes(value) >= MAX_RANGE_KEY_BYTES) return undefined;
  if (S !== undefined) return { S: `${S}!` };
  return { B: Buffer.concat([bytesOf(value) as Buffer, Buffer.of(0)]).toString('base64') };
}

function madeUp(type: ScalarType, number: number): AttributeValue {
  return { [type]: type === 'B' ? Buffer.from(String(number)).toString('base64') : String(number) };
}
