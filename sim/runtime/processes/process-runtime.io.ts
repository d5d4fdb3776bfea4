import type { Storage } from '../../../nodes/storage/open-store.io.js';
import { ShardlabError } from '../../../proto/base/errors.js';
import type { Timer } from '../../../proto/host/host.js';
import { clientCaller } from '../../../proto/host/served.js';
import { every } from '../../../proto/host/time.js';
import type { Access } from '../../../proto/os/access/access.io.js';
import { createProcessHost, type ProcessHost } from '../../../proto/os/process-host.io.js';
import type { CopyDigest } from '../copy-digests.js';
import type {
  ClusterProcess,
  FormerNode,
  ProcessListener,
  ProcessSpec,
  Runtime,
} from '../runtime.js';
import { checkToken } from './access-options.io.js';
import { Child } from './child-process.io.js';
import type { Connections } from './control-messages.js';
import { logPath } from './folder/folder.io.js';
import { FolderSnapshots } from './folder/folder-snapshots.io.js';
import { trimLogs } from './folder/logs.io.js';
import type { ProcessEntry } from './folder/state-file.io.js';
import { startWatchdog, type Watchdog } from './watchdog.io.js';

const TRIM_MS = 10_000;

export interface ProcessRuntimeOptions {
  readonly dir: string;
  /** The folder was made for this cluster, and goes with it unless a process has crashed. */
  readonly isTemporary?: boolean;
  readonly storage?: Storage;
  readonly formerNodes?: readonly FormerNode[];
  /** The coordinator's port; 0 picks a free one. */
  readonly port: number;
  readonly access?: Access;
  /** Each node's. */
  readonly memoryLimitBytes: number;
  /** A process began to serve, was paused or resumed, or ended. */
  changed(processes: readonly ProcessEntry[]): void;
  connectionsChanged?(process: string, connections: Connections): void;
  /** Every process has ended. If one `crashed`, an error has pointed to its log. */
  closed(crashed: boolean): Promise<void> | void;
}

/** Runs a cluster's processes as children of this process. */
export class ProcessRuntime implements Runtime {
  readonly mode = 'processes';
  readonly durable: boolean;
  readonly formerNodes: readonly FormerNode[] | undefined;
  readonly host: ProcessHost;
  readonly snapshots: FolderSnapshots;
  private readonly watchdog: Watchdog;
  private readonly trimming: Timer;
  private readonly clients = new Set<ProcessHost>();
  /** The latest process of each name that has served. */
  private readonly children = new Map<string, Child>();
  private readonly living = new Set<Child>();
  /** Forked ahead of their start. */
  private readonly waiting = new Map<string, Child>();
  private coordinatorPorts: { port: number; feedPort: number };
  private crashed = false;
  private closing: Promise<void> | undefined;

  constructor(private readonly options: ProcessRuntimeOptions) {
    this.durable = options.storage === 'disk';
    this.formerNodes = options.formerNodes;
    this.snapshots = new FolderSnapshots(options.dir);
    this.host = this.caller('launcher');
    this.watchdog = startWatchdog(options.isTemporary ? options.dir : undefined);
    this.coordinatorPorts = { port: options.port, feedPort: 0 };
    this.trimming = every(this.host, TRIM_MS, () => {
      try {
        trimLogs(options.dir);
      } catch {
        // A log that has gone, or a full disk, is no reason to stop the cluster.
      }
    });
  }

  /** Forks the coordinator and the first nodes now, so that they load their code side by side. */
  forkAhead(nodes: number): void {
    this.waiting.set('coordinator', this.fork('coordinator', 'coordinator'));
    const ids =
      this.formerNodes?.flatMap(({ id, left }) => (left ? [] : id)) ??
      Array.from({ length: nodes }, (_, index) => `n${index + 1}`);
    for (const id of ids) this.waiting.set(id, this.fork(id, 'node'));
  }

  clientHost(token?: string, workload?: string): ProcessHost {
    const host = this.caller(
      clientCaller(workload),
      token === undefined ? token : checkToken(token),
    );
    this.clients.add(host);
    const close = (): void => {
      this.clients.delete(host);
      host.close();
    };
    return { ...host, name: 'client', close };
  }

  async start(spec: ProcessSpec, listener: ProcessListener): Promise<ClusterProcess> {
    if (this.closing) throw new ShardlabError('ABORTED', 'The cluster has stopped.');
    const child = this.waiting.get(spec.name) ?? this.fork(spec.name, spec.role);
    this.waiting.delete(spec.name);
    const { dir, storage = 'memory', memoryLimitBytes } = this.options;
    const ports = spec.role === 'coordinator' ? this.coordinatorPorts : { port: 0, feedPort: 0 };
    const { address, feed } = await child.start(
      spec,
      { dir, storage, memoryLimitBytes, ...ports, access: this.options.access ?? {} },
      listener,
    );
    if (feed) this.coordinatorPorts = { port: portOf(`grpc://${address}`), feedPort: portOf(feed) };
    return child;
  }

  /** The copies that a running node holds, so that replicas can be compared. */
  async copiesOn(node: string, detailed?: readonly number[]): Promise<CopyDigest[]> {
    return this.children.get(node)?.inspect(detailed) ?? [];
  }

  close(): Promise<void> {
    this.closing ??= this.endEverything();
    return this.closing;
  }

  private caller(name: string, token = this.options.access?.token): ProcessHost {
    return createProcessHost(name, { access: { token, ca: this.options.access?.ca } });
  }

  private async endEverything(): Promise<void> {
    this.trimming.cancel();
    for (const client of this.clients) client.close();
    await Promise.all([...this.living].map((child) => child.kill()));
    await this.watchdog.close();
    this.host.close();
    this.snapshots.close();
    await this.options.closed(this.crashed);
  }

  private fork(name: string, role: ProcessSpec['role']): Child {
    const child: Child = new Child({
      name,
      role,
      logPath: logPath(this.options.dir, name),
      changed: () => this.changed(name, child),
      connectionsChanged: (connections) => this.options.connectionsChanged?.(name, connections),
    });
    this.living.add(child);
    this.changed(name, child);
    return child;
  }

  private changed(name: string, child: Child): void {
    if (child.state === 'ended') this.living.delete(child);
    this.crashed ||= child.crashed;
    this.watchdog.watch(
      [...this.living].flatMap(({ pid }) => pid ?? []),
      this.crashed,
    );
    if (this.closing || !child.address) return;
    this.children.set(name, child);
    this.options.changed(
      [...this.children].map(([name, { pid, address, state, fronts }]) => ({
        name,
        pid,
        address,
        state,
        fronts,
      })),
    );
  }
}

function portOf(url: string): number {
  return Number(new URL(url).port);
}
