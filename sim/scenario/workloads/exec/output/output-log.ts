import { badInput, ShardlabError } from '../../../../../proto/base/errors.js';
import type { OutputRecorder } from '../../../../check/history/output-recorder.js';
import type { RowReader } from './row-reader.js';
import { type Header, RowCutter } from './rows.js';

export interface OutputLimits {
  readonly rows: number;
  readonly bytes: number;
}

interface Row {
  readonly text: string;
  readonly hasKey: boolean;
  readonly problem?: string;
}

/** Keeps the history in step with the rows of a program's output. */
export class OutputLog {
  private readonly rows: Row[] = [];
  private header: Header | undefined;
  keys = 0;

  /** Each life that prints to a stream may begin with the header. A file has it once. */
  constructor(
    private readonly recording: OutputRecorder,
    private readonly reader: RowReader,
    readonly limits: OutputLimits,
    private readonly isStream: boolean,
  ) {}

  /** Why the first unreadable row cannot be read. */
  get problem(): string | undefined {
    return this.rows.find(({ problem }) => problem)?.problem;
  }

  cutter(): RowCutter {
    return new RowCutter((row) => this.reader.headerOf(row) !== undefined, this.reader.regrouper());
  }

  /** Takes `text` as row number `index`, from 0. If that was another, all after it go too. */
  put(index: number, text: string): void {
    if (index >= this.limits.rows) throw flood(`${this.limits.rows.toLocaleString('en-US')} lines`);
    if (this.rows[index]?.text === text) return;
    this.truncate(index);
    if (index === 0) this.header = this.reader.headerOf(text);
    const isHeader = text === this.header?.row && (index === 0 || this.isStream);
    this.rows.push(isHeader ? { text, hasKey: false } : this.record(text));
  }

  truncate(rows: number): void {
    if (rows >= this.rows.length) return;
    this.keys -= this.rows.splice(rows).filter(({ hasKey }) => hasKey).length;
    this.recording.retract(this.keys);
  }

  private record(text: string): Row {
    try {
      const reported = this.reader.read(text, this.header);
      if (!reported) return { text, hasKey: false };
      this.recording.key(reported.key, reported.shown, reported.sortKey);
      this.keys++;
      return { text, hasKey: true };
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      const excerpt = JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
      const problem = `Its output has a line that is no record: ${excerpt}. ${error.message}`;
      return { text, hasKey: false, problem };
    }
  }
}

export function flood(amount: string): ShardlabError {
  return badInput(
    `It wrote more than ${amount}, far more than the set holds, and was stopped. ` +
      'Look for a loop that never moves its cursor on.',
  );
}
