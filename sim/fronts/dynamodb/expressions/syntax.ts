// An expression's text as a tree, with nothing in it looked up yet.

import { parse } from '../../../../proto/generated/expression-parser.js';
import { invalid } from '../wire/errors.js';
import { MAX_EXPRESSION_BYTES, MAX_OPERATORS } from '../wire/limits.js';

const COMPARATORS = ['=', '<>', '<', '<=', '>', '>=', 'BETWEEN', 'IN'] as const;
export type Comparator = (typeof COMPARATORS)[number];

export type Syntax = {
  readonly parts: readonly Syntax[];
  /** Where an operand ends that stands in the place of a condition. */
  readonly end?: number;
} & (
  | { readonly kind: 'and' | 'or' | 'not' | 'group' | Comparator }
  | { readonly kind: 'call' | 'value'; readonly name: string }
  | PathSyntax
);

export interface PathSyntax {
  readonly kind: 'path';
  readonly steps: readonly (string | number)[];
  readonly parts: readonly Syntax[];
}

export type Verb = 'SET' | 'REMOVE' | 'ADD' | 'DELETE';

interface Trees {
  Condition: Syntax;
  Projection: PathSyntax[];
  Update: { verb: Verb; actions: { path: PathSyntax; operand?: Syntax }[] }[];
}

/** No name begins with an underscore, so there it is a token by itself. */
const TOKEN = /(?:[#:]|(?!_))\w+|<>|<=|>=|\S/gu;

export function parseExpression<Rule extends keyof Trees>(
  startRule: Rule,
  text: string,
): Trees[Rule] {
  if (text === '') throw invalid('The expression can not be empty;');
  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_EXPRESSION_BYTES)
    throw invalid(
      `Expression size has exceeded the maximum allowed size; expression size: ${bytes}`,
    );
  // Each level of the parser's recursion takes one of these, so this also bounds its stack.
  checkOperators(deepest(text) + (text.match(/\bNOT\b/gi)?.length ?? 0));
  try {
    return parse(text, { startRule });
  } catch (error) {
    const offset = (error as { location?: { start: { offset: number } } }).location?.start.offset;
    throw offset === undefined ? error : syntaxError(text, offset);
  }
}

export function checkOperators(count: number): void {
  if (count > MAX_OPERATORS)
    throw invalid(`The expression contains too many operators; number of operators: ${count}`);
}

/** Names the token at `offset` or after it, and quotes it between its neighbours. */
export function syntaxError(text: string, offset: number): Error {
  const tokens = [...text.matchAll(TOKEN)];
  const endOf = (token: RegExpExecArray): number => token.index + token[0].length;
  const found = tokens.findIndex((token) => endOf(token) > offset);
  const at = found < 0 ? tokens.length : found;
  const near = tokens.slice(Math.max(0, at - 1), at + 2);
  const quote = near.length > 0 ? text.slice(near[0].index, endOf(near[near.length - 1])) : '';
  return invalid(`Syntax error; token: "${tokens[at]?.[0] ?? '<EOF>'}", near: "${quote}"`);
}

/** The tree and all below it, each before its parts. */
export function allOf(tree: Syntax): Syntax[] {
  return [tree, ...tree.parts.flatMap(allOf)];
}

export function checkParentheses(nodes: readonly Syntax[]): void {
  if (nodes.some(({ kind, parts }) => kind === 'group' && parts[0].kind === 'group'))
    throw invalid('The expression has redundant parentheses;');
}

export function ungrouped(tree: Syntax): Syntax {
  return tree.kind === 'group' ? ungrouped(tree.parts[0]) : tree;
}

function deepest(text: string): number {
  let [depth, most] = [0, 0];
  for (const letter of text) {
    if (letter === '(') most = Math.max(most, ++depth);
    else if (letter === ')') depth--;
  }
  return most;
}
