import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { syncFolder } from '../../../proto/os/files/durable-file.io.js';
import { fileProblem } from '../text/source.js';
import { type Checkpoint, readCheckpoint, saveCheckpoint } from './export-checkpoint.js';
import type { OutputFormat } from './output-format.js';
import type { Destination, Piece } from './write-scan.js';

/** A checkpoint follows this much text, or this much time. */
const CHECKPOINT_CHARACTERS = 4 * 1024 * 1024;
const CHECKPOINT_MS = 500;

/**
 * A file that a scan fills exactly once, however often it is killed. The order of writes sees to it:
 *
 * 1. A checkpoint of no bytes is durable before the file is made. So a file without one is not ours.
 * 2. Records are appended and synced before the checkpoint that counts them replaces the last.
 * 3. The next run cuts off what no checkpoint counts, and reads those records again.
 */
export class ExportFile {
  private readonly hash = createHash('sha256');
  private file: FileHandle | undefined;
  private held = { text: '', records: 0 };
  private dueMs = 0;
  /** What a crash would leave. */
  checkpoint: Checkpoint;

  private constructor(
    readonly path: string,
    options: string,
    /** The file's size when it was opened, if it was there. */
    private readonly foundBytes: number | undefined,
  ) {
    this.checkpoint = { options, bytes: 0, sha256: this.hash.copy().digest('hex'), records: 0 };
  }

  /** Changes nothing. Refuses a file that is not the export with these `options`, as it was left. */
  static async open(path: string, options: string): Promise<ExportFile> {
    const size = await sizeOf(path);
    const earlier = readCheckpoint(`${path}.checkpoint`);
    const file = new ExportFile(path, options, size);
    if (size === undefined) return file;
    if (!earlier)
      throw badInput(`${path} exists, and has no checkpoint. Delete it, or choose another name.`);
    if (earlier.cursor !== undefined) await file.resume(earlier, size);
    return file;
  }

  /** Takes the text of `format`. */
  destination(format: OutputFormat): Destination {
    let last: Piece;
    return {
      write: async (piece) => {
        last = piece;
        this.held.text += piece.text;
        this.held.records += piece.records;
        if (this.held.text.length >= CHECKPOINT_CHARACTERS || performance.now() >= this.dueMs)
          await this.save({ cursor: piece.cursor(), columns: format.columns });
        return true;
      },
      close: async (isWhole) => {
        const finished = isWhole ? new Date().toISOString() : undefined;
        await this.save({ cursor: last.cursor(), columns: format.columns, finished });
        await this.file?.close();
      },
    };
  }

  private async resume(earlier: Checkpoint, size: number): Promise<void> {
    const { path, hash } = this;
    const { options, bytes, sha256, finished } = earlier;
    if (options !== this.checkpoint.options)
      throw badInput(`${path} was begun with ${options}. Give the same, or delete it.`);
    try {
      if (bytes > 0)
        for await (const chunk of createReadStream(path, { end: bytes - 1 })) hash.update(chunk);
    } catch (error) {
      throw badInput(`Cannot read ${path}: ${fileProblem(error)}.`);
    }
    if (hash.copy().digest('hex') !== sha256 || (finished && size > bytes))
      throw badInput(`${path} has changed since it was written. Delete it to start again.`);
    this.checkpoint = earlier;
  }

  private async save(place: Pick<Checkpoint, 'cursor' | 'columns' | 'finished'>): Promise<void> {
    const { path, checkpoint, held } = this;
    const added = Buffer.from(held.text);
    const next = {
      ...checkpoint,
      ...place,
      bytes: checkpoint.bytes + added.length,
      sha256: this.hash.update(added).copy().digest('hex'),
      records: checkpoint.records + held.records,
    };
    try {
      const file = this.file ?? (await this.begin());
      await this.expectSize(checkpoint.bytes);
      await file.appendFile(added);
      await file.datasync();
      await this.expectSize(next.bytes);
      await saveCheckpoint(`${path}.checkpoint`, next);
    } catch (error) {
      await this.file?.close();
      if (error instanceof ShardlabError) throw error;
      // Another run has renamed the checkpoint's draft.
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw contested(path);
      throw new ShardlabError(
        'INTERNAL',
        `Cannot write ${path}: ${fileProblem(error)}. Mend that, and run the command again to go on.`,
      );
    }
    this.checkpoint = next;
    this.held = { text: '', records: 0 };
    this.dueMs = performance.now() + CHECKPOINT_MS;
  }

  private async begin(): Promise<FileHandle> {
    const { path, checkpoint } = this;
    await this.expectSize(this.foundBytes);
    // Also on resuming, since the run that renamed the checkpoint may have died before it synced.
    await saveCheckpoint(`${path}.checkpoint`, checkpoint);
    this.file = await open(path, 'a');
    await this.file.truncate(checkpoint.bytes);
    await syncFolder(dirname(path));
    return this.file;
  }

  /** There is no lock, which a killed run would leave behind. Of two runs, the slower gives up. */
  private async expectSize(bytes: number | undefined): Promise<void> {
    if ((await sizeOf(this.path)) !== bytes) throw contested(this.path);
  }
}

function contested(path: string): ShardlabError {
  return new ShardlabError(
    'EXISTS',
    `Something else is changing ${path}. If it is another export, let that one finish.`,
  );
}

/** Undefined if there is no such file yet. */
async function sizeOf(path: string): Promise<number | undefined> {
  try {
    if (path === '' || path === '-' || path.endsWith('/'))
      throw new Error('that is not the name of a file');
    await stat(dirname(path));
    const found = await stat(path).catch((error) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (found && !found.isFile()) throw new Error('it is not a regular file');
    return found?.size;
  } catch (error) {
    throw badInput(`Cannot export to ${path}: ${fileProblem(error)}.`);
  }
}
