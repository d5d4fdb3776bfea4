import type { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import type { Host, Timer } from '../../../../../proto/host/host.js';
import { ID_BYTES } from '../../layout.js';
import { type Ask, awaitJournal, hasCode, leaveToOthers } from '../../wire/ask.js';
import type { Journal, JournalLane } from '../../wire/lanes.js';

/** A finished journal waits this long for the next one, which deletes it at no cost. */
const LINGER_MS = 5;
/** Another gateway counts as busy for this long after news of a write by it. */
const BUSY_MS = 5000;
const MAX_PEERS = 1024;

interface Peer {
  timeMs: number;
  /** Its newest journal that has been waited for, and that wait. */
  journal: number;
  finished: Promise<unknown> | undefined;
}

export function randomBytes(host: Host, length: number): Buffer {
  return Buffer.from(Array.from({ length }, () => Math.floor(host.random() * 256)));
}

/** Stores a gateway's journals, and waits for those of other gateways. */
export class Journals {
  gateway: Buffer;
  /** The partition that keeps them. */
  private home: number | undefined;
  private finished: number[] = [];
  private linger: Timer | undefined;
  private readonly peers = new Map<string, Peer>();
  private sharedUntil = -Infinity;

  constructor(private readonly host: Host) {
    this.gateway = randomBytes(host, ID_BYTES);
  }

  /** Another gateway is writing too. */
  get isShared(): boolean {
    return this.host.elapsed() < this.sharedUntil;
  }

  async store(
    ask: Ask,
    partitions: number,
    lanes: JournalLane[],
    resp3: boolean,
  ): Promise<Journal> {
    this.home ??= Math.floor(this.host.random() * partitions);
    const { gateway, home } = this;
    const journal = { lanes: lanes as redisWire.Lane[], resp3, finished: this.takeFinished() };
    try {
      const { id } = await ask(home, { gateway, journal, writes: true });
      return { lanes, resp3, mark: { gateway, home, journal: id } };
    } catch (error) {
      if (!hasCode(error, 'ROLE_VIOLATION')) this.abandon(gateway);
      throw error;
    }
  }

  /** If the journal is not deleted after all, its node goes through it once more, to no effect. */
  delete(ask: Ask, { mark: { gateway, home, journal } }: Journal): void {
    const send = (finished: number[]): void => {
      ask(home, { gateway, journal: { finished }, writes: true })
        .catch(leaveToOthers)
        .catch((error) => this.host.crash(error));
    };
    if (gateway !== this.gateway) {
      send([journal]);
      return;
    }
    this.finished.push(journal);
    this.linger ??= this.host.after(LINGER_MS, () => send(this.takeFinished()));
  }

  /**
   * Leaves a journal that was stored under this name to its node. The gateway takes another name
   * and home, so that it waits for that journal as other gateways do.
   */
  abandon(gateway: Buffer): void {
    if (gateway !== this.gateway) return;
    this.takeFinished();
    this.gateway = randomBytes(this.host, ID_BYTES);
    this.home = undefined;
  }

  /** Resolves once all is applied that was sent before what an answer with these marks may show. */
  awaitOthers(ask: Ask, marks: readonly redisWire.Mark[]): Promise<unknown> {
    return Promise.all(marks.map((mark) => this.awaitOne(ask, mark)));
  }

  private awaitOne(ask: Ask, mark: redisWire.Mark): Promise<unknown> | undefined {
    const { peers } = this;
    const name = `${mark.gateway.toString('hex')} ${mark.home}`;
    if (peers.size >= MAX_PEERS) peers.clear();
    const peer = peers.get(name) ?? { timeMs: 0, journal: 0, finished: undefined };
    peers.set(name, peer);
    if (mark.timeMs > peer.timeMs) this.sharedUntil = this.host.elapsed() + BUSY_MS;
    peer.timeMs = Math.max(peer.timeMs, mark.timeMs);
    if (mark.journal > peer.journal) {
      peer.journal = mark.journal;
      peer.finished = awaitJournal(ask, mark).catch((error) => {
        peer.journal = 0;
        throw error;
      });
    }
    return mark.journal > 0 ? peer.finished : undefined;
  }

  private takeFinished(): number[] {
    this.linger?.cancel();
    this.linger = undefined;
    return this.finished.splice(0);
  }
}
