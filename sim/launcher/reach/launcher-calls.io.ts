import { rmSync } from 'node:fs';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { Method } from '../../../proto/base/methods.js';
import type { Host } from '../../../proto/host/host.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import type { PeerStatus } from '../../cluster/peer-cluster.js';
import { clientAccess } from '../../runtime/processes/access-options.io.js';
import {
  holdsState,
  type LauncherState,
  readState,
  statePath,
} from '../../runtime/processes/folder/state-file.io.js';
import { LAUNCHER } from '../launcher-methods.js';
import { launcherRuns } from '../launcher-runs.io.js';
import { addressOf, findCluster, folderOf, type Location, noCluster } from './location.io.js';

const STOP_TIMEOUT_MS = 60_000;

/** Calls the launcher of a local cluster, which limits the time of what it does itself. */
export function callLauncher<Request, Response, Sent>(
  location: Location,
  method: Method<Request, Response, Sent>,
  request: NoInfer<Sent>,
): Promise<Response> {
  return withHost(location, async (host, state) => {
    if (!state) throw noCluster(folderOf(location), 'absent');
    if (!(await launcherRuns(state))) throw noCluster(folderOf(location), 'stale');
    return callUnary(host, state.launcher.address, method, request, Infinity);
  });
}

/** With `settleMs`, it first waits for the cluster to settle. */
export async function peerStatus(location: Location, settleMs?: number): Promise<PeerStatus> {
  return JSON.parse((await callLauncher(location, LAUNCHER.describePeer, { settleMs })).json);
}

/** Stops a local cluster, or removes the state file that a crashed one left. Says which it found. */
export function stopCluster(location: Location): Promise<'running' | 'stale' | 'absent'> {
  return withHost(location, async (host, state) => {
    if (!state) return 'absent';
    const path = statePath(folderOf(location));
    const { id, address } = state.launcher;
    if (!(await launcherRuns(state))) {
      if (holdsState(path, id)) rmSync(path);
      return 'stale';
    }
    try {
      await callUnary(host, address, LAUNCHER.stop, {}, STOP_TIMEOUT_MS);
    } catch (error) {
      // The launcher's last acts are to remove its state file and to hang up.
      if (!(error instanceof ShardlabError) || holdsState(path, id)) throw error;
    }
    return 'running';
  });
}

function localState(location: Location): LauncherState | undefined {
  const address = addressOf(location);
  if (!address) return readState(statePath(folderOf(location)));
  const { state } = findCluster(location);
  if (state) return state;
  throw badInput(
    `Only a cluster's launcher can do this, and ${address} is a coordinator's address. ` +
      "Give the cluster's folder with --dir.",
  );
}

async function withHost<Result>(
  location: Location,
  work: (host: Host, state: LauncherState | undefined) => Promise<Result>,
): Promise<Result> {
  const state = localState(location);
  const access = state && clientAccess(location, state.launcher.address, state);
  const host = createProcessHost('client', { access });
  try {
    return await work(host, state);
  } finally {
    host.close();
  }
}
