import { badInput } from '../../../proto/base/errors.js';
import { MAX_KEY_BYTES, MAX_RECORD_BYTES } from '../../../proto/base/limits.js';
import { Digest } from '../../../proto/encoding/keys.js';
import { type Bins, setOwn } from '../../../proto/encoding/values.js';
import { checkRecord } from '../../client/writes/packing.js';
import {
  EXPIRY_COLUMN,
  exportHeader,
  isNamedKey,
  KEY_COLUMN,
  OTHER_COLUMN,
  OWN_COLUMNS,
  SET_COLUMN,
  unguardFormula,
} from '../text/csv-cells.js';
import { jsonValue, parseBins, parseJson } from '../text/json-values.js';
import { quote, type ReadOptions, requireColumn, shellWord } from '../text/read-options.js';
import type { TextSource } from '../text/source.js';
import type { DecimalMark } from './cell-values.js';
import { Column } from './column.js';
import type { Input } from './input.js';
import { cellLifetime, type StatedExpiry } from './lifetimes.js';
import { type FileRecord, printedSet, type Row, type RowReader } from './row-reader.js';
import { markTotal } from './table-edges.js';
import { findLayout, type Layout } from './table-layout.js';
import { tableRows } from './table-rows.js';

/** Rows shorter than this cannot break a limit, so the first pass need not pack them. */
const SURELY_SMALL_CHARACTERS = MAX_RECORD_BYTES / 8;

/** Reads the rows of CSV and its relatives as records. */
export class TableReader implements RowReader<string[]> {
  readonly hasKeys: boolean;
  private readonly columns: Column[];
  private readonly keyAt: number;
  private readonly expiryAt: number;
  private readonly setAt: number;
  /** `scan` wrote the file. */
  private readonly isExport: boolean;
  /** Unnamed columns at the end, which a trailing separator makes, may be left out. */
  private readonly leastCells: number;
  private readonly isBin: boolean[];
  /** Undefined if the cells must show it. */
  private readonly mark: DecimalMark | undefined;

  constructor(
    private readonly input: Input,
    private readonly layout: Layout,
    private readonly options: ReadOptions,
  ) {
    const exported = exportHeader(layout.names);
    this.isExport = exported !== undefined;
    // With another separator, a spreadsheet has saved it, perhaps with decimal commas.
    this.mark = options.decimal ?? (this.isExport && layout.separator === ',' ? '.' : undefined);
    const names = (exported ?? layout.names).map((name, i) => name || `column${i + 1}`);
    if (new Set(names).size < names.length) {
      const twice = names.find((name, i) => names.indexOf(name) < i) ?? '';
      throw badInput(
        `Two columns are named ${quote(twice)}. Rename one, or name all with --columns and --header-line.`,
      );
    }
    checkRecord('any', 0, Object.fromEntries(names.map((name) => [name, 0])));
    const types = new Map(
      Object.entries(options.types ?? {}).map(([name, type]) => [
        requireColumn(names, name, '--type'),
        type,
      ]),
    );
    this.columns = names.map((name) => new Column(name, types.get(name)));
    this.isBin = names.map((name) => !this.isExport || !OWN_COLUMNS.includes(name));
    const key = options.key ?? (this.isExport ? KEY_COLUMN : undefined);
    const likely = names.find((name, i) => isNamedKey(name) && (i === 0 || name[0] === '_'));
    if (key === undefined && !options.numberRows && likely !== undefined) {
      throw badInput(
        `The column ${quote(likely)} seems to hold the keys. Add --key ${shellWord(likely)}, or --number-rows to number the rows instead.`,
      );
    }
    this.keyAt = key === undefined ? -1 : names.indexOf(requireColumn(names, key, '--key'));
    this.expiryAt = names.indexOf(EXPIRY_COLUMN);
    this.setAt = this.isExport ? names.indexOf(SET_COLUMN) : -1;
    this.hasKeys = key !== undefined;
    this.leastCells = layout.names.findLastIndex((name) => name !== '') + 1;
  }

  rows(): AsyncIterable<Row<string[]>[]> {
    const { input, options } = this;
    return input.rows((part) =>
      options.keepTotal ? this.rowsOf(part) : markTotal(this.rowsOf(part)),
    );
  }

  private async *rowsOf(part: TextSource): AsyncGenerator<Row<string[]>[]> {
    const layout = this.input.isFolder ? await this.layoutOf(part) : this.layout;
    if (!layout) return;
    for await (const rows of tableRows(part.text(), layout))
      yield rows.filter(({ line }) => line > layout.headerLine);
  }

  /** Undefined for an empty part. */
  private async layoutOf(part: TextSource): Promise<Layout | undefined> {
    const sample = await part.sample();
    if (sample.text.trim() === '') return undefined;
    const { separator, names } = this.layout;
    const { headerRows = 1 } = this.options;
    const layout = findLayout(sample, {
      ...this.options,
      separator,
      headerRows,
      onNote: undefined,
    });
    if (layout.names.join('\n') === names.join('\n')) return layout;
    throw badInput(
      `Its header is ${quote(layout.names.join(separator))}, and that of the first part is ${quote(names.join(separator))}. ` +
        'Load it by itself, or if no part has a header, name the columns with --columns a,b,c.',
    );
  }

  survey(row: string[], line: number): Pick<FileRecord, 'key' | 'set'> {
    this.checkShape(row);
    const cells = this.cellsOf(row);
    const key = this.hasKeys ? cells[this.keyAt] : '0';
    if (key.trim() === '')
      throw badInput(`The key ${quote(this.columns[this.keyAt].name)} is empty.`);
    this.lifetimeOf(cells);
    let characters = 0;
    this.columns.forEach(({ name, given }, i) => {
      characters += cells[i].length;
      if (cells[i].trim() === '') return;
      if (this.isExport && name === OTHER_COLUMN) checkRecord('any', 0, parseBins(cells[i]));
      if (given === undefined || given === 'string') return;
      const value = this.columns[i].check(cells[i], this.mark);
      if (given === 'json') checkRecord('any', 0, { value });
    });
    if (characters > SURELY_SMALL_CHARACTERS || key.length > MAX_KEY_BYTES / 4) {
      checkRecord(
        'any',
        key,
        Object.fromEntries(this.columns.map(({ name }, i) => [name, cells[i]])),
      );
    }
    // Only now, so that a row that is skipped has no say in the types.
    this.columns.forEach((column, i) => {
      if (cells[i].trim() !== '' && !(i === this.keyAt && this.digestIn(cells)))
        column.see(cells[i], line);
    });
    return { key: this.digestIn(cells) ?? key, ...this.setOf(cells) };
  }

  /** What `scan` wrote in place of a key that the record lacks. */
  private digestIn(cells: readonly string[]): Digest | undefined {
    const cell = cells[this.keyAt];
    if (!this.isExport || !cell?.startsWith('{"$digest":')) return undefined;
    const value = jsonValue(parseJson(cell));
    return value instanceof Digest ? value : undefined;
  }

  settle(): Record<string, string> {
    for (const column of this.columns) {
      column.settle(this.mark ?? this.markOf(column));
      const note = column.note((line) => this.input.lineName(line));
      if (note) this.options.onNote?.(note);
    }
    const bins = this.columns.filter((column, i) => this.isBin[i] && column.cells > 0);
    return Object.fromEntries(bins.map(({ name, type }) => [name, type]));
  }

  record(row: string[], number: number): FileRecord {
    const cells = this.cellsOf(row);
    const bins: Bins = {};
    for (let i = 0; i < cells.length; i++) {
      const column = this.columns[i];
      const cell = cells[i];
      if (cell === '' || (column.type !== 'string' && cell.trim() === '')) continue;
      if (this.isBin[i]) {
        const value = column.value(cell);
        if (value !== null) setOwn(bins, column.name, value);
      } else if (column.name === OTHER_COLUMN) {
        for (const [name, value] of Object.entries(parseBins(cell))) setOwn(bins, name, value);
      }
    }
    const key = this.hasKeys
      ? (this.digestIn(cells) ?? this.columns[this.keyAt].key(cells[this.keyAt]))
      : number;
    return { key, bins, ...this.lifetimeOf(cells), ...this.setOf(cells) };
  }

  private setOf(cells: string[]): Pick<FileRecord, 'set'> | undefined {
    return this.setAt < 0 ? undefined : printedSet(cells[this.setAt], this.options);
  }

  /** An export has no column of expiries if none of its records expires. */
  private lifetimeOf(cells: string[]): StatedExpiry {
    return this.isExport && this.options.keepsExpiries
      ? cellLifetime(cells[this.expiryAt] ?? '')
      : {};
  }

  private checkShape(row: string[]): void {
    const { names, headerLine } = this.layout;
    const spills =
      row.length > names.length && row.slice(names.length).some((cell) => cell.trim() !== '');
    if (row.length < this.leastCells || spills) {
      const header = this.options.columns ? '--columns' : `the header on line ${headerLine}`;
      throw badInput(
        `The row has ${row.length} ${row.length === 1 ? 'cell' : 'cells'}, and ${header} has ${names.length}. ` +
          (!this.layout.backslashEscapes && row.some((cell) => cell.endsWith('\\'))
            ? 'If a backslash escapes the separator, add --backslash-escapes.'
            : 'Check its quotes, or else --separator and --header-line.'),
      );
    }
    if (names.length > 1 && names.every((name, i) => (row[i] ?? '').trim() === name)) {
      throw badInput('The row repeats the header.');
    }
  }

  /** One cell for each column, and "" where there is no value. */
  private cellsOf(row: string[]): string[] {
    const { missing } = this.options;
    return this.columns.map((_, i) => {
      const cell = this.layout.padded ? (row[i] ?? '').trim() : (row[i] ?? '');
      if (missing?.includes(cell.trim())) return '';
      return this.isExport ? unguardFormula(cell) : cell;
    });
  }

  /** A column's own cells decide its decimal mark, or else the other columns do. */
  private markOf(column: Column): DecimalMark {
    const { marked } = column;
    const marks = column.marks();
    if (!marked || (marks.length === 0 && !column.given)) return '.';
    if (marks.length === 0) {
      throw badInput(
        `Column ${quote(column.name)} mixes decimal points and commas. Give the mark with ` +
          '--decimal . or --decimal , to see the rows that have the other.',
      );
    }
    const separator = this.layout.separator[0];
    // Between commas a quoted "1,2" may as well be a list.
    if (marks.length === 1 && (marks[0] === '.' || separator !== ',' || column.given))
      return marks[0];
    if (marks.length === 2) {
      const sure = this.columns.filter((other) => other.marked && other.marks().length === 1);
      const others = new Set(sure.flatMap((other) => other.marks()));
      if (others.size === 1) return [...others][0];
      if (others.size === 0 && separator !== ';' && marked.text.includes('.')) return '.';
    }
    throw badInput(
      `Line ${this.input.lineName(marked.line)}: ${quote(marked.text)} in column ${quote(column.name)} is ambiguous. Give the decimal ` +
        `mark with --decimal . or --decimal , or keep the text with --type ${shellWord(`${column.name}=string`)}.`,
    );
  }
}
