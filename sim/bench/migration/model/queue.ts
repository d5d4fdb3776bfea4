/** Unseen work from before this many of its arrivals has only its mean effect on a queue. */
const REMEMBERED_ARRIVALS = 256;

/** Work that arrives at random, and that the simulation does not carry out. */
export interface Unseen {
  readonly perMs: number;
  readonly takesMs: number;
}

/** The share of the time that this work takes. */
export function loadOf(work: readonly Unseen[]): number {
  return work.reduce((load, { perMs, takesMs }) => load + perMs * takesMs, 0);
}

/** A CPU, or one direction of a link. It does one thing at a time, in the order of arrival. */
export class Queue {
  private readonly given = { takenMs: 0, unseenMs: 0 };
  private unseen: readonly Unseen[] = [];
  private arrivalsPerMs = 0;
  private seenMs = 0;
  private untilMs = 0;

  constructor(private readonly random: () => number) {}

  setUnseen(nowMs: number, work: readonly Unseen[]): void {
    this.catchUp(nowMs);
    this.unseen = work.filter(({ perMs, takesMs }) => perMs > 0 && takesMs > 0);
    this.arrivalsPerMs = this.unseen.reduce((total, { perMs }) => total + perMs, 0);
  }

  /** How long something that arrives now would wait. */
  waitMs(nowMs: number): number {
    this.catchUp(nowMs);
    return Math.max(0, this.untilMs - nowMs);
  }

  /** All the work that it has been given so far. */
  work(nowMs: number): { takenMs: number; unseenMs: number } {
    this.catchUp(nowMs);
    return { ...this.given };
  }

  /** Queues work, and returns when it will be done. */
  take(nowMs: number, takesMs: number): number {
    this.untilMs = nowMs + this.waitMs(nowMs) + takesMs;
    this.given.takenMs += takesMs;
    return this.untilMs;
  }

  private catchUp(nowMs: number): void {
    const { seenMs, arrivalsPerMs, unseen } = this;
    this.seenMs = nowMs;
    if (arrivalsPerMs === 0 || nowMs === seenMs) return;
    const load = loadOf(unseen);
    this.given.unseenMs += (nowMs - seenMs) * load;
    let atMs = Math.max(seenMs, nowMs - REMEMBERED_ARRIVALS / arrivalsPerMs);
    this.untilMs = Math.max(this.untilMs, seenMs) + (atMs - seenMs) * load;
    for (;;) {
      atMs -= Math.log(1 - this.random()) / arrivalsPerMs;
      if (atMs > nowMs) return;
      let kind = 0;
      let draw = this.random() * arrivalsPerMs - unseen[0].perMs;
      while (draw > 0 && kind < unseen.length - 1) draw -= unseen[++kind].perMs;
      this.untilMs = Math.max(this.untilMs, atMs) + unseen[kind].takesMs;
    }
  }
}
