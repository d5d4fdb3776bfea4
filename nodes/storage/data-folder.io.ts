// A node's data folder, as far as it can be judged without opening its database.
import { closeSync, existsSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { badInput, ShardlabError } from '../../proto/base/errors.js';
import type { StorageIdentity } from '../../proto/host/store.js';
import { asDiskFull } from '../../proto/os/files/disk-room.io.js';
import { replaceDurably } from '../../proto/os/files/durable-file.io.js';
import { readVersioned, versionedText } from '../../proto/os/files/versioned-file.io.js';

const FORMAT = 2;
const LABEL_FILE = 'node.json';
export const DATA_FILE = 'data.mdb';
export const LOCK_FILE = 'lock.mdb';
const DATABASE_FILES = [DATA_FILE, LOCK_FILE];
const LMDB_MAGIC = Buffer.from('dec0efbe', 'hex');
const FIX = 'Move the folder away, and the node starts empty and is refilled from other copies.';
export const IF_DAMAGED = `If it happens again, the data folder may be damaged. ${FIX}`;

/** Whose folder it is. The identity repeats the database's, and is written after it. */
export interface Label extends Partial<StorageIdentity> {
  readonly node: string;
  /** The database may have entries of format 1, which lack checksums. */
  readonly upgrading?: boolean;
}

/** Refuses a folder that `node` must not use, and changes nothing. Undefined for a new one. */
export function checkDataFolder(folder: string, node: string): Label | undefined {
  const isWhole = (label: Label): boolean => typeof label.node === 'string';
  const label = readVersioned(join(folder, LABEL_FILE), FORMAT, isWhole, FIX);
  const data = join(folder, DATA_FILE);
  if (!label && existsSync(data)) throw damaged(folder, `it has no ${LABEL_FILE}`);
  if (label && label.node !== node) {
    throw badInput(
      `${folder} holds the data of ${label.node}, not of ${node}. Give each node its own folder.`,
    );
  }
  const head = existsSync(data) ? bytesAt(data, 0, 32) : Buffer.alloc(0);
  // A node that came back under its old identity without its rows would pass for a whole copy.
  if (head.length === 0 && label?.storageId) throw damaged(folder, `its ${DATA_FILE} is gone`);
  if (head.length > 0 && !head.includes(LMDB_MAGIC))
    throw damaged(folder, `its ${DATA_FILE} is no database`);
  return label?.format === 1 ? { ...label, upgrading: true } : label;
}

export function writeLabel(folder: string, label: Label): Promise<void> {
  return replaceDurably(join(folder, LABEL_FILE), versionedText(FORMAT, label));
}

/** Destroys a stopped node's data. A crash leaves all of it or none. */
export async function wipeDataFolder(folder: string, node: string): Promise<void> {
  if (!existsSync(folder)) return;
  await writeLabel(folder, { node });
  for (const file of DATABASE_FILES) rmSync(join(folder, file), { force: true });
}

/** Removes a stopped node's files. The folder may be a link or a mount, and stays. */
export function emptyDataFolder(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const file of [...DATABASE_FILES, `${LABEL_FILE}.new`, LABEL_FILE])
    rmSync(join(folder, file), { force: true });
}

export function damaged(folder: string, how: string): ShardlabError {
  return badInput(`The data folder ${folder} is damaged: ${how}. ${FIX}`);
}

/** What the user is told of anything that kept the folder from opening. */
export function openingFailure(folder: string, error: unknown): ShardlabError {
  if (error instanceof ShardlabError) return error;
  const { message } = error as Error;
  if (message.startsWith('MDB_')) return damaged(folder, message);
  return (
    asDiskFull(error, folder) ??
    badInput(`Cannot keep data in ${folder} (${message}). Give a folder that you can write.`)
  );
}

export function bytesAt(path: string, position: number, count: number): Buffer {
  const bytes = Buffer.alloc(count);
  try {
    const file = openSync(path, 'r');
    const length = readSync(file, bytes, { position });
    closeSync(file);
    return bytes.subarray(0, length);
  } catch (error) {
    throw badInput(`Cannot read ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
}
