import '../../fronts/namespaces.js';
import { badInput, type ShardlabError } from '../../../proto/base/errors.js';
import { COORDINATOR, RECORDS } from '../../../proto/base/methods.js';
import type { Host } from '../../../proto/host/host.js';
import { type Duration, sleep } from '../../../proto/host/time.js';
import { createProcessHost, type ProcessHost } from '../../../proto/os/process-host.io.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { Client } from '../../client/client.js';
import { checkOptionNames } from '../../client/option-names.js';
import {
  accessTo,
  findCluster,
  type Location,
  noCluster,
  type Whereabouts,
} from './location.io.js';

const PROBE_TIMEOUT_MS = 2000;
const PROBE_PAUSE_MS = 100;
/** No map is newer, so the answer comes without its assignments. */
const PROBE = { knownVersion: 2 ** 32 - 1 };

export interface ConnectOptions extends Location {
  /** The default time limit of each read and write. */
  readonly timeout?: Duration;
}

/**
 * A client of a running cluster, given as "host:port" of its coordinator or by options. With
 * neither it looks at SHARDLAB_COORDINATOR, SHARDLAB_DIR and ./.shardlab, in that order. Close it
 * when done.
 */
export function connect(where: string | ConnectOptions = {}): Client {
  const options = typeof where === 'string' ? { coordinator: where } : where;
  checkOptionNames('connect', options, [
    'coordinator',
    'dir',
    'timeout',
    'token',
    'tokenFile',
    'tlsCa',
    'insecure',
  ]);
  const cluster = findCluster(options);
  const host = createProcessHost('client', { access: accessTo(options, cluster) });
  return clientOf(host, cluster, options.timeout);
}

/**
 * As `connect`, but fails at once if nothing of the cluster is there, where a client would retry.
 * A coordinator that is known only by its address has `startingMs` to begin to listen.
 */
export async function connectChecked(location: Location, startingMs = 0): Promise<Client> {
  const cluster = findCluster(location);
  const host = createProcessHost('client', { access: accessTo(location, cluster) });
  const deadlineMs = performance.now() + (cluster.state ? 0 : startingMs);
  const comes = async (): Promise<boolean> => {
    while (!(await anyoneThere(host, cluster))) {
      if (performance.now() >= deadlineMs) return false;
      await sleep(host, PROBE_PAUSE_MS);
    }
    return true;
  };
  const isThere = await comes().catch((error) => {
    host.close();
    throw error;
  });
  if (isThere) return clientOf(host, cluster, undefined);
  host.close();
  if (cluster.state) throw noCluster(cluster.dir, 'stale');
  throw badInput(
    `No cluster is running at ${cluster.coordinator}. Check the address, and give --tls-ca if and only if it uses TLS.`,
  );
}

async function anyoneThere(host: Host, cluster: Whereabouts): Promise<boolean> {
  const expected = cluster.state?.clusterId;
  const ask = (address: string, method: typeof RECORDS.getMap): Promise<boolean> =>
    callUnary(host, address, method, PROBE, PROBE_TIMEOUT_MS).then(
      ({ clusterId }) => !expected || clusterId === expected,
      // A paused process says nothing, and may yet answer.
      (error: ShardlabError) => {
        if (error.code === 'NOT_LEADER') throw error;
        return error.code !== 'UNREACHABLE';
      },
    );
  if (await ask(cluster.coordinator, COORDINATOR.getMap)) return true;
  for (const seed of cluster.seeds) if (await ask(seed, RECORDS.getMap)) return true;
  return false;
}

function clientOf(host: ProcessHost, cluster: Whereabouts, timeout: Duration | undefined): Client {
  return new Client(host, { coordinator: cluster.coordinator, seeds: cluster.seeds, timeout });
}
