// A table that is printed while its rows still arrive. Table libraries need every row first.
import stringWidth from 'string-width';
import { jsonText } from '../../transfer/text/json-text.js';
import { printable } from './printable.js';
import type { ResultRow, RowFormat } from './row-format.js';

/** Rows are held back, to find their columns' widths, until they reach one of these. */
const PAGE = { rows: 500, cells: 20_000, characters: 1024 * 1024 };
/** A longer value juts out of its column, so that it does not widen every other row. */
const MAX_COLUMN_WIDTH = 120;

type Cells = ReadonlyMap<string, string>;

export class TableFormat implements RowFormat {
  private held: Cells[] = [];
  private heldCharacters = 0;
  /** The widths that the held rows need. */
  private needed = new Map<string, number>();
  /** The widths under the last heading. */
  private widths = new Map<string, number>();

  /** The columns in `last` stand after all others. */
  constructor(private readonly last: readonly string[] = []) {}

  add(row: ResultRow): string {
    const cells = new Map<string, string>();
    for (const [name, value] of row) {
      const text = value === null ? '' : printable(jsonText(value));
      const before = this.needed.get(name) ?? widthOf(printable(name));
      this.needed.set(name, Math.max(before, widthOf(text)));
      this.heldCharacters += text.length;
      cells.set(name, text);
    }
    const rows = this.held.push(cells);
    const isFull =
      rows >= PAGE.rows ||
      rows * this.needed.size >= PAGE.cells ||
      this.heldCharacters >= PAGE.characters;
    return isFull ? this.flush() : '';
  }

  flush(): string {
    const fits = [...this.needed].every(([name, width]) => width <= (this.widths.get(name) ?? -1));
    const text = (fits ? '' : this.heading()) + this.held.map((row) => this.line(row)).join('');
    this.held = [];
    this.heldCharacters = 0;
    this.needed = new Map();
    return text;
  }

  end(): string {
    return this.flush() + this.border();
  }

  /** Closes the table so far, and opens one in which the held rows fit. */
  private heading(): string {
    const closing = this.border();
    const columns = [...this.needed].sort(
      ([one], [other]) => this.last.indexOf(one) - this.last.indexOf(other),
    );
    this.widths = new Map(
      columns.map(([name, width]) => [name, Math.max(width, this.widths.get(name) ?? 0)]),
    );
    const titles = new Map(columns.map(([name]) => [name, printable(name)]));
    return closing + this.border() + this.line(titles) + this.border();
  }

  private line(cells: Cells): string {
    let line = '|';
    for (const [name, width] of this.widths) {
      const text = cells.get(name) ?? '';
      line += ` ${text}${' '.repeat(width - widthOf(text))} |`;
    }
    return `${line}\n`;
  }

  private border(): string {
    const dashes = [...this.widths.values()].map((width) => '-'.repeat(width + 2));
    return dashes.length > 0 ? `+${dashes.join('+')}+\n` : '';
  }
}

function widthOf(text: string): number {
  const start = text.slice(0, 4 * MAX_COLUMN_WIDTH);
  return Math.min(MAX_COLUMN_WIDTH, /[^ -~]/.test(start) ? stringWidth(start) : start.length);
}
