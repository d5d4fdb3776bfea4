import { badInput, ShardlabError } from '../../proto/base/errors.js';
import {
  MAX_STATEMENT_CHARACTERS,
  StatementReader,
  type StatementText,
} from './language/statement-reader.js';
import { LocatedError } from './located-error.js';

/** A script's statements, each as soon as it has ended, so that a script may be of any length. */
export async function* statementsOf(
  pieces: AsyncIterable<string> | Iterable<string>,
  name: string,
): AsyncGenerator<StatementText> {
  const reader = new StatementReader();
  for await (const line of linesOf(pieces)) {
    try {
      if (line.length > MAX_STATEMENT_CHARACTERS) {
        reader.line++;
        throw badInput(`A line has at most ${MAX_STATEMENT_CHARACTERS} characters. Break it up.`);
      }
      yield* reader.add(line);
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      throw new LocatedError(error.code, [name, `line ${reader.line}`], error.message);
    }
  }
  yield* reader.end();
}

/** Lines end in LF, CRLF or CR. One that is too long is given up on before its end. */
async function* linesOf(pieces: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  let rest = '';
  let endedInReturn = false;
  for await (const piece of pieces) {
    if (piece === '') continue;
    const lines = (endedInReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    endedInReturn = piece.endsWith('\r');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > MAX_STATEMENT_CHARACTERS) break;
  }
  if (rest !== '') yield rest;
}
