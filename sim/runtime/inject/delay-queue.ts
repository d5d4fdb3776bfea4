import type { Host, Timer } from '../../../proto/host/host.js';
import type { LinkQuality } from './conditions.js';

/** A delay queue that holds this much pushes back on its sender, as a full TCP window does. */
const WINDOW_BYTES = 1024 * 1024;
const WINDOW_MESSAGES = 1024;
/** One call may fill this much of a link's time ahead of the others, as of a router's buffer. */
export const LINK_BUFFER_MS = 200;

/** One direction between a server and a caller. All their calls share its bandwidth. */
export class LinkThrottle {
  quality: LinkQuality = { cut: false, delayMs: 0, bytesPerSecond: Infinity };
  perfect = true;
  /** It is cut, and takes only one message of each call. */
  isHeld = false;
  /** When all that has taken its turn will have been sent. */
  private freeAtMs = 0;

  change(given: LinkQuality, nowMs: number, isHeld = false): void {
    const quality = isHeld ? { ...given, cut: true } : given;
    this.isHeld = isHeld;
    const before = this.quality;
    if (quality.cut !== before.cut || quality.bytesPerSecond !== before.bytesPerSecond) {
      // A link saves up no bandwidth, and what was held until now starts to cross now.
      this.freeAtMs = nowMs;
    }
    this.quality = quality;
    this.perfect = !quality.cut && quality.delayMs === 0 && quality.bytesPerSecond === Infinity;
  }

  /** Gives a message the next turn, and tells when it will have been sent. */
  takeTurn({ bytes, heldAtMs }: Held): number {
    this.freeAtMs =
      Math.max(this.freeAtMs, heldAtMs) + (1000 * bytes) / this.quality.bytesPerSecond;
    return this.freeAtMs;
  }
}

interface Held {
  readonly bytes: number;
  readonly heldAtMs: number;
  readonly arrive: () => void;
}

/** One direction of one call: holds what crosses a link, in order, until it is due. */
export class DelayQueue {
  private held: Held[] = [];
  private heldBytes = 0;
  /** When each of the first messages will have been sent, at that bandwidth, and their size. */
  private turns = { bytesPerSecond: Infinity, sentAtMs: [] as number[], bytes: 0 };
  private isBlocked = false;
  private timer: Timer | undefined;

  constructor(
    private readonly host: Host,
    private readonly link: LinkThrottle,
    private readonly onRoom: () => void,
  ) {}

  /** Nothing is in the way, so the caller may skip the delay queue. */
  get clear(): boolean {
    return this.link.perfect && this.held.length === 0;
  }

  get full(): boolean {
    return this.isBlocked || this.heldBytes >= WINDOW_BYTES || this.held.length >= WINDOW_MESSAGES;
  }

  /** As `hold`, but at once if nothing is in the way. */
  pass(bytes: number, arrive: () => void): void {
    if (this.clear) arrive();
    else this.hold(bytes, arrive);
  }

  hold(bytes: number, arrive: () => void): void {
    this.held.push({ bytes, heldAtMs: this.host.elapsed(), arrive });
    this.heldBytes += bytes;
    this.isBlocked ||= this.link.isHeld;
    if (this.held.length === 1) this.reschedule();
    else this.takeTurns();
  }

  /** Call when the link has changed. */
  reschedule(): void {
    this.timer?.cancel();
    this.timer = undefined;
    if (this.held.length === 0 || this.link.quality.cut) return;
    const waitMs = this.firstDueAtMs() - this.host.elapsed();
    this.timer = this.host.after(Math.max(0, waitMs), () => this.release());
  }

  discard(): void {
    this.held = [];
    this.heldBytes = 0;
    this.turns = { bytesPerSecond: Infinity, sentAtMs: [], bytes: 0 };
    this.isBlocked = false;
    this.reschedule();
  }

  private firstDueAtMs(): number {
    this.takeTurns();
    return (this.turns.sentAtMs[0] ?? this.held[0].heldAtMs) + this.link.quality.delayMs;
  }

  /** Messages take their turns as they come, until this call has its fill of the link's buffer. */
  private takeTurns(): void {
    const { bytesPerSecond, cut } = this.link.quality;
    if (this.turns.bytesPerSecond !== bytesPerSecond)
      this.turns = { bytesPerSecond, sentAtMs: [], bytes: 0 };
    if (cut || bytesPerSecond === Infinity) return;
    const { turns, held } = this;
    const roomBytes = (bytesPerSecond * LINK_BUFFER_MS) / 1000;
    while (turns.sentAtMs.length < held.length && turns.bytes < roomBytes) {
      const next = held[turns.sentAtMs.length];
      turns.sentAtMs.push(this.link.takeTurn(next));
      turns.bytes += next.bytes;
    }
  }

  private release(): void {
    const wasFull = this.full;
    this.isBlocked = false;
    // The first is due by its timer, even if the clock's rounding says otherwise.
    let first: Held | undefined = this.held[0];
    while (first) {
      this.held.shift();
      this.heldBytes -= first.bytes;
      if (this.turns.sentAtMs.shift() !== undefined) this.turns.bytes -= first.bytes;
      first.arrive();
      first = this.held.at(0);
      if (first && (this.link.quality.cut || this.firstDueAtMs() > this.host.elapsed())) break;
    }
    this.reschedule();
    if (wasFull && !this.full) this.onRoom();
  }
}
