// Expressions that need no record: values, a pool's settings and IF.
import { compile } from '../../../proto/filters/compile.js';
import type { Expression, Result } from '../../../proto/filters/expression.js';

/** HBql's one function about pools. */
export const POOL_EXISTS = 'queryExecutorPoolExists';

const NO_RECORD = Buffer.alloc(0);

export function evaluate(expression: Expression, poolExists: (name: string) => boolean): Result {
  const answered = (part: Expression): Expression => {
    if (part.kind !== 'call') return part;
    if (part.name !== POOL_EXISTS) return { ...part, operands: part.operands.map(answered) };
    return { kind: 'literal', value: poolExists(String(evaluate(part.operands[0], poolExists))) };
  };
  return compile(answered(expression))(NO_RECORD, 0, 0);
}
