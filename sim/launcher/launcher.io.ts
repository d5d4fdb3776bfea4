import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { LOOPBACK } from '../../proto/base/endpoint.js';
import type { Route, Timer } from '../../proto/host/host.js';
import { every } from '../../proto/host/time.js';
import type { Access } from '../../proto/os/access/access.io.js';
import { asDiskFull, checkRoom } from '../../proto/os/files/disk-room.io.js';
import { createProcessHost, type ProcessHost } from '../../proto/os/process-host.io.js';
import type { Operable } from '../cluster/peer-cluster.js';
import { frontFields } from '../fronts/registry.js';
import type { Connections } from '../runtime/processes/control-messages.js';
import { prepareFolder, purgeFolder } from '../runtime/processes/folder/folder.io.js';
import {
  holdsState,
  type LauncherState,
  type ProcessEntry,
  statePath,
  writeState,
} from '../runtime/processes/folder/state-file.io.js';
import { DashboardProcess } from './dashboard-process.io.js';
import { type FolderLock, lockForLauncher } from './folder-lock.io.js';
import { launcherRoutes } from './launcher-routes.js';
import type { StartOptions } from './start-options.io.js';

const RECORD_RETRY_MS = 500;

export interface Launched<Started> {
  readonly cluster: Started;
  /** Resolves once it has stopped, whoever stopped it. */
  readonly stopped: Promise<unknown>;
  /** Whether its state file is still in place, so that commands can find it. */
  findable(): boolean;
}

interface Opening {
  /** The cluster, which is started once the launcher is open. */
  started(): Promise<Operable>;
  readonly routes?: readonly Route[];
  /** If it is not Shardlab. */
  readonly system?: string;
  /** Readies the folder, once no other launcher can use it. */
  claimed(): void | Promise<void>;
}

/** How commands find and reach a local cluster of any system: its folder, state file, service and dashboard. */
export class Launcher {
  readonly dir: string;
  private readonly ending = new EventEmitter();
  private readonly stopped = once(this.ending, 'stopped');
  private readonly id = randomUUID();
  private readonly service: ProcessHost;
  private state!: LauncherState;
  private dashboard: DashboardProcess | undefined;
  private lock: FolderLock | undefined;
  private catchingUp: Timer | undefined;
  private isBehind = false;

  constructor(
    private readonly options: StartOptions,
    private readonly access: Access,
  ) {
    this.dir = options.dir ? resolve(options.dir) : mkdtempSync(join(tmpdir(), 'shardlab-'));
    prepareFolder(this.dir);
    this.service = createProcessHost('launcher', { access });
  }

  async open({ started, routes = [], system, claimed }: Opening): Promise<void> {
    const { dir, id, service, options, access } = this;
    // The service is up before the state file names it, so that silence means "stale".
    const own = launcherRoutes(id, service, started, () => checkRoom(dir));
    const address = await service.serve([...own, ...routes]);
    const launcher = { id, address, pid: process.pid };
    this.state = { launcher, ca: access.ca, system, processes: [] };
    if (options.dashboard)
      this.dashboard = new DashboardProcess({ dir, address }, LOOPBACK, access);
    try {
      if (options.dir) this.lock = await lockForLauncher(dir); // Nobody else knows of a temporary one.
      writeState(statePath(dir), this.state);
      const dashboard = await this.dashboard?.listen(options.dashboardPort ?? 0);
      this.state = { ...this.state, dashboard };
      await claimed();
    } catch (error) {
      await this.close(true);
      throw asDiskFull(error, dir) ?? error;
    }
    this.catchingUp = every(service, RECORD_RETRY_MS, () => this.isBehind && this.record({}));
  }

  readonly findable = (): boolean => holdsState(statePath(this.dir), this.id);

  processesChanged(processes: readonly ProcessEntry[]): void {
    this.record({ processes, ...frontFields(processes) });
    this.dashboard?.processesChanged(processes);
  }

  connectionsChanged(process: string, connections: Connections): void {
    this.dashboard?.connectionsChanged(process, connections);
  }

  /** Tells commands and the dashboard that the cluster serves. If that fails, the cluster is stopped. */
  async announce<Started extends Operable>(
    cluster: Started,
    facts: () => Promise<{ clusterId?: string; feed: string; coordinator: string; title?: string }>,
  ): Promise<Launched<Started>> {
    try {
      cluster.dashboard = this.state.dashboard;
      const { clusterId, feed, coordinator, title } = await facts();
      this.state = { ...this.state, clusterId };
      if (this.findable()) writeState(statePath(this.dir), this.state);
      const [onFault, activeFaults] = [
        cluster.onFault.bind(cluster),
        cluster.activeFaults.bind(cluster),
      ];
      this.dashboard?.show({ coordinator, peer: title, onFault, activeFaults }, feed);
    } catch (error) {
      await cluster.stop();
      throw asDiskFull(error, this.dir) ?? error;
    }
    return { cluster, stopped: this.stopped, findable: this.findable };
  }

  /** A temporary folder goes too, unless its logs are needed. */
  async close(keepLogs: boolean): Promise<void> {
    this.catchingUp?.cancel();
    await this.dashboard?.close();
    if (this.findable()) rmSync(statePath(this.dir));
    await this.lock?.close();
    if (!this.options.dir && !keepLogs) purgeFolder(this.dir);
    this.service.close();
    this.ending.emit('stopped');
  }

  private record(change: Partial<LauncherState>): void {
    this.state = { ...this.state, ...change };
    try {
      if (this.findable()) writeState(statePath(this.dir), this.state);
      this.isBehind = false;
    } catch {
      // The file that stays still leads to the launcher and the coordinator, which never move.
      this.isBehind = true;
    }
  }
}
