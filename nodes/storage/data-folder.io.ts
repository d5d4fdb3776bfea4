// A node's data folder, as far as it can be judged without opening its database.
import { closeSync, existsSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { replaceDurably } from '../../proto/durable-file.io.js';
import { badInput, type ShardlabError } from '../../proto/errors.js';
import type { StorageIdentity } from '../../proto/store.js';
import { readVersioned, versionedText } from '../../proto/versioned-file.io.js';

const FORMAT = 1;
const LABEL_FILE = 'node.json';
export const DATA_FILE = 'data.mdb';
const DATABASE_FILES = [DATA_FILE, 'lock.mdb'];
const LMDB_MAGIC = Buffer.from('dec0efbe', 'hex');
const FIX = 'Move the folder away, and the node starts empty and is refilled from other copies.';

/** Whose folder it is. The identity repeats the database's, and is written after it. */
export interface Label extends Partial<StorageIdentity> {
  readonly node: string;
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
  const head = existsSync(data) ? headOf(data) : Buffer.alloc(0);
  // A node that came back under its old identity without its rows would pass for a whole copy.
  if (head.length === 0 && label?.storageId) throw damaged(folder, `its ${DATA_FILE} is gone`);
  if (head.length > 0 && !head.includes(LMDB_MAGIC))
    throw damaged(folder, `its ${DATA_FILE} is no database`);
  return label;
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

function headOf(path: string): Buffer {
  const head = Buffer.alloc(32);
  try {
    const file = openSync(path, 'r');
    const length = readSync(file, head);
    closeSync(file);
    return head.subarray(0, length);
  } catch (error) {
    throw badInput(`Cannot read ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
}
