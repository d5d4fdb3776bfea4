// What the requests for items have in common.

import { pathsOf } from '../expressions/older-parameters.js';
import { parseProjection } from '../expressions/parse-update.js';
import type { Path } from '../expressions/paths.js';
import { Placeholders, type WithPlaceholders } from '../expressions/placeholders.js';
import { ITEM } from '../items/values.js';
import { invalid, reworded } from '../wire/errors.js';
import { atLeast, atMost, constrained, list, map, oneOf, text } from '../wire/shapes.js';

export const RETURN_CAPACITY = oneOf('INDEXES', 'TOTAL', 'NONE');
export const RETURN_METRICS = oneOf('SIZE', 'NONE');
export const RETURNS = {
  ReturnConsumedCapacity: RETURN_CAPACITY,
  ReturnItemCollectionMetrics: RETURN_METRICS,
};
export const CONDITIONAL_OPERATOR = oneOf('OR', 'AND');
export const ATTRIBUTES_TO_GET = constrained(list(text), atLeast(1), atMost(255));
export const PROJECTION = { ProjectionExpression: text, ExpressionAttributeNames: map(text) };
export const PLACEHOLDERS = {
  ExpressionAttributeValues: ITEM,
  ExpressionAttributeNames: map(text),
};

/** Refuses older parameters beside expressions, and placeholders without an expression to use them. */
export function checkStyle<Request extends WithPlaceholders>(
  request: Request,
  expressions: readonly (keyof Request & string)[],
  older: readonly (keyof Request & string)[],
): void {
  const given = (names: typeof older): string[] =>
    names.filter((name) => request[name] !== undefined);
  if (given(expressions).length > 0 && given(older).length > 0) {
    throw invalid(
      'Can not use both expression and non-expression parameters in the same request: ' +
        `Non-expression parameters: {${given(older).join(', ')}} Expression parameters: {${given(expressions).join(', ')}}`,
    );
  }
  if (request.ExpressionAttributeNames && given(expressions).length === 0)
    throw invalid('ExpressionAttributeNames can only be specified when using expressions');
  const withValues = expressions.filter((name) => name !== 'ProjectionExpression');
  const isWrite = expressions.some((name) => name === 'ConditionExpression');
  if (request.ExpressionAttributeValues && given(withValues).length === 0) {
    const rule = 'ExpressionAttributeValues can only be specified when using expressions';
    const absent = `${withValues.join(' and ')} ${withValues.length > 1 ? 'are' : 'is'} null`;
    throw invalid(isWrite ? rule : `${rule}: ${absent}`);
  }
}

/** Reads a request's expressions, one after another. */
export class Expressions<Request extends WithPlaceholders> extends Placeholders {
  constructor(private readonly request: Request) {
    super(request);
  }

  /** Undefined if the request has no such expression. */
  read<Tree>(
    name: keyof Request & `${string}Expression`,
    parse: (text: string, placeholders: Placeholders) => Tree,
  ): Tree | undefined {
    const written = this.request[name] as string | undefined;
    if (written === undefined) return undefined;
    return reworded(
      () => parse(written, this),
      (message) => `Invalid ${name}: ${message}`,
    );
  }
}

/** The paths that a get asks for. Undefined for the whole item. */
export function projectionOf(
  request: WithPlaceholders & { ProjectionExpression?: string; AttributesToGet?: string[] },
): Path[] | undefined {
  const older = pathsOf(request.AttributesToGet);
  const expressions = new Expressions(request);
  const paths = expressions.read('ProjectionExpression', parseProjection);
  expressions.checkAllUsed();
  return paths ?? older;
}
