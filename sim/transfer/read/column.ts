// Gives a table's column one type, from all of its cells.
import type { Key } from '../../../proto/encoding/keys.js';
import type { Value } from '../../../proto/encoding/values.js';
import { asDouble, canonicalInteger, fitsDouble, isDigits } from '../text/numbers.js';
import { type ColumnType, quote, shellWord } from '../text/read-options.js';
import {
  convertCell,
  DECIMAL_MARKS,
  type DecimalMark,
  NUMBERS,
  narrowDigits,
  numberOf,
  plainNumber,
  SHORT_INTEGER,
} from './cell-values.js';
import { ESCAPED_NULL } from './table-rows.js';

const BOOLEAN = /^(?:true|false)$/i;
/** With a decimal comma, 192.168.100.200 would read as a number. */
const ADDRESS = /^(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)(?:\.(?!$)|$)){4}$/;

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
  private misfit: Cell | undefined;
  /** The first string of digits that is too long for an integer. */
  private long: Cell | undefined;
  private hasFractions = false;

  constructor(private readonly mark: DecimalMark) {}

  /** The first cell that is no number, or has too many digits. Among doubles, a long one is no id. */
  get obstacle(): Cell | undefined {
    return this.hasFractions ? this.misfit : (this.long ?? this.misfit);
  }

  see(text: string, line: number): void {
    if (this.misfit) return;
    if (NUMBERS[this.mark].test(text)) {
      const plain = plainNumber(text, this.mark);
      this.integers &&= canonicalInteger(plain) !== undefined;
      this.whole &&= canonicalInteger(plain.replace(/\.0$/, '')) !== undefined;
      this.doubles &&= fitsDouble(plain);
      if (!isDigits(plain)) this.hasFractions = true;
      else if (!this.integers) this.long ??= { line, text };
      if (this.integers || this.doubles) return;
    }
    this.misfit = { line, text };
  }
}

export class Column {
  type: ColumnType = 'string';
  /** How many cells hold a value. */
  cells = 0;
  private firstMarked: Cell | undefined;
  private escapedNullLine: number | undefined;
  private mark: DecimalMark = '.';
  private numbers = 0;
  private booleans = true;
  private addresses = true;
  /** For each decimal mark, the first cell that it does not make a number of the given type. */
  private readonly misfits: Partial<Record<DecimalMark, Cell>> = {};
  private readonly readings = { '.': new Reading('.'), ',': new Reading(',') };

  constructor(
    readonly name: string,
    readonly given: ColumnType | undefined,
  ) {}

  /** The first number that has a point or a comma, unless the column cannot be one of numbers. */
  get marked(): Cell | undefined {
    const isText = this.given ? !isNumeric(this.given) : this.addresses;
    return isText ? undefined : this.firstMarked;
  }

  /** The cell as the given type. Without a `mark`, either will do, since later cells decide it. */
  check(cell: string, mark: DecimalMark | undefined): Value | null {
    const { given = 'string', name } = this;
    const withComma = !mark && isNumeric(given) ? numberOf(cell.trim(), given, ',') : undefined;
    return withComma ?? convertCell(cell, given, mark, name);
  }

  see(cell: string, line: number): void {
    this.cells++;
    const text = narrowDigits(cell.trim());
    this.booleans &&= BOOLEAN.test(text);
    this.addresses &&= ADDRESS.test(text);
    if (SHORT_INTEGER.test(text)) {
      this.numbers++;
      return;
    }
    const { given } = this;
    if (text === ESCAPED_NULL) this.escapedNullLine ??= line;
    if (isNumeric(given) || NUMBERS['.'].test(text) || NUMBERS[','].test(text)) {
      this.numbers++;
      if (!this.firstMarked && /[.,]/.test(text)) this.firstMarked = { line, text };
    }
    for (const mark of DECIMAL_MARKS) {
      this.readings[mark].see(text, line);
      if (isNumeric(given) && !this.misfits[mark] && numberOf(text, given, mark) === undefined)
        this.misfits[mark] = { line, text };
    }
  }

  /** The decimal marks with which every cell is a number. */
  marks(): DecimalMark[] {
    return DECIMAL_MARKS.filter(
      (mark) => !(this.given ? this.misfits[mark] : this.readings[mark].obstacle),
    );
  }

  settle(mark: DecimalMark): void {
    const { obstacle, integers } = this.readings[mark];
    this.mark = mark;
    if (this.given) this.type = this.given;
    else if (this.cells === 0 || this.addresses) this.type = 'string';
    else if (this.booleans) this.type = 'boolean';
    else if (!obstacle) this.type = integers ? 'integer' : 'double';
  }

  /** Says why a column of mostly numbers is text, unless a leading zero makes that plain. */
  note(lineName: (line: number) => string): string | undefined {
    const { obstacle } = this.readings[this.mark];
    if (!this.given && this.escapedNullLine !== undefined)
      return `Column ${quote(this.name)} holds \\N on line ${lineName(this.escapedNullLine)}, which is loaded as text. If it means "no value", as MySQL and PostgreSQL write it, add --backslash-escapes or --missing '\\N'.`;
    if (
      this.given ||
      this.addresses ||
      !obstacle ||
      this.numbers * 2 < this.cells ||
      /^0\d+$/.test(obstacle.text)
    )
      return undefined;
    const fix = NUMBERS[this.mark].test(obstacle.text)
      ? `has too many digits for a number. --type ${shellWord(`${this.name}=double`)} rounds it`
      : 'is not a number. If it means "no value", name it with --missing';
    return `Column ${quote(this.name)} is loaded as text: ${quote(obstacle.text)} on line ${lineName(obstacle.line)} ${fix}.`;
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

function isNumeric(type: ColumnType | undefined): type is 'integer' | 'double' {
  return type === 'integer' || type === 'double';
}
