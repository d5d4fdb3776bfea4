import { Content, type Item, PARTICLE, particleTypeOf } from '../values/items.js';
import type { Packed } from '../wire/msgpack.js';
import { badRequest } from '../wire/results.js';

/** The types of expressions, which are not the particle types. */
export const TYPE = {
  NIL: 0,
  BOOLEAN: 1,
  INTEGER: 2,
  TEXT: 3,
  LIST: 4,
  MAP: 5,
  BYTES: 6,
  DOUBLE: 7,
  GEOJSON: 8,
  HLL: 9,
  /** Of what is always unknown, and so fits anywhere. */
  ANY: -1,
} as const;

/** The record for which an expression is worked out. */
export interface Subject {
  readonly rowKey: Buffer;
  /** As stored. Undefined while the record is being created. */
  readonly value: Buffer | undefined;
  readonly nowMs: number;
  /** Both are null if the record lacks it. */
  key(): Item;
  bin(name: string): Item;
}

/** Undefined is unknown. */
export type Answer = Item | undefined;

/** A part of an expression whose types have been checked. */
export interface Term {
  readonly type: number;
  evaluate(subject: Subject): Answer;
}

/** Makes a term of the arguments that follow a code. `compile` makes a term of one of them. */
export type Builder = (args: readonly Packed[], compile: (packed: Packed) => Term) => Term;

const TYPES: Readonly<Record<number, number>> = {
  [PARTICLE.NULL]: TYPE.NIL,
  [PARTICLE.BOOLEAN]: TYPE.BOOLEAN,
  [PARTICLE.INTEGER]: TYPE.INTEGER,
  [PARTICLE.TEXT]: TYPE.TEXT,
  [PARTICLE.LIST]: TYPE.LIST,
  [PARTICLE.MAP]: TYPE.MAP,
  [PARTICLE.DOUBLE]: TYPE.DOUBLE,
  [PARTICLE.GEOJSON]: TYPE.GEOJSON,
  [PARTICLE.HLL]: TYPE.HLL,
};

export function typeOf(item: Item): number {
  return TYPES[particleTypeOf(item)] ?? (item instanceof Content ? TYPE.BYTES : TYPE.NIL);
}

/** A term that is unknown unless what `give` finds has the type that the expression names. */
export function declared(type: Packed, give: (subject: Subject) => Answer): Term {
  const wanted = Number(integerArgument(type));
  if (wanted < TYPE.NIL || wanted > TYPE.HLL)
    throw badRequest(`An expression has no type ${wanted}.`);
  return {
    type: wanted,
    evaluate(subject) {
      const item = give(subject);
      if (item === undefined || typeOf(item) !== wanted) return undefined;
      // A language's own blob does not pass for bytes.
      return wanted !== TYPE.BYTES || particleTypeOf(item) === PARTICLE.BYTES ? item : undefined;
    },
  };
}

/** The type that all of these terms have. It must be one of `allowed`, if that is given. */
export function commonType(terms: readonly Term[], allowed?: readonly number[]): number {
  const types = new Set(terms.map(({ type }) => type).filter((type) => type !== TYPE.ANY));
  const [type = TYPE.ANY] = types;
  if (types.size <= 1 && (type === TYPE.ANY || (allowed?.includes(type) ?? true))) return type;
  throw badRequest("An expression's operands do not have the types that it takes.");
}

export function checkCount(args: readonly Packed[], least: number, most = least): void {
  if (args.length < least || args.length > most)
    throw badRequest(`An expression has ${args.length} operands, which is not what it takes.`);
}

/** A term that is unknown if any operand is. */
export function strict<Operand extends Item>(
  type: number,
  operands: readonly Term[],
  apply: (values: Operand[]) => Answer,
): Term {
  return {
    type,
    evaluate(subject) {
      const values = operands.map((operand) => operand.evaluate(subject));
      return values.includes(undefined) ? undefined : apply(values as Operand[]);
    },
  };
}

export function integerArgument(packed: Packed | undefined): bigint {
  if (typeof packed === 'bigint') return packed;
  throw badRequest('An expression lacks a constant integer.');
}

/** Names and patterns have no particle type before them. */
export function nameArgument(packed: Packed | undefined): string {
  if (Buffer.isBuffer(packed)) return packed.toString();
  throw badRequest('An expression lacks a name.');
}
