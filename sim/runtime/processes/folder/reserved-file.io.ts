import { statSync } from 'node:fs';
import { appendFile, link, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { asDiskFull } from '../../../../proto/os/files/disk-room.io.js';
import { replaceDurably, syncFolder } from '../../../../proto/os/files/durable-file.io.js';

/** The reserve has room for the content to grow by this factor. */
const GROWTH = 1.5;

export function reservePaths(path: string): string[] {
  return [`${path}.reserve-a`, `${path}.reserve-b`];
}

/**
 * A file that can be replaced on a full disk. Two more files hold room for it, and take turns at
 * being the file. They are never given back, since whatever filled the disk would take that too.
 * Its readers must ignore what follows the content.
 */
export class ReservedFile {
  private readonly folder: string;
  private reservedBytes = 0;

  constructor(private readonly path: string) {
    this.folder = dirname(path);
  }

  /** Rejects if the disk lacks the room. */
  async reserve(bytes: number): Promise<void> {
    for (const path of reservePaths(this.path)) {
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      // Not zeros, which some file systems store as a hole.
      if (size < bytes) await appendFile(path, Buffer.alloc(bytes - size, 0xff));
    }
    this.reservedBytes = bytes;
  }

  /** As `replaceDurably`. */
  async replace(content: Buffer): Promise<void> {
    try {
      await replaceDurably(this.path, content);
    } catch (error) {
      if (!asDiskFull(error, this.folder)) throw error;
      return this.replaceFromReserve(content);
    }
    if (this.reservedBytes >= content.length * GROWTH) return;
    // The content is safe by now, and the next replacement tries again.
    await this.reserve(content.length * 2).catch(() => {});
  }

  private async replaceFromReserve(content: Buffer): Promise<void> {
    const inodeOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
    const [a, b] = reservePaths(this.path);
    const idle = inodeOf(a) === inodeOf(this.path) ? b : a;
    // Otherwise a crash could give the file's name back to the one that is overwritten here.
    await syncFolder(this.folder);
    const file = await open(idle, inodeOf(idle) === undefined ? 'w' : 'r+');
    try {
      await file.writeFile(content);
      await file.datasync();
    } finally {
      await file.close();
    }
    const draft = `${this.path}.new`;
    await rm(draft, { force: true });
    await link(idle, draft);
    await rename(draft, this.path);
    await syncFolder(this.folder);
  }
}
