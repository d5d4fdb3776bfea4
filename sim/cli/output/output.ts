import Table from 'cli-table3';
import { keepStyles, type Style, styled, terminalText } from './terminal-text.js';

/** Text as standard output must get it: a file or a pipe exactly, a terminal with no controls. */
export function forOutput(text: string): string {
  return process.stdout.isTTY ? terminalText(text) : text;
}

/** Writes a line of the result to standard output. */
export function print(line: string): void {
  process.stdout.write(forOutput(`${line}\n`));
}

/** Writes a remark to standard error. It is for the eye, wherever that leads. */
export function note(line: string): void {
  process.stderr.write(terminalText(`${line}\n`));
}

export function printJson(document: unknown): void {
  print(JSON.stringify(document, undefined, 2));
}

/** Colours text for `print`, if standard output is a terminal and NO_COLOR is unset. */
export function paint(style: Style, text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR ? styled(style, text) : text;
}

/** 1234567 as "1,234,567". */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** "1 record" or "1,200 records". */
export function formatRecords(count: number): string {
  return `${formatCount(count)} ${count === 1 ? 'record' : 'records'}`;
}

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right ' +
  'left left-mid mid mid-mid right right-mid';

/** Aligned columns under a heading. Numbers get separators, and align right. */
export function formatTable(
  heading: readonly string[],
  rows: readonly (readonly (string | number)[])[],
  onTerminal = Boolean(process.stdout.isTTY),
): string {
  // The widths must be those of what will be seen.
  const shown = (text: string): string => (onTerminal ? terminalText(text) : text);
  const table = new Table({
    head: heading.map((title) => shown(onTerminal ? paint('bold', title) : title)),
    colAligns: heading.map((_, column) =>
      rows.some((row) => typeof row[column] === 'number') ? 'right' : 'left',
    ),
    chars: { ...Object.fromEntries(BORDERS.split(' ').map((name) => [name, ''])), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  for (const row of rows) {
    table.push(row.map((cell) => (typeof cell === 'number' ? formatCount(cell) : shown(cell))));
  }
  const text = table.toString().replace(/ +$/gm, '');
  return onTerminal ? keepStyles(text) : text;
}

/** The local time of day, as in "09:30:00.250". */
export function formatTime(epochMs: number): string {
  const date = new Date(epochMs);
  return `${date.toTimeString().slice(0, 8)}.${String(date.getMilliseconds()).padStart(3, '0')}`;
}
