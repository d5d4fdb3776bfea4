import { existsSync, mkdirSync } from 'node:fs';
import { openingFailure } from '../../nodes/storage/data-folder.io.js';
import { badInput, type ShardlabError } from '../../proto/base/errors.js';
import { coordinatorLockPath, launcherLockPath } from '../runtime/processes/folder/folder.io.js';
import { readState, statePath } from '../runtime/processes/folder/state-file.io.js';
import { launcherRuns } from './launcher-runs.io.js';

export interface FolderLock {
  close(): Promise<void>;
}

/** Makes a coordinator's folder, and keeps others out of it for as long as this process lives. */
export async function lockForCoordinator(dir: string): Promise<void> {
  if (existsSync(statePath(dir)))
    throw badInput(`${dir} is a local cluster's. Stop that one, or give another --data.`);
  await lock(coordinatorLockPath(dir)).catch((error: ShardlabError) => {
    const isInUse = error.message.includes('is in use');
    throw isInUse ? badInput(`${error.message} For a standby, use --etcd.`) : error;
  });
}

/** Keeps other launchers out of a cluster's folder, until it is closed or this process ends. */
export async function lockForLauncher(dir: string): Promise<FolderLock> {
  // A launcher of the first release holds no lock, and is known by its state file alone.
  const state = readState(statePath(dir));
  if (state && (await launcherRuns(state))) {
    throw badInput(
      `A cluster is already running in ${dir}. Stop it with "shardlab down", or give another --dir.`,
    );
  }
  return lock(launcherLockPath(dir));
}

/** Every lock is a node's: the sole use of a database, here an empty one. */
async function lock(path: string): Promise<FolderLock> {
  const { Database } = await import('../../nodes/storage/database.io.js');
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return await Database.open(path);
  } catch (error) {
    throw openingFailure(path, error);
  }
}
