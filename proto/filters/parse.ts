import { badInput } from '../errors.js';
import { parse } from '../generated/filter-parser.js';
import { type Expression, MAX_FILTER_LENGTH } from './expression.js';
import { type FilterParameters, TreeBuilder } from './tree-builder.js';

/** Reads and checks a filter. Each `:name` in it takes its value from `parameters`. */
export function parseFilter(text: string, parameters: FilterParameters = {}): Expression {
  return read(text, 0, parameters, true).expression;
}

/** Reads the filter that begins at `from` within a statement, and says where the rest begins. */
export function parseFilterWithin(
  statement: string,
  from: number,
  parameters: FilterParameters = {},
): { expression: Expression; end: number } {
  return read(statement, from, parameters, false);
}

function read(
  text: string,
  from: number,
  parameters: FilterParameters,
  isWhole: boolean,
): { expression: Expression; end: number } {
  if (text.length - from > MAX_FILTER_LENGTH) {
    throw badInput(
      `A filter has at most ${MAX_FILTER_LENGTH} characters, with its values. Split the scan.`,
    );
  }
  const tree = new TreeBuilder(text, parameters);
  const result: { expression: Expression; end: number } = parse(text, { tree, peg$currPos: from });
  if (isWhole && result.end < text.length) tree.expected('"and", "or" or the end', result.end);
  tree.condition(result.expression, from);
  return result;
}
