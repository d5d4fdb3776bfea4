import Papa from 'papaparse';
import { countOf, MAX_ROW_CHARACTERS } from '../text/source.js';
import { rowTooLong } from './json-rows.js';
import type { Row } from './row-reader.js';

export interface Dialect {
  separator: string;
  newline: '\n' | '\r';
  /** Whether a quote at the start of a cell encloses it. */
  quotes: boolean;
  backslashEscapes?: boolean;
}

/** Noncharacters. While a row is cut, they stand for an escaped quote, separator and line end. */
const STAND_INS = '\ufdd0\ufdd1\ufdd2';
const ESCAPES: Readonly<Record<string, string>> = {
  '\\': '\\',
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  0: '\0',
};
/** As a separator: any number of spaces, as between aligned columns. */
export const SPACES = 'spaces';
/** How MySQL and PostgreSQL write NULL. */
export const ESCAPED_NULL = '\\N';

/** The rows of delimited text that are not blank, each with its line. */
export async function* tableRows(
  chunks: AsyncIterable<string>,
  dialect: Dialect,
): AsyncGenerator<Row<string[]>[]> {
  let pending = '';
  let line = 1;
  for await (const chunk of chunks) {
    const cut = cutRows(pending + chunk, dialect, line);
    ({ pending, line } = cut);
    yield cut.rows;
    if (pending.length > MAX_ROW_CHARACTERS) throw rowTooLong(line);
  }
  yield cutRows(pending, dialect, line, true).rows;
}

/** Parses `text`, which begins on `firstLine`. Unless it `isLast`, its last row is left pending. */
export function cutRows(
  text: string,
  { separator, newline, quotes, backslashEscapes }: Dialect,
  firstLine: number,
  isLast = false,
): { rows: Row<string[]>[]; pending: string; line: number } {
  const rows: Row<string[]>[] = [];
  let line = firstLine;
  let from = 0;
  const delimiter = separator === SPACES ? ' ' : separator;
  const marks = `"${delimiter[0]}${newline}`;
  const step = ({ data, errors, meta }: Papa.ParseStepResult<string[][]>): void => {
    const cells =
      separator === SPACES ? data[0].filter((cell) => cell !== '' && cell !== '\r') : data[0];
    const content = backslashEscapes ? cells.map((cell) => unescaped(cell, marks)) : cells;
    const to = Math.min(meta.cursor, text.length);
    const lines = countOf(newline, text, from, to);
    // Rows are cut at LF, so that a file may mix LF and CRLF.
    const last = content[content.length - 1];
    if (last?.endsWith('\r') && text[to - 2] === '\r')
      content[content.length - 1] = last.slice(0, -1);
    if (errors.length > 0) {
      const hasEscapes = !backslashEscapes && text.slice(from, to).includes('\\"');
      rows.push({ line, content, problem: quoteProblem(errors[0], line, lines, hasEscapes) });
    } else if (content.some((cell) => cell.trim() !== '')) rows.push({ line, content });
    line += lines;
    from = to;
  };
  // Papa's fast mode only splits, and is its own choice for text that has no quote.
  const fastMode = quotes ? undefined : true;
  // Papa's own escape character cannot escape itself, a separator or a line end.
  const masked = backslashEscapes
    ? text.replace(/\\(.)/gs, (_, mark) => `\\${STAND_INS[marks.indexOf(mark)] ?? mark}`)
    : text;
  new Papa.Parser({ delimiter, newline, fastMode, step }).parse(masked, 0, !isLast);
  return { rows, pending: text.slice(from), line };
}

function unescaped(cell: string, marks: string): string {
  if (cell.trimEnd() === ESCAPED_NULL) return '';
  return cell.replace(
    /\\(.)/gs,
    (both, mark) => marks[STAND_INS.indexOf(mark)] ?? ESCAPES[mark] ?? both,
  );
}

function quoteProblem(
  { code }: Papa.ParseError,
  line: number,
  lines: number,
  hasEscapes: boolean,
): string {
  if (hasEscapes) return 'A quote has a backslash before it. Add --backslash-escapes.';
  const cause =
    code === 'MissingQuotes'
      ? 'A quote is never closed'
      : 'A quote is not closed, or one inside a quoted field is not doubled ("")';
  const effect = lines > 1 ? `, so the row runs on to line ${line + lines - 1}` : '';
  return `${cause}${effect}. If quotes are plain text in this file, add --no-quotes.`;
}
