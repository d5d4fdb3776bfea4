import type { Value } from '../encoding/values.js';

/**
 * A value within a filter. An integer is a number while that is exact and a bigint beyond, and a
 * double is always a `Double`.
 */
export type Operand = Value;

/** What an expression gives. Undefined is unknown: a missing bin, a wrong type, a division by zero. */
export type Result = Operand | undefined;

/** A parsed filter. Operators are calls too, named by their sign, or `negate` and `index`. */
export type Expression =
  | { readonly kind: 'literal'; readonly value: Operand }
  | { readonly kind: 'bin'; readonly name: string }
  | CallExpression;

export interface CallExpression {
  readonly kind: 'call';
  readonly name: string;
  readonly operands: readonly Expression[];
}

export const MAX_FILTER_LENGTH = 256 * 1024;
export const MAX_FILTER_NESTING = 64;
/** Operators and function calls. Together with the next, it bounds the work for one record. */
export const MAX_FILTER_CALLS = 2000;
export const MAX_FILTER_PATTERNS = 64;

/** A bin with one of these names is written `$.name`, or in backquotes. */
const KEYWORDS = ['and', 'or', 'not', 'in', 'is', 'between', 'matches', 'null', 'true', 'false'];

export function isKeyword(word: string): boolean {
  return KEYWORDS.includes(word.toLowerCase());
}

/** Whether `test` holds for the expression or for any part of it. */
export function someExpression(
  expression: Expression,
  test: (part: Expression) => boolean,
): boolean {
  if (test(expression)) return true;
  return expression.kind === 'call' && expression.operands.some((one) => someExpression(one, test));
}
