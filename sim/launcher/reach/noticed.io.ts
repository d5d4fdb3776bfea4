import type { ShardlabError } from '../../../proto/base/errors.js';
import type { Admin } from '../../client/admin/admin.js';
import { findCluster, type Location } from './location.io.js';

/** The two may never agree: a node that is cut off runs, and yet is down. */
const NOTICE_MS = 5000;
const SILENT_STATES = ['suspect', 'down', 'left'];

/**
 * Waits until the coordinator's status shows what the launcher has done to a local cluster's
 * nodes. Right after a kill, a pause or a restart, it may still call the cluster settled.
 */
export async function awaitNoticed(
  admin: Admin,
  location: Location,
  timeoutMs: number,
): Promise<void> {
  const noticed = admin.until(
    ({ nodes }) => {
      const processes = findCluster(location).state?.processes ?? [];
      return nodes.every((node) => {
        const process = processes.find(({ name }) => name === node.id);
        if (!process || node.state === 'left') return true;
        const silent = SILENT_STATES.includes(node.state);
        if (process.state === 'running') return !silent && node.address === process.address;
        return process.state === 'ended' ? silent && node.gone : silent;
      });
    },
    Math.min(timeoutMs, NOTICE_MS),
  );
  await noticed.catch((error: ShardlabError) => {
    if (error.code !== 'TIMEOUT') throw error;
  });
}
