// Finds a table's separator and header from the start of its text.
import { badInput } from '../../../proto/base/errors.js';
import { exportHeader, KEY_COLUMN } from '../text/csv-cells.js';
import { quote, type ReadOptions, shellWord } from '../text/read-options.js';
import type { Sample } from '../text/source.js';
import type { Row } from './row-reader.js';
import { isData, isFigure, joinedNames, refuseSecondHeader } from './table-edges.js';
import { cutRows, type Dialect, SPACES } from './table-rows.js';

const SEPARATORS = ['\t', ',', ';', '|'];
const SAMPLE_ROWS = 200;
const TITLE_ROWS = 5;
const OTHER_SEPARATOR = /(?:[#:~^@!$%&*+=§¦¬]|(?![\t\r\n\0])\p{Cc})+/gu;
/** Such as "##" and "~|~", which text hardly ever holds in every row. */
const LONG_SEPARATOR = /([#:~^@!$%&*+=§¦¬])(?:\1+|[|;,]\1)|\|[#:~^@!$%&*+=§¦¬]+\|/gu;
const MAX_OTHER_SEPARATORS = 8;

export interface Layout extends Dialect {
  /** The header's cells, trimmed. A column without a name has "". */
  names: string[];
  /** Rows up to this line are not data. */
  headerLine: number;
  /** The cells are padded with spaces for the eye, as the header shows. */
  padded: boolean;
}

interface Trial {
  separator: string;
  rows: Row<string[]>[];
  /** The commonest number of cells in a row, and how many rows have it. */
  width: number;
  agreeing: number;
}

export function findLayout(
  { text: sample, isWhole, newline }: Sample,
  options: ReadOptions,
  extension = '',
): Layout {
  const { quotes = true, backslashEscapes } = options;
  const attempt = (separator: string): Trial => {
    const rows = cutRows(sample, { separator, newline, quotes, backslashEscapes }, 1, isWhole)
      .rows.filter(({ line }) => line >= (options.headerLine ?? 1))
      .slice(0, SAMPLE_ROWS);
    return { separator, rows, ...commonestWidth(rows) };
  };
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(sample)?.[1];
  const given = givenSeparator(options) ?? declared ?? impliedSeparator(sample, extension);
  if (given === undefined) refuseOtherSeparator(attempt);
  let trial = given === undefined ? bestTrial(SEPARATORS.map(attempt)) : attempt(given);
  if (given === undefined && (options.columns?.length ?? 2) > 1) refuseSpaces(trial, attempt);
  // Quotes count only at the start of a cell, so in `a, "b"` the space is part of the separator.
  const spaced = attempt(`${trial.separator} `);
  const isSpaced = trial.width > 1 && spaced.width > 1 && spaced.agreeing >= trial.agreeing;
  if (isSpaced && sample.includes(`${spaced.separator}"`)) trial = spaced;
  const { separator } = trial;
  if (options.columns) {
    return {
      separator,
      newline,
      quotes,
      backslashEscapes,
      names: [...options.columns],
      headerLine: options.headerLine ?? 0,
      padded: false,
    };
  }
  const header = options.headerLine === undefined ? findHeader(trial, options) : trial.rows[0];
  if (!header || (options.headerLine ?? header.line) !== header.line) {
    const fix =
      header || isWhole ? 'Give its line with --header-line' : 'It must lie in the first 256 KiB';
    throw badInput(`Line ${options.headerLine ?? 1} holds no header. ${fix}.`);
  }
  if (header.problem) throw badInput(`Line ${header.line}: ${header.problem}`);
  const below = trial.rows.slice(trial.rows.indexOf(header));
  if (options.headerRows === undefined && !exportHeader(header.content))
    refuseSecondHeader(below, options);
  const headerRows = below.slice(0, options.headerRows ?? 1);
  const names = joinedNames(headerRows.map(({ content }) => content));
  if (names.some((name) => name.includes('\0'))) {
    throw badInput(
      'The header holds NUL characters. If the file is UTF-16, add --encoding utf-16le.',
    );
  }
  const padded =
    header.content.filter((cell) => cell !== cell.trim()).length > (names.length - 1) / 2;
  const headerLine = headerRows[headerRows.length - 1].line;
  return { separator, newline, quotes, backslashEscapes, names, headerLine, padded };
}

/** That of a file that `scan` wrote, or of a TSV file of one column, whose commas are text. */
function impliedSeparator(sample: string, extension: string): string | undefined {
  if (sample.startsWith(`${KEY_COLUMN},`)) return ',';
  const [first] = sample.trimStart().split(/[\r\n]/, 1);
  return extension === '.tsv' && !/[,;|]/.test(first) ? '\t' : undefined;
}

/** Such as "##". The whole header would else be read as one name, or skipped as a title. */
function refuseOtherSeparator(attempt: (separator: string) => Trial): void {
  const usual = SEPARATORS.map(attempt);
  const lines = usual[0].rows.slice(0, TITLE_ROWS).map(({ content }) => content[0]);
  const [first] = attempt('\0').rows;
  const long = new Set(first?.content[0].match(LONG_SEPARATOR));
  for (const mark of [...long].slice(0, MAX_OTHER_SEPARATORS)) {
    const { rows, width, agreeing } = attempt(mark);
    if (width > 1 && agreeing === rows.length && agreeing > 1 && rows[0].content[0] !== '')
      throw otherSeparator(mark, usual);
  }
  // One mark, such as the @ of addresses, counts only if the first line has it.
  const marks = lines.flatMap((line, i) =>
    (line.match(OTHER_SEPARATOR) ?? []).filter((mark) => i === 0 || /^(.)\1+$/s.test(mark)),
  );
  for (const mark of [...new Set(marks)].slice(0, MAX_OTHER_SEPARATORS)) {
    const { rows, width, agreeing } = attempt(mark);
    const cutsAll = rows.slice(TITLE_ROWS).every(({ content }) => content.length > 1);
    const header = rows.find(({ content }) => content.length === width);
    if (width === 1 || agreeing < 2 || !cutsAll || header?.content[0] === '') continue;
    if (usual.some((trial) => trial.width > 1 && trial.agreeing >= agreeing)) continue;
    if (SEPARATORS.some((other) => header?.content.some((cell) => cell.includes(other)))) continue;
    throw otherSeparator(mark, usual);
  }
}

/** Such a table would else be one column, or be cut at its decimal commas. */
function refuseSpaces(usual: Trial, attempt: (separator: string) => Trial): void {
  if (usual.width > 1 && usual.rows[0].content.length > 1) return;
  const { rows, width, agreeing } = attempt(SPACES);
  const table = rows.filter((row) => !isComment(row)).map(({ content }) => content);
  if (usual.width > 1 && agreeing < rows.length) return;
  const [header, ...data] = table.slice(table.findIndex((row) => row.length === width));
  if (width === 1 || data.length === 0 || data.some((row) => row.length === 1)) return;
  // "Full name" above "Ada Lovelace" is one column. Figures, or gaps that align, show several.
  const hasFigures = [0, -1].some((edge) => data.every((row) => isFigure(row.at(edge) ?? '')));
  const isAligned =
    usual.rows.filter(({ content }) => /\S {2,}\S/.test(content[0])).length > rows.length / 2;
  const isEven = data.every((row) => row.length === header.length);
  if (isAligned || (hasFigures && table[0].length > 1) || (isEven && width > 2))
    throw otherSeparator(SPACES, [usual]);
}

function otherSeparator(mark: string, usual: readonly Trial[]): Error {
  const instead = usual.find(({ width }) => width > 1)?.separator.replace('\t', 'tab') ?? ',';
  return badInput(
    `The cells seem to be separated by ${mark === SPACES ? mark : quote(mark)}. Add --separator ${shellWord(mark)}, or if they are not, --separator ${shellWord(instead)}`,
  );
}

function givenSeparator({ separator, format }: ReadOptions): string | undefined {
  if (separator === undefined) return format === 'tsv' ? '\t' : undefined;
  if (/^(tab|\\t)$/i.test(separator)) return '\t';
  if (/^[^"\r\n\uFEFF]+$/.test(separator)) return separator;
  throw badInput(
    `--separator: ${quote(separator)} cannot separate cells. Try ";", "|", tab or spaces.`,
  );
}

function commonestWidth(rows: Row<string[]>[]): { width: number; agreeing: number } {
  const counts = new Map<number, number>();
  for (const { content, problem } of rows) {
    if (!problem) counts.set(content.length, (counts.get(content.length) ?? 0) + 1);
  }
  const [width, agreeing] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [1, 0];
  return { width, agreeing };
}

function bestTrial(trials: Trial[]): Trial {
  const [best, next] = trials
    .filter(({ width }) => width > 1)
    .sort((a, b) => b.agreeing - a.agreeing);
  if (!best) return trials.find(({ rows }) => rows[0]?.content.length > 1) ?? trials[1];
  // A tab is hardly ever data, so it wins a tie.
  if (next?.agreeing === best.agreeing && best.separator !== '\t') {
    throw badInput(
      `Both "${best.separator}" and "${next.separator}" could separate the cells. Choose one with --separator.`,
    );
  }
  return best;
}

function findHeader({ rows, width }: Trial, { onNote }: ReadOptions): Row<string[]> | undefined {
  const filled = ({ content }: Row<string[]>): number =>
    content.filter((cell) => cell.trim() !== '').length;
  const isTitle = (row: Row<string[]>, at: number): boolean => {
    if (width === 1 || row.problem) return false;
    if (filled(row) === 1 && row.content[0] !== '')
      return rows.slice(at).some((later) => filled(later) > 1);
    // Of several comment lines, only the last may be the header.
    if (isComment(row) && (row.content.length !== width || isComment(rows[at + 1], '# ')))
      return true;
    // Several narrow cells are a title only in a block that an empty row sets apart.
    const gap = rows.findIndex((later, i) => i >= at && rows[i + 1]?.line > later.line + 1);
    const isNarrow = (above: Row<string[]>): boolean => filled(above) < filled(rows[gap + 1]);
    return (
      gap >= 0 && rows.slice(at, gap + 1).every(isNarrow) && !rows[gap + 1].content.some(isData)
    );
  };
  const at = rows.findIndex((row, i) => !isTitle(row, i));
  const header = rows[at];
  const datum = header?.content.find(isData);
  if (datum !== undefined) {
    throw badInput(
      `Line ${header.line} looks like data, not a header: it holds ${quote(datum)}. Name the columns ` +
        'with --columns a,b,c, or give the line of the header with --header-line.',
    );
  }
  if (at > 0) {
    onNote?.(
      `Took line ${header.line} as the header, and skipped what is above it. --header-line overrides that.`,
    );
  }
  return header;
}

function isComment(row: Row<string[]> | undefined, start = '#'): boolean {
  return row?.content[0].startsWith(start) ?? false;
}
