import { appendFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { type ProcessOwner, SupervisedProcess } from '../../../cluster/supervised-process.js';
import { logPath } from '../../../runtime/processes/folder/folder.io.js';
import type { ClusterProcess, ProcessListener } from '../../../runtime/runtime.js';
import type { NodeProxy } from '../proxy/node-proxy.io.js';
import type { ClusterPlan } from './cluster-plan.io.js';
import { shardOf } from './node-names.js';
import { type NodeReport, parseReport } from './node-report.js';
import { HOST, type ServerProcess, startServer } from './server-process.io.js';
import type { Witness } from './slot-map.js';

/** The usual one would make every failover take 15 s. With the short one, a busy machine can cause one. */
export const NODE_TIMEOUT_MS = { usual: 15_000, short: 2000 };
const ANSWER_MS = 1000;
const CLUSTER_FILE = 'nodes.conf';

export interface NodeSetting {
  readonly plan: ClusterPlan;
  /** The cluster's folder, and one for the servers' data. */
  readonly dir: string;
  readonly dataDir: string;
  readonly owner: ProcessOwner;
}

/** One server, through all the processes that run under its name. Its address is its proxy's. */
export class RealNode implements Witness {
  readonly name: string;
  readonly shard: number;
  readonly supervised: SupervisedProcess;
  report: NodeReport | undefined;
  /** Goes straight to the server, past every link fault. It has no time limit. */
  redis!: Redis;
  private watch: Redis | undefined;
  private hasAnswered = false;

  constructor(
    readonly proxy: NodeProxy,
    private readonly setting: NodeSetting,
  ) {
    this.name = proxy.name;
    this.shard = shardOf(this.name);
    this.supervised = new SupervisedProcess(this.name, setting.owner);
  }

  /** Its name in the cluster, which it keeps across a restart. */
  get id(): string {
    return this.report?.self.id ?? '';
  }

  get runs(): boolean {
    return this.supervised.state === 'running';
  }

  get answers(): boolean {
    return this.runs && this.hasAnswered;
  }

  cluster(...words: (string | number)[]): Promise<unknown> {
    return this.redis.call('CLUSTER', ...words);
  }

  /** A further connection like `redis`. It breaks when this process ends. */
  connect(commandTimeout?: number): Redis {
    const redis = new Redis({
      host: HOST,
      port: this.proxy.server?.port,
      protocol: 2,
      retryStrategy: null,
      enableReadyCheck: false,
      disableClientInfo: true,
      commandTimeout,
    });
    // A lost connection also fails each command, which is where it is reported.
    return redis.on('error', () => {});
  }

  /** Brings `report` up to date, if the server answers. */
  async ask(): Promise<void> {
    if (!this.runs) return;
    if (!this.watch || this.watch.status === 'end') this.watch = this.connect(ANSWER_MS);
    // A user's CLIENT KILL ends these too.
    if (this.redis.status === 'end') this.redis = this.connect();
    try {
      const [nodes, ...infos] = await Promise.all([
        this.watch.call('CLUSTER', 'NODES'),
        this.watch.call('CLUSTER', 'INFO'),
        this.watch.call('INFO', 'replication', 'keyspace', 'memory'),
      ]);
      this.report = parseReport(String(nodes), infos.join('\n'));
      this.hasAnswered = true;
    } catch {
      this.hasAnswered = false;
    }
  }

  /** For `supervised` alone. A wiped server keeps its place in the cluster, as on a new disk's host. */
  async launch(wipe: boolean, listener: ProcessListener): Promise<ClusterProcess> {
    const server = await this.startServer(wipe);
    this.proxy.server = server;
    this.redis = this.connect();
    let isKilled = false;
    const ended = server.ended.then((lastWords) => {
      this.proxy.serverEnded();
      this.hasAnswered = false;
      this.redis.disconnect();
      this.watch?.disconnect();
      this.watch = undefined;
      listener.exit(
        isKilled ? undefined : `${this.name} ended by itself. It last said: ${lastWords}`,
      );
    });
    return {
      address: this.proxy.address,
      pid: server.pid,
      storageId: undefined,
      applyFaults: async () => {},
      async kill() {
        isKilled = true;
        await server.kill();
        await ended;
      },
      pause: () => void process.kill(server.pid, 'SIGSTOP'),
      resume: () => void process.kill(server.pid, 'SIGCONT'),
    };
  }

  private startServer(wipe: boolean): Promise<ServerProcess> {
    const { plan, dataDir } = this.setting;
    const { proxy } = this;
    const dir = join(dataDir, this.name);
    mkdirSync(dir, { recursive: true });
    // A replica saves what it is first sent, even with snapshots off.
    for (const file of wipe || !plan.durable ? readdirSync(dir) : [])
      if (file !== CLUSTER_FILE) rmSync(join(dir, file), { recursive: true });
    return startServer({
      command: plan.binary.command,
      dir,
      log: (line) => this.log(line),
      settings: {
        'cluster-enabled': 'yes',
        'cluster-config-file': CLUSTER_FILE,
        'cluster-node-timeout': NODE_TIMEOUT_MS.short,
        'cluster-announce-ip': HOST,
        'cluster-announce-port': proxy.port,
        'cluster-announce-bus-port': proxy.busPort,
        'replica-announce-port': proxy.port,
        'bind-source-addr': proxy.sourceAddress,
        // A node stays in the shard that its name says.
        'cluster-allow-replica-migration': 'no',
        'repl-diskless-sync-delay': 0,
        save: '',
        appendonly: plan.durable ? 'yes' : 'no',
        // Faults end processes, and never the machine.
        appendfsync: 'no',
      },
    });
  }

  private log(line: string): void {
    const [, mark, msg = line] = /^\d+:\w .*?\d\.\d{3} (\S) (.*)/.exec(line) ?? [];
    const entry = { level: mark === '#' ? 'warn' : 'info', time: Date.now(), msg };
    try {
      appendFileSync(logPath(this.setting.dir, this.name), `${JSON.stringify(entry)}\n`);
    } catch {
      // A full disk or a deleted folder costs the log, and not the cluster.
    }
  }
}
