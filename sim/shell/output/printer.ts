import { ShardlabError } from '../../../proto/base/errors.js';
import type { Value } from '../../../proto/encoding/values.js';
import { aborted } from '../../../proto/rpc/router.js';
import type { Options } from '../options.js';
import type { ShellIo } from '../shell-io.js';
import { JsonFormat } from './json-format.js';
import { printableLines } from './printable.js';
import { RawFormat } from './raw-format.js';
import type { ResultRow, RowFormat } from './row-format.js';
import { TableFormat } from './table-format.js';

/** A slow scan's rows are shown this often, though their page is not full. */
const FLUSH_MS = 1000;

export const METADATA_COLUMNS = ['{edigest}', '{set}', '{ttl}', '{gen}'];

const FORMATS: Record<Exclude<Options['OUTPUT'], 'MUTE'>, () => RowFormat> = {
  TABLE: () => new TableFormat(METADATA_COLUMNS),
  JSON: () => new JsonFormat(),
  RAW: () => new RawFormat(),
};

/** Prints one statement's answers. All text passes through `printable`. */
export class Printer {
  private readonly startMs: number;

  constructor(
    private readonly io: ShellIo,
    private readonly options: Options,
    private readonly signal: AbortSignal,
  ) {
    this.startMs = io.elapsed();
  }

  /** An answer in words. With JSON output it is a note, so that a program reads only JSON. */
  async say(text: string): Promise<void> {
    if (this.options.OUTPUT === 'JSON') this.note(text);
    else if (this.options.OUTPUT !== 'MUTE') await this.io.write(`${printableLines(text)}\n`);
  }

  note(text: string): void {
    this.io.writeNote(`${printableLines(text)}\n`);
  }

  list(rows: readonly Record<string, Value | null>[]): Promise<void> {
    return this.stream([rows.map((row) => new Map(Object.entries(row)))]);
  }

  /** Prints rows as they come. After a failure it closes what it has printed, and gives no count. */
  async stream(
    batches: AsyncIterable<readonly ResultRow[]> | Iterable<readonly ResultRow[]>,
  ): Promise<void> {
    const { io } = this;
    const { OUTPUT } = this.options;
    if (OUTPUT === 'MUTE') {
      for await (const _ of batches) if (this.signal.aborted) throw aborted();
      return;
    }
    const isJson = OUTPUT === 'JSON';
    const format = FORMATS[OUTPUT]();
    let count = 0;
    let flushedMs = io.elapsed();
    try {
      for await (const rows of batches) {
        let text = '';
        for (const row of rows) text += format.add(row);
        count += rows.length;
        if (text === '' && io.elapsed() - flushedMs >= FLUSH_MS) text = format.flush();
        if (text === '') continue;
        await io.write(text);
        if (io.isOutputClosed) return;
        flushedMs = io.elapsed();
        if (this.signal.aborted) throw aborted();
      }
    } catch (error) {
      if (error instanceof ShardlabError) await io.write(format.end(error));
      throw error;
    }
    const seconds = ((io.elapsed() - this.startMs) / 1000).toFixed(3);
    const summary = isJson ? '' : `${counted(count, 'row')} in set (${seconds} secs)\n\n`;
    await io.write(format.end() + summary);
  }
}

/** "1 record" or "2 records". */
function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
