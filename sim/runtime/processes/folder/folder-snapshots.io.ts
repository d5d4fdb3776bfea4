import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STATE_PARTS } from '../../../../proto/host/host.js';
import type { Snapshots } from '../../runtime.js';
import { coordinatorStatePath, dataFolder } from './folder.io.js';

/** Copies of what the processes of one cluster have stored. They last until `close`. */
export class FolderSnapshots implements Snapshots {
  private readonly folders = new Map<string, string>();

  constructor(private readonly dir: string) {}

  take(name: string): void {
    const folder = this.folders.get(name) ?? mkdtempSync(join(tmpdir(), 'shardlab-snapshot-'));
    this.folders.set(name, folder);
    for (const [index, path] of this.pathsOf(name).entries()) copy(path, join(folder, `${index}`));
  }

  has(name: string): boolean {
    return this.folders.has(name);
  }

  putBack(name: string): void {
    const folder = this.folders.get(name) ?? '';
    for (const [index, path] of this.pathsOf(name).entries()) copy(join(folder, `${index}`), path);
  }

  close(): void {
    for (const folder of this.folders.values()) rmSync(folder, { recursive: true, force: true });
  }

  /** A node's folder may be a link to another disk. */
  private pathsOf(name: string): string[] {
    return name === 'coordinator'
      ? STATE_PARTS.map((part) => coordinatorStatePath(this.dir, part))
      : [realpathSync(dataFolder(this.dir, name))];
  }
}

function copy(from: string, to: string): void {
  if (existsSync(from)) cpSync(from, to, { recursive: true });
}
