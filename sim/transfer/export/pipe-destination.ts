import { closeSync, constants, openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { StreamDestination } from './stream-destination.js';

const POLL_MS = 25;
/** Time for a reader that has all it wants, such as head, to leave. */
const LEAVING_MS = 200;
/** More than a pipe holds, so that one read empties it. */
const PIPE_BYTES = 16 * 1024 * 1024;

/**
 * A pipe takes bytes that its reader may never use, and tells only a later write that the reader
 * has left. So the last line is held back until more follows, or until the reader has emptied the
 * pipe and stayed. If it leaves early, nobody knows what it used, and the cursor does not move.
 */
export class PipeDestination extends StreamDestination {
  private lastLine = '';
  private pieces = 0;
  private isBroken = false;
  private releasing = Promise.resolve();
  private readonly unread = Buffer.allocUnsafe(PIPE_BYTES);

  protected override async put(text: string): Promise<boolean> {
    const piece = ++this.pieces;
    const cut = text.lastIndexOf('\n', text.length - 2) + 1;
    const ready = this.lastLine + text.slice(0, cut);
    this.lastLine = text.slice(cut);
    if (!(await this.send(ready))) return false;
    this.releasing = this.releaseLastLine(() => this.pieces === piece);
    return true;
  }

  protected override async hasArrived(): Promise<boolean> {
    await this.releasing;
    await this.drain(() => true);
    return !this.isBroken;
  }

  protected override async send(text: string | Buffer): Promise<boolean> {
    if (!this.isBroken && !(await super.send(text))) this.isBroken = true;
    return !this.isBroken;
  }

  private async releaseLastLine(isLatest: () => boolean): Promise<void> {
    await this.drain(isLatest);
    if (isLatest()) await sleep(LEAVING_MS);
    if (!isLatest()) return;
    const line = this.lastLine;
    this.lastLine = '';
    await this.send(line);
  }

  /** Waits until the reader has read all, or has left. */
  private async drain(isWanted: () => boolean): Promise<void> {
    while (!this.isBroken) {
      await sleep(POLL_MS);
      const unread = isWanted() && this.takeBack();
      if (!unread) return;
      await this.send(unread);
    }
  }

  /** Node cannot ask how full a pipe is, but Linux lets a writer read it, and put the bytes back. */
  private takeBack(): Buffer | undefined {
    let fd: number | undefined;
    try {
      fd = openSync(`/proc/self/fd/${this.stream.fd}`, constants.O_RDONLY | constants.O_NONBLOCK);
      return Buffer.from(this.unread.subarray(0, readSync(fd, this.unread)));
    } catch {
      // It is empty, or it is a socket, or this is another system.
      return undefined;
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  }
}
