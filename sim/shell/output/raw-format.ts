import { jsonText } from '../../transfer/text/json-text.js';
import { printable } from './printable.js';
import type { ResultRow, RowFormat } from './row-format.js';

const RULE = '*'.repeat(27);

/** aql's RAW: a numbered rule for each row, and then a line for each of its values. */
export class RawFormat implements RowFormat {
  private count = 0;

  add(row: ResultRow): string {
    const lines = [...row].map(([name, value]) => `${printable(`${name}: ${jsonText(value)}`)}\n`);
    return `${RULE} ${++this.count}. row ${RULE}\n${lines.join('')}`;
  }

  flush(): string {
    return '';
  }

  end(): string {
    return '\n';
  }
}
