import { fork } from 'node:child_process';
import { closeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type ErrorCode, ShardlabError } from '../../proto/base/errors.js';
import type { PeerStatus } from '../cluster/peer-cluster.js';
import type { ClusterStatus } from '../cluster/status.js';
import { launcherAccess } from '../runtime/processes/access-options.io.js';
import { logPath, openLog, prepareFolder } from '../runtime/processes/folder/folder.io.js';
import { peerNamed } from '../systems/peers.js';
import { checkPeerOptions } from './peer/launch-peer.io.js';
import { checkStartOptions, type StartOptions } from './start-options.io.js';
import { optionsFor, readStoredCluster } from './stored-cluster.io.js';

const ENTRY = '#package/dist/bundled/sim/launcher/detached-launcher.io.js';

/** The one message of a detached launcher to the command that started it. */
export type LaunchOutcome =
  { status: ClusterStatus | PeerStatus } | { code: ErrorCode; message: string };

/** Starts a cluster under a launcher that outlives this process. */
export async function startDetached(
  options: StartOptions & { dir: string },
): Promise<ClusterStatus | PeerStatus> {
  const peer = peerNamed(options.system);
  if (peer) await checkPeerOptions(peer, options);
  else checkStartOptions(optionsFor(options, readStoredCluster(options.dir, options)));
  launcherAccess(options);
  prepareFolder(options.dir);
  const path = logPath(options.dir, 'launcher');
  const log = openLog(path);
  const launcher = fork(createRequire(import.meta.url).resolve(ENTRY), [JSON.stringify(options)], {
    execArgv: [],
    stdio: ['ignore', log, log, 'ipc'],
    serialization: 'advanced',
    detached: true,
  });
  closeSync(log);
  return new Promise((resolve, reject) => {
    launcher.on('message', (outcome: LaunchOutcome) => {
      launcher.disconnect();
      if ('code' in outcome) return reject(new ShardlabError(outcome.code, outcome.message));
      launcher.unref();
      resolve(outcome.status);
    });
    launcher.on('close', (code, signal) => {
      const cause = signal ?? `exit code ${code}`;
      reject(new ShardlabError('INTERNAL', `The launcher ended (${cause}). Its log is ${path}.`));
    });
  });
}
