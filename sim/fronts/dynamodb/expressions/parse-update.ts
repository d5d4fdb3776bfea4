import { isSet, type TypeName, typeOf } from '../items/values.js';
import { invalid } from '../wire/errors.js';
import {
  checkArity,
  checkFirstIsPath,
  checkFunctionNames,
  checkTypes,
  type Term,
  termOf,
} from './operands.js';
import { checkApart, type Path } from './paths.js';
import { checkUnreserved, type Placeholders } from './placeholders.js';
import { allOf, checkOperators, checkParentheses, parseExpression, type Verb } from './syntax.js';

export interface Action {
  readonly verb: Verb;
  readonly path: Path;
  /** Of all but REMOVE. Only that of SET may be more than a value. */
  readonly operand?: Term;
}

const ARITIES = new Map([
  ['if_not_exists', 2],
  ['list_append', 2],
  ['+', 2],
  ['-', 2],
]);
const TYPE_WORDS: Partial<Record<TypeName, string>> = {
  ...{ S: 'STRING', N: 'NUMBER', B: 'BINARY' },
  ...{ NULL: 'NULL', BOOL: 'BOOLEAN', L: 'LIST', M: 'MAP' },
};

/** Faults are reported in DynamoDB's order. */
export function parseUpdate(text: string, placeholders: Placeholders): Action[] {
  const sections = parseExpression('Update', text);
  const written = sections.flatMap(({ verb, actions }) =>
    actions.map((each) => ({ verb, ...each })),
  );
  const nodes = written.flatMap(({ path, operand }) => [path, ...(operand ? allOf(operand) : [])]);
  checkParentheses(nodes);
  checkUnreserved(nodes);
  checkFunctionNames(nodes, ARITIES);
  checkOperators(nodes.filter(({ kind }) => kind === 'call').length);
  const twice = sections.find(
    ({ verb }, i) => sections.findIndex((each) => each.verb === verb) < i,
  );
  if (twice)
    throw invalid(`The "${twice.verb}" section can only be used once in an update expression;`);
  for (const node of nodes) if (node.kind === 'path') placeholders.path(node);
  const calls: Term[] = [];
  const actions = written.map(({ verb, path, operand }) => ({
    verb,
    path: placeholders.path(path),
    operand: operand && termOf(operand, placeholders, (call) => calls.push(call)),
  }));
  checkApart(actions.map(({ path }) => path));
  actions.forEach(checkAmendment);
  calls.forEach(checkCall);
  return actions;
}

export function parseProjection(text: string, placeholders: Placeholders): Path[] {
  const written = parseExpression('Projection', text);
  checkUnreserved(written);
  const paths = written.map((path) => placeholders.path(path));
  checkApart(paths);
  return paths;
}

function checkAmendment({ verb, operand }: Action): void {
  const type = verb !== 'SET' && operand?.value && typeOf(operand.value);
  if (!type || isSet(type) || (verb === 'ADD' && type === 'N')) return;
  throw invalid(
    `Incorrect operand type for operator or function; operator: ${verb}, operand type: ${TYPE_WORDS[type]}`,
  );
}

function checkCall(call: Term): void {
  checkArity(call, ARITIES);
  if (call.operator === 'if_not_exists') checkFirstIsPath(call);
  else checkTypes(call, [call.operator === 'list_append' ? 'L' : 'N']);
}
