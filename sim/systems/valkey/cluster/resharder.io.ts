import { ShardlabError } from '../../../../proto/base/errors.js';
import { sleep } from '../../../../proto/host/time.js';
import type { ClusterPlan } from './cluster-plan.io.js';
import { shardOf } from './node-names.js';
import type { RealNode } from './real-node.io.js';
import {
  forEachSlot,
  migrateKeys,
  migrateSlots,
  openSlots,
  rebalanced,
  type SlotMove,
  sendKeys,
} from './slot-moves.io.js';
import type { Topology } from './topology.io.js';

const RETRY_MS = 250;
const SLOTS_A_ROUND = 256;
/** Valkey answers each SETSLOT only once its replicas have it, so one connection would crawl. */
const LANES = 128;
/** Fewer where a program is held meanwhile: opening them all would outlast its timeouts. */
const STALL_LANES = 8;
/** Below the node timeout, since the source is deaf while it waits for the target. */
const MIGRATE_TIMEOUT_MS = 1000;

/** Slots on their way from one shard to another. */
interface Transfer {
  readonly from: number;
  readonly to: number;
  readonly slots: readonly number[];
}

/**
 * Moves slots as an operator's tool does: one change at a time. It looks at the cluster before
 * each attempt, so a move goes on after a failover or a restart from wherever it stood.
 */
export class Resharder {
  /** Why the last attempt failed, until one succeeds. */
  obstacle: string | undefined;
  /** The change under way waits for a fault to be undone. */
  isStuck = false;
  private changes = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly topology: Topology,
    private readonly plan: ClusterPlan,
  ) {}

  get isBusy(): boolean {
    return this.changes > 0;
  }

  /** Spreads the slots evenly over the shards that `wanted` gives when its turn comes. */
  rebalance(wanted: () => readonly number[], then?: () => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      const shards = wanted();
      const owners = this.topology.assignments.map(({ primary }) => shardOf(primary));
      const places = owners.map((shard) => shards.indexOf(shard));
      const next = rebalanced(places, shards.length).map((place) => shards[place]);
      for (const from of new Set(owners))
        for (const to of shards.filter((shard) => shard !== from)) {
          const slots = [...next.keys()].filter(
            (slot) => owners[slot] === from && next[slot] === to,
          );
          await this.complete({ from, to, slots }, this.plan.isAtomic);
        }
      await then?.();
    });
  }

  /** Opens the slots and sends every other key. Resolves to what lets the move go on to its end. */
  stall(transfers: readonly Transfer[]): Promise<() => void> {
    return new Promise((resolve, reject) => {
      const stalled = async (): Promise<void> => {
        try {
          const opened = transfers.map((transfer) => this.open(transfer));
          await Promise.allSettled(opened);
          // In turn: MIGRATE blocks its source, so a ring of them would wait for each other.
          for (const sendHalf of await Promise.all(opened)) await sendHalf();
          await this.topology.refresh();
          this.isStuck = true;
          await new Promise<void>((goOn) => resolve(goOn));
        } catch (error) {
          reject(
            new ShardlabError(
              'FORBIDDEN',
              `The migration did not begin: ${(error as Error).message}`,
            ),
          );
        }
        this.isStuck = false;
        for (const transfer of transfers) await this.complete(transfer, false);
      };
      this.inTurn(stalled).catch(reject);
    });
  }

  /** Resolves to what sends every other key. */
  private async open(transfer: Transfer): Promise<() => Promise<void>> {
    const { source, target, route } = await this.ends(transfer);
    const move = { source, target, slots: transfer.slots };
    let count = 0;
    const keys = await this.overLanes(source, target, STALL_LANES, (ends) =>
      openSlots({ ...move, ...ends }),
    );
    const halves = keys.map((inSlot) => inSlot.filter(() => count++ % 2 === 0));
    return () => sendKeys(move, route, halves);
  }

  private inTurn(change: () => Promise<void>): Promise<void> {
    this.changes++;
    const done = this.last.then(change).finally(() => this.changes--);
    this.last = done.catch(() => {});
    return done;
  }

  private async complete(transfer: Transfer, isAtomic: boolean): Promise<void> {
    const { topology } = this;
    for (;;) {
      await topology.refresh();
      const slots = transfer.slots.filter(
        (slot) => shardOf(topology.assignments[slot].primary) !== transfer.to,
      );
      try {
        if (slots.length === 0) return await this.tidy(transfer);
        await this.attempt({ ...transfer, slots }, isAtomic);
      } catch (error) {
        this.obstacle = (error as Error).message;
        await sleep(topology.host, RETRY_MS);
      } finally {
        topology.moving.clear();
      }
    }
  }

  private async attempt(transfer: Transfer, isAtomic: boolean): Promise<void> {
    const { source, target, route } = await this.ends(transfer);
    const { topology } = this;
    for (const slot of transfer.slots) topology.moving.set(slot, target.name);
    await topology.refresh();
    if (isAtomic) return migrateSlots({ source, target, slots: transfer.slots });
    await this.overLanes(source, target, LANES, (ends) =>
      migrateKeys({ ...ends, slots: transfer.slots }, route, [], SLOTS_A_ROUND),
    );
  }

  private async overLanes<Result>(
    from: RealNode,
    to: RealNode,
    lanes: number,
    work: (ends: Pick<SlotMove, 'source' | 'target'>) => Promise<Result>,
  ): Promise<Result> {
    const length = this.plan.binary.isValkey && this.plan.replicas > 1 ? lanes : 1;
    const [source, target] = [from, to].map((node) => ({
      id: node.id,
      redis: node.redis,
      lanes: Array.from({ length }, () => node.connect()),
    }));
    return work({ source, target }).finally(() => {
      for (const lane of [...source.lanes, ...target.lanes]) lane.disconnect();
    });
  }

  /** A hand-over that broke off after the target's part leaves the source's slot open. */
  private async tidy({ to, slots }: Transfer): Promise<void> {
    const moved = new Set(slots);
    for (const node of this.topology.running) {
      const { migrating = [], importing = [], ranges = [], follows } = node.report?.self ?? {};
      const open = [...migrating.map(([slot]) => slot), ...importing];
      const left = open.filter((slot) => moved.has(slot));
      if (follows || left.length === 0) continue;
      // A source that has not heard of the new owner would serve a STABLE slot itself, and empty.
      const owner = this.topology.primaryOf(to);
      const claims = (slot: number): boolean =>
        ranges.some(([first, last]) => first <= slot && slot <= last);
      if (owner && left.some(claims)) await forEachSlot(node, left, 'SETSLOT', 'NODE', owner.id);
      else await forEachSlot(node, left, 'SETSLOT', 'STABLE');
    }
    this.obstacle = undefined;
  }

  private async ends({ from, to }: Transfer) {
    const [source, target] = [from, to].map((shard): RealNode => {
      const primary = this.topology.primaryOf(shard);
      if (primary?.runs && primary.report?.isUp) return primary;
      throw new Error(`The shard of n${shard} has no primary that serves.`);
    });
    // MIGRATE does not bind its source address, so it needs a port that tells who calls.
    const port = await target.proxy.portFor(source.name);
    return { source, target, route: { port, timeoutMs: MIGRATE_TIMEOUT_MS } };
  }
}
