/**
 * All that backup and restore know of a disk. A crash may undo any change that has not been synced:
 * a file's bytes until `sync`, and a new, changed or removed name until `syncNames`.
 */
export interface Folder {
  /** Names it in messages. */
  readonly path: string;
  /** Undefined if there is no such folder. */
  list(): Promise<string[] | undefined>;
  /** Makes the folder, durably, unless it is there. */
  create(): Promise<void>;
  /** Undefined if there is no such file. It reads no more than `maxBytes` + 1. */
  read(name: string, maxBytes: number): Promise<Buffer | undefined>;
  write(name: string, bytes: Buffer): Promise<void>;
  sync(name: string): Promise<void>;
  /** Replaces `to` in one step. */
  rename(from: string, to: string): Promise<void>;
  remove(name: string): Promise<void>;
  syncNames(): Promise<void>;
}
