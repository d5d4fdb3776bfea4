import { existsSync, mkdirSync } from 'node:fs';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { coordinatorLockPath } from '../../runtime/processes/folder/folder.io.js';
import { statePath } from '../../runtime/processes/folder/state-file.io.js';

/**
 * Makes a coordinator's folder, and keeps others out of it for as long as this process lives. The
 * lock is a node's: the sole use of a database, here an empty one.
 */
export async function lockFolder(folder: string): Promise<void> {
  if (existsSync(statePath(folder)))
    throw badInput(`${folder} is a local cluster's. Stop that one, or give another --data.`);
  const { Database } = await import('../../../nodes/storage/database.io.js');
  const lock = coordinatorLockPath(folder);
  try {
    mkdirSync(lock, { recursive: true, mode: 0o700 });
    await Database.open(lock);
  } catch (error) {
    if (error instanceof ShardlabError && !error.badInput) throw error;
    throw badInput(
      error instanceof ShardlabError
        ? `${error.message} For a standby, use --etcd.`
        : `Cannot keep the state in ${folder} (${(error as Error).message}). Give another --data.`,
    );
  }
}
