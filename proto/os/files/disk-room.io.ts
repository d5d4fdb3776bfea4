import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { ShardlabError } from '../../base/errors.js';

/** A disk with less room than this counts as full. */
const LEAST_ROOM_BYTES = 64 * 2 ** 10;

/** DISK_FULL, if `error` is the system's word that the disk or the user's quota is used up. */
export function asDiskFull(error: unknown, folder: string): ShardlabError | undefined {
  const { code, errno = 0 } = error as { code?: unknown; errno?: number };
  // Node has no name for EDQUOT, and LMDB gives the number as the code.
  const number = typeof code === 'number' ? code : -errno;
  if (number !== constants.errno.ENOSPC && number !== constants.errno.EDQUOT) return undefined;
  const message = `The disk of ${folder} is full. Free some space there, and try again.`;
  return new ShardlabError('DISK_FULL', message, { cause: error });
}

/** What the user is told of a write in `folder` that failed. */
export function writeFailure(error: unknown, folder: string): ShardlabError {
  const message = `Cannot write in ${folder} (${(error as Error).message}). Mend that, and try again.`;
  return asDiskFull(error, folder) ?? new ShardlabError('DISK_FAILED', message, { cause: error });
}

/** Throws unless a small file fits. It writes one, since a count of free blocks knows no quota. */
export function checkRoom(folder: string): void {
  const path = join(folder, `room.${randomUUID()}`);
  try {
    writeFileSync(path, Buffer.alloc(LEAST_ROOM_BYTES));
  } catch (error) {
    throw writeFailure(error, folder);
  } finally {
    rmSync(path, { force: true });
  }
}
