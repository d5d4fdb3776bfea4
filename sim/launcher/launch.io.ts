import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { LOOPBACK } from '../../proto/base/endpoint.js';
import { badInput } from '../../proto/base/errors.js';
import { every } from '../../proto/host/time.js';
import { asDiskFull, checkRoom } from '../../proto/os/files/disk-room.io.js';
import { createProcessHost } from '../../proto/os/process-host.io.js';
import { Cluster } from '../cluster/cluster.js';
import { frontFields } from '../fronts/registry.js';
import { launcherAccess } from '../runtime/processes/access-options.io.js';
import { clearFolder, prepareFolder, purgeFolder } from '../runtime/processes/folder/folder.io.js';
import {
  holdsState,
  type LauncherState,
  statePath,
  writeState,
} from '../runtime/processes/folder/state-file.io.js';
import { ProcessRuntime } from '../runtime/processes/process-runtime.io.js';
import { DashboardProcess } from './dashboard-process.io.js';
import { type FolderLock, lockForLauncher } from './folder-lock.io.js';
import { launcherRoutes } from './launcher-routes.js';
import { checkStartOptionNames, checkStartOptions, type StartOptions } from './start-options.io.js';
import { markAsStored, optionsFor, readStoredCluster } from './stored-cluster.io.js';

const RECORD_RETRY_MS = 500;

export interface Launched {
  readonly cluster: Cluster;
  /** Resolves once it has stopped, whoever stopped it. */
  readonly stopped: Promise<unknown>;
  /** Whether its state file is still in place, so that commands can find it. */
  findable(): boolean;
}

/**
 * Starts a coordinator and nodes as children of this process, and resolves once every partition
 * is served. They end with `cluster.stop()`, or when this process does.
 */
export async function startCluster(options: StartOptions = {}): Promise<Cluster> {
  checkStartOptionNames(options);
  return (await launch(options)).cluster;
}

export async function launch(given: StartOptions): Promise<Launched> {
  const readFolder = () => (given.dir ? readStoredCluster(resolve(given.dir), given) : undefined);
  const stored = readFolder();
  const options = optionsFor(given, stored);
  const { shape, storage, port, dashboardPort, memoryLimitBytes } = checkStartOptions(options);
  const access = launcherAccess(options);
  const dir = options.dir ? resolve(options.dir) : mkdtempSync(join(tmpdir(), 'shardlab-'));
  const path = statePath(dir);
  prepareFolder(dir);

  // The service is up before the state file names it, so that silence means "stale".
  const id = randomUUID();
  const service = createProcessHost('launcher', { access });
  let started: Promise<Cluster>;
  const address = await service.serve(
    launcherRoutes(
      id,
      () => started,
      () => checkRoom(dir),
    ),
  );
  let state: LauncherState = {
    launcher: { id, address, pid: process.pid },
    ca: access.ca,
    processes: [],
  };
  const dashboard = options.dashboard
    ? new DashboardProcess({ dir, address }, LOOPBACK, access)
    : undefined;
  let lock: FolderLock | undefined;
  try {
    if (options.dir) lock = await lockForLauncher(dir); // Nobody else knows of a temporary one.
    writeState(path, state);
    state = { ...state, dashboard: await dashboard?.listen(dashboardPort) };
    if (!isDeepStrictEqual(readFolder(), stored))
      throw badInput(`Another cluster has just run in ${dir}. Try again.`);
    if (!stored) clearFolder(dir);
    if (storage === 'disk') await markAsStored(dir, shape, options);
  } catch (error) {
    if (holdsState(path, id)) rmSync(path);
    await lock?.close();
    service.close();
    throw asDiskFull(error, dir) ?? error;
  }

  const findable = (): boolean => holdsState(path, id);
  let isBehind = false;
  const record = (change: Partial<LauncherState>): void => {
    state = { ...state, ...change };
    try {
      if (findable()) writeState(path, state);
      isBehind = false;
    } catch {
      // The file that stays still leads to the launcher and the coordinator, which never move.
      isBehind = true;
    }
  };
  const catchingUp = every(service, RECORD_RETRY_MS, () => isBehind && record({}));
  const ending = new EventEmitter();
  const stopped = once(ending, 'stopped');
  const runtime = new ProcessRuntime({
    dir,
    access,
    isTemporary: !options.dir,
    storage,
    formerNodes: stored?.nodes,
    port,
    memoryLimitBytes,
    changed(processes) {
      record({ processes, ...frontFields(processes) });
      dashboard?.processesChanged(processes);
    },
    async closed(crashed) {
      catchingUp.cancel();
      await dashboard?.close();
      if (findable()) rmSync(path);
      await lock?.close();
      if (!options.dir && !crashed) purgeFolder(dir);
      service.close();
      ending.emit('stopped');
    },
  });
  runtime.forkAhead(shape.nodes);
  started = Cluster.start(runtime, options);
  const cluster = await started;
  try {
    cluster.dashboard = state.dashboard;
    const { clusterId, feed } = await cluster.status();
    state = { ...state, clusterId };
    if (findable()) writeState(path, state);
    dashboard?.show(cluster, feed);
  } catch (error) {
    await cluster.stop();
    throw asDiskFull(error, dir) ?? error;
  }
  return { cluster, stopped, findable };
}
