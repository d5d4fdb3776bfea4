import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import type { Host } from '../../../../proto/host/host.js';
import { sleep } from '../../../../proto/host/time.js';
import { Listeners } from '../../../cluster/listeners.js';
import type { PeerAssignment } from '../../../cluster/peer-cluster.js';
import type { RealNode } from './real-node.io.js';
import { SlotMap } from './slot-map.js';

const WATCH_MS = 250;
const WAIT_MS = 40;

/** The nodes of a real cluster, and who has which slot. The servers have no events, so it asks. */
export class Topology {
  /** Every node there has been. */
  readonly nodes = new Map<string, RealNode>();
  /** By slot, the node to which it is being moved. */
  readonly moving = new Map<number, string>();
  readonly changes = new Listeners<void>();
  private readonly slots = new SlotMap();
  private asking: Promise<void> = Promise.resolve();
  private waiting: Promise<void> | undefined;
  private isClosed = false;

  constructor(readonly host: Host) {}

  get assignments(): readonly PeerAssignment[] {
    return this.slots.assignments;
  }

  /** Those that have not left. */
  get members(): RealNode[] {
    return [...this.nodes.values()].filter(({ supervised }) => supervised.state !== 'removed');
  }

  get running(): RealNode[] {
    return this.members.filter(({ runs }) => runs);
  }

  node(name: string): RealNode {
    this.checkOpen();
    const node = this.nodes.get(name);
    if (node) return node;
    const names = this.members.map((each) => each.name).join(', ');
    throw badInput(`There is no node "${name}" in a real cluster. The nodes are ${names}.`);
  }

  /** It may be dead, until a replica has taken over. */
  primaryOf(shard: number): RealNode | undefined {
    return this.members
      .filter((node) => node.shard === shard && node.report && !node.report.self.follows)
      .sort((one, other) => (other.report?.self.epoch ?? 0) - (one.report?.self.epoch ?? 0))
      .at(0);
  }

  /** Asks again and again, until it is closed. */
  async watch(): Promise<void> {
    for (; !this.isClosed; await sleep(this.host, WATCH_MS)) await this.ask();
  }

  /** Resolves once it has what the nodes said after this call. */
  async refresh(): Promise<void> {
    await this.ask();
    this.checkOpen();
  }

  /** `obstacle` says what it still waits for, if anything. */
  async until(obstacle: () => string | undefined | false, timeoutMs: number): Promise<void> {
    for (const deadlineMs = this.host.elapsed() + timeoutMs; ; await sleep(this.host, WAIT_MS)) {
      await this.refresh();
      const reason = obstacle();
      if (!reason) return;
      if (this.host.elapsed() >= deadlineMs)
        throw new ShardlabError('TIMEOUT', `Gave up after ${timeoutMs / 1000} s: ${reason}.`);
    }
  }

  checkOpen(): void {
    if (this.isClosed) throw new ShardlabError('ABORTED', 'The cluster has been stopped.');
  }

  close(): void {
    this.isClosed = true;
  }

  private ask(): Promise<void> {
    this.waiting ??= this.asking.then(() => {
      this.waiting = undefined;
      this.asking = this.askAll();
      return this.asking;
    });
    return this.waiting;
  }

  private async askAll(): Promise<void> {
    await Promise.all(this.members.map((node) => node.ask()));
    if (this.isClosed) return;
    if (this.slots.update(this.members, this.moving)) this.changes.tell();
    // Also for a node that was away when another left, and would bring it back by gossip.
    for (const { id, supervised } of this.nodes.values())
      for (const node of supervised.state === 'removed' ? this.running : [])
        if (node.report?.members.some((member) => member.id === id))
          node.cluster('FORGET', id).catch(() => {});
  }
}
