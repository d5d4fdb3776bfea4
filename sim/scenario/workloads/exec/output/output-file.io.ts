import { closeSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { badInput, ShardlabError } from '../../../../../proto/base/errors.js';
import { fileProblem } from '../../../../transfer/text/source.js';
import { flood, type OutputLog } from './output-log.js';
import type { RowCutter } from './rows.js';

const CHUNK_BYTES = 256 * 1024;

interface Place {
  offset: number;
  rows: number;
  readonly decoder: InstanceType<typeof TextDecoder>;
  readonly cutter: RowCutter;
}

/** Follows the file in which a program leaves its records. The program may cut or replace it. */
export class OutputFile {
  /** What an earlier run left there, which must not count for this one. */
  private readonly leftOver: Stats | undefined;
  private place: Place;

  constructor(
    private readonly path: string,
    private readonly log: OutputLog,
    { mayBeStale = false } = {},
  ) {
    this.leftOver = mayBeStale ? statSync(path, { throwIfNoEntry: false }) : undefined;
    this.place = this.beginning();
  }

  /** How far it has been read. */
  get bytes(): number {
    return this.place.offset;
  }

  /** Reads what was added. A rewrite may go unnoticed here, until `finish`. */
  follow(): void {
    const found = this.written();
    if (!found) return;
    const wasCut = found.size < this.place.offset;
    if (wasCut) this.place = this.beginning();
    this.readTo(found.size);
    if (wasCut) this.log.truncate(this.place.rows);
  }

  /** Reads it all again, since only what it holds at the end is judged. */
  finish(): void {
    const found = this.written();
    if (!found) throw badInput(`It did not write its output file, ${this.path}.`);
    this.place = this.beginning();
    this.readTo(found.size);
    this.take(this.place.cutter.end());
    this.log.truncate(this.place.rows);
  }

  private beginning(): Place {
    return { offset: 0, rows: 0, decoder: new TextDecoder(), cutter: this.log.cutter() };
  }

  private written(): Stats | undefined {
    return this.reading(() => {
      const found = statSync(this.path);
      if (!found.isFile()) throw new Error('it is not a regular file');
      return found.ctimeMs === this.leftOver?.ctimeMs ? undefined : found;
    });
  }

  private readTo(size: number): void {
    const { place } = this;
    const { bytes: most } = this.log.limits;
    if (size > most) throw flood(`${Math.round(most / 2 ** 20)} MiB`);
    if (size === place.offset) return;
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    this.reading(() => {
      const file = openSync(this.path, 'r');
      try {
        while (place.offset < size) {
          const bytes = readSync(file, chunk, 0, CHUNK_BYTES, place.offset);
          if (bytes === 0) return;
          place.offset += bytes;
          const text = place.decoder.decode(chunk.subarray(0, bytes), { stream: true });
          this.take(place.cutter.add(text));
        }
      } finally {
        closeSync(file);
      }
    });
  }

  private take(rows: readonly string[]): void {
    for (const row of rows) this.log.put(this.place.rows++, row);
  }

  /** Undefined if the file is not there, as while the program replaces it. */
  private reading<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof ShardlabError) throw error;
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw badInput(`Cannot read the output file ${this.path}: ${fileProblem(error)}.`);
    }
  }
}
