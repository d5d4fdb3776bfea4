import { resolve } from 'node:path';
import { badInput, type ShardlabError } from '../../../proto/base/errors.js';
import type { Access } from '../../../proto/os/access/access.io.js';
import { type Credentials, clientAccess } from '../../runtime/processes/access-options.io.js';
import {
  type LauncherState,
  readState,
  statePath,
} from '../../runtime/processes/folder/state-file.io.js';

/** Which cluster is meant, and who asks. What is not given comes from the environment. */
export interface Location extends Credentials {
  /** A local cluster's folder. By default SHARDLAB_DIR, else ./.shardlab. */
  readonly dir?: string;
  /**
   * "host:port" of any cluster's coordinator, or of several with commas between. By default
   * SHARDLAB_COORDINATOR, unless `dir` is given.
   */
  readonly coordinator?: string;
}

export function folderOf(location: Location): string {
  return resolve(location.dir || process.env.SHARDLAB_DIR || '.shardlab');
}

/** The coordinator's address, if the cluster is named by that and not by its folder. */
export function addressOf(location: Location): string | undefined {
  const address =
    location.coordinator ??
    (location.dir ? undefined : process.env.SHARDLAB_COORDINATOR || undefined);
  if (address === undefined) return undefined;
  const each = address.split(',').map((one) => one.trim());
  const ports = each.map((one) => Number(/^(?:[\w.-]+|\[[\da-f:]+\]):(\d+)$/i.exec(one)?.[1]));
  if (ports.every((port) => port >= 1 && port <= 65_535)) return each.join();
  throw badInput(
    `"${address}" is not a coordinator's address. Give HOST:PORT, as in 127.0.0.1:3000.`,
  );
}

export interface Whereabouts {
  readonly coordinator: string;
  /** Nodes that can give the map while the coordinator is down. */
  readonly seeds: string[];
  readonly dir: string;
  /** Undefined for a cluster that is known only by its address. May be stale. */
  readonly state: LauncherState | undefined;
}

/** Where a cluster should be, by the options, the environment and its state file. */
export function findCluster(location: Location): Whereabouts {
  const address = addressOf(location);
  const dir = folderOf(location);
  const state = readState(statePath(dir));
  const local = state?.processes.find(({ name }) => name === 'coordinator')?.address;
  if (address && address !== local)
    return { coordinator: address, seeds: [], dir, state: undefined };
  if (!state) throw noCluster(dir, 'absent');
  if (state.system)
    throw badInput(
      `The cluster in ${dir} is a real ${state.system} cluster, which this command cannot work on. ` +
        'It takes status, node, fault, load, logs and down. For its keys, use ' +
        `"${state.system}-cli -c -p ${state.redis?.split(':')[1] ?? 'PORT'}".`,
    );
  if (!local) throw noCluster(dir, 'starting');
  const seeds = state.processes
    .filter((process) => /^n\d+$/.test(process.name) && process.state === 'running')
    .map((process) => process.address);
  return { coordinator: local, seeds, dir, state };
}

/** The state of the cluster that is meant, if that is a local one of another system. */
export function findPeer(location: Location): LauncherState | undefined {
  const state = addressOf(location) ? undefined : readState(statePath(folderOf(location)));
  return state?.system ? state : undefined;
}

/** What a client shows to that cluster, and trusts of it. */
export function accessTo(location: Location, cluster = findCluster(location)): Access {
  return clientAccess(location, cluster.coordinator, cluster.state);
}

const ADVICE = {
  absent: 'Start one with "shardlab up", or point to one with --dir or --coordinator.',
  stale: 'The last one ended without "shardlab down". Start a new one with "shardlab up".',
  starting: 'One is still starting, or failed to start. Wait, or run "shardlab up".',
};

export function noCluster(dir: string, reason: keyof typeof ADVICE): ShardlabError {
  return badInput(`No cluster is running in ${dir}. ${ADVICE[reason]}`);
}
