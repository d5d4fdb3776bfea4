import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import { type Bins, Double, setOwn, type Value } from '../../../proto/encoding/values.js';
import {
  EXPIRY_COLUMN,
  guardFormula,
  KEY_COLUMN,
  OTHER_COLUMN,
  OWN_COLUMNS,
  SET_COLUMN,
} from '../text/csv-cells.js';
import { binsText, jsonText } from '../text/json-text.js';
import { binNames, type OutputFormat } from './output-format.js';

/** The header must come first, so its columns are chosen from this much of the scan. */
const LOOKAHEAD_RECORDS = 10_000;
const LOOKAHEAD_CHARACTERS = 16 * 1024 * 1024;
const MAX_COLUMNS = 1000;

/** CSV that is safe to open in a spreadsheet. A bin without a column goes into `_other`. */
export class CsvFormat implements OutputFormat {
  private held: StoredRecord[] = [];
  private heldCharacters = 0;
  private bins = new Set<string>();
  private hasOther = false;
  private hasExpiry = false;
  columns: string[] | undefined;

  /** With `columns` it goes on below a header that is already written. */
  constructor(
    private readonly withSet = false,
    columns?: string[],
  ) {
    if (columns) this.adopt(columns);
  }

  add(records: readonly StoredRecord[]): string {
    if (this.columns) return records.map((record) => this.row(record)).join('');
    for (const record of records) {
      this.held.push(record);
      this.heldCharacters += binsText(record.bins).length;
    }
    const isEnough =
      this.held.length >= LOOKAHEAD_RECORDS || this.heldCharacters >= LOOKAHEAD_CHARACTERS;
    return isEnough ? this.release(true) : '';
  }

  end(isCutShort = false): string {
    return this.held.length > 0 ? this.release(isCutShort) : '';
  }

  private release(moreMayCome: boolean): string {
    const { held } = this;
    const names = binNames(held);
    // A header's padding is not part of a name when it is read.
    const fit = names.filter((name) => !OWN_COLUMNS.includes(name) && name === name.trim());
    const bins = fit.slice(0, MAX_COLUMNS);
    const needsOther =
      bins.length < names.length || held.some(({ bins }) => Object.values(bins).includes(''));
    const columns = [
      KEY_COLUMN,
      ...(this.withSet ? [SET_COLUMN] : []),
      ...bins,
      ...(moreMayCome || needsOther ? [OTHER_COLUMN] : []),
      ...(moreMayCome || held.some(({ expiry }) => expiry) ? [EXPIRY_COLUMN] : []),
    ];
    this.adopt(columns);
    this.held = [];
    return `${columns.map(cell).join(',')}\n${this.add(held)}`;
  }

  private adopt(columns: string[]): void {
    this.columns = columns;
    this.bins = new Set(columns.filter((name) => !OWN_COLUMNS.includes(name)));
    this.hasOther = columns.includes(OTHER_COLUMN);
    this.hasExpiry = columns.includes(EXPIRY_COLUMN);
  }

  private row({ key, set, bins, expiry }: StoredRecord): string {
    let row = this.withSet ? `${cell(key)},${cell(set)}` : cell(key);
    for (const name of this.bins) row += Object.hasOwn(bins, name) ? `,${cell(bins[name])}` : ',';
    if (this.hasOther) row += `,${this.otherCell(bins)}`;
    return this.hasExpiry ? `${row},${expiry?.toISOString() ?? ''}\n` : `${row}\n`;
  }

  private otherCell(bins: Bins): string {
    let other: Bins | undefined;
    for (const name in bins) {
      // An empty cell means that the bin is absent, so an empty string cannot be one.
      if (this.bins.has(name) && bins[name] !== '') continue;
      other ??= {};
      setOwn(other, name, bins[name]);
    }
    return other ? cell(binsText(other)) : '';
  }
}

function cell(value: Value): string {
  const number = value instanceof Double ? value.value : value;
  if (typeof number === 'number')
    return Number.isFinite(number) ? jsonText(value) : guardFormula(String(number));
  const text = typeof value === 'string' ? guardFormula(value) : jsonText(value);
  // Semicolons and tabs too: a spreadsheet may cut at them, and find a formula behind.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
