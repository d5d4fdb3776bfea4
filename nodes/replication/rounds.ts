import { REPLICATION } from '../../proto/base/methods.js';
import { renewed } from '../../proto/base/renewed.js';
import { wire } from '../../proto/base/wire.js';
import type { Host, Timer } from '../../proto/host/host.js';
import type { Batch } from '../../proto/host/store.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { Channel } from '../../proto/rpc/channel.js';

// Ages are counted in ticks, not read off a clock, so that a node that was paused does not
// wake up and blame its peers.
const TICK_MS = 100;
const RESEND_TICKS = 4;
const STUCK_TICKS = 15;
/** A peer that answers for other partitions is busy, not cut off, and gets this long. */
const BUSY_STUCK_TICKS = 60;

export interface RoundRequest {
  readonly kind: wire.ReplicaRequest.Kind;
  readonly partition: number;
  readonly epoch: number;
  readonly number: number;
  readonly batch?: Batch;
}

/** Asks only for what every reply tells: whether the peer is full. No epoch is 0. */
export const ROOM_CHECK: RoundRequest = {
  kind: wire.ReplicaRequest.Kind.CHECK,
  partition: 0,
  epoch: 0,
  number: 0,
};

interface Round {
  readonly request: RoundRequest;
  readonly members: readonly number[];
  waiting: number[];
  ticks: number;
  /** In the order of `members`. */
  readonly replies: wire.ReplicaReply[];
  done(replies: wire.ReplicaReply[]): void;
  /** Hears, again and again, of the members that stay silent. */
  stuck(members: number[]): void;
}

interface Peer {
  readonly channel: Channel<RoundRequest, wire.ReplicaRequests.$Properties, wire.ReplicaReplies>;
  silentTicks: number;
  full: boolean;
}

/**
 * Requests from this node's primaries that every member must answer. It resends them, and names
 * the members that stay silent, but never gives up on one (rule 12).
 */
export class Rounds {
  /** A partition has at most one round of each kind. */
  private open = new Map<number, Round>();
  private readonly peers = new Map<number, Peer>();
  private ticker: Timer | undefined;

  constructor(
    private readonly host: Host,
    private readonly map: PartitionMap,
  ) {}

  /** Calls `done` once all of `members` have said yes; at once if there are none. */
  ask(
    members: readonly number[],
    request: RoundRequest,
    { done, stuck }: Pick<Round, 'done' | 'stuck'>,
  ): void {
    if (members.length === 0) {
      done([]);
      return;
    }
    this.open.set(slot(request), {
      request,
      members,
      waiting: [...members],
      ticks: 0,
      replies: [],
      done,
      stuck,
    });
    for (const member of members) this.send(member, request);
    this.keepTicking();
  }

  cancel(partition: number): void {
    for (let kind = 0; kind < KINDS; kind++) this.open.delete(slot({ partition, kind }));
  }

  /** The member was at its memory limit when it last answered. */
  isFull(member: number): boolean {
    return this.peers.get(member)?.full ?? false;
  }

  /** Lets go of peers that the map no longer has at their address. */
  prune(): void {
    for (const [member, { channel }] of this.peers) {
      const node = this.map.nodeOf(member);
      if (node?.address === channel.address && !node.gone) continue;
      channel.close();
      this.peers.delete(member);
    }
  }

  private send(member: number, request: RoundRequest): void {
    this.peerOf(member)?.channel.send(request, request.batch?.mutations.length);
  }

  private peerOf(member: number): Peer | undefined {
    const known = this.peers.get(member);
    if (known) return known;
    const address = this.map.nodeOf(member)?.address;
    if (address === undefined) return undefined;
    const peer: Peer = {
      silentTicks: 0,
      full: false,
      channel: new Channel(this.host, address, REPLICATION.replicate, {
        envelope: (requests: RoundRequest[]) => ({ storageId: member, requests }),
        receive: ({ replies, full }) => {
          peer.silentTicks = 0;
          peer.full = full;
          if (full) this.keepTicking();
          for (const reply of replies) this.receive(member, reply);
        },
        broke: () => {},
      }),
    };
    this.peers.set(member, peer);
    return peer;
  }

  private receive(member: number, reply: wire.ReplicaReply): void {
    const round = this.open.get(slot(reply));
    // Rules 7 and 14: a yes counts only for the very request that it echoes.
    if (round?.request.epoch !== reply.epoch || round.request.number !== reply.number) return;
    if (!round.waiting.includes(member)) return;
    round.waiting = round.waiting.filter((other) => other !== member);
    round.replies[round.members.indexOf(member)] = reply;
    if (round.waiting.length > 0) return;
    this.open.delete(slot(reply));
    round.done(round.replies);
  }

  private keepTicking(): void {
    this.ticker ??= this.host.after(TICK_MS, () => this.tick());
  }

  private tick(): void {
    this.open = renewed(this.open);
    this.ticker = undefined;
    for (const peer of this.peers.values()) {
      peer.silentTicks++;
      if (!peer.full) continue;
      // Work waits while a peer is full, so no other request may come to show that it has room.
      if (peer.silentTicks % RESEND_TICKS === 0 && peer.channel.writable)
        peer.channel.send(ROOM_CHECK);
      this.keepTicking();
    }
    for (const round of this.open.values()) {
      const ticks = ++round.ticks;
      if (ticks % RESEND_TICKS === 0) {
        for (const member of round.waiting) {
          if (this.peers.get(member)?.channel.writable !== false) this.send(member, round.request);
        }
      }
      if (ticks % STUCK_TICKS === 0) {
        const silent = round.waiting.filter(
          (member) =>
            ticks >= BUSY_STUCK_TICKS ||
            (this.peers.get(member)?.silentTicks ?? ticks) >= STUCK_TICKS,
        );
        if (silent.length > 0) round.stuck(silent);
      }
    }
    if (this.open.size > 0) this.keepTicking();
  }
}

const KINDS = 3;

function slot({ partition, kind }: { partition: number; kind: number }): number {
  return partition * KINDS + kind;
}
