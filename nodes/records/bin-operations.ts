// What each operation makes of one bin. Operands and bins keep their doubles as `Double`.

import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { Packer } from '../../proto/encoding/packer.js';
import { isOrder } from '../../proto/encoding/typed-values.js';
import { Double, Typed, type Value } from '../../proto/encoding/values.js';
import { type CheckedOperation, isInteger, typeName } from '../../proto/model/operations.js';

/** Null or undefined is no bin. */
export type Bin = Value | null | undefined;

type Item = Value | null;
type Entry = [Value, Item];

/** It changes neither `bin` nor the operation, which a job applies to many records. */
export function operated(bin: Bin, operation: CheckedOperation): Bin {
  const { op, value, index, count } = operation;
  if (bin instanceof Typed && isOrder(bin) && op !== 'set') {
    const changed = operated(bin.value, operation);
    return changed == null ? changed : new Typed(bin.type, changed);
  }
  switch (op) {
    case 'set':
      return value;
    case 'add':
      return add(bin, value, operation.bin);
    case 'append':
      return append(bin, value, operation.bin);
    case 'remove':
    case 'delete':
      return undefined;
    case 'touch':
      return bin;
    case 'listAppend':
      return [...listOf(bin, operation), value];
    case 'listInsert': {
      const list = listOf(bin, operation);
      return list.toSpliced(placeIn(list, list.length, operation), 0, value);
    }
    case 'listSet': {
      const list = listOf(bin, operation);
      return list.with(placeIn(list, list.length - 1, operation), value);
    }
    case 'listRemove': {
      const list = listOf(bin, operation);
      return list.at(index) === undefined ? bin : list.toSpliced(index, 1);
    }
    case 'listRemoveValue': {
      const isRemoved = sameAs(value);
      return bin == null ? bin : listOf(bin, operation).filter((item) => !isRemoved(item));
    }
    case 'listTrim':
      return bin == null ? bin : listOf(bin, operation).slice(index).slice(0, count);
    case 'mapPut':
      return withEntry(bin, operation, () => value);
    case 'mapAdd':
      return withEntry(bin, operation, (item) => add(item, value, operation.bin));
    case 'mapRemove': {
      const entries = entriesOf(bin, operation);
      const isRemoved = sameAs(operation.key);
      return bin == null ? bin : new Map(entries.filter(([key]) => !isRemoved(key)));
    }
  }
}

function add(bin: Bin, operand: Item, name: string): Item {
  if (bin == null) return operand;
  if (bin instanceof Double) {
    return new Double(bin.value + (operand instanceof Double ? operand.value : Number(operand)));
  }
  if (!isInteger(bin) || !isInteger(operand)) throw wrongType('add', operand, name, bin);
  if (typeof bin === 'number' && typeof operand === 'number' && Number.isSafeInteger(bin + operand))
    return bin + operand;
  const sum = BigInt(bin) + BigInt(operand);
  if (BigInt.asIntN(64, sum) !== sum) {
    throw badInput(`Adding ${operand} to the bin "${name}" would overflow its 64 bits.`);
  }
  return sum;
}

/** Text joins text and bytes join bytes. A list takes any value as one more item. */
function append(bin: Bin, operand: Item, name: string): Value {
  if (Array.isArray(bin)) return [...bin, operand];
  if (typeof operand === 'string' && typeof (bin ?? '') === 'string')
    return `${bin ?? ''}${operand}`;
  if (operand instanceof Uint8Array && bin == null) return operand;
  if (operand instanceof Uint8Array && bin instanceof Uint8Array)
    return Buffer.concat([bin, operand]);
  if (bin == null) return [operand];
  throw wrongType('append', operand, name, bin);
}

function listOf(bin: Bin, operation: CheckedOperation): readonly Item[] {
  if (bin == null || Array.isArray(bin)) return bin ?? [];
  throw needs('a list', bin, operation);
}

function placeIn(list: readonly Item[], last: number, { bin, index }: CheckedOperation): number {
  const place = index < 0 ? list.length + index : index;
  if (place >= 0 && place <= last) return place;
  throw badInput(`The list in the bin "${bin}" has ${list.length} items, so no index ${index}.`);
}

function entriesOf(bin: Bin, operation: CheckedOperation): Entry[] {
  if (bin == null || bin instanceof Map) return [...(bin ?? [])];
  if (typeName(bin) !== 'a map') throw needs('a map', bin, operation);
  return Object.entries(bin);
}

function withEntry(bin: Bin, operation: CheckedOperation, next: (item: Bin) => Item): Value {
  const entries = entriesOf(bin, operation);
  const isKey = sameAs(operation.key);
  const [key, item] = entries.find(([key]) => isKey(key)) ?? [operation.key];
  return new Map(entries).set(key, next(item));
}

/** Values are the same if they are stored the same, so 1 is not 1.0. */
function sameAs(wanted: Item): (item: Item) => boolean {
  if (typeof wanted !== 'object' || wanted === null) return (item) => item === wanted;
  const bytes = packed(wanted);
  return (item) => typeof item === 'object' && packed(item).equals(bytes);
}

function packed(value: Item): Buffer {
  const packer = new Packer();
  packer.value(value);
  return packer.view();
}

function needs(type: string, bin: Bin, { op, bin: name }: CheckedOperation): ShardlabError {
  const message = `"${op}" needs ${type}, and the bin "${name}" holds ${typeName(bin)}.`;
  return new ShardlabError('WRONG_TYPE', message);
}

function wrongType(verb: string, operand: Bin, name: string, bin: Value): ShardlabError {
  return new ShardlabError(
    'WRONG_TYPE',
    `Cannot ${verb} ${typeName(operand)} to the bin "${name}", which holds ${typeName(bin)}.`,
  );
}
