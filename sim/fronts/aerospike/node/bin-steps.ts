// What each of a message's operations does to a record's bins.
import { isUtf8 } from 'node:buffer';
import { MAX_RECORD_BYTES } from '../../../../proto/base/limits.js';
import { tooBig } from '../../../../proto/encoding/packer.js';
import { CollectionCall } from '../collections/call.js';
import { compileExpression } from '../expressions/compile.js';
import { integerArgument, type Term } from '../expressions/term.js';
import { Content, type Item, PARTICLE, sum } from '../values/items.js';
import { checkMapKeys, itemOfPacked, itemOfParticle } from '../values/particles.js';
import { MAX_BIN_BYTES, OPERATION, type Operation } from '../wire/messages.js';
import { unpack } from '../wire/msgpack.js';
import { badRequest, notApplicable, RESULT, Refusal, unsupported } from '../wire/results.js';
import type { OpenRecord } from './open-record.js';

const EXPRESSION = {
  CREATE_ONLY: 1,
  UPDATE_ONLY: 2,
  MAY_DELETE: 4,
  NO_POLICY_FAILURE: 8,
  NO_UNKNOWN_FAILURE: 16,
} as const;

export interface BinStep {
  readonly kind: number;
  /** Empty for one that reads all bins, or concerns the whole record. */
  readonly name: string;
  readonly writes: boolean;
  /** Gives what it answers, or null. */
  run(record: OpenRecord): Item;
}

type Run = BinStep['run'];

const READS: Readonly<Record<number, (name: string, operation: Operation) => Run>> = {
  [OPERATION.READ]: (name) => (record) => record.bin(name),
  [OPERATION.COLLECTION_READ]: onCollection,
  [OPERATION.EXPRESSION_READ](_, operation) {
    const { term, flags } = expressionOf(operation);
    return (record) => evaluated(term, flags, record) ?? null;
  },
};

const WRITES: typeof READS = {
  [OPERATION.WRITE](name, operation) {
    const item = itemOfParticle(operation);
    checkMapKeys(item);
    return changing(name, () => item);
  },
  [OPERATION.ADD](name, operation) {
    const amount = itemOfParticle(operation);
    return changing(name, (bin) => sum(bin ?? (typeof amount === 'bigint' ? 0n : 0), amount));
  },
  [OPERATION.APPEND]: joining((bin, added) => [bin, added]),
  [OPERATION.PREPEND]: joining((bin, added) => [added, bin]),
  [OPERATION.COLLECTION_CHANGE]: onCollection,
  [OPERATION.EXPRESSION_WRITE]: writingExpression,
  [OPERATION.TOUCH]: () => () => null,
  [OPERATION.DELETE]: () => (record) => {
    record.clear();
    return null;
  },
};

export function binStep(operation: Operation): BinStep {
  const { kind } = operation;
  if (kind === OPERATION.BITS_READ || kind === OPERATION.BITS_CHANGE)
    throw unsupported('operations on bits');
  if (kind === OPERATION.HLL_READ || kind === OPERATION.HLL_CHANGE)
    throw unsupported('operations on HyperLogLogs');
  const build = READS[kind] ?? WRITES[kind];
  if (!build) throw badRequest(`There is no operation ${kind}.`);
  const writes = kind in WRITES;
  const needsName = writes && kind !== OPERATION.TOUCH && kind !== OPERATION.DELETE;
  const { length } = operation.name;
  if (length > MAX_BIN_BYTES || (needsName && length === 0) || !isUtf8(operation.name))
    throw new Refusal(RESULT.BIN_NAME, `A bin's name is 1 to ${MAX_BIN_BYTES} bytes of text.`);
  const name = operation.name.toString();
  return { kind, name, writes, run: build(name, operation) };
}

/** `next` gives undefined for a bin of the wrong type. */
function changing(name: string, next: (bin: Item) => Item | undefined): Run {
  return (record) => {
    const item = next(record.bin(name));
    if (item === undefined)
      throw new Refusal(
        RESULT.WRONG_TYPE,
        `The operation does not suit the type of the bin "${name}".`,
      );
    record.set(name, item);
    return null;
  };
}

function joining(inOrder: (bin: Buffer, added: Buffer) => Buffer[]): (typeof READS)[number] {
  return (name, operation) => {
    const added = itemOfParticle(operation);
    return changing(name, (bin) => {
      if (!(added instanceof Content) || added.type === PARTICLE.GEOJSON) return undefined;
      if (bin === null) return added;
      if (!(bin instanceof Content) || bin.type !== added.type) return undefined;
      if (bin.bytes.length + added.bytes.length > MAX_RECORD_BYTES) throw tooBig();
      return new Content(bin.type, Buffer.concat(inOrder(bin.bytes, added.bytes)));
    });
  };
}

function onCollection(name: string, { kind, bytes }: Operation): Run {
  const call = new CollectionCall(unpack(bytes));
  if (call.changes && kind === OPERATION.COLLECTION_READ)
    throw badRequest('A change to a list or a map was sent as a read.');
  const args = call.args.map(itemOfPacked);
  return (record) => {
    const { result, changed } = call.run(record.bin(name), args);
    if (changed !== undefined) record.set(name, changed);
    return result;
  };
}

function expressionOf({ bytes }: Operation): { term: Term; flags: number } {
  const packed = unpack(bytes);
  if (!Array.isArray(packed) || packed.length !== 2)
    throw badRequest('An operation on an expression holds that and its flags.');
  return { term: compileExpression(packed[0]), flags: Number(integerArgument(packed[1])) };
}

function evaluated(term: Term, flags: number, record: OpenRecord): Item | undefined {
  const item = term.evaluate(record);
  if (item !== undefined || flags & EXPRESSION.NO_UNKNOWN_FAILURE) return item;
  throw notApplicable("The expression's value is unknown.");
}

function writingExpression(name: string, operation: Operation): Run {
  const { term, flags } = expressionOf(operation);
  const breach = (result: number, message: string): null => {
    if (flags & EXPRESSION.NO_POLICY_FAILURE) return null;
    throw new Refusal(result, message);
  };
  return (record) => {
    const exists = record.bin(name) !== null;
    if (exists && flags & EXPRESSION.CREATE_ONLY)
      return breach(RESULT.BIN_EXISTS, `The bin "${name}" exists.`);
    if (!exists && flags & EXPRESSION.UPDATE_ONLY)
      return breach(RESULT.NO_BIN, `There is no bin "${name}".`);
    const item = evaluated(term, flags, record);
    if (exists && item === null && !(flags & EXPRESSION.MAY_DELETE))
      return breach(RESULT.NOT_APPLICABLE, `The expression would delete the bin "${name}".`);
    if (item !== undefined) record.set(name, item);
    return null;
  };
}
