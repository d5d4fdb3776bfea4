// Every operator and function of the language. A new one is a line here and one in docs/data/filters.md,
// and the checkers' own evaluator, sim/check/filters/reference-functions.ts, must learn it too.
import { DIGEST_BYTES, digestOffset } from '../encoding/keys.js';
import { expiryOf, generationOf, lastUpdateOf } from '../encoding/record-format.js';
import { keyOfRow } from '../encoding/row-bins.js';
import { ROW_HEADER_BYTES, rowEnd, valueOffset } from '../encoding/rows.js';
import { entriesOf, equal, isIn, itemAt, order, typeOf } from './comparisons.js';
import type { Operand, Result } from './expression.js';
import { parseInstant } from './instants.js';
import { absolute, bitCount, NUMBER_OPERATORS, negate, onDoubles, rounding } from './numbers.js';

/** Evaluates something for the record whose row begins at `at`. */
export type RowFunction<Gives = Result> = (rows: Buffer, at: number, nowMs: number) => Gives;

/** Unknown if any operand is. Each takes as many operands as it declares. */
type Strict = (first: Operand, second: Operand) => Result;

function ordered(test: (difference: number) => boolean): Strict {
  return (left, right) => {
    const difference = order(left, right);
    return difference === undefined ? undefined : test(difference);
  };
}

function extreme(sign: 1 | -1): Strict {
  return (left, right) => {
    const difference = order(left, right);
    return difference === undefined ? undefined : sign * difference >= 0 ? left : right;
  };
}

function onText(apply: (text: string) => Result): (value: Operand) => Result {
  return (value) => (typeof value === 'string' ? apply(value) : undefined);
}

function onTexts(apply: (text: string, part: string) => boolean): Strict {
  return (text, part) =>
    typeof text === 'string' && typeof part === 'string' ? apply(text, part) : undefined;
}

function sizeOf(value: Operand): Result {
  if (typeof value === 'string') return value.replace(/[\udc00-\udfff]/g, '').length;
  if (Array.isArray(value) || value instanceof Uint8Array) return value.length;
  return typeOf(value) === 'map' ? entriesOf(value).length : undefined;
}

/** Whether any of a collection's values lies within a list of two ends. */
function anyBetween(valuesOf: (collection: Operand) => readonly unknown[] | undefined): Strict {
  return (collection, ends) => {
    if (!Array.isArray(ends) || ends.length !== 2) return undefined;
    const isAtMost = (one: unknown, other: unknown): boolean =>
      one != null && other != null && (order(one as Operand, other as Operand) ?? 1) <= 0;
    return valuesOf(collection)?.some((each) => isAtMost(ends[0], each) && isAtMost(each, ends[1]));
  };
}

function ofEntries(part: 0 | 1): (map: Operand) => unknown[] | undefined {
  return (map) => (typeOf(map) === 'map' ? entriesOf(map).map((entry) => entry[part]) : undefined);
}

const includes = onTexts((text, part) => text.includes(part));
const toDouble = onDoubles((value) => value);

/** Those that give true, false or unknown. */
export const TESTS: Record<string, Strict> = {
  not: (value) => (typeof value === 'boolean' ? !value : undefined),
  '==': equal,
  '!=': (left, right) => {
    const same = equal(left, right);
    return same === undefined ? undefined : !same;
  },
  '<': ordered((difference) => difference < 0),
  '<=': ordered((difference) => difference <= 0),
  '>': ordered((difference) => difference > 0),
  '>=': ordered((difference) => difference >= 0),
  in: isIn,
  contains: (whole, part) =>
    typeof whole === 'string' ? includes(whole, part) : isIn(part, whole),
  startsWith: onTexts((text, part) => text.startsWith(part)),
  endsWith: onTexts((text, part) => text.endsWith(part)),
  anyItemBetween: anyBetween((list) => (Array.isArray(list) ? list : undefined)),
  anyKeyBetween: anyBetween(ofEntries(0)),
  anyValueBetween: anyBetween(ofEntries(1)),
};

export const CALCULATIONS: Record<string, Strict> = {
  ...NUMBER_OPERATORS,
  negate,
  '~': (value) => NUMBER_OPERATORS['^'](value, -1),
  index: itemAt,
  type: typeOf,
  size: sizeOf,
  abs: absolute,
  floor: rounding(Math.floor),
  ceil: rounding(Math.ceil),
  toInt: rounding(Math.trunc),
  toFloat: (value) => toDouble(value, 0),
  pow: onDoubles((base, exponent) => base ** exponent),
  min: extreme(-1),
  max: extreme(1),
  bitCount,
  lower: onText((text) => text.toLowerCase()),
  upper: onText((text) => text.toUpperCase()),
  time: onText(parseInstant),
};

/** Those that take no operand, and read no bin. */
export const METADATA: Record<string, RowFunction> = {
  key: keyOfRow,
  generation: (rows, at) => generationOf(rows, valueOffset(rows, at)),
  lastUpdate: (rows, at) => lastUpdateOf(rows, valueOffset(rows, at)),
  sinceUpdate: (rows, at, nowMs) =>
    Math.max(0, Math.floor(nowMs) - lastUpdateOf(rows, valueOffset(rows, at))),
  voidTime: (rows, at) => expiryOf(rows, valueOffset(rows, at)) || -1,
  ttl(rows, at, nowMs) {
    const expiryMs = expiryOf(rows, valueOffset(rows, at));
    return expiryMs === 0 ? -1 : Math.max(1, Math.ceil((expiryMs - nowMs) / 1000));
  },
  recordSize: (rows, at) => rowEnd(rows, at) - valueOffset(rows, at),
  setName(rows, at) {
    const keyAt = at + ROW_HEADER_BYTES;
    return rows.toString('utf8', keyAt + 3 + rows[keyAt + 1], digestOffset(rows, keyAt));
  },
};

/** The digest's last four bytes, which have no say in the partition. */
export function digestTail(rows: Buffer, at: number): number {
  return rows.readUInt32LE(digestOffset(rows, at + ROW_HEADER_BYTES) + DIGEST_BYTES - 4);
}

/** The tests that compile.ts builds itself, with the number of their operands. */
export const SPECIAL_TESTS: Record<string, number> = { exists: 1, between: 3, '=~': 2, glob: 2 };

/** How many operands each takes. `and` and `or` take any number. */
export const OPERAND_COUNTS: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ ...TESTS, ...CALCULATIONS }).map(
    ([name, { length }]) => [name, length] as const,
  ),
  ...Object.keys(METADATA).map((name) => [name, 0] as const),
  ...Object.entries({ ...SPECIAL_TESTS, digestModulo: 1 }),
]);
