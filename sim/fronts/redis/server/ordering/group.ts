// Commands of a pipeline that run side by side, and yet seem to run in order. This gateway's other
// clients are kept off their keys meanwhile. Writes to several keys are first stored as a journal,
// which other gateways wait for, and which a node finishes if this gateway does not.

import type { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import type { Timer } from '../../../../../proto/host/host.js';
import { hasCode, leaveToOthers } from '../../wire/ask.js';
import { writes } from '../../wire/key-commands.js';
import {
  finishLanes,
  isRefusal,
  type Journal,
  journalRequest,
  nextRequest,
} from '../../wire/lanes.js';
import { MAX_REPLY_BYTES, SMALL_REPLY_BYTES } from '../../wire/limits.js';
import { errorReply } from '../error-reply.js';
import { inDoubt, type Keyspace, stateOf } from '../keyspace.js';
import type { Entry } from './grouping.js';
import type { Ticket } from './key-locks.js';

/** How long a group that waits for memory, or passes on large replies, keeps others from its keys. */
const TURN_MS = 250;
/** One that cannot stop half way waits this long for its client to read. */
const STALL_MS = 5000;

export interface GroupOwner {
  /** The client has room for a large reply. */
  hasRoom(): boolean;
  /** The gateway has room for this many more bytes of replies. */
  reserve(bytes: number, isOldest: boolean): boolean;
  /** The group holds this many more bytes of replies, or fewer. */
  holds(bytes: number): void;
  /** Some command has ended, or may begin. */
  advanced(): void;
  evict(): void;
  crash(error: unknown): void;
}

interface Lane {
  readonly key: Buffer;
  readonly entries: Entry[];
  /** How many have been answered. */
  done: number;
  /** How many there are up to its last write. */
  writesEnd: number;
  /** Its place in the journal, if there is one. */
  place: number;
  /** Its next reply is large, and waits until its command is the oldest. */
  isLarge: boolean;
}

interface Outcome {
  reply: Buffer;
  /** It may show a write of another gateway whose earlier writes are still on their way. */
  isEarly: boolean;
  /** It may show a write that is newer than what the later commands of the group have read. */
  readonly isNews: boolean;
}

export class Group {
  /** It will give no more replies. The commands that have had none belong to the next group. */
  isOver = false;
  private readonly keyspace: Keyspace;
  private readonly resp3: boolean;
  private readonly lanes: Lane[];
  private readonly writing: Lane[];
  /** The lanes that have no request under way, by their next commands. */
  private readonly idle = new Map<Entry, Lane>();
  private readonly outcomes = new Map<Entry, Outcome>();
  private ticket: Ticket | undefined;
  private journal: Journal | undefined;
  private startedMs = 0;
  private review: Timer | undefined;
  /** How many replies it has given. */
  private given = 0;
  /** What it waits for: its locks, its journal, and requests. */
  private underWay = 1;
  private earlyAnswers = 0;
  /** It sends nothing more. */
  private isCut = false;
  private isSlow = false;
  /** Some write of its journal may be unapplied. */
  private isUnfinished = false;

  constructor(
    private readonly owner: GroupOwner,
    { keyspace, resp3 }: { keyspace: Keyspace; resp3: boolean },
    private readonly entries: readonly Entry[],
  ) {
    this.keyspace = keyspace;
    this.resp3 = resp3;
    const lanes = new Map<string, Lane>();
    const keys = new Map<string, boolean>();
    for (const entry of entries) {
      const lane = lanes.get(entry.id) ?? {
        key: entry.key,
        entries: [],
        done: 0,
        writesEnd: 0,
        place: 0,
        isLarge: false,
      };
      if (lane.entries.push(entry) === 1) this.idle.set(entry, lane);
      if (writes(entry)) lane.writesEnd = lane.entries.length;
      lanes.set(entry.id, lane);
      keys.set(entry.id, lane.writesEnd > 0);
    }
    this.lanes = [...lanes.values()];
    this.writing = this.lanes.filter(({ writesEnd }) => writesEnd > 0);
    let isAtOnce = true;
    keyspace.locks.take({ keys }, (ticket) => {
      this.begin(ticket);
      if (!isAtOnce) this.step();
    });
    isAtOnce = false;
  }

  /** The reply of its oldest command, if that is ready. */
  nextReply(): Buffer | undefined {
    const entry = this.entries[this.given];
    const outcome = this.isCut ? undefined : this.outcomes.get(entry);
    if (!outcome || outcome.isEarly) return undefined;
    this.outcomes.delete(entry);
    this.owner.holds(-outcome.reply.length);
    this.isOver = ++this.given === this.entries.length;
    if (outcome.isNews && !this.isOver) this.cut();
    return outcome.reply;
  }

  dispatch(expectsLarge: boolean): void {
    const { idle, owner } = this;
    if (this.isCut || !this.ticket || (this.writing.length > 1 && !this.journal)) return;
    if (this.isSlow && this.makesWay(this.ticket)) return;
    const oldest = idle.get(this.entries[this.given]);
    if (oldest) {
      const large =
        (oldest.isLarge || (expectsLarge && !this.journalOf(oldest))) && owner.hasRoom();
      if (!(large && this.start(oldest, true)) && !oldest.isLarge) this.start(oldest, false);
    }
    for (const lane of idle.values()) if (!lane.isLarge && !this.start(lane, false)) break;
    if (idle.size === 0) return;
    this.isSlow = true;
    this.review ??= this.keyspace.host.after(TURN_MS, () => {
      this.review = undefined;
      owner.advanced();
    });
  }

  close(): void {
    this.cut();
  }

  private begin(ticket: Ticket): void {
    const { keyspace, writing } = this;
    this.ticket = ticket;
    this.startedMs = keyspace.host.elapsed();
    this.underWay--;
    if (writing.length < 2 || this.isCut) return;
    const lanes = writing.map((lane, place) => {
      lane.place = place;
      return { key: lane.key, commands: lane.entries.slice(0, lane.writesEnd) };
    });
    const stored = keyspace.client.routing
      .partitions()
      .then((partitions) => keyspace.journals.store(keyspace.ask, partitions, lanes, this.resp3));
    this.follow(
      stored.then(
        (journal) => {
          this.journal = journal;
        },
        (error) => this.doWithoutJournal(error),
      ),
    );
  }

  private doWithoutJournal(error: unknown): void {
    leaveToOthers(error);
    if (hasCode(error, 'IN_DOUBT')) {
      for (const lane of this.lanes) this.fail(lane, lane.entries.length, error);
      this.idle.clear();
      return;
    }
    for (const entry of this.entries) entry.isAlone = true;
    this.isCut = true;
  }

  /** Gives up its keys to those who wait for them, where it can. */
  private makesWay(ticket: Ticket): boolean {
    const heldMs = this.keyspace.host.elapsed() - this.startedMs;
    if (heldMs < TURN_MS || this.underWay + this.earlyAnswers > 0 || !ticket.isWanted())
      return false;
    if (this.writing.length === 0 || this.lanes.length === 1) this.cut();
    else if (heldMs >= STALL_MS && !this.owner.hasRoom()) this.owner.evict();
    return this.isCut;
  }

  private journalOf({ done, writesEnd }: Lane): Journal | undefined {
    return done < writesEnd ? this.journal : undefined;
  }

  private start(lane: Lane, large: boolean): boolean {
    const { owner, resp3 } = this;
    const { key, entries, done } = lane;
    const journal = this.journalOf(lane);
    const journaled = journal && journalRequest(journal, lane.place, done, large);
    const commands = journaled?.commands ?? nextRequest(this.keyspace.host, entries, done);
    // A node stops at the reply that takes their sum past the small limit.
    const most = large ? MAX_REPLY_BYTES : SMALL_REPLY_BYTES * Math.min(commands.length, 2);
    if (!owner.reserve(most, entries[done] === this.entries[this.given])) return false;
    owner.holds(most);
    this.isSlow ||= large;
    this.idle.delete(entries[done]);
    const request = journaled ?? { key, commands, writes: writes(commands[0]), resp3, large };
    const failed = (error: unknown): void => {
      this.isUnfinished ||= Boolean(journal) && !isRefusal(error);
      // A node may yet apply what is left of the lane, with the requests that it would have sent.
      if (journal && !isRefusal(error)) this.fail(lane, entries.length - done, inDoubt(error));
      else this.fail(lane, commands.length, error);
    };
    this.follow(
      this.keyspace.send(key, request).then((answer) => this.answered(lane, answer), failed),
      () => {
        owner.holds(-most);
        if (lane.done < entries.length) this.idle.set(entries[lane.done], lane);
      },
    );
    return true;
  }

  private answered(lane: Lane, answer: redisWire.Answer): void {
    const isEarly = answer.marks.length > 0;
    const state = stateOf(answer);
    const mayRepeat = this.writing.length === 0 && this.lanes.length > 1;
    const outcomes = answer.replies.map((reply) => {
      const entry = lane.entries[lane.done];
      const isNews = mayRepeat && isEarly && entry.state !== state;
      entry.state = state;
      return this.record(lane, { reply, isEarly, isNews });
    });
    lane.isLarge = outcomes.length === 0;
    if (!isEarly) return;
    // The lane goes on meanwhile, or two gateways would each wait for the other's journal.
    this.earlyAnswers++;
    this.keyspace
      .awaitOthers(answer, lane.writesEnd > 0)
      .then(() => undefined, errorReply)
      .then((failure) => {
        for (const outcome of outcomes) {
          this.owner.holds((failure ?? outcome.reply).length - outcome.reply.length);
          Object.assign(outcome, { reply: failure ?? outcome.reply, isEarly: false });
        }
        this.earlyAnswers--;
        this.step();
      })
      .catch((error) => this.owner.crash(error));
  }

  private fail(lane: Lane, count: number, error: unknown): void {
    const reply = errorReply(error);
    for (let i = 0; i < count; i++) this.record(lane, { reply, isEarly: false, isNews: false });
    lane.isLarge = false;
  }

  private record(lane: Lane, outcome: Outcome): Outcome {
    this.outcomes.set(lane.entries[lane.done++], outcome);
    this.owner.holds(outcome.reply.length);
    return outcome;
  }

  private follow(work: Promise<void>, after?: () => void): void {
    this.underWay++;
    work
      .then(() => {
        this.underWay--;
        after?.();
        this.step();
      })
      .catch((error) => this.owner.crash(error));
  }

  private cut(): void {
    this.isCut = true;
    this.step();
  }

  /** Lets go of what it no longer needs. */
  private step(): void {
    const { keyspace, journal, ticket, idle, outcomes, owner } = this;
    owner.advanced();
    if (this.underWay > 0 || (idle.size > 0 && !this.isCut)) return;
    if (journal && idle.size > 0) {
      idle.clear();
      const finished = keyspace.client.routing
        .partitions()
        .then((all) => finishLanes(keyspace.ask, all, journal));
      this.follow(
        finished
          .catch((error) => {
            leaveToOthers(error);
            this.isUnfinished = true;
          })
          .then(() => keyspace.writes.ended()),
      );
      return;
    }
    this.ticket = undefined;
    this.review?.cancel();
    if (ticket && journal && this.isUnfinished) keyspace.journals.abandon(journal.mark.gateway);
    else if (ticket && journal) keyspace.journals.delete(keyspace.ask, journal);
    ticket?.release();
    if (!this.isCut || this.earlyAnswers > 0) return;
    for (const { reply } of outcomes.values()) owner.holds(-reply.length);
    outcomes.clear();
    this.isOver = true;
  }
}
