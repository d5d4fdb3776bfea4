// Conditions, filters and key conditions share one syntax. Faults are reported in DynamoDB's order.

import { isDeepStrictEqual } from 'node:util';
import { type AttributeValue, compare, type TypeName, typeOf } from '../items/values.js';
import { invalid } from '../wire/errors.js';
import { MAX_IN_OPERANDS } from '../wire/limits.js';
import {
  checkArity,
  checkFirstIsPath,
  checkFunctionNames,
  checkTypes,
  type Term,
  termOf,
  wrongType,
} from './operands.js';
import { describePath } from './paths.js';
import { checkUnreserved, type Placeholders } from './placeholders.js';
import {
  allOf,
  checkParentheses,
  parseExpression,
  type Syntax,
  syntaxError,
  ungrouped,
} from './syntax.js';

const ARITIES = new Map([
  ['attribute_exists', 1],
  ['attribute_not_exists', 1],
  ['attribute_type', 2],
  ['begins_with', 2],
  ['contains', 2],
  ['size', 1],
]);
const TYPES: readonly TypeName[] = ['B', 'NULL', 'SS', 'BOOL', 'L', 'BS', 'N', 'NS', 'S', 'M'];
const SIZED = TYPES.filter((type) => type !== 'N' && type !== 'BOOL' && type !== 'NULL');

export function parseCondition(text: string, placeholders: Placeholders): Term {
  const tree = parseExpression('Condition', text);
  const misused = checkPlaces(text, tree, true);
  const nodes = allOf(tree);
  checkParentheses(nodes);
  checkFunctionNames(nodes, ARITIES);
  if (misused)
    throw invalid(
      `The function is not allowed to be used this way in an expression; function: ${misused}`,
    );
  checkUnreserved(nodes);
  return termOf(tree, placeholders, checkOperator);
}

/**
 * Refuses an operand where a condition belongs, and the reverse, which the grammar lets through.
 * Gives the name of the first function that is out of place.
 */
function checkPlaces(text: string, given: Syntax, wantsCondition: boolean): string | undefined {
  const tree = ungrouped(given);
  const isOperand = tree.kind === 'path' || tree.kind === 'value';
  if (tree.kind !== 'call' && isOperand === wantsCondition)
    throw syntaxError(text, given.end ?? text.length);
  const isLogical = tree.kind === 'and' || tree.kind === 'or' || tree.kind === 'not';
  const misused = tree.parts.map((part) => checkPlaces(text, part, isLogical)).find(Boolean);
  const isMisused = tree.kind === 'call' && (tree.name === 'size') === wantsCondition;
  return misused ?? (isMisused ? tree.name : undefined);
}

function checkOperator(term: Term): void {
  const { operator, parts } = term;
  const [first, second, third] = parts;
  checkArity(term, ARITIES);
  if (first.path && parts.slice(1).some(({ path }) => isDeepStrictEqual(path, first.path))) {
    throw invalid(
      'The first operand must be distinct from the remaining operands for this operator or function; ' +
        `operator: ${operator}, first operand: ${describePath(first.path)}`,
    );
  }
  switch (operator) {
    case 'attribute_exists':
    case 'attribute_not_exists':
      checkFirstIsPath(term);
      break;
    case 'attribute_type':
      checkTypes(term, ['S'], [second]);
      if (!second.value) throw wrongType(term, '{NS,SS,L,BS,N,M,B,BOOL,NULL,S}');
      if (!TYPES.includes(second.value.S as TypeName))
        throw invalid(
          `Invalid attribute type name found; type: ${second.value.S}, valid types: {${TYPES}}`,
        );
      break;
    case 'begins_with':
      checkTypes(term, ['S', 'B']);
      break;
    case 'size':
      checkTypes(term, SIZED);
      break;
    case 'IN':
      if (parts.length - 1 > MAX_IN_OPERANDS)
        throw invalid(
          `The IN operator is provided with too many operands; number of operands: ${parts.length - 1}`,
        );
      break;
    case 'BETWEEN':
      if (second.value && third.value) checkBounds(second.value, third.value);
      checkTypes(term, ['S', 'N', 'B']);
      break;
    case '<':
    case '<=':
    case '>':
    case '>=':
      checkTypes(term, ['S', 'N', 'B']);
  }
}

function checkBounds(low: AttributeValue, high: AttributeValue): void {
  const shown = (value: AttributeValue): string =>
    `AttributeValue: {${typeOf(value)}:${value.L || value.M ? JSON.stringify(value.L ?? value.M) : value[typeOf(value)]}}`;
  const refusal = (rule: string): Error =>
    invalid(
      `The BETWEEN operator requires ${rule}; lower bound operand: ${shown(low)}, upper bound operand: ${shown(high)}`,
    );
  if (typeOf(low) !== typeOf(high)) throw refusal('same data type for lower and upper bounds');
  if (compare(low, high) > 0)
    throw refusal('upper bound to be greater than or equal to lower bound');
}
