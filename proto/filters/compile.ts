// Turns an expression into closures over a record's stored bytes. A bin is decoded only when an
// operator that is reached needs it.
import { binReader } from '../encoding/row-bins.js';
import { membership } from './comparisons.js';
import {
  type CallExpression,
  type Expression,
  type Operand,
  someExpression,
} from './expression.js';
import { CALCULATIONS, digestTail, METADATA, type RowFunction, TESTS } from './functions.js';
import { isInteger } from './numbers.js';
import { globTest, regexTest } from './patterns.js';

/** Whether a record matches: only true does, and neither false nor unknown. */
export type RowFilter = RowFunction<boolean>;

/** Takes what `parseFilter` gave, which is known to be well-formed. */
export function compileFilter(expression: Expression): RowFilter {
  const evaluate = compile(expression);
  return (rows, at, nowMs) => evaluate(rows, at, nowMs) === true;
}

export function compile(expression: Expression): RowFunction {
  if (expression.kind === 'bin') return binReader(expression.name);
  if (expression.kind === 'literal') return () => expression.value;
  const { name, operands } = expression;
  if (name === 'and' || name === 'or') return logical(name === 'or', metadataFirst(operands));
  if (name in METADATA) return METADATA[name];
  const [first, second, third] = operands.map(compile);
  const constant = constantOf(expression);
  switch (name) {
    case 'exists':
      return (rows, at, nowMs) => first(rows, at, nowMs) !== undefined;
    case 'between':
      return between(first, second, third);
    case 'digestModulo':
      return (rows, at) => digestTail(rows, at) % (constant as number);
    case '=~': {
      const test = regexTest(constant as string);
      return unary(first, (text) => (typeof text === 'string' ? test(text) : undefined));
    }
    case 'glob':
      return unary(first, globbing(constant as string));
  }
  if (name === 'in' && Array.isArray(constant)) return unary(first, membership(constant));
  const apply = TESTS[name] ?? CALCULATIONS[name];
  if (!second || constant !== undefined)
    return unary(first, (value) => apply(value, constant as Operand));
  return (rows, at, nowMs) => {
    const left = first(rows, at, nowMs);
    const right = left === undefined ? undefined : second(rows, at, nowMs);
    return right === undefined ? undefined : apply(left as Operand, right);
  };
}

type Apply = (value: Operand) => Operand | undefined;

/** The last operand, if it is a literal. */
function constantOf({ operands }: CallExpression): Operand | undefined {
  const last = operands.at(-1);
  return last?.kind === 'literal' ? last.value : undefined;
}

function unary(operand: RowFunction, apply: Apply): RowFunction {
  return (rows, at, nowMs) => {
    const value = operand(rows, at, nowMs);
    return value === undefined ? undefined : apply(value);
  };
}

/** Three-valued logic is commutative, so the order changes only the cost. */
function metadataFirst(operands: readonly Expression[]): RowFunction[] {
  const cost = (operand: Expression): number =>
    Number(someExpression(operand, ({ kind }) => kind === 'bin'));
  return operands.toSorted((one, other) => cost(one) - cost(other)).map(compile);
}

/** `decisive` beats unknown: true in `or`, and false in `and`. */
function logical(decisive: boolean, operands: readonly RowFunction[]): RowFunction {
  return (rows, at, nowMs) => {
    let result: boolean | undefined = !decisive;
    for (const operand of operands) {
      const value = operand(rows, at, nowMs);
      if (value === decisive) return decisive;
      if (value !== !decisive) result = undefined;
    }
    return result;
  };
}

function between(subject: RowFunction, low: RowFunction, high: RowFunction): RowFunction {
  let value: Operand | undefined;
  const bounded = logical(false, [
    unary(low, (bound) => TESTS['>='](value as Operand, bound)),
    unary(high, (bound) => TESTS['<='](value as Operand, bound)),
  ]);
  return (rows, at, nowMs) => {
    value = subject(rows, at, nowMs);
    return value === undefined ? undefined : bounded(rows, at, nowMs);
  };
}

/** An integer is matched by its decimal digits, so that one glob serves for keys of every type. */
function globbing(glob: string): Apply {
  const test = globTest(glob);
  return (value) => {
    if (typeof value === 'string' || value instanceof Uint8Array) return test(value);
    return isInteger(value) ? test(String(value)) : undefined;
  };
}
