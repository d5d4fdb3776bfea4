import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Folder } from '../../../transfer/backup/folder.js';

interface File {
  bytes: Buffer;
  /** What a crash is sure to leave. */
  synced: Buffer;
}

type Names = Map<string, File>;

/**
 * A folder in memory, on a disk that promises no more than POSIX does. At a crash each unsynced
 * change of a name survives or not, in no order, and unsynced bytes survive in part.
 */
export class SimulatedFolder {
  private names: Names = new Map();
  private syncedNames: Names = new Map();
  private changes: ((names: Names) => void)[] = [];
  private crashes = 0;

  constructor(
    private readonly random: () => number,
    /** False for a disk that reports syncs and makes none. */
    private readonly syncs = true,
  ) {}

  /** One process's view, which fails after the next crash. `beforeStep` may wait, or crash it. */
  open(beforeStep: () => unknown = () => {}): Folder {
    const { crashes } = this;
    const step = async <Result>(work: () => Result): Promise<Result> => {
      if (crashes === this.crashes) await beforeStep();
      if (crashes !== this.crashes) throw new ShardlabError('ABORTED', 'The machine has crashed.');
      return work();
    };
    return {
      path: 'the simulated folder',
      create: () => step(() => {}),
      list: () => step(() => [...this.names.keys()]),
      read: (name, maxBytes) => step(() => this.names.get(name)?.bytes.subarray(0, maxBytes + 1)),
      write: (name, bytes) => step(() => this.write(name, Buffer.from(bytes))),
      sync: (name) => step(() => this.sync(this.file(name))),
      rename: (from, to) => step(() => this.rename(from, to)),
      remove: (name) => step(() => this.change((names) => names.delete(name))),
      syncNames: () => step(() => this.syncNames()),
    };
  }

  crash(): void {
    this.crashes++;
    for (const change of this.changes.splice(0)) if (this.random() < 0.5) change(this.syncedNames);
    this.names = new Map(this.syncedNames);
    for (const file of this.names.values()) {
      if (file.bytes === file.synced) continue;
      const torn = file.bytes.subarray(0, Math.floor(this.random() * file.bytes.length));
      file.bytes = [file.synced, torn, file.bytes][Math.floor(this.random() * 3)];
      file.synced = file.bytes;
    }
  }

  private write(name: string, bytes: Buffer): void {
    const file = this.names.get(name) ?? { bytes, synced: Buffer.alloc(0) };
    file.bytes = bytes;
    if (!this.names.has(name)) this.change((names) => names.set(name, file));
  }

  private rename(from: string, to: string): void {
    const file = this.file(from);
    this.change((names) => names.set(to, file).delete(from));
  }

  private sync(file: File): void {
    if (this.syncs) file.synced = file.bytes;
  }

  private syncNames(): void {
    if (this.syncs) for (const change of this.changes.splice(0)) change(this.syncedNames);
  }

  private change(change: (names: Names) => void): void {
    change(this.names);
    this.changes.push(change);
  }

  private file(name: string): File {
    const file = this.names.get(name);
    if (!file) throw new ShardlabError('INTERNAL', `There is no file ${name}.`);
    return file;
  }
}
