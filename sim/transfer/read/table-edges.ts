// The rows at a table's top and bottom that a spreadsheet shows as part of it, and that are no data.
import { badInput } from '../../../proto/base/errors.js';
import { quote, type ReadOptions } from '../text/read-options.js';
import { narrowDigits } from './cell-values.js';
import type { Row } from './row-reader.js';

const NUMBER = /^\s*-?\d+([.,]\d+)?\s*$/;
const YEAR = /^\s*(1[89]|2[01])\d\d\s*$/;
/** A number, an amount, a share or a date. */
const FIGURE = /^[-+−(\p{Sc}\s]*\.?\d[\d.,'’:/\s-]*(?:e[-+]?\d+)?[%)\p{Sc}\s]*$/iu;
const NO_VALUE = /^(?:n\/?a|#n\/a|nan|-?inf(?:inity)?|null|nil|none|unknown|\\N|[-–?.]*)$/i;
const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|totale?|totaal|合計|合计|总计)\s*:?$/i;
/** Fewer rows of figures show nothing about the one above them. */
const LEAST_FIGURES = 2;

export function isData(cell: string): boolean {
  return NUMBER.test(narrowDigits(cell)) && !YEAR.test(cell);
}

export function isFigure(cell: string): boolean {
  return FIGURE.test(narrowDigits(cell));
}

/** `rows` begin with the header. Refuses a next row that is words above figures, or fills its gaps. */
export function refuseSecondHeader(rows: readonly Row<string[]>[], options: ReadOptions): void {
  const [header, second, ...data] = rows;
  if (!second || second.problem || data.length === 0 || header.content.length < 2) return;
  const cells = second.content.map((cell) => cell.trim());
  if (cells.some((cell) => isFigure(cell) && !YEAR.test(cell))) return;
  const isValue = (cell = ''): boolean =>
    !NO_VALUE.test(cell.trim()) && !options.missing?.includes(cell.trim());
  const word = cells.find((cell, i) => {
    if (!isValue(cell)) return false;
    // Only the first column, an index, often goes without a name.
    if (i > 0 && header.content[i]?.trim() === '') return true;
    if (isFigure(cell)) return false;
    const below = data.map(({ content }) => content[i]).filter(isValue);
    return below.length >= Math.min(LEAST_FIGURES, data.length) && below.every(isFigure);
  });
  if (word === undefined) return;
  throw badInput(
    `Line ${second.line} looks like a second row of the header: it holds ${quote(word)}. Join the two with --header-rows 2, ` +
      `or take only the second with --header-line ${second.line}. If it is data, add --header-rows 1.`,
  );
}

/** A merged cell is saved in its first column alone, so it also heads the gaps after it. */
export function joinedNames(rows: readonly (readonly string[])[]): string[] {
  const cell = (row: number, column: number): string => rows[row][column]?.trim() ?? '';
  const last = rows.length - 1;
  const above = rows.map(() => '');
  return Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column) => {
    const words = rows.map((_, row) => {
      const own = cell(row, column);
      if (row === last || cell(last, column) === '') {
        above[row] = '';
        return own;
      }
      above[row] = own || above[row];
      return above[row];
    });
    return [...new Set(words)].filter(Boolean).join(' ');
  });
}

/** Marks the last row as bad if it is figures after a word such as "Total", which no other row has. */
export async function* markTotal(
  chunks: AsyncIterable<Row<string[]>[]>,
): AsyncGenerator<Row<string[]>[]> {
  const labelOf = ({ content }: Row<string[]>): string =>
    content.find((cell) => cell !== '')?.trim() ?? '';
  let last: Row<string[]> | undefined;
  let rows = 0;
  let labelled = 0;
  for await (const chunk of chunks) {
    rows += chunk.length;
    for (const row of chunk) if (TOTAL.test(labelOf(row))) labelled++;
    const all = last ? [last, ...chunk] : chunk;
    last = all.pop();
    yield all;
  }
  if (!last) return;
  const label = labelOf(last);
  const others = last.content.filter((cell) => cell.trim() !== label && cell.trim() !== '');
  if (rows > 1 && labelled === 1 && TOTAL.test(label) && others.every(isFigure))
    last.problem ??= `The last row looks like a total: it begins with ${quote(label)}. If it is data, add --keep-total.`;
  yield [last];
}
