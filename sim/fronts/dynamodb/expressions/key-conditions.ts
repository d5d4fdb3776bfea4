// A key condition is a condition of a narrow form: one test for each of one or two attributes.

import { invalid } from '../wire/errors.js';
import type { Term } from './operands.js';

const MIRRORED: Readonly<Record<string, string>> = {
  '=': '=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
};

export function isKeyOperator(operator = ''): boolean {
  return operator in MIRRORED || operator === 'BETWEEN' || operator === 'begins_with';
}

/** Its tests, each with the attribute as its first operand and values as the rest. */
export function keyTestsOf(condition: Term, tests: Term[] = []): Term[] {
  const { operator = '', parts } = condition;
  if (operator === 'and') {
    for (const part of parts) keyTestsOf(part, tests);
    return tests;
  }
  if (!isKeyOperator(operator)) {
    const word = operator === 'or' || operator === 'not' ? operator.toUpperCase() : operator;
    throw invalid(`Invalid operator used in KeyConditionExpression: ${word}`);
  }
  const refusal = (rule: string): Error =>
    invalid(`Invalid condition in KeyConditionExpression: ${rule}`);
  if (!(operator in MIRRORED) && !parts[0].path)
    throw refusal(`${operator} operator must have the key attribute as its first operand`);
  let name: string | undefined;
  for (const { path, operator: inner } of parts) {
    if (inner) throw invalid('KeyConditionExpressions cannot contain nested operations');
    if (!path) continue;
    if (name !== undefined) throw refusal('Multiple attribute names used in one condition');
    if (path.length > 1)
      throw invalid('KeyConditionExpressions cannot have conditions on nested attributes');
    [name] = path;
  }
  if (name === undefined) throw refusal('No key attribute specified');
  if (tests.some((test) => test.parts[0].path?.[0] === name))
    throw invalid(
      'Invalid KeyConditionExpression: KeyConditionExpressions must only contain one condition per key',
    );
  tests.push(
    parts[0].path ? condition : { operator: MIRRORED[operator], parts: parts.toReversed() },
  );
  return tests;
}
