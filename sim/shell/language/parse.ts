import { wordAt } from '../../../proto/filters/syntax-error.js';
import { parse } from '../../../proto/generated/statement-parser.js';
import { CHOICES } from '../options.js';
import { leftOut } from './left-out.js';
import { Mistake } from './mistake.js';
import type { Statement } from './statement.js';
import { StatementBuilder } from './statement-builder.js';

interface ParserFailure {
  readonly expected: readonly { readonly description?: string }[];
  readonly location: { readonly start: { readonly offset: number } };
}

/** Reads one statement without comments or semicolon, or says what is wrong with it. */
export function parseStatement(text: string): Statement | Mistake {
  const refusal = leftOut(text);
  if (refusal) return new Mistake(refusal, 0);
  try {
    return parse<Statement>(text, { tree: new StatementBuilder(text) });
  } catch (error) {
    if (error instanceof Mistake) return error;
    if (!(error instanceof SyntaxError)) throw error;
    return mistakeOf(error as unknown as ParserFailure, text);
  }
}

/** Whether more text could mend it. */
export function isUnfinished(text: string): boolean {
  const parsed = parseStatement(text);
  return parsed instanceof Mistake && parsed.at >= text.trimEnd().length;
}

/** Whether it is an EXECUTE with no WHERE. */
export function changesEveryRecord(text: string): boolean {
  const parsed = parseStatement(text.trimEnd());
  return (
    !(parsed instanceof Mistake) && parsed.kind === 'execute' && !parsed.where && !parsed.digest
  );
}

/** The names of the tokens that could follow `text`. Undefined within an expression. */
export function expectedAfter(text: string): readonly string[] | undefined {
  // No token begins with NUL, so even a whole statement fails there.
  const parsed = parseStatement(`${text}\0`);
  if (!(parsed instanceof Mistake) || parsed.at < text.length) return [];
  return parsed.expected.length > 0 ? parsed.expected : undefined;
}

function mistakeOf({ expected, location }: ParserFailure, text: string): Mistake {
  const at = location.start.offset;
  const names = [...new Set(expected.flatMap(({ description }) => description ?? []))];
  const found = wordAt(text, at);
  const problem = names.includes('SELECT')
    ? `no statement begins with ${found}. HELP lists them`
    : `expected ${CHOICES.format(names)}, and found ${found}`;
  return new Mistake(problem, at, names);
}
