import { badInput } from '../base/errors.js';
import { where as build, type Filter, Term } from './builder.js';
import type { Expression } from './expression.js';
import { formatFilter } from './format.js';
import { instantMs } from './instants.js';
import { parseFilter } from './parse.js';
import { globTest } from './patterns.js';
import type { FilterParameters } from './tree-builder.js';

/** How a scan or a job is told which records to take. A record must meet all that are given. */
export interface FilterOptions {
  /** A condition, as text or from the `where` builder. See docs/data/filters.md. */
  readonly where?: string | Filter;
  /** The values of each `:name` in `where`. */
  readonly parameters?: FilterParameters;
  /** A glob that the key must match, such as "user:*". */
  readonly match?: string;
  /** Only records last written after this time: a date, ISO 8601 text or ms since 1970. */
  readonly modifiedAfter?: Date | string | number;
}

export const FILTER_OPTIONS = ['where', 'parameters', 'match', 'modifiedAfter'];

/** The options, checked, as one filter in its one spelling. Empty if there is none. */
export function filterText({ where, parameters, match, modifiedAfter }: FilterOptions): string {
  const operands: Expression[] = [];
  if (where !== undefined) {
    if (typeof where !== 'string' && !(where instanceof Term))
      throw badInput('Give "where" as text, as in "age > 30", or make it with the where builder.');
    operands.push(parseFilter(String(where), parameters ?? {}));
  }
  if (match !== undefined) {
    if (typeof match !== 'string') throw badInput('Give "match" as a glob, as in "user:*".');
    globTest(match);
    operands.push(parseFilter(String(build.key().glob(match))));
  }
  if (modifiedAfter !== undefined)
    operands.push(parseFilter(String(build.lastUpdate().gt(instantMs(modifiedAfter)))));
  if (operands.length === 0) return '';
  const text = formatFilter(
    operands.length > 1 ? { kind: 'call', name: 'and', operands } : operands[0],
  );
  // With its values written out it may pass a limit, which is for the caller to hear, not a node.
  if (text !== where) parseFilter(text);
  return text;
}
