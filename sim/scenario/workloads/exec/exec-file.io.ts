import { closeSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import { fileProblem } from '../../../transfer/text/source.js';
import { type KeyLog, LineCutter } from './exec-keys.js';

const CHUNK_BYTES = 256 * 1024;

/** Follows the file in which a program leaves its keys. The program may cut or replace it. */
export class OutputFile {
  /** What an earlier run left there, which must not count for this one. */
  private readonly leftOver: Stats | undefined;
  private place = beginning();

  constructor(
    private readonly path: string,
    private readonly log: KeyLog,
  ) {
    this.leftOver = this.stat();
  }

  /** Reads what was added. A rewrite may go unnoticed here, until `finish`. */
  follow(): void {
    const found = this.written();
    if (!found) return;
    const wasCut = found.size < this.place.offset;
    if (wasCut) this.place = beginning();
    this.readOn();
    if (wasCut) this.log.truncate(this.place.lines);
  }

  /** Reads it all again, since only what it holds at the end is judged. */
  finish(): void {
    if (!this.written()) throw badInput(`It did not write its output file, ${this.path}.`);
    this.place = beginning();
    this.readOn();
    this.take(this.place.cutter.end());
    this.log.truncate(this.place.lines);
  }

  private written(): Stats | undefined {
    const found = this.stat();
    return found?.ctimeMs === this.leftOver?.ctimeMs ? undefined : found;
  }

  private stat(): Stats | undefined {
    return this.reading(() => {
      const found = statSync(this.path, { throwIfNoEntry: false });
      if (found && !found.isFile()) throw new Error('it is not a regular file');
      return found;
    });
  }

  private readOn(): void {
    const { place } = this;
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    this.reading(() => {
      const file = openSync(this.path, 'r');
      try {
        for (;;) {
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

  private take(lines: readonly string[]): void {
    for (const line of lines) this.log.put(this.place.lines++, line);
  }

  /** Undefined if the file went away meanwhile, as when the program replaces it. */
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

interface Place {
  offset: number;
  lines: number;
  readonly decoder: InstanceType<typeof TextDecoder>;
  readonly cutter: LineCutter;
}

function beginning(): Place {
  return { offset: 0, lines: 0, decoder: new TextDecoder(), cutter: new LineCutter() };
}
