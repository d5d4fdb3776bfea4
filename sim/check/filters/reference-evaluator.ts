// A second evaluator of filters, which walks the tree over decoded records. Checkers use it, so that
// a mistake in the nodes' evaluator shows as a violation. The two share only the parser.

import type { Bins, Value } from '../../../proto/encoding/values.js';
import type { Expression } from '../../../proto/filters/expression.js';
import { REFERENCE_FUNCTIONS } from './reference-functions.js';
import { type Answer, type Plain, plain } from './reference-values.js';

export interface Facts {
  readonly bins: Bins;
  readonly digest: () => Buffer;
  /** What each function without operands gives, by its name. */
  readonly metadata: Readonly<Record<string, Value | undefined>>;
}

export function evaluate(expression: Expression, facts: Facts): Answer {
  if (expression.kind === 'literal') return plain(expression.value) ?? undefined;
  const { name } = expression;
  if (expression.kind === 'bin')
    return Object.hasOwn(facts.bins, name) ? (plain(facts.bins[name]) ?? undefined) : undefined;
  const values = expression.operands.map((operand) => evaluate(operand, facts));
  const [first, second, third] = values;
  if (values.length === 0) return plain(facts.metadata[name]) ?? undefined;
  if (name === 'and') return all(values);
  if (name === 'or') return apply('not', [all(values.map((value) => apply('not', [value])))]);
  if (name === 'between') return all([apply('>=', [first, second]), apply('<=', [first, third])]);
  if (name === 'exists') return first !== undefined;
  if (name === 'digestModulo') return BigInt(facts.digest().readUInt32LE(16)) % (first as bigint);
  return apply(name, values);
}

function all(values: readonly Answer[]): Answer {
  if (values.includes(false)) return false;
  return values.every((value) => value === true) ? true : undefined;
}

function apply(name: string, values: readonly Answer[]): Answer {
  if (values.includes(undefined)) return undefined;
  return REFERENCE_FUNCTIONS[name](values[0] as Plain, values[1] as Plain);
}
