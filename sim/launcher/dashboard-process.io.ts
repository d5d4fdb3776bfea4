import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { type Endpoint, hostAndPort, LOOPBACK } from '../../proto/base/endpoint.js';
import { badInput } from '../../proto/base/errors.js';
import type { Access } from '../../proto/os/access/access.io.js';
import type { Cluster } from '../cluster/cluster.js';
import type { FaultHandle } from '../cluster/faults/injector.js';
import type { Connections } from '../runtime/processes/control-messages.js';
import { logPath } from '../runtime/processes/folder/folder.io.js';
import type { ProcessEntry } from '../runtime/processes/folder/state-file.io.js';
import { Subprocess } from '../runtime/processes/subprocess.io.js';

/** Connections that may wait for the process to take them. */
const MAX_WAITING = 256;

/** Where the dashboard's process finds the cluster. */
export interface DashboardTarget {
  readonly coordinator: string;
  /** The title of a real cluster's system. It has no coordinator, and the launcher gives its feed. */
  readonly peer?: string;
  /** That coordinator may be a standby, so the page shows whichever leads. */
  readonly followsLeader?: boolean;
  /** Without it, the coordinator that leads is asked for its feed. */
  readonly feed?: string;
  /** A cluster whose processes were started by hand has none. */
  readonly launcher?: string;
  /** The host in the dashboard's URL. */
  readonly advertise: string;
}

/** What the dashboard's process says: that it can serve, or that it has the next connection. */
export type DashboardWord = 'ready' | 'taken';

type Server = Subprocess<Access | LauncherNews | 'visitor', DashboardWord>;

/** Only a launcher has faults to tell of. */
type Shown = Pick<DashboardTarget, 'coordinator' | 'followsLeader' | 'peer'> &
  Partial<Pick<Cluster, 'onFault' | 'activeFaults'>>;

/** What only the launcher knows. */
export interface LauncherNews {
  readonly processes: readonly ProcessEntry[];
  /** By process. Only a launcher can count them. */
  readonly connections?: Readonly<Record<string, Connections>>;
  readonly faults: readonly Pick<FaultHandle, 'id' | 'fault' | 'description'>[];
  /** The fault that has just landed or been undone. */
  readonly event?: {
    readonly undone: boolean;
    readonly name: string;
    readonly description: string;
  };
}

/**
 * The launcher's end of the dashboard. It holds the port, and starts the process for the first
 * visitor, so a cluster that nobody looks at pays nothing. A visit also restarts one that has ended.
 */
export class DashboardProcess {
  private readonly server = createServer({ pauseOnConnect: true }, (socket) => this.admit(socket));
  private readonly waiting: Socket[] = [];
  /** Sent, and kept open until the process says that it has them: it may be dying. */
  private readonly offered: Socket[] = [];
  private processes: readonly ProcessEntry[] = [];
  private readonly connections: Record<string, Connections> = {};
  private shown: { cluster: Shown; target: DashboardTarget } | undefined;
  private child: Server | undefined;
  private isReady = false;

  constructor(
    private readonly launcher: { readonly dir: string; readonly address: string } | undefined,
    private readonly endpoint: Endpoint = LOOPBACK,
    private readonly access: Access = {},
  ) {}

  /** Resolves to the dashboard's URL. */
  async listen(port: number): Promise<string> {
    await once(this.server.listen(port, this.endpoint.bind), 'listening').catch(({ code }) => {
      throw badInput(`Cannot listen on port ${port} (${code}). Give another --dashboard-port.`);
    });
    return `${this.access.identity ? 'https' : 'http'}://${hostAndPort(this.endpoint.advertise, (this.server.address() as AddressInfo).port)}`;
  }

  show(cluster: Shown, feed?: string): void {
    const target = {
      coordinator: cluster.coordinator,
      followsLeader: cluster.followsLeader,
      peer: cluster.peer,
      feed,
      launcher: this.launcher?.address,
      advertise: this.endpoint.advertise,
    };
    this.shown = { cluster, target };
    cluster.onFault?.(({ type, handle: { fault, description } }) =>
      this.tell({ undone: type === 'undone', name: fault.do, description }),
    );
    this.handOver();
  }

  processesChanged(processes: readonly ProcessEntry[]): void {
    this.processes = processes;
    this.tell();
  }

  connectionsChanged(process: string, connections: Connections): void {
    this.connections[process] = connections;
    this.tell();
  }

  async close(): Promise<void> {
    this.server.close();
    this.waiting.push(...this.offered.splice(0));
    this.turnAway();
    if (this.child?.signal('SIGKILL')) await this.child.ended;
  }

  private admit(socket: Socket): void {
    socket.on('error', () => {});
    if (this.waiting.length + this.offered.length < MAX_WAITING) this.waiting.push(socket);
    else socket.destroy();
    this.handOver();
  }

  private handOver(): void {
    if (!this.shown || this.waiting.length === 0) return;
    const child = this.child ?? this.start(this.shown.target);
    if (!this.isReady) return;
    for (const socket of this.waiting.splice(0)) {
      this.offered.push(socket);
      child.send('visitor', socket);
    }
  }

  private start(target: DashboardTarget): Server {
    const child: Server = new Subprocess({
      entry: 'dashboard/live/main.js',
      args: [JSON.stringify(target)],
      logPath: this.launcher && logPath(this.launcher.dir, 'dashboard'),
      hear: (word) => {
        if (word === 'taken') return void this.offered.shift()?.destroy();
        this.isReady = true;
        this.tell();
        this.handOver();
      },
    });
    child.send(this.access);
    child.ended.then(() => {
      // One that could not start is tried again for the next visitor only.
      if (!this.isReady) this.turnAway();
      this.child = undefined;
      this.isReady = false;
      this.waiting.push(...this.offered.splice(0));
      this.handOver();
    });
    this.child = child;
    return child;
  }

  private tell(event?: LauncherNews['event']): void {
    if (!this.isReady || !this.shown) return;
    const faults = (this.shown.cluster.activeFaults?.() ?? []).map(
      ({ id, fault, description }) => ({ id, fault, description }),
    );
    this.child?.send({
      processes: this.processes,
      connections: this.launcher && this.connections,
      faults,
      event,
    });
  }

  private turnAway(): void {
    for (const socket of this.waiting.splice(0)) socket.destroy();
  }
}
