import { fdatasyncSync, fstatSync, ftruncateSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { ShardlabError } from '../../../proto/base/errors.js';
import { fileProblem } from '../text/source.js';
import type { CursorFile } from './cursor-file.js';
import type { Destination, Piece } from './write-scan.js';

/** How long a reader that has stalled may hold up a scan that was told to stop. */
const STOP_GRACE_MS = 2000;

/** Such as standard output. The caller listens for its errors, and reports them. */
export type OutputStream = Writable & { readonly fd: number };

/** A stream, and perhaps a cursor file, which ends up after the last piece that was taken whole. */
export class StreamDestination implements Destination {
  /** It gave up waiting for the reader. A write may still be pending. */
  isStalled = false;
  isCursorSaved = false;
  private cursor: string | undefined;

  constructor(
    protected readonly stream: OutputStream,
    private readonly cursorFile?: Pick<CursorFile, 'save'>,
    private readonly signal?: AbortSignal,
  ) {}

  async write({ text, cursor }: Piece): Promise<boolean> {
    const after = this.cursorFile && cursor();
    const isTaken = text === '' || (await this.patiently(this.put(text)));
    if (isTaken) this.cursor = after;
    return isTaken;
  }

  async close(): Promise<void> {
    if (this.cursor === undefined || this.isStalled) return;
    if (!(await this.patiently(this.hasArrived()))) return;
    await this.cursorFile?.save(this.cursor);
    this.isCursorSaved = true;
  }

  protected put(text: string): Promise<boolean> {
    return this.send(text);
  }

  /** Whether the cursor may pass all that `put` took. */
  protected async hasArrived(): Promise<boolean> {
    return true;
  }

  protected send(text: string | Buffer): Promise<boolean> {
    return new Promise((resolve) => this.stream.write(text, (error) => resolve(!error)));
  }

  private patiently(work: Promise<boolean>): Promise<boolean> {
    const { signal } = this;
    let timer: NodeJS.Timeout | undefined;
    return new Promise((resolve, reject) => {
      const giveUpSoon = (): void => {
        timer = setTimeout(() => {
          this.isStalled = true;
          resolve(false);
        }, STOP_GRACE_MS);
      };
      if (signal?.aborted) giveUpSoon();
      else signal?.addEventListener('abort', giveUpSoon);
      work.then(resolve, reject).finally(() => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUpSoon);
      });
    });
  }
}

/** A stream into a file, which must end where the cursor stands so that the next run can append. */
export class FileDestination extends StreamDestination {
  protected override async put(text: string): Promise<boolean> {
    const { fd } = this.stream;
    const { size } = fstatSync(fd);
    if (await this.send(text)) return true;
    this.onFile(() => ftruncateSync(fd, size));
    return false;
  }

  protected override async hasArrived(): Promise<boolean> {
    this.onFile(() => fdatasyncSync(this.stream.fd));
    return true;
  }

  private onFile(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw new ShardlabError(
        'INTERNAL',
        `Cannot write the records: ${fileProblem(error)}. The cursor has not moved.`,
      );
    }
  }
}
