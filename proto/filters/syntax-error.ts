import { badInput, type ShardlabError } from '../base/errors.js';

/** How much of a long line is shown on each side of the mistake. */
const CONTEXT_CHARACTERS = 50;

/** Names the column, counted in characters from 1, and points at it. */
export function syntaxError(source: string, at: number, problem: string): ShardlabError {
  const lines = source.slice(0, at).split('\n');
  const line = source.trimEnd().includes('\n') ? `line ${lines.length}, ` : '';
  const column = [...lines[lines.length - 1]].length + 1;
  return badInput(
    `The filter is wrong at ${line}column ${column}: ${problem}.\n${excerptAt(source, at)}`,
  );
}

/** The text around `at`, and below it a line that points there. */
export function excerptAt(source: string, at: number): string {
  const before = [...source.slice(0, at).split('\n').slice(-1)[0]];
  const [after] = source.slice(at, at + CONTEXT_CHARACTERS).split('\n');
  const shown =
    before.length > CONTEXT_CHARACTERS ? ['…', ...before.slice(-CONTEXT_CHARACTERS)] : before;
  const excerpt = `${shown.join('')}${after}`.replace(/\p{Cc}/gu, ' ');
  return `  ${excerpt}\n  ${' '.repeat(shown.length)}^`;
}

/** What stands at `at`, for a message. */
export function wordAt(source: string, at: number): string {
  const [word] = /^(?:[\p{L}\p{N}_]+|.)/su.exec(source.slice(at, at + 40)) ?? [];
  if (word === undefined) return 'the end';
  return `${JSON.stringify(word)}${/[‘’“”]/.test(word) ? '. Use straight quotes' : ''}`;
}
