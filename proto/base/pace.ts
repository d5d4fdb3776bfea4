/** Work that was held up may exceed its rate, to make up at most this much. */
const CATCH_UP_MS = 10_000;

/** Holds work to a rate. Times are on a host's `elapsed` clock. */
export class Pace {
  /** When the records so far are paid for. Undefined before the first. */
  private dueAt: number | undefined;

  constructor(private recordsPerSecond = Infinity) {}

  /** Infinity for no limit. */
  get rps(): number {
    return this.recordsPerSecond;
  }

  /** How long the next records must wait. Timers know nothing below 1 ms, so that counts as 0. */
  delayMs(now: number): number {
    const delayMs = (this.dueAt ?? now) - now;
    return delayMs >= 1 ? delayMs : 0;
  }

  spend(records: number, now: number): void {
    this.dueAt = Math.max(this.dueAt ?? now, now - CATCH_UP_MS) + (records * 1000) / this.rps;
  }

  /** What is owed is paid at the new rate. What could have been made up is forgotten. */
  change(rps: number, now: number): void {
    if (rps === this.rps) return;
    const delayMs = this.delayMs(now);
    this.dueAt = delayMs > 0 ? now + (delayMs * this.rps) / rps : undefined;
    this.recordsPerSecond = rps;
  }
}
