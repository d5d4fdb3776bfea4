import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { badInput } from '../../proto/base/errors.js';
import { Cluster } from '../cluster/cluster.js';
import type { PeerCluster } from '../cluster/peer-cluster.js';
import { launcherAccess } from '../runtime/processes/access-options.io.js';
import { clearFolder } from '../runtime/processes/folder/folder.io.js';
import { ProcessRuntime } from '../runtime/processes/process-runtime.io.js';
import { type PeerName, peerNamed } from '../systems/peers.js';
import { type Launched, Launcher } from './launcher.io.js';
import { launchPeer } from './peer/launch-peer.io.js';
import { checkStartOptionNames, checkStartOptions, type StartOptions } from './start-options.io.js';
import { markAsStored, optionsFor, readStoredCluster } from './stored-cluster.io.js';

/**
 * Starts a coordinator and nodes as children of this process, or with `system` the servers of a
 * real cluster, and resolves once every partition is served. They end with `cluster.stop()`, or
 * when this process does.
 */
export function startCluster(options: StartOptions & { system: PeerName }): Promise<PeerCluster>;
export function startCluster(options?: StartOptions): Promise<Cluster>;
export async function startCluster(options: StartOptions = {}): Promise<Cluster | PeerCluster> {
  checkStartOptionNames(options);
  return (await launchSystem(options)).cluster;
}

export function launchSystem(options: StartOptions): Promise<Launched<Cluster | PeerCluster>> {
  const peer = peerNamed(options.system);
  return peer ? launchPeer(peer, options) : launch(options);
}

export async function launch(given: StartOptions): Promise<Launched<Cluster>> {
  const readFolder = () => (given.dir ? readStoredCluster(resolve(given.dir), given) : undefined);
  const stored = readFolder();
  const options = optionsFor(given, stored);
  const { shape, storage, port, memoryLimitBytes } = checkStartOptions(options);
  const access = launcherAccess(options);
  const launcher = new Launcher(options, access);
  const { dir } = launcher;
  let started: Promise<Cluster>;
  await launcher.open({
    started: () => started,
    async claimed() {
      if (!isDeepStrictEqual(readFolder(), stored))
        throw badInput(`Another cluster has just run in ${dir}. Try again.`);
      if (!stored) clearFolder(dir);
      if (storage === 'disk') await markAsStored(dir, shape, options);
    },
  });
  const runtime = new ProcessRuntime({
    dir,
    access,
    isTemporary: !options.dir,
    storage,
    formerNodes: stored?.nodes,
    port,
    memoryLimitBytes,
    changed: (processes) => launcher.processesChanged(processes),
    connectionsChanged: (name, connections) => launcher.connectionsChanged(name, connections),
    closed: (crashed) => launcher.close(crashed),
  });
  runtime.forkAhead(shape.nodes);
  started = Cluster.start(runtime, options);
  const cluster = await started;
  return launcher.announce(cluster, () => cluster.status());
}
