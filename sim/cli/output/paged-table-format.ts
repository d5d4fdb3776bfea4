import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import type { Value } from '../../../proto/encoding/values.js';
import { binNames, type OutputFormat } from '../../transfer/export/output-format.js';
import { jsonText } from '../../transfer/text/json-text.js';
import { formatTable } from './output.js';

const PAGE_RECORDS = 100;
const PAGE_WAIT_MS = 1000;
const MAX_CELL_CHARACTERS = 64;

/** Records for the eye. Each page has its own heading, so bins that appear late get a column. */
export class PagedTableFormat implements OutputFormat {
  private held: StoredRecord[] = [];
  private heldSinceMs = 0;

  constructor(
    private readonly withSet: boolean,
    private readonly onTerminal: boolean,
    private isFirstPage = true,
  ) {}

  add(records: readonly StoredRecord[]): string {
    if (this.held.length === 0) this.heldSinceMs = performance.now();
    this.held = this.held.concat(records);
    const isDue =
      this.held.length >= PAGE_RECORDS || performance.now() - this.heldSinceMs >= PAGE_WAIT_MS;
    return isDue ? this.end() : '';
  }

  end(): string {
    const count = Math.max(1, Math.floor(this.held.length / PAGE_RECORDS));
    const size = Math.ceil(this.held.length / count);
    let text = '';
    while (this.held.length > 0) text += this.page(this.held.splice(0, size));
    return text;
  }

  private page(records: StoredRecord[]): string {
    const names = binNames(records);
    const isSorted = records.some(({ sortKey }) => sortKey !== undefined);
    const rows = records.map(({ key, sortKey, set, bins }) => [
      cell(key),
      ...(isSorted ? [cell(sortKey ?? '')] : []),
      ...(this.withSet ? [cell(set)] : []),
      ...names.map((name) => (Object.hasOwn(bins, name) ? cell(bins[name]) : '')),
    ]);
    const heading = [
      'KEY',
      ...(isSorted ? ['SORT KEY'] : []),
      ...(this.withSet ? ['SET'] : []),
      ...names.map(cell),
    ];
    const gap = this.isFirstPage ? '' : '\n';
    this.isFirstPage = false;
    return `${gap}${formatTable(heading, rows, this.onTerminal)}\n`;
  }
}

function cell(value: Value): string {
  const text = typeof value === 'string' ? value : jsonText(value);
  const short =
    text.length > MAX_CELL_CHARACTERS
      ? `${text.slice(0, MAX_CELL_CHARACTERS - 1).toWellFormed()}…`
      : text;
  // A line break or a tab would break the columns.
  return short.replace(/\p{Cc}/gu, (mark) =>
    mark === '\n' ? '\\n' : `\\x${mark.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}
