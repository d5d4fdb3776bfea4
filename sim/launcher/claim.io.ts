import { renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { createProcessHost } from '../../proto/os/process-host.io.js';
import { callUnary } from '../../proto/rpc/calls.js';
import {
  createState,
  holdsState,
  type LauncherState,
  readState,
} from '../runtime/processes/folder/state-file.io.js';
import { LAUNCHER } from './launcher-methods.js';

const IDENTIFY_TIMEOUT_MS = 5000;

/** Whether the launcher that wrote a state file still runs. A pid could be anyone's by now. */
export async function launcherRuns({ launcher, ca }: LauncherState): Promise<boolean> {
  // It shows no token, since a stranger may listen there by now.
  const host = createProcessHost('client', { access: { ca } });
  try {
    const answer = await callUnary(
      host,
      launcher.address,
      LAUNCHER.identify,
      {},
      IDENTIFY_TIMEOUT_MS,
    );
    return answer.id === launcher.id;
  } catch (error) {
    if ((error as ShardlabError).denied) return true;
    if ((error as ShardlabError).code !== 'TIMEOUT') return false;
    throw new ShardlabError(
      'TIMEOUT',
      `The cluster's launcher (pid ${launcher.pid}) does not answer at ${launcher.address}. ` +
        "If it is suspended, resume it. If it is gone, delete cluster.json from the cluster's folder.",
    );
  } finally {
    host.close();
  }
}

/** Makes `path` this launcher's state file. Of launchers that race for it, exactly one succeeds. */
export async function claim(path: string, own: LauncherState): Promise<void> {
  while (!createState(path, own)) {
    const holder = readState(path);
    if (!holder) continue;
    if (await launcherRuns(holder)) {
      throw badInput(
        `A cluster is already running in ${dirname(path)}. ` +
          'Stop it with "shardlab down", or give another --dir.',
      );
    }
    // Deleting a stale file could delete a rival's fresh one. So the right to replace this very
    // file is claimed first, in the same way.
    const right = `${path}.${holder.launcher.id}`;
    await claim(right, own);
    if (holdsState(path, holder.launcher.id)) return renameSync(right, path);
    rmSync(right);
  }
}
