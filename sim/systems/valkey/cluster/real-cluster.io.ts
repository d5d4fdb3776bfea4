import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import { type Duration, durationMs } from '../../../../proto/host/time.js';
import { createProcessHost } from '../../../../proto/os/process-host.io.js';
import type { Crash, ProcessInfo } from '../../../cluster/cluster.js';
import { FaultController } from '../../../cluster/fault-controller.js';
import type { Fault } from '../../../cluster/faults/faults.js';
import { type FaultEvent, type FaultHandle, Injector } from '../../../cluster/faults/injector.js';
import { Listeners, type Subscription } from '../../../cluster/listeners.js';
import type { PeerAssignment, PeerCluster, PeerStatus } from '../../../cluster/peer-cluster.js';
import type { ProcessOwner, SupervisedProcess } from '../../../cluster/supervised-process.js';
import { startWatchdog, type Watchdog } from '../../../runtime/processes/watchdog.io.js';
import { Proxies } from '../proxy/proxies.io.js';
import { type ClusterPlan, checkServers } from './cluster-plan.io.js';
import { nodeNames } from './node-names.js';
import { applyFault } from './real-faults.io.js';
import { NODE_TIMEOUT_MS, RealNode } from './real-node.io.js';
import { Resharder } from './resharder.io.js';
import { dealSlots, JOIN_MS, joinShards } from './shards.io.js';
import { disagreement } from './slot-map.js';
import { statusOf } from './status.js';
import { Topology } from './topology.io.js';

const SETTLE_MS = 600_000;

/** A cluster of real Valkey or Redis servers, each behind a proxy in this process. */
export class RealCluster implements PeerCluster {
  readonly crashes: Crash[] = [];
  dashboard: string | undefined;
  readonly host = createProcessHost('launcher');
  readonly topology = new Topology(this.host);
  readonly proxies = new Proxies(this.host);
  readonly resharder: Resharder;
  readonly faultController = new FaultController(async ({ conditions }) => {
    if (conditions.some((each) => 'from' in each && ![each.from, each.to].includes('client')))
      this.setNodeTimeout('short');
    this.proxies.change(conditions);
  }, this.host.crash);
  /** Hears the name of a node that starts without the data that it had. */
  readonly wipes = new Listeners<string>();
  private readonly cleanUps: (() => Promise<void>)[] = [];
  private readonly injector = new Injector((fault) => applyFault(fault, this));
  private readonly crashListeners = new Listeners<Crash>();
  private readonly dataDir = mkdtempSync(join(tmpdir(), 'shardlab-servers-'));
  private readonly watchdog: Watchdog = startWatchdog(this.dataDir);
  /** The shards that are to have slots, and how many there have been. */
  private shards: number[] = [];
  private shardsMade = 0;
  private joining = 0;
  private nodeTimeout: keyof typeof NODE_TIMEOUT_MS = 'short';
  private stopping: Promise<void> | undefined;

  private constructor(
    readonly plan: ClusterPlan,
    private readonly dir: string,
  ) {
    this.resharder = new Resharder(this.topology, plan);
    this.watchdog.watch([], false);
  }

  /** Resolves once every slot is served, and every replica follows. */
  static async start(plan: ClusterPlan, dir: string): Promise<RealCluster> {
    const cluster = new RealCluster(plan, dir);
    try {
      const shards = await cluster.startShards(plan.shards);
      await dealSlots(shards.map(([primary]) => primary));
      await cluster.proxies.learnCommands(shards[0][0].redis);
      await joinShards(cluster.topology, shards);
      cluster.shards = shards.map(([{ shard }]) => shard);
      await cluster.settled({ timeout: JOIN_MS });
      cluster.setNodeTimeout('usual');
      void cluster.topology.watch();
      return cluster;
    } catch (error) {
      await cluster.stop();
      throw error;
    }
  }

  get redis(): string {
    const { members, running } = this.topology;
    const staying = running.find(({ supervised }) => !supervised.leaving);
    return (staying ?? members.at(0))?.proxy.address ?? '';
  }

  get assignments(): readonly PeerAssignment[] {
    return this.topology.assignments;
  }

  async status(): Promise<PeerStatus> {
    await this.topology.refresh();
    const { redis, dashboard } = this;
    return { ...statusOf(this.plan, this.topology), redis, dashboard, settled: !this.unrest() };
  }

  processes(): ProcessInfo[] {
    return [...this.topology.nodes.values()].map(({ name, supervised, proxy }) => ({
      id: name,
      state: supervised.state,
      address: proxy.address,
      pid: supervised.process?.pid,
    }));
  }

  settled({ timeout = SETTLE_MS }: { timeout?: Duration } = {}): Promise<void> {
    return this.topology.until(() => this.unrest(), durationMs(timeout));
  }

  /** Why it has not settled, if so. */
  unrest(): string | undefined {
    const { isBusy, isStuck, obstacle } = this.resharder;
    if (isStuck) return 'a migration is stuck until its fault is undone';
    if (isBusy) return `slots are moving${obstacle ? ` (${obstacle})` : ''}`;
    return this.joining > 0 ? 'a node is joining' : disagreement(this.topology.running);
  }

  /** Adds a primary and its replicas. Resolves to its name once they have joined, while slots still move. */
  async addNode({ zone }: { zone?: string } = {}): Promise<string> {
    if (zone !== undefined) throw badInput('A real cluster has no zones. Leave the zone out.');
    checkServers(this.topology.members.length + this.plan.replicas);
    const before = this.shardsMade;
    this.joining++;
    try {
      const shards = await this.startShards(1);
      await joinShards(this.topology, shards);
      this.shards.push(before + 1);
      this.inBackground(this.resharder.rebalance(() => this.shards));
      return shards[0][0].name;
    } catch (error) {
      await this.removeShard(before + 1);
      throw error;
    } finally {
      this.joining--;
    }
  }

  /** Moves the slots of the node's shard away, and then ends all of that shard's servers. */
  async removeNode(name: string, { force = false, wait = true } = {}): Promise<void> {
    const { shard } = this.topology.node(name);
    if (force)
      throw badInput(
        "A real cluster cannot give a shard's slots up. Restart its node, and remove it.",
      );
    if (!this.shards.includes(shard))
      throw new ShardlabError(
        'FORBIDDEN',
        `Cannot remove ${name}: it is joining, leaving or gone.`,
      );
    if (this.shards.length === 1)
      throw new ShardlabError('FORBIDDEN', `Cannot remove ${name}: its shard is the last one.`);
    this.setNodeTimeout('short');
    this.shards = this.shards.filter((each) => each !== shard);
    for (const node of this.topology.members) node.supervised.leaving ||= node.shard === shard;
    const leaving = this.resharder.rebalance(
      () => this.shards,
      async () => {
        // A node that forgot the old owner before it heard of the new one would be left with none.
        const settling = this.topology.until(() => disagreement(this.topology.running), JOIN_MS);
        await settling.catch(() => this.topology.checkOpen());
        await this.removeShard(shard);
      },
    );
    if (wait) await leaving;
    else this.inBackground(leaving);
  }

  /** It is the usual one until a node or a link between nodes is first touched. Gossip follows it too. */
  setNodeTimeout(length: keyof typeof NODE_TIMEOUT_MS): void {
    if (length === this.nodeTimeout) return;
    this.nodeTimeout = length;
    for (const { redis } of this.topology.members)
      redis?.config('SET', 'cluster-node-timeout', NODE_TIMEOUT_MS[length]).catch(() => {});
  }

  child(name: string): SupervisedProcess {
    return this.topology.node(name).supervised;
  }

  async kill(name: string): Promise<void> {
    await this.child(name).kill();
  }

  async pause(name: string): Promise<void> {
    await this.child(name).pause();
  }

  async resume(name: string): Promise<void> {
    await this.child(name).resume();
  }

  async restart(name: string, { wipe }: { wipe?: boolean } = {}): Promise<void> {
    await this.child(name).start(wipe);
  }

  fault(fault: Fault): Promise<FaultHandle> {
    return this.injector.inject(fault);
  }

  activeFaults(): FaultHandle[] {
    return this.injector.active();
  }

  heal(): Promise<void> {
    return this.injector.heal();
  }

  onFault(listener: (event: FaultEvent) => void): Subscription {
    return this.injector.events.add(listener);
  }

  onCrash(listener: (crash: Crash) => void): Subscription {
    return this.crashListeners.add(listener);
  }

  onChange(listener: () => void): Subscription {
    return this.topology.changes.add(listener);
  }

  onStop(cleanUp: () => Promise<void>): void {
    this.cleanUps.push(cleanUp);
  }

  /** For a program that takes it for one of Shardlab's. */
  client(): never {
    throw badInput(
      "Shardlab's client cannot reach a real cluster. Give cluster.redis to a Redis client.",
    );
  }

  stop(): Promise<void> {
    this.stopping ??= (async () => {
      this.topology.close();
      await Promise.all(this.topology.members.map(({ supervised }) => supervised.remove()));
      this.proxies.close();
      this.host.close();
      rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 3 });
      await this.watchdog.close();
      for (const cleanUp of this.cleanUps) await cleanUp();
    })();
    return this.stopping;
  }

  private async startShards(count: number): Promise<RealNode[][]> {
    const { plan, dir, dataDir, topology } = this;
    const first = this.shardsMade + 1;
    this.shardsMade += count;
    const shards: RealNode[][] = [];
    for (let shard = first; shard < first + count; shard++) {
      shards.push([]);
      for (const name of nodeNames(shard, plan.replicas)) {
        const proxy = await this.proxies.open(name, name === 'n1' ? plan.firstPort : 0);
        topology.checkOpen();
        const node = new RealNode(proxy, { plan, dir, dataDir, owner: this.owner() });
        topology.nodes.set(name, node);
        shards[shard - first].push(node);
      }
    }
    await Promise.all(shards.flat().map(({ supervised }) => supervised.start()));
    return shards;
  }

  private async removeShard(shard: number): Promise<void> {
    const nodes = this.topology.members.filter((node) => node.shard === shard);
    await Promise.all(nodes.map(({ supervised }) => supervised.remove()));
    for (const { proxy } of nodes) proxy.close();
    this.topology.changes.tell();
  }

  private owner(): ProcessOwner {
    const { topology, faultController, host, plan } = this;
    return {
      faultController,
      runtime: {
        host,
        durable: plan.durable,
        start: (spec, listener) => {
          const node = topology.node(spec.name);
          const wipe = spec.role === 'node' && spec.wipe;
          if (node.report && (wipe || !plan.durable)) this.wipes.tell(node.name);
          return node.launch(wipe, listener);
        },
      },
      spec: (name, wipe) => {
        const faultState = faultController.current;
        return { role: 'node', name, wipe, faultState, coordinator: '', ports: {} };
      },
      changed: () => {
        this.setNodeTimeout('short');
        topology.changes.tell();
      },
      crashed: (process, cause) => {
        this.crashes.push({ process, cause });
        this.crashListeners.tell({ process, cause });
      },
      storageGone: () => {},
    };
  }

  private inBackground(work: Promise<void>): void {
    work.catch((error) => this.stopping || this.host.crash(error));
  }
}
