import type { wire } from '../../proto/base/wire.js';
import { Lifecycle, type Stage } from '../../proto/host/machine.js';
import { hasFailed, outdatedFolder } from '../../proto/model/node-health.js';
import type { NodeEntry } from '../../proto/model/partition-map.js';
import type { MemberHealth } from '../placement/assignments.js';
import {
  type MembershipEffects,
  type MembershipState,
  membershipMachine,
} from './membership-machine.js';

/** Silence is counted in ticks, not read off a clock, so that a paused coordinator blames nobody. */
export const TICK_MS = 100;
const SILENT_TICKS = 11;
/** A node whose connection broke has this long to make another. */
const RECONNECT_TICKS = 3;

export interface MemberContext extends Stage {
  rebuildDelayMs(): number;
  /** A node is about to be given a place. */
  makeRoom(): void;
  /** Something in a member's entry, health or place has changed. */
  changed(): void;
}

/** One node: its entry in the map, its heartbeats, and the effects of its machine. */
export class Member implements MembershipEffects {
  readonly id: string;
  address: string;
  storageId: number;
  zone: string | undefined;
  fronts: NodeEntry['fronts'];
  /** As last announced. It trails the machine while a gate is shut. */
  state: MembershipState;
  gone: boolean;
  leaving: boolean;
  durable: boolean;
  /** Its folder is an older copy, and it is kept out (rule 32). */
  outdated: boolean;
  /** An operator has accepted that older copy, so the node's next hello is let in. */
  isExcused = false;
  /** Placement counts on it. That outlasts a failure by the rebuild delay. */
  placed: boolean;
  load: wire.NodeLoad | null = null;
  /** The partitions of which it found its copy damaged when it started. */
  damaged: number[] = [];
  private silentTicks = 0;
  private readonly lifecycle: Lifecycle<typeof membershipMachine>;

  constructor(
    private readonly context: MemberContext,
    entry: NodeEntry,
    placed: boolean,
  ) {
    this.id = entry.id;
    this.address = entry.address;
    this.storageId = entry.storageId;
    this.zone = entry.zone ?? undefined;
    this.fronts = entry.fronts;
    this.state = entry.state as MembershipState;
    this.gone = entry.gone;
    this.leaving = entry.leaving;
    this.durable = entry.durable ?? false;
    this.outdated = entry.outdated ?? false;
    this.placed = placed;
    const subject = { id: entry.id, node: entry.id };
    this.lifecycle = new Lifecycle(context, membershipMachine, () => subject, this);
  }

  get rebuildDelayMs(): number {
    return this.context.rebuildDelayMs();
  }

  get health(): MemberHealth {
    if (this.gone) return 'gone';
    if (hasFailed(this) || this.outdated) return 'failed';
    return this.state === 'joining' ? 'pending' : 'ready';
  }

  /** It lives, is to stay, and has room. */
  get takesCopies(): boolean {
    return ['ready', 'pending'].includes(this.health) && !this.leaving && !this.load?.full;
  }

  /** It does not answer, but may come back with the data on its disk. */
  get mayReturn(): boolean {
    return this.durable && !this.leaving && ['failed', 'pending'].includes(this.health);
  }

  get entry(): NodeEntry {
    const { id, address, storageId, state, gone, leaving, zone, fronts } = this;
    const marks = { durable: this.durable || null, outdated: this.outdated || null };
    return { id, address, storageId, state, gone, leaving, zone, fronts, ...marks };
  }

  /** Starts the machine, and leads it to where a stored entry stood. */
  start(): void {
    const { state, gone } = this;
    this.lifecycle.start();
    if (gone) this.lifecycle.send({ type: 'gone' });
    else if (hasFailed({ state })) this.lifecycle.send({ type: 'silent' });
    if (state === 'left') this.lifecycle.send({ type: 'emptied' });
  }

  greeted({ address, storageId, durable, zone, fronts }: wire.Hello): void {
    this.fronts = fronts;
    this.address = address;
    this.durable = durable ?? false;
    this.zone = zone ?? undefined;
    this.outdated = false;
    this.isExcused = false;
    this.silentTicks = 0;
    if (storageId !== this.storageId) {
      this.forget();
      if (this.lifecycle.state === 'left') this.leaving = false;
      this.storageId = storageId;
      this.gone = false;
      this.load = null;
      this.state = 'joining';
      this.lifecycle.send({ type: 'rejoin' });
    }
    this.context.changed();
  }

  /** It has come back with an older copy of its folder. */
  keepOut(address: string): void {
    if (this.outdated && address === this.address) return;
    this.context.host.log('error', outdatedFolder(this.id));
    this.outdated = true;
    this.address = address;
    this.lifecycle.send({ type: 'silent' });
    this.context.changed();
  }

  heard(): void {
    this.silentTicks = 0;
    const { state } = this.lifecycle;
    if (state !== 'active' && state !== 'draining') this.lifecycle.send({ type: 'heard' });
  }

  disconnected(): void {
    this.silentTicks = Math.max(this.silentTicks, SILENT_TICKS - RECONNECT_TICKS);
  }

  tick(): void {
    if (++this.silentTicks === SILENT_TICKS) this.lifecycle.send({ type: 'silent' });
  }

  /** Its storage is gone for good. */
  forget(): void {
    this.gone = true;
    this.lifecycle.send({ type: 'gone' });
    this.context.changed();
  }

  drain(): void {
    this.leaving = true;
    this.lifecycle.send({ type: 'drain' });
    if (hasFailed(this)) this.release();
    this.context.changed();
  }

  /** It is leaving, and no partition needs it any more. */
  emptied(): void {
    this.lifecycle.send({ type: 'emptied' });
  }

  announce(state: MembershipState): void {
    this.context.host.log('info', `${this.id} is ${state}`);
    this.state = state;
    if (state === 'active' && !this.placed) this.context.makeRoom();
    if (state === 'active') this.placed = true;
    if (state === 'draining' || state === 'left') this.placed = false;
    if (state === 'left') this.gone = true;
    this.context.changed();
  }

  release(): void {
    this.placed = false;
    this.context.changed();
  }
}
