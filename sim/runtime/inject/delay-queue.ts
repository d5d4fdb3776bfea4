import { RateLimiter } from '../../../proto/base/rate-limiter.js';
import type { Host, Timer } from '../../../proto/host/host.js';
import type { LinkQuality } from './conditions.js';

/** A delay queue that holds this much pushes back on its sender, as a full TCP window does. */
const WINDOW_BYTES = 1024 * 1024;
const WINDOW_MESSAGES = 1024;

/** One direction between a server and a caller. All their calls share its bandwidth. */
export class LinkThrottle {
  quality: LinkQuality = { cut: false, delayMs: 0, bytesPerSecond: Infinity };
  perfect = true;
  /** It is cut, and takes only one message of each call. */
  isHeld = false;
  limiter = new RateLimiter();

  change(given: LinkQuality, nowMs: number, isHeld = false): void {
    const quality = isHeld ? { ...given, cut: true } : given;
    this.isHeld = isHeld;
    const before = this.quality;
    if (quality.cut !== before.cut || quality.bytesPerSecond !== before.bytesPerSecond) {
      // A link saves up no bandwidth, and what was held until now starts to cross now.
      this.limiter = new RateLimiter(quality.bytesPerSecond, () => 0);
      this.limiter.spend(0, nowMs);
    }
    this.quality = quality;
    this.perfect = !quality.cut && quality.delayMs === 0 && quality.bytesPerSecond === Infinity;
  }
}

interface Held {
  readonly bytes: number;
  readonly heldAtMs: number;
  readonly arrive: () => void;
  /** Set once it has taken its turn on the link, at that bandwidth. */
  turn?: { readonly bytesPerSecond: number; readonly sentAtMs: number };
}

/** One direction of one call: holds what crosses a link, in order, until it is due. */
export class DelayQueue {
  private held: Held[] = [];
  private heldBytes = 0;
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
  }

  /** Call when the link has changed. */
  reschedule(): void {
    this.timer?.cancel();
    this.timer = undefined;
    if (this.held.length === 0 || this.link.quality.cut) return;
    const waitMs = this.dueAtMs(this.held[0]) - this.host.elapsed();
    this.timer = this.host.after(Math.max(0, waitMs), () => this.release());
  }

  discard(): void {
    this.held = [];
    this.heldBytes = 0;
    this.isBlocked = false;
    this.reschedule();
  }

  /** Only a delay queue's first message takes a turn, so a bulk call cannot starve the others. */
  private dueAtMs(first: Held): number {
    const { link } = this;
    const { bytesPerSecond, delayMs } = link.quality;
    if (bytesPerSecond === Infinity) return first.heldAtMs + delayMs;
    if (first.turn?.bytesPerSecond !== bytesPerSecond) {
      link.limiter.spend(first.bytes, first.heldAtMs);
      const sentAtMs = first.heldAtMs + link.limiter.debtMs(first.heldAtMs);
      first.turn = { bytesPerSecond, sentAtMs };
    }
    return first.turn.sentAtMs + delayMs;
  }

  private release(): void {
    const wasFull = this.full;
    this.isBlocked = false;
    // The first is due by its timer, even if the clock's rounding says otherwise.
    let first: Held | undefined = this.held[0];
    while (first) {
      this.held.shift();
      this.heldBytes -= first.bytes;
      first.arrive();
      first = this.held.at(0);
      if (first && (this.link.quality.cut || this.dueAtMs(first) > this.host.elapsed())) break;
    }
    this.reschedule();
    if (wasFull && !this.full) this.onRoom();
  }
}
