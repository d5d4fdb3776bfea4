// Brings together lines that share an id, in bounded memory. They are spread over buckets by the
// id's hash, and written to a temporary file whenever those held pass the budget.
import type { FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { ShardlabError } from '../../proto/base/errors.js';
import { fileProblem, temporaryFile } from './text/source.js';

const BUCKETS = 256;
const BUDGET_CHARACTERS = 8 * 1024 * 1024;
/** What a string takes beside its characters. */
const LINE_OVERHEAD = 48;
/** A bucket that is still too large after so many splits holds few ids, each many times. */
const MAX_SPLITS = 2;

interface Bucket {
  held: string[];
  /** Of its pieces of the file, each one's start and then its length. */
  readonly pieces: number[];
  characters: number;
}

export class Buckets {
  private readonly buckets = Array.from(
    { length: BUCKETS },
    (): Bucket => ({ held: [], pieces: [], characters: 0 }),
  );
  private file: FileHandle | undefined;
  private fileBytes = 0;
  private heldCharacters = 0;

  constructor(
    private readonly budget = BUDGET_CHARACTERS,
    private readonly splits = 0,
  ) {}

  /** A line's id is what precedes its first tab. No line may hold a line feed. */
  async add(lines: readonly string[]): Promise<void> {
    for (const line of lines) {
      const bucket = this.buckets[hashOfId(line, this.splits) % BUCKETS];
      bucket.held.push(line);
      bucket.characters += line.length + LINE_OVERHEAD;
      this.heldCharacters += line.length + LINE_OVERHEAD;
      if (this.heldCharacters > this.budget) await this.spill();
    }
  }

  /** Each group has all lines of its ids, in the order in which they were added. */
  async *groups(): AsyncGenerator<AsyncIterable<string[]>> {
    for (const bucket of this.buckets) {
      if (bucket.characters === 0) continue;
      if (bucket.characters <= this.budget || this.splits === MAX_SPLITS) {
        yield this.linesOf(bucket);
        continue;
      }
      const split = new Buckets(this.budget, this.splits + 1);
      try {
        for await (const lines of this.linesOf(bucket)) await split.add(lines);
        yield* split.groups();
      } finally {
        await split.close();
      }
    }
  }

  async close(): Promise<void> {
    await this.file?.close();
  }

  private async *linesOf({ pieces, held }: Bucket): AsyncGenerator<string[]> {
    for (let i = 0; this.file && i < pieces.length; i += 2) {
      const bytes = Buffer.allocUnsafe(pieces[i + 1]);
      await this.file.read(bytes, 0, bytes.length, pieces[i]);
      yield bytes.toString().split('\n');
    }
    yield held;
  }

  private async spill(): Promise<void> {
    const pieces: Buffer[] = [];
    for (const bucket of this.buckets) {
      if (bucket.held.length === 0) continue;
      const piece = Buffer.from(bucket.held.join('\n'));
      pieces.push(piece);
      bucket.pieces.push(this.fileBytes, piece.length);
      bucket.held = [];
      this.fileBytes += piece.length;
    }
    this.heldCharacters = 0;
    try {
      this.file ??= await temporaryFile();
      await this.file.writeFile(Buffer.concat(pieces));
    } catch (cause) {
      const message = `Cannot write a temporary file in ${tmpdir()}: ${fileProblem(cause)}. Set TMPDIR to a folder with room.`;
      throw new ShardlabError('INTERNAL', message, { cause });
    }
  }
}

function hashOfId(line: string, seed: number): number {
  let hash = seed;
  for (let i = 0; i < line.length && line[i] !== '\t'; i++) {
    hash = Math.imul(hash ^ line.charCodeAt(i), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}
