import Papa from 'papaparse';
import { badInput } from '../../../../../proto/base/errors.js';
import type { Regrouper } from '../../../../systems/testing.js';

const MAX_ROW_CHARACTERS = 64 * 2 ** 20;
const SEPARATORS = [',', '\t', ';', '|'];

/** The first row of an output that is a table. */
export interface Header {
  readonly row: string;
  readonly separator: string;
  readonly columns: readonly string[];
  /** The index of the key's column. */
  readonly key: number;
}

/** Undefined unless `row` names a column that is one of `keyNames`, in any letter case. */
export function headerOf(row: string, keyNames: readonly string[]): Header | undefined {
  if (/^\s*[{[]/.test(row)) return undefined;
  for (const name of keyNames) {
    for (const separator of SEPARATORS) {
      const columns = cellsOf(row, separator).map((cell) => cell.trim());
      const key = columns.findIndex((column) => column.toLowerCase() === name.toLowerCase());
      if (key >= 0) return { row, separator, columns, key };
    }
  }
  return undefined;
}

export function cellsOf(row: string, delimiter: string): string[] {
  return Papa.parse<string[]>(row, { delimiter, newline: '\n' }).data[0] ?? [];
}

/** Cuts text that arrives in pieces into rows that are not blank. In a table, a quoted cell may span lines. */
export class RowCutter {
  private rest = '';
  private quoted = false;
  private isTable: boolean | undefined;

  constructor(
    private readonly isHeader: (row: string) => boolean = () => false,
    private readonly regrouper?: Regrouper,
  ) {}

  add(text: string): string[] {
    const rows: string[] = [];
    for (const piece of text.split(/([\r\n])/)) {
      if (this.quoted || (piece !== '\r' && piece !== '\n')) {
        this.rest += piece;
        if (this.isTable && piece.split('"').length % 2 === 0) this.quoted = !this.quoted;
        continue;
      }
      if (this.rest.trim() !== '') {
        this.isTable ??= this.isHeader(this.rest);
        const regrouped = this.isTable ? undefined : this.regrouper?.add(this.rest);
        for (const row of regrouped ?? [this.rest]) rows.push(row);
      }
      this.rest = '';
    }
    if (this.rest.length > MAX_ROW_CHARACTERS)
      throw badInput('A line of its output is longer than 64 MiB. Print one record a line.');
    return rows;
  }

  /** The last row, if it lacks a line break. */
  end(): string[] {
    this.quoted = false;
    return this.add('\n').concat(this.regrouper?.end() ?? []);
  }
}
