import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { MAX_NODES } from '../../proto/base/limits.js';
import { COORDINATOR } from '../../proto/base/methods.js';
import { type Duration, durationMs } from '../../proto/host/time.js';
import type { ClusterShape, Settings } from '../../proto/model/settings.js';
import { checkZone } from '../../proto/model/zones.js';
import { callUnary } from '../../proto/rpc/calls.js';
import { Admin } from '../client/admin/admin.js';
import type { FormerNode, ProcessSpec, Runtime } from '../runtime/runtime.js';
import { CoordinatorView, stopped } from './coordinator-view.js';
import type { FaultController } from './fault-controller.js';
import type { FrontPortPlan } from './front-ports.js';
import { type ProcessOwner, SupervisedProcess } from './supervised-process.js';

const JOIN_TIMEOUT_MS = 30_000;
/** A drain that has moved nothing for this long may be waiting for memory. */
const DRAIN_STALL_MS = 5000;
const RETURN_SETTLE_MS = 10_000;
const STORE_MARKS_MS = 3000;
const SETTLE_TIMEOUT_MS = 600_000;

/** The processes of the coordinator, the nodes and the gateways, kept in step with the cluster's membership. */
export class Supervisor implements ProcessOwner {
  private readonly coordinators: SupervisedProcess[];
  /** Every node there has been, so that an id is never used again. */
  readonly nodes = new Map<string, SupervisedProcess>();
  /** By front. */
  readonly gateways = new Map<string, SupervisedProcess>();
  /** By node. A node keeps its zone through restarts. */
  readonly zoneOf = new Map<string, string>();
  private contact: { address: string; admin: Admin; view: CoordinatorView } | undefined;
  private stopped = false;

  constructor(
    readonly runtime: Runtime,
    readonly faultController: FaultController,
    readonly shape: ClusterShape,
    private readonly settings: Settings,
    private readonly foundingZones: readonly string[],
    readonly frontPorts: FrontPortPlan,
    readonly crashed: (name: string, cause: string) => void,
  ) {
    this.coordinators = Array.from(
      { length: runtime.simulation?.coordinators ?? 1 },
      (_, seat) => new SupervisedProcess(`coordinator${seat > 0 ? ` ${seat + 1}` : ''}`, this),
    );
  }

  /** Of several, the one that won the latest term. */
  get coordinator(): SupervisedProcess {
    const leader = this.runtime.simulation?.leader();
    return this.coordinators.find(({ name }) => name === leader) ?? this.coordinators[0];
  }

  get address(): string {
    return this.contact?.address ?? '';
  }

  get admin(): Admin {
    return this.running().admin;
  }

  get supervised(): SupervisedProcess[] {
    return [...this.coordinators, ...this.nodes.values(), ...this.gateways.values()];
  }

  /** Nodes that can give the map while the coordinator is down. */
  get seeds(): string[] {
    return [...this.nodes.values()].flatMap((child) => child.process?.address ?? []);
  }

  async start(): Promise<void> {
    for (const each of this.coordinators) await each.start();
    const address = this.coordinators.map((each) => each.alive('reach').address).join();
    const admin = new Admin(this.runtime.host, address);
    const view = new CoordinatorView(this.runtime.host, admin, () => this.removeLeavers());
    this.contact = { address, admin, view };
    if (this.runtime.formerNodes) return this.bringBack(this.runtime.formerNodes);
    await Promise.all(
      Array.from({ length: this.shape.nodes }, (_, index) =>
        this.addNode(true, this.foundingZones[index % this.foundingZones.length]),
      ),
    );
    await this.settled();
  }

  startGateway(name: string): Promise<void> {
    const gateway = new SupervisedProcess(name, this, true);
    this.gateways.set(name, gateway);
    return gateway.start();
  }

  /** A node, a gateway or the coordinator. */
  child(name: string): SupervisedProcess {
    this.running();
    return name === 'coordinator' ? this.coordinator : (this.gateways.get(name) ?? this.node(name));
  }

  node(id: string): SupervisedProcess {
    const child = this.nodes.get(id);
    if (child) return child;
    throw badInput(`There is no node "${id}". The nodes are ${this.members().join(', ')}.`);
  }

  /** The ids of the nodes that have not left. */
  members(): string[] {
    return [...this.nodes.values()].flatMap((child) =>
      child.state === 'removed' ? [] : child.name,
    );
  }

  /** The zones of the nodes that have not left. */
  zones(): string[] {
    return [...new Set(this.members().flatMap((id) => this.zoneOf.get(id) ?? []))];
  }

  /** In a cluster with zones, a node that is given none goes to the smallest. */
  async addNode(wait: boolean, zone = this.smallestZone()): Promise<string> {
    const { view } = this.running();
    if (this.members().length >= MAX_NODES) {
      throw badInput(`A cluster has at most ${MAX_NODES} nodes. Remove one first.`);
    }
    const child = new SupervisedProcess(`n${this.nodes.size + 1}`, this);
    if (zone !== undefined) this.zoneOf.set(child.name, checkZone(zone));
    this.nodes.set(child.name, child);
    try {
      await child.start();
    } catch (error) {
      await child.remove();
      throw error;
    }
    if (!wait) return child.name;
    await view.until(() => view.joined(child) || !child.process, JOIN_TIMEOUT_MS);
    if (view.knows(child)) return child.name;
    throw this.notJoined(child);
  }

  async removeNode(id: string, force: boolean, wait: boolean): Promise<void> {
    const { admin, view } = this.running();
    const child = this.node(id);
    if (child.state === 'removed') {
      throw new ShardlabError('FORBIDDEN', `Cannot remove ${id}: it has left the cluster.`);
    }
    await view.until(() => view.knows(child) || !child.process, JOIN_TIMEOUT_MS);
    if (!view.knows(child)) {
      if (child.process) throw this.notJoined(child);
      return child.remove();
    }
    await admin.removeNode(id, { force });
    child.leaving = true;
    this.removeLeavers();
    if (wait) await this.drained(child);
  }

  /** Waits for the coordinator to notice what was done to the processes, then for it to settle. */
  async settled(timeout: Duration = SETTLE_TIMEOUT_MS): Promise<void> {
    const { admin, view } = this.running();
    const { host } = this.runtime;
    const timeoutMs = durationMs(timeout);
    const deadlineMs = host.elapsed() + timeoutMs;
    const remainingMs = (): number => Math.max(1, Math.round(deadlineMs - host.elapsed()));
    const unnoticed = (): SupervisedProcess[] =>
      [...this.nodes.values()].filter((child) => !view.noticed(child));
    const inStep = (): boolean => view.toldAll && unnoticed().length === 0;
    const expectInStep = async (holds: () => boolean): Promise<void> => {
      if (await view.until(holds, remainingMs())) return;
      const behind = unnoticed().map((child) => `${child.name} is ${child.state}`);
      const cause =
        this.coordinator.state === 'running'
          ? `has not noticed that ${behind.join(' and ') || "a node's data is gone"}`
          : `is ${this.coordinator.state}`;
      throw new ShardlabError(
        'TIMEOUT',
        `The cluster did not settle within ${timeoutMs} ms: the coordinator ${cause}.`,
      );
    };
    do {
      await expectInStep(inStep);
      const { mapVersion } = await view.unlessStopped(admin.settled({ timeout: remainingMs() }));
      // The view may trail, and only it ends the processes of nodes that have left.
      await expectInStep(() => view.mapVersion >= mapVersion);
    } while (!inStep());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.contact?.view.close();
    await this.storeMarks();
    await Promise.allSettled(this.supervised.map((child) => child.remove()));
  }

  /** Rule 32, for folders that outlast the cluster. A coordinator that fails to do it stops too. */
  private async storeMarks(): Promise<void> {
    const { host, mode, durable } = this.runtime;
    if (mode === 'virtual' || !durable || !this.contact || this.coordinator.state !== 'running')
      return;
    await callUnary(host, this.contact.address, COORDINATOR.storeMarks, {}, STORE_MARKS_MS).catch(
      () => {},
    );
  }

  spec(name: string, wipe: boolean): ProcessSpec {
    const base = { name, faultState: this.faultController.current };
    const seat = this.coordinators.findIndex((each) => each.name === name);
    if (seat >= 0)
      return { ...base, role: 'coordinator', seat, shape: this.shape, settings: this.settings };
    const role = this.gateways.has(name) ? 'gateway' : 'node';
    const latest = new Map(this.supervised.map((child) => [child.name, child.latest]));
    const ports = this.frontPorts.choicesFor(name, role, latest);
    return role === 'gateway'
      ? { ...base, role, coordinator: this.address, ports, seeds: this.seeds }
      : { ...base, role, coordinator: this.address, ports, wipe, zone: this.zoneOf.get(name) };
  }

  changed(): void {
    this.contact?.view.changed();
  }

  storageGone(storageId: number): void {
    void this.contact?.view.forget(storageId);
  }

  /** Throws if the cluster has been stopped. */
  running(): { admin: Admin; view: CoordinatorView } {
    if (this.contact && !this.stopped) return this.contact;
    throw stopped();
  }

  private smallestZone(): string | undefined {
    const size = (zone: string): number =>
      this.members().filter((id) => this.zoneOf.get(id) === zone).length;
    return this.zones().sort((one, other) => size(one) - size(other))[0];
  }

  private async bringBack(formerNodes: readonly FormerNode[]): Promise<void> {
    const { view } = this.running();
    const returns = formerNodes.map(async ({ id, zone, left, leaving, wipe }) => {
      if (zone) this.zoneOf.set(id, zone);
      const child = new SupervisedProcess(id, this);
      this.nodes.set(id, child);
      if (left) return child.remove();
      await child.start(wipe);
      child.leaving = leaving;
      await view.until(() => view.joined(child) || !child.process, JOIN_TIMEOUT_MS);
      if (!view.joined(child) && child.state !== 'removed') throw this.notJoined(child);
    });
    await Promise.all(returns);
    // It may have stopped in a long rebalance, or have lost partitions that only it can revive.
    await this.settled(RETURN_SETTLE_MS).catch((error: ShardlabError) => {
      if (error.code !== 'TIMEOUT' && error.code !== 'PARTITION_LOST') throw error;
    });
  }

  /** Waits until the node has left. A full node takes no copies, so that could be for ever. */
  private async drained(child: SupervisedProcess): Promise<void> {
    const { admin, view } = this.running();
    for (;;) {
      const { mapVersion } = view;
      if (await view.until(() => child.state === 'removed' && !child.process, DRAIN_STALL_MS))
        return;
      // The drain goes on once a coordinator that is down returns.
      const status = await admin.status().catch(() => undefined);
      if (status?.mapVersion !== mapVersion) continue;
      const full = status.nodes.filter(({ state, load }) => state === 'active' && load?.full);
      if (full.length === 0) continue;
      throw new ShardlabError(
        this.runtime.durable ? 'DISK_FULL' : 'MEMORY_FULL',
        `${child.name} is still draining, and there is no room on ${full.map(({ id }) => id).join(', ')}. ` +
          'Add a node or delete records, and it will finish.',
      );
    }
  }

  /** Ends the process of each node that has left, whoever asked for its removal. */
  private removeLeavers(): void {
    for (const child of this.nodes.values()) {
      if (child.state === 'removed' || !this.contact?.view.left(child)) continue;
      child.remove().then(
        () => this.changed(),
        (error) => this.crashed('launcher', `Could not end ${child.name}: ${error}`),
      );
    }
  }

  private notJoined({ name, process }: SupervisedProcess): ShardlabError {
    return process
      ? new ShardlabError(
          'TIMEOUT',
          `${name} runs, but has not joined within ${JOIN_TIMEOUT_MS} ms. Is the coordinator up?`,
        )
      : new ShardlabError('UNREACHABLE', `${name} ended before it had joined.`);
  }
}
