import { ShardlabError } from '../../proto/base/errors.js';
import { createProcessHost } from '../../proto/os/process-host.io.js';
import { callUnary } from '../../proto/rpc/calls.js';
import type { LauncherState } from '../runtime/processes/folder/state-file.io.js';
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
