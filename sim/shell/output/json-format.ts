import type { ShardlabError } from '../../../proto/base/errors.js';
import { jsonText } from '../../transfer/text/json-text.js';
import { printable } from './printable.js';
import { type ResultRow, type RowFormat, statusOf } from './row-format.js';

/** aql's shape: a list of the rows, then a list with the status. Each row is one line. */
export class JsonFormat implements RowFormat {
  private isBegun = false;

  add(row: ResultRow): string {
    const members = [...row].map(([name, value]) => `${JSON.stringify(name)}:${jsonText(value)}`);
    const before = this.isBegun ? ',' : '[\n  [';
    this.isBegun = true;
    return `${before}\n    {${printable(members.join(','))}}`;
  }

  flush(): string {
    return '';
  }

  end(failure?: ShardlabError): string {
    const status = failure
      ? { Status: statusOf(failure), Message: failure.message }
      : { Status: 0 };
    return `${this.isBegun ? '\n  ' : '[\n  ['}],\n  [${printable(JSON.stringify(status))}]\n]\n`;
  }
}
