// A small request can ask for megabytes, and one message holds thousands. So requests wait here
// for their turn, and the node goes on sending heartbeats and answering its peers.

import type { Call, Host, Timer } from '../../proto/host/host.js';
import { coalesced } from '../../proto/host/time.js';
import { tunable } from '../../proto/host/tunable.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { Backlog } from './backlog.js';
import { type Slot, WriteWindow } from './write-window.js';
import type { WriteAnswer } from './writes.js';

/** What one turn of the event loop takes on. The last request may go past either. */
const turnBytes = tunable('intake turn', 2 * 1024 * 1024);
const TURN_MS = 20;
/** Writes that waited behind a batch run when it ends. Past this they are sent back instead. */
const OVERRUN_MS = 250;
/** Up to here, a request or an answer is let through while memory is short. */
const SMALL_BYTES = 64 * 1024;
const WAITING_BYTES = 32 * 1024 * 1024;
/** How often it looks for room that comes with time alone. */
const REVIEW_MS = 50;

/** A read that has been confirmed. */
export interface WaitingRead {
  /** It changes nothing, and is called again if there is no room for what it finds. */
  look(): WriteAnswer | undefined;
  take(answer: WriteAnswer | undefined): void;
}

export interface WaitingWrite {
  readonly partition: number;
  readonly bytes: number;
  /** Must lead to `Intake.finish`. */
  start(slot: Slot): void;
  /** The node has no room for it, and its client is to send it again. */
  refuse(): void;
}

/** The requests of one call that wait. The call is not read while there are any. */
export class Caller {
  readonly reads: WaitingRead[] = [];
  readonly writes: WaitingWrite[] = [];
  /** The first read has been found to be large. */
  needsRoom = false;
  isGone = false;

  constructor(readonly call: Pick<Call<never, never>, 'writable' | 'pause' | 'resume' | 'close'>) {}
}

/** Shares a node's time and memory among the calls that read and write records. */
export class Intake {
  private readonly window: WriteWindow;
  private readonly backlog: Backlog;
  /** Those with requests that wait, in the order of their turns. */
  private readonly callers = new Set<Caller>();
  private waitingBytes = 0;
  private turn: { readonly startedAt: number; bytes: number } | undefined;
  private review: Timer | undefined;
  private readonly nextTurn: () => void;

  constructor(
    private readonly host: Host,
    map: PartitionMap,
  ) {
    this.window = new WriteWindow(host, map);
    this.backlog = new Backlog(host);
    this.nextTurn = coalesced(host, () => {
      this.turn = undefined;
      this.serve();
    });
  }

  read(caller: Caller, read: WaitingRead): void {
    if (caller.isGone || (caller.reads.length === 0 && this.tryRead(caller, read))) return;
    caller.reads.push(read);
    this.hold(caller);
  }

  write(caller: Caller, write: WaitingWrite): void {
    if (caller.isGone || (this.waitingBytes === 0 && this.tryWrite(caller, write))) return;
    if (write.bytes > SMALL_BYTES && this.waitingBytes >= WAITING_BYTES) {
      write.refuse();
      return;
    }
    this.waitingBytes += write.bytes;
    caller.writes.push(write);
    this.hold(caller);
  }

  /** Runs a write's evaluation, which returns the bytes that it made. Or leaves it out. */
  evaluate(slot: Slot, evaluate: () => number): void {
    const turn = this.currentTurn();
    if (this.window.isOverdrawnBeside(slot) || this.host.elapsed() - turn.startedAt >= OVERRUN_MS)
      return;
    const bytes = evaluate();
    turn.bytes += bytes;
    this.window.grow(slot, bytes);
  }

  finish(slot: Slot): void {
    this.window.close(slot);
    if (this.callers.size > 0) this.nextTurn();
  }

  /** Call after each message to the caller. */
  sent(caller: Caller, bytes: number): void {
    if (caller.isGone || caller.call.writable) return;
    caller.call.pause();
    this.backlog.sent(caller.call, bytes, () => this.left(caller));
  }

  drained(caller: Caller): void {
    this.backlog.clear(caller.call);
    if (!this.callers.has(caller)) caller.call.resume();
    this.nextTurn();
  }

  left(caller: Caller): void {
    caller.isGone = true;
    caller.reads.length = 0;
    for (const { bytes } of caller.writes.splice(0)) this.waitingBytes -= bytes;
    this.backlog.clear(caller.call);
    this.callers.delete(caller);
  }

  private hold(caller: Caller): void {
    if (this.callers.has(caller)) return;
    this.callers.add(caller);
    caller.call.pause();
    this.nextTurn();
  }

  private currentTurn(): { readonly startedAt: number; bytes: number } {
    this.turn ??= { startedAt: this.host.elapsed(), bytes: 0 };
    this.nextTurn();
    return this.turn;
  }

  private get isTurnOver(): boolean {
    const { turn } = this;
    if (!turn) return false;
    return turn.bytes >= turnBytes(this.host) || this.host.elapsed() - turn.startedAt >= TURN_MS;
  }

  /** A caller that is served goes to the back, where this loop comes to it again. */
  private serve(): void {
    for (const caller of this.callers) {
      if (this.isTurnOver) return;
      const { reads, writes, call } = caller;
      const [write] = writes;
      const wrote = write !== undefined && this.tryWrite(caller, write);
      if (wrote && writes.shift()) this.waitingBytes -= write.bytes;
      const read = reads.length > 0 && this.tryRead(caller, reads[0]);
      if (read) reads.shift();
      if (!wrote && !read) continue;
      this.callers.delete(caller);
      if (reads.length + writes.length > 0) this.callers.add(caller);
      else if (call.writable) call.resume();
    }
    if (this.callers.size === 0 || this.review) return;
    this.review = this.host.after(REVIEW_MS, () => {
      this.review = undefined;
      this.nextTurn();
    });
  }

  private tryRead(caller: Caller, read: WaitingRead): boolean {
    const { isFull } = this.backlog;
    if (!caller.call.writable || (caller.needsRoom && isFull) || this.isTurnOver) return false;
    const turn = this.currentTurn();
    const answer = read.look();
    const bytes = answer?.row?.length ?? 0;
    turn.bytes += bytes;
    caller.needsRoom = isFull && bytes > SMALL_BYTES;
    if (!caller.needsRoom) read.take(answer);
    return !caller.needsRoom;
  }

  private tryWrite(caller: Caller, write: WaitingWrite): boolean {
    const { window } = this;
    if (!caller.call.writable || this.isTurnOver || !window.hasRoom()) return false;
    this.currentTurn();
    if (window.isJammed(write.partition)) write.refuse();
    else write.start(window.open(write.partition, write.bytes));
    return true;
  }
}
