// Filters as typed method calls. It writes the same text that a user would, with each value quoted.

import { badInput } from '../base/errors.js';
import type { Key } from '../encoding/keys.js';
import type { Double } from '../encoding/values.js';
import type { TypeName } from './comparisons.js';
import {
  atom,
  binText,
  callPhrase,
  type FilterValue,
  literalText,
  operandOf,
  type Phrase,
} from './format.js';

type Numeric = number | bigint | Double;
/** A constant, or an expression that gives one. */
type Given<T> = T | Term<T>;
/** What a value of type T compares with. Integers and doubles compare with each other. */
type Peer<T> = T extends number | bigint ? Numeric : T;
type Item<T> = T extends readonly (infer Element)[] ? Element : FilterValue;

/** An expression that gives a T. A `Term<boolean>` is a filter. */
export class Term<T = FilterValue> {
  /** Never set. It makes terms of different types differ. */
  declare readonly gives?: T;

  /** @internal */
  constructor(readonly phrase: Phrase) {}

  /** The filter's text. */
  toString(): string {
    return this.phrase.text;
  }

  eq(other: Given<Peer<T>>): Filter {
    return call('==', this, other);
  }

  ne(other: Given<Peer<T>>): Filter {
    return call('!=', this, other);
  }

  lt(other: Given<Peer<T>>): Filter {
    return call('<', this, other);
  }

  le(other: Given<Peer<T>>): Filter {
    return call('<=', this, other);
  }

  gt(other: Given<Peer<T>>): Filter {
    return call('>', this, other);
  }

  ge(other: Given<Peer<T>>): Filter {
    return call('>=', this, other);
  }

  /** Both ends count. */
  between(low: Given<Peer<T>>, high: Given<Peer<T>>): Filter {
    return call('between', this, low, high);
  }

  in(list: Given<readonly Peer<T>[]>): Filter {
    return call('in', this, list);
  }

  exists(): Filter {
    return call('exists', this);
  }

  /** A regular expression in RE2 syntax, which may match anywhere. */
  matches(this: Term<string>, pattern: Given<string>): Filter {
    return call('=~', this, pattern);
  }

  glob(this: Term<Key>, pattern: Given<string>): Filter {
    return call('glob', this, pattern);
  }

  startsWith(this: Term<string>, start: Given<string>): Filter {
    return call('startsWith', this, start);
  }

  endsWith(this: Term<string>, end: Given<string>): Filter {
    return call('endsWith', this, end);
  }

  contains(part: Given<T extends string ? string : Item<T>>): Filter {
    return call('contains', this, part);
  }

  and(this: Term<boolean>, other: Filter): Filter {
    return call('and', this, other);
  }

  or(this: Term<boolean>, other: Filter): Filter {
    return call('or', this, other);
  }

  not(this: Term<boolean>): Filter {
    return call('not', this);
  }

  plus(this: Term<Numeric>, other: Given<Numeric>): Term<number> {
    return call('+', this, other);
  }

  minus(this: Term<Numeric>, other: Given<Numeric>): Term<number> {
    return call('-', this, other);
  }

  times(this: Term<Numeric>, other: Given<Numeric>): Term<number> {
    return call('*', this, other);
  }

  dividedBy(this: Term<Numeric>, other: Given<Numeric>): Term<number> {
    return call('/', this, other);
  }

  modulo(this: Term<Numeric>, other: Given<Numeric>): Term<number> {
    return call('%', this, other);
  }

  /** A list's item, counted from the end if negative, or a map's value. */
  at<Gives = Item<T>>(index: Given<string | number>): Term<Gives> {
    return call('index', this, index);
  }

  size(): Term<number> {
    return call('size', this);
  }

  type(): Term<TypeName> {
    return call('type', this);
  }
}

export type Filter = Term<boolean>;

type Instant = Date | string | number;
type Integer = Given<number | bigint>;

function phraseOf(given: unknown): Phrase {
  return given instanceof Term ? given.phrase : atom(literalText(operandOf(given as FilterValue)));
}

function call<Gives>(name: string, ...operands: unknown[]): Term<Gives> {
  return new Term(callPhrase(name, operands.map(phraseOf)));
}

/** A function of the language, by its types. */
function named<Operands extends unknown[], Gives>(
  name: string,
): (...operands: Operands) => Term<Gives> {
  return (...operands) => call(name, ...operands);
}

function joined(name: 'and' | 'or'): (...filters: Filter[]) => Filter {
  return (...filters) =>
    filters.length > 0 ? call(name, ...filters) : new Term(phraseOf(name === 'and'));
}

/** Where a filter begins, as in `where.bin<number>('age').gt(30).and(where.ttl().lt(60))`. */
export const where = {
  /** Name the bin's type to have the compiler check what it is compared with. */
  // biome-ignore lint/suspicious/noExplicitAny: a bin of no stated type takes every method
  bin: <T = any>(name: string): Term<T> => new Term(atom(binText(name))),
  /** Stands for the value of this name in a scan's `parameters`. */
  // biome-ignore lint/suspicious/noExplicitAny: it fits wherever a value does
  parameter<T = any>(name: string): Term<T> {
    if (/^[a-z_]\w*$/i.test(name)) return new Term(atom(`:${name}`));
    throw badInput(`${JSON.stringify(name)} cannot name a parameter. Use letters, digits and _.`);
  },
  /** True if there are none. */
  all: joined('and'),
  /** False if there are none. */
  any: joined('or'),
  key: named<[], Key>('key'),
  setName: named<[], string>('setName'),
  generation: named<[], number>('generation'),
  lastUpdate: named<[], Instant>('lastUpdate'),
  voidTime: named<[], Instant>('voidTime'),
  sinceUpdate: named<[], number | string>('sinceUpdate'),
  ttl: named<[], number | string>('ttl'),
  recordSize: named<[], number>('recordSize'),
  digestModulo: named<[Given<number>], number>('digestModulo'),
  time: named<[Given<string>], Instant>('time'),
  lower: named<[Given<string>], string>('lower'),
  upper: named<[Given<string>], string>('upper'),
  negate: named<[Given<Numeric>], number>('negate'),
  abs: named<[Given<Numeric>], number>('abs'),
  floor: named<[Given<Numeric>], number>('floor'),
  ceil: named<[Given<Numeric>], number>('ceil'),
  toInt: named<[Given<Numeric>], number>('toInt'),
  toFloat: named<[Given<Numeric>], number>('toFloat'),
  pow: named<[Given<Numeric>, Given<Numeric>], number>('pow'),
  min: named<[Given<Numeric>, Given<Numeric>], number>('min'),
  max: named<[Given<Numeric>, Given<Numeric>], number>('max'),
  bitAnd: named<[Integer, Integer], number>('&'),
  bitOr: named<[Integer, Integer], number>('|'),
  bitXor: named<[Integer, Integer], number>('^'),
  shiftLeft: named<[Integer, Integer], number>('<<'),
  shiftRight: named<[Integer, Integer], number>('>>'),
  shiftRightUnsigned: named<[Integer, Integer], number>('>>>'),
  bitNot: named<[Integer], number>('~'),
  bitCount: named<[Integer], number>('bitCount'),
};
