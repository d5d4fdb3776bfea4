import { badInput } from '../base/errors.js';
import { parse } from '../generated/filter-parser.js';
import { type Expression, MAX_FILTER_LENGTH } from './expression.js';
import { type FilterParameters, TreeBuilder } from './tree-builder.js';

/** Reads and checks a filter. Each `:name` in it takes its value from `parameters`. */
export function parseFilter(text: string, parameters: FilterParameters = {}): Expression {
  if (text.length > MAX_FILTER_LENGTH) {
    throw badInput(
      `A filter has at most ${MAX_FILTER_LENGTH} characters, with its values. Split the scan.`,
    );
  }
  const tree = new TreeBuilder(text, parameters);
  const result: { expression: Expression; end: number } = parse(text, { tree });
  if (result.end < text.length) tree.expected('"and", "or" or the end', result.end);
  tree.condition(result.expression, 0);
  return result.expression;
}
