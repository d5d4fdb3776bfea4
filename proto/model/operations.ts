// Operations on a record as users write them, and as they travel. nodes/records/ applies them.

import { badInput } from '../base/errors.js';
import { MAX_OPERATIONS } from '../base/limits.js';
import { wire } from '../base/wire.js';
import { Packer } from '../encoding/packer.js';
import { binNameBytes } from '../encoding/record-format.js';
import { malformed, skipValue, Unpacker } from '../encoding/unpacker.js';
import { Double, Typed, type Value } from '../encoding/values.js';
import { checkTtl, TTL_KEEP, type Ttl, ttlSeconds } from './ttl.js';

/** docs/data/jobs.md says what each does. A negative index counts from the end of the list. */
export type BinOperation = Readonly<
  | {
      op: 'set' | 'add' | 'append' | 'listAppend' | 'listRemoveValue';
      bin: string;
      value: Value | null;
    }
  | { op: 'remove'; bin: string }
  | { op: 'listInsert' | 'listSet'; bin: string; index: number; value: Value | null }
  | { op: 'listRemove'; bin: string; index: number }
  | { op: 'listTrim'; bin: string; index: number; count: number }
  | { op: 'mapPut' | 'mapAdd'; bin: string; key: Value; value: Value | null }
  | { op: 'mapRemove'; bin: string; key: Value }
  | { op: 'touch'; ttl?: Ttl }
  | { op: 'delete' }
>;

export type OperationName = BinOperation['op'];

/** An operation that has been checked. Only the fields that its `op` takes mean anything. */
export interface CheckedOperation {
  readonly op: OperationName;
  readonly bin: string;
  readonly value: Value | null;
  readonly key: Value;
  readonly index: number;
  readonly count: number;
  readonly ttl: number;
}

type Part = Exclude<keyof CheckedOperation, 'op' | 'bin'>;
type Packed = Pick<wire.Operate, 'kinds' | 'bins' | 'operands'>;

const { Kind } = wire.Operate;

/** Each operation's kind on the wire, and the parts of its operand. */
const FORMS: Record<OperationName, readonly [wire.Operate.Kind, ...Part[]]> = {
  set: [Kind.SET, 'value'],
  add: [Kind.ADD, 'value'],
  append: [Kind.APPEND, 'value'],
  remove: [Kind.REMOVE],
  listAppend: [Kind.LIST_APPEND, 'value'],
  listInsert: [Kind.LIST_INSERT, 'index', 'value'],
  listSet: [Kind.LIST_SET, 'index', 'value'],
  listRemove: [Kind.LIST_REMOVE, 'index'],
  listRemoveValue: [Kind.LIST_REMOVE_VALUE, 'value'],
  listTrim: [Kind.LIST_TRIM, 'index', 'count'],
  mapPut: [Kind.MAP_PUT, 'key', 'value'],
  mapAdd: [Kind.MAP_ADD, 'key', 'value'],
  mapRemove: [Kind.MAP_REMOVE, 'key'],
  touch: [Kind.TOUCH, 'ttl'],
  delete: [Kind.DELETE],
};

const NAMES = new Map(Object.entries(FORMS).map(([op, [kind]]) => [kind, op as OperationName]));

export function takesBin(op: OperationName): boolean {
  return op !== 'touch' && op !== 'delete';
}

export function packOperations(operations: readonly BinOperation[]): Packed {
  if (!Array.isArray(operations) || operations.length === 0) throw noOperations();
  const operands = new Packer();
  const bins: string[] = [];
  const kinds = operations.map((operation) => {
    const { op, ...given } = { ...operation } as CheckedOperation;
    if (!Object.hasOwn(FORMS, op))
      throw badInput(`An operation has an op, which is one of ${Object.keys(FORMS).join(', ')}.`);
    const [kind, ...parts] = FORMS[op];
    if (op === 'touch') given.ttl = ttlSeconds(given.ttl ?? TTL_KEEP);
    const fields: string[] = takesBin(op) ? ['bin', ...parts] : parts;
    if (takesBin(op) && typeof given.bin !== 'string')
      throw badInput(`The operation "${op}" needs the name of a bin.`);
    const missing = parts.find((part) => !(part in given));
    if (missing)
      throw badInput(`The operation "${op}" needs ${missing === 'index' ? 'an' : 'a'} ${missing}.`);
    const stray = Object.keys(given).find((field) => !fields.includes(field));
    if (stray) throw badInput(`The operation "${op}" takes no "${stray}".`);
    const values = parts.map((part) => given[part]);
    operands.value(parts.length > 1 ? values : values[0]);
    bins.push(given.bin ?? '');
    return kind;
  });
  return { kinds, bins, operands: operands.view() };
}

/** Throws PARAMETER for operations that could apply to no record. */
export function unpackOperations({ kinds, bins, operands }: Packed): CheckedOperation[] {
  if (kinds.length === 0) throw noOperations();
  if (kinds.length > MAX_OPERATIONS)
    throw badInput(`Give at most ${MAX_OPERATIONS} operations at once, not ${kinds.length}.`);
  if (bins.length !== kinds.length) throw malformed();
  if (kinds.length > 1 && kinds.includes(Kind.DELETE))
    throw badInput('"delete" leaves nothing to change. Give it as the only operation.');
  const unpacker = new Unpacker(operands, 0, true);
  return kinds.map((kind, i) => {
    const op = NAMES.get(kind);
    if (!op) throw malformed();
    const [, ...parts] = FORMS[op];
    skipValue(operands, unpacker.at, operands.length);
    const operand = unpacker.value();
    const values = parts.length > 1 ? operand : [operand];
    if (!Array.isArray(values) || values.length < parts.length) throw malformed();
    const operation = { op, bin: bins[i], value: null, key: '', index: 0, count: 0, ttl: TTL_KEEP };
    for (const [j, part] of parts.entries()) Reflect.set(operation, part, values[j]);
    return checked(operation);
  });
}

function checked(operation: CheckedOperation): CheckedOperation {
  const { op, bin, value, key, index, count, ttl } = operation;
  if (takesBin(op)) binNameBytes(bin);
  checkTtl(ttl);
  if ((op === 'add' || op === 'mapAdd') && !isInteger(value) && !(value instanceof Double))
    throw badInput(`Only a number can be added to the bin "${bin}", not ${typeName(value)}.`);
  if (!Number.isInteger(index))
    throw badInput(`The index of "${op}" must be a whole number, not ${typeName(index)}.`);
  if (!Number.isInteger(count) || count < 0)
    throw badInput(`The count of "${op}" must be a whole number, 0 or more.`);
  if (key === null) throw badInput(`The key of "${op}" must not be null.`);
  return operation;
}

function noOperations(): Error {
  return badInput('Give a list of operations, as in [{ op: "add", bin: "visits", value: 1 }].');
}

export function isInteger(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** For a value that was unpacked with its doubles kept. */
export function typeName(value: Value | null | undefined): string {
  if (value == null) return 'null';
  if (isInteger(value)) return 'an integer';
  if (value instanceof Double) return 'a double';
  if (value instanceof Typed) return `a value of the type ${value.type}`;
  if (value instanceof Uint8Array) return 'bytes';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a map' : `a ${typeof value}`;
}
