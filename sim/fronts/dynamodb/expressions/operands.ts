// What conditions and updates are made of, once their placeholders are looked up.

import { type AttributeValue, type TypeName, typeOf } from '../items/values.js';
import { invalid } from '../wire/errors.js';
import type { Path } from './paths.js';
import type { Placeholders } from './placeholders.js';
import { type Syntax, ungrouped } from './syntax.js';

/** Exactly one of a path, a value, and an operator or a function with its `parts`. */
export interface Term {
  readonly path?: Path;
  readonly value?: AttributeValue;
  readonly operator?: string;
  readonly parts: readonly Term[];
}

export const pathTerm = (path: Path): Term => ({ path, parts: [] });
export const valueTerm = (value: AttributeValue): Term => ({ value, parts: [] });

/** `check` is given each operator once its parts are known, from the inside out. */
export function termOf(
  given: Syntax,
  placeholders: Placeholders,
  check: (term: Term) => void,
): Term {
  const tree = ungrouped(given);
  if (tree.kind === 'path') return pathTerm(placeholders.path(tree));
  if (tree.kind === 'value') return valueTerm(placeholders.value(tree.name));
  const parts = tree.parts.map((part) => termOf(part, placeholders, check));
  const term = { operator: tree.kind === 'call' ? tree.name : tree.kind, parts };
  check(term);
  return term;
}

export function pathsIn(term: Term | undefined): Path[] {
  return term?.path ? [term.path] : (term?.parts.flatMap(pathsIn) ?? []);
}

/** `arities` has the number of operands of each function that there is. */
export function checkFunctionNames(
  nodes: readonly Syntax[],
  arities: ReadonlyMap<string, number>,
): void {
  for (const node of nodes)
    if (node.kind === 'call' && !arities.has(node.name))
      throw invalid(`Invalid function name; function: ${node.name}`);
}

export function checkArity(
  { operator = '', parts }: Term,
  arities: ReadonlyMap<string, number>,
): void {
  if ((arities.get(operator) ?? parts.length) === parts.length) return;
  throw invalid(
    `Incorrect number of operands for operator or function; operator or function: ${operator}, number of operands: ${parts.length}`,
  );
}

export function checkFirstIsPath({ operator, parts }: Term): void {
  if (!parts[0].path)
    throw invalid(
      `Operator or function requires a document path; operator or function: ${operator}`,
    );
}

/** Refuses operands whose type is known before any item is, and is not among `types`. */
export function checkTypes(term: Term, types: readonly TypeName[], parts = term.parts): void {
  for (const { value, operator } of parts) {
    const type = operator === 'size' ? 'N' : value && typeOf(value);
    if (type && !types.includes(type)) throw wrongType(term, type);
  }
}

export function wrongType({ operator }: Term, type: string): Error {
  return invalid(
    `Incorrect operand type for operator or function; operator or function: ${operator}, operand type: ${type}`,
  );
}
