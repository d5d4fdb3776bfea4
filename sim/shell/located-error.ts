import { type ErrorCode, ShardlabError } from '../../proto/base/errors.js';
import { excerptAt } from '../../proto/filters/syntax-error.js';
import { Mistake } from './language/mistake.js';
import { lengthOf, type StatementText } from './language/statement-reader.js';

/** An error that already says where it arose, so the scripts around that place pass it on. */
export class LocatedError extends ShardlabError {
  constructor(code: ErrorCode, place: readonly (string | false | undefined)[], message: string) {
    const where = place.filter(Boolean).join(', ');
    super(code, where === '' ? message : `${where}: ${message}`);
  }
}

/** `script` is its file's name, empty if it has none, and undefined for the prompt. */
export function failureOf(
  error: ShardlabError,
  statement: StatementText,
  script: string | undefined,
): LocatedError {
  if (error instanceof LocatedError) return error;
  const inScript = script !== undefined;
  if (!(error instanceof Mistake))
    return new LocatedError(
      error.code,
      [script, inScript && `line ${statement.line}`],
      error.message,
    );
  const { text } = statement;
  const before = text.slice(0, error.at).split('\n');
  const line = (inScript ? statement.line : 1) + before.length - 1;
  const column = lengthOf(before[before.length - 1]) + (before.length > 1 ? 1 : statement.column);
  return new LocatedError(
    error.code,
    [script, (inScript || text.includes('\n')) && `line ${line}`, `column ${column}`],
    `${error.message}\n${excerptAt(text, error.at)}`,
  );
}
