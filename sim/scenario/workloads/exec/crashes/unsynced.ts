// What a power cut takes: all that was written to a file since its last sync. Names stay.

import type { FileState } from '../program/file-state.io.js';
import type { SystemCall } from './system-calls.io.js';

const NOTHING = Buffer.alloc(0);

/** Follows what is safely on the disk of each of a program's files. */
export class SyncedContents {
  /** "always" for a file that is open with O_SYNC. One that is not here has nothing synced. */
  private readonly synced = new Map<string, Buffer | 'always'>();

  constructor(private readonly capture: () => FileState) {}

  heard({ action, path, from, synchronous }: SystemCall): void {
    const { synced } = this;
    if (synchronous) synced.set(path, 'always');
    if (action === 'remove' || action === 'rename') {
      const moved = from === undefined ? undefined : synced.get(from);
      synced.delete(from ?? path);
      synced.delete(path);
      if (moved) synced.set(path, moved);
    }
    if (action !== 'sync') return;
    for (const [each, { type, content }] of this.capture().entries) {
      const isMeant = type === 'file' && (path === '' || path === each);
      if (isMeant && synced.get(each) !== 'always') synced.set(each, content);
    }
  }

  /** The files of `state` that hold more than is synced, each with what would be left of it. */
  atRisk(state: FileState): Map<string, Buffer> {
    const left = new Map<string, Buffer>();
    for (const [path, { type, content }] of state.entries) {
      const synced = this.synced.get(path) ?? NOTHING;
      if (type === 'file' && synced !== 'always' && !synced.equals(content)) left.set(path, synced);
    }
    return left;
  }
}
