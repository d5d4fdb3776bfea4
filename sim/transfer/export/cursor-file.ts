import { constants } from 'node:fs';
import { access, open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { fileProblem } from '../text/source.js';

const MAX_CURSOR_BYTES = 64 * 1024 * 1024;

/** A file that holds a scan's cursor, as `Scan.cursor()` gives it, on one line. */
export class CursorFile {
  private constructor(
    /** As the user gave it. */
    readonly name: string,
    private readonly path: string,
    /** What the file held, if it was there. */
    readonly cursor: string | undefined,
  ) {}

  /** Reads the file if it is there, and makes sure that it can be saved. */
  static async open(path: string): Promise<CursorFile> {
    const cursor = await readCursor(path);
    try {
      if (path === '' || path.endsWith('/')) throw new Error('that is not the name of a file');
      // Renaming over a link would replace the link.
      const file = new CursorFile(path, cursor === undefined ? path : await realpath(path), cursor);
      if (cursor !== undefined) await access(path, constants.W_OK);
      await file.writeDraft('');
      await rm(file.draftPath);
      return file;
    } catch (error) {
      throw badInput(`Cannot write the cursor file ${path}: ${fileProblem(error)}.`);
    }
  }

  /** Replaces the file in one step, so that a crash leaves the old cursor or the new. */
  async save(cursor: string): Promise<void> {
    try {
      await this.writeDraft(`${cursor}\n`);
      await rename(this.draftPath, this.path);
    } catch (error) {
      await rm(this.draftPath, { force: true }).catch(() => {});
      throw new ShardlabError(
        'INTERNAL',
        `Cannot save the cursor to ${this.path}: ${fileProblem(error)}. To resume, put this in a file:\n${cursor}`,
      );
    }
  }

  private get draftPath(): string {
    return `${this.path}.${process.pid}.tmp`;
  }

  private async writeDraft(text: string): Promise<void> {
    const file = await open(this.draftPath, 'w');
    try {
      await file.writeFile(text);
      await file.sync();
    } finally {
      await file.close();
    }
  }
}

async function readCursor(path: string): Promise<string | undefined> {
  let text: string;
  try {
    const found = await stat(path);
    if (!found.isFile()) throw new Error('it is not a regular file');
    if (found.size > MAX_CURSOR_BYTES) throw new Error('it is too large to be a cursor');
    text = (await readFile(path, 'utf8')).trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw badInput(`Cannot read the cursor file ${path}: ${fileProblem(error)}.`);
  }
  if (text !== '') return text;
  throw new ShardlabError(
    'BAD_CURSOR',
    `The cursor file ${path} is empty. Delete it to scan from the start.`,
  );
}
