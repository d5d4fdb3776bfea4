// Gives a table's column one type, from all of its cells.
import { badInput } from '../../proto/errors.js';
import type { Key } from '../../proto/keys.js';
import type { Value } from '../../proto/values.js';
import { jsonValue, parseJson } from './json-values.js';
import { asDouble, canonicalInteger, fitsDouble } from './numbers.js';
import { type ColumnType, quote } from './read-options.js';

export type DecimalMark = '.' | ',';

const BOOLEAN = /^(?:true|false)$/i;
/** No leading zero and no plus: 00501 and +4930123 are codes. */
const NUMBERS: Record<DecimalMark, RegExp> = {
  '.': /^[-−]?(?:(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[,'’\u00a0\u202f]\d{3})+)(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?$/i,
  ',': /^[-−]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[.'’\u00a0\u202f]\d{3})+)(?:,\d+)?(?:e[-+]?\d+)?$/i,
};
const GROUP_MARKS: Record<DecimalMark, RegExp> = {
  '.': /[,'’\u00a0\u202f]/g,
  ',': /[.'’\u00a0\u202f]/g,
};
const SHORT_INTEGER = /^(?:0|-?[1-9]\d{0,14})$/;

export interface Cell {
  line: number;
  text: string;
}

/** What a column's cells are if numbers are written with one decimal mark. */
class Reading {
  integers = true;
  doubles = true;
  /** Integers, though some are written as 7.0. */
  whole = true;
  /** The first cell that is no number, or has too many digits. */
  obstacle: Cell | undefined;

  constructor(private readonly mark: DecimalMark) {}

  see(text: string, line: number): void {
    if (this.obstacle) return;
    if (NUMBERS[this.mark].test(text)) {
      const plain = plainNumber(text, this.mark);
      this.integers &&= canonicalInteger(plain) !== undefined;
      this.whole &&= canonicalInteger(plain.replace(/\.0$/, '')) !== undefined;
      this.doubles &&= fitsDouble(plain);
      if (this.integers || this.doubles) return;
    }
    this.obstacle = { line, text };
  }
}

export class Column {
  type: ColumnType = 'string';
  /** How many cells hold a value. */
  cells = 0;
  /** The first number that has a point or a comma. */
  marked: Cell | undefined;
  private mark: DecimalMark = '.';
  private numbers = 0;
  private booleans = true;
  private readonly readings = { '.': new Reading('.'), ',': new Reading(',') };

  constructor(
    readonly name: string,
    readonly given: ColumnType | undefined,
  ) {}

  see(cell: string, line: number): void {
    this.cells++;
    const text = cell.trim();
    this.booleans &&= BOOLEAN.test(text);
    if (SHORT_INTEGER.test(text)) {
      this.numbers++;
      return;
    }
    if (NUMBERS['.'].test(text) || NUMBERS[','].test(text)) {
      this.numbers++;
      if (!this.marked && /[.,]/.test(text)) this.marked = { line, text };
    }
    this.readings['.'].see(text, line);
    this.readings[','].see(text, line);
  }

  /** The decimal marks with which every cell is a number. */
  marks(): DecimalMark[] {
    return (['.', ','] as const).filter((mark) => !this.readings[mark].obstacle);
  }

  settle(mark: DecimalMark): void {
    const { obstacle, integers } = this.readings[mark];
    this.mark = mark;
    if (this.given) this.type = this.given;
    else if (this.cells === 0) this.type = 'string';
    else if (this.booleans) this.type = 'boolean';
    else if (!obstacle) this.type = integers ? 'integer' : 'double';
  }

  /** Says why a column of mostly numbers is text, unless a leading zero makes that plain. */
  note(): string | undefined {
    const { obstacle } = this.readings[this.mark];
    if (this.given || !obstacle || this.numbers * 2 < this.cells || /^0\d+$/.test(obstacle.text))
      return undefined;
    const fix = NUMBERS[this.mark].test(obstacle.text)
      ? `has too many digits for a number. --type ${this.name}=double rounds it`
      : 'is not a number. If it means "no value", name it with --missing';
    return `Column ${quote(this.name)} is loaded as text: ${quote(obstacle.text)} on line ${obstacle.line} ${fix}.`;
  }

  /** Data-frame libraries write an integer column that once had a gap as 1.0, 2.0 and so on. */
  key(cell: string): Key {
    const { whole, obstacle } = this.readings[this.mark];
    const isWhole = this.type === 'double' && whole && !obstacle;
    if (this.type !== 'integer' && !isWhole) return cell;
    return convertCell(cell, 'integer', this.mark, this.name) as Key;
  }

  value(cell: string): Value | null {
    if (this.type === 'double' && !this.given) {
      // The first pass has checked the cell, and most need no rewriting.
      const number = this.mark === '.' ? Number(cell) : Number.NaN;
      if (!Number.isNaN(number)) return asDouble(number);
    }
    return convertCell(cell, this.type, this.mark, this.name);
  }
}

/** The value of a cell of the column `name`. Throws if the cell is not of that type. */
export function convertCell(
  cell: string,
  type: ColumnType,
  mark: DecimalMark | undefined,
  name: string,
): Value | null {
  if (type === 'string') return cell;
  if (type === 'json') return jsonValue(parseJson(cell));
  const text = cell.trim();
  if (type === 'boolean') {
    if (/^(?:true|yes|1)$/i.test(text)) return true;
    if (/^(?:false|no|0)$/i.test(text)) return false;
  } else if (SHORT_INTEGER.test(text)) {
    return type === 'integer' ? Number(text) : asDouble(Number(text));
  } else {
    const bare = text.replace(/^\+?(-?)0*(?=\d)/, '$1');
    if (NUMBERS[mark ?? '.'].test(bare)) {
      const plain = plainNumber(bare, mark ?? '.');
      const integer = type === 'integer' ? canonicalInteger(plain.replace(/\.0+$/, '')) : undefined;
      if (integer !== undefined) return integer;
      if (type === 'double' && Number.isFinite(Number(plain))) return asDouble(Number(plain));
    } else if (type === 'double' && /^(?:NaN|-?Infinity)$/.test(text)) return Number(text);
  }
  const wanted = type === 'integer' ? 'a 64-bit integer' : `a ${type}`;
  throw badInput(`${quote(cell)} in column ${quote(name)} is not ${wanted}.`);
}

function plainNumber(text: string, mark: DecimalMark): string {
  if (mark === '.' && /^[-\d.]+$/.test(text)) return text;
  return text.replace(GROUP_MARKS[mark], '').replace(',', '.').replace('−', '-');
}
