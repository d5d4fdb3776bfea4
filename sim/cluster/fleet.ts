import { badInput, ShardlabError } from '../../proto/errors.js';
import { MAX_NODES } from '../../proto/limits.js';
import type { ClusterShape, Settings } from '../../proto/settings.js';
import { type Duration, durationMs } from '../../proto/time.js';
import { checkZone } from '../../proto/zones.js';
import { Admin } from '../client/admin.js';
import { CoordinatorView, stopped } from './coordinator-view.js';
import type { Instructor } from './instructor.js';
import { ProcessSlot, type SlotOwner } from './process-slot.js';
import type { FormerNode, ProcessSpec, Runtime } from './runtime.js';

const JOIN_TIMEOUT_MS = 30_000;
/** A drain that has moved nothing for this long may be waiting for memory. */
const DRAIN_STALL_MS = 5000;
const RETURN_SETTLE_MS = 10_000;
const SETTLE_TIMEOUT_MS = 600_000;

/** The coordinator's and the nodes' processes, kept in step with the cluster's membership. */
export class Fleet implements SlotOwner {
  readonly coordinator = new ProcessSlot('coordinator', this);
  /** Every node there has been, so that an id is never used again. */
  readonly nodes = new Map<string, ProcessSlot>();
  /** By node. A node keeps its zone through restarts. */
  readonly zoneOf = new Map<string, string>();
  private contact: { address: string; admin: Admin; view: CoordinatorView } | undefined;
  private stopped = false;

  constructor(
    readonly runtime: Runtime,
    readonly instructor: Instructor,
    readonly shape: ClusterShape,
    private readonly settings: Settings,
    private readonly foundingZones: readonly string[],
    readonly crashed: (name: string, cause: string) => void,
  ) {}

  get address(): string {
    return this.contact?.address ?? '';
  }

  get admin(): Admin {
    return this.running().admin;
  }

  get slots(): ProcessSlot[] {
    return [this.coordinator, ...this.nodes.values()];
  }

  async start(): Promise<void> {
    await this.coordinator.start();
    const { address } = this.coordinator.alive('reach');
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

  /** A node, or the coordinator. */
  slot(name: string): ProcessSlot {
    this.running();
    return name === 'coordinator' ? this.coordinator : this.node(name);
  }

  node(id: string): ProcessSlot {
    const slot = this.nodes.get(id);
    if (slot) return slot;
    throw badInput(`There is no node "${id}". The nodes are ${this.members().join(', ')}.`);
  }

  /** The ids of the nodes that have not left. */
  members(): string[] {
    return [...this.nodes.values()].flatMap((slot) => (slot.state === 'removed' ? [] : slot.name));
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
    const slot = new ProcessSlot(`n${this.nodes.size + 1}`, this);
    if (zone !== undefined) this.zoneOf.set(slot.name, checkZone(zone));
    this.nodes.set(slot.name, slot);
    try {
      await slot.start();
    } catch (error) {
      await slot.remove();
      throw error;
    }
    if (!wait) return slot.name;
    await view.until(() => view.joined(slot) || !slot.process, JOIN_TIMEOUT_MS);
    if (view.knows(slot)) return slot.name;
    throw this.notJoined(slot);
  }

  async removeNode(id: string, force: boolean, wait: boolean): Promise<void> {
    const { admin, view } = this.running();
    const slot = this.node(id);
    if (slot.state === 'removed') {
      throw new ShardlabError('FORBIDDEN', `Cannot remove ${id}: it has left the cluster.`);
    }
    await view.until(() => view.knows(slot) || !slot.process, JOIN_TIMEOUT_MS);
    if (!view.knows(slot)) {
      if (slot.process) throw this.notJoined(slot);
      return slot.remove();
    }
    await admin.removeNode(id, { force });
    slot.leaving = true;
    this.removeLeavers();
    if (wait) await this.drained(slot);
  }

  /** Waits for the coordinator to notice what was done to the processes, then for it to settle. */
  async settled(timeout: Duration = SETTLE_TIMEOUT_MS): Promise<void> {
    const { admin, view } = this.running();
    const { host } = this.runtime;
    const timeoutMs = durationMs(timeout);
    const deadlineMs = host.elapsed() + timeoutMs;
    const remainingMs = (): number => Math.max(1, Math.round(deadlineMs - host.elapsed()));
    const unnoticed = (): ProcessSlot[] =>
      [...this.nodes.values()].filter((slot) => !view.noticed(slot));
    const inStep = (): boolean => view.toldAll && unnoticed().length === 0;
    const expectInStep = async (holds: () => boolean): Promise<void> => {
      if (await view.until(holds, remainingMs())) return;
      const behind = unnoticed().map((slot) => `${slot.name} is ${slot.state}`);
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
    await Promise.allSettled(this.slots.map((slot) => slot.remove()));
  }

  spec(name: string, wipe: boolean): ProcessSpec {
    const base = { name, instructions: this.instructor.current };
    return name === 'coordinator'
      ? { ...base, role: 'coordinator', shape: this.shape, settings: this.settings }
      : { ...base, role: 'node', coordinator: this.address, wipe, zone: this.zoneOf.get(name) };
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
      const slot = new ProcessSlot(id, this);
      this.nodes.set(id, slot);
      if (left) return slot.remove();
      await slot.start(wipe);
      slot.leaving = leaving;
      await view.until(() => view.joined(slot) || !slot.process, JOIN_TIMEOUT_MS);
      if (!view.joined(slot) && slot.state !== 'removed') throw this.notJoined(slot);
    });
    await Promise.all(returns);
    // It may have stopped in a long rebalance, or have lost partitions that only it can revive.
    await this.settled(RETURN_SETTLE_MS).catch((error: ShardlabError) => {
      if (error.code !== 'TIMEOUT' && error.code !== 'PARTITION_LOST') throw error;
    });
  }

  /** Waits until the node has left. A full node takes no copies, so that could be for ever. */
  private async drained(slot: ProcessSlot): Promise<void> {
    const { admin, view } = this.running();
    for (;;) {
      const { mapVersion } = view;
      if (await view.until(() => slot.state === 'removed' && !slot.process, DRAIN_STALL_MS)) return;
      // The drain goes on once a coordinator that is down returns.
      const status = await admin.status().catch(() => undefined);
      if (status?.mapVersion !== mapVersion) continue;
      const full = status.nodes.filter(({ state, load }) => state === 'active' && load?.full);
      if (full.length === 0) continue;
      throw new ShardlabError(
        this.runtime.durable ? 'DISK_FULL' : 'MEMORY_FULL',
        `${slot.name} is still draining, and there is no room on ${full.map(({ id }) => id).join(', ')}. ` +
          'Add a node or delete records, and it will finish.',
      );
    }
  }

  /** Ends the process of each node that has left, whoever asked for its removal. */
  private removeLeavers(): void {
    for (const slot of this.nodes.values()) {
      if (slot.state === 'removed' || !this.contact?.view.left(slot)) continue;
      slot.remove().then(
        () => this.changed(),
        (error) => this.crashed('launcher', `Could not end ${slot.name}: ${error}`),
      );
    }
  }

  private notJoined({ name, process }: ProcessSlot): ShardlabError {
    return process
      ? new ShardlabError(
          'TIMEOUT',
          `${name} runs, but has not joined within ${JOIN_TIMEOUT_MS} ms. Is the coordinator up?`,
        )
      : new ShardlabError('UNREACHABLE', `${name} ended before it had joined.`);
  }
}
