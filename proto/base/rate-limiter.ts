/** Unless told otherwise, work that was held up may exceed its rate to make up this much. */
const CATCH_UP_SECONDS = 10;

/**
 * A token bucket that may go into debt, so that work of any size can go first and be paid for by
 * waiting. A token is a record or a byte. Times are on a host's `elapsed` clock.
 */
export class RateLimiter {
  /** Undefined until the first `spend`, since work that has not begun has nothing to make up. */
  private filledAt: number | undefined;

  constructor(
    private perSecond = Infinity,
    /** How many tokens it saves up at a rate. */
    private readonly capacityAt = (rate: number): number => rate * CATCH_UP_SECONDS,
    private tokens = 0,
  ) {}

  /** Tokens a second. Infinity for no limit. */
  get rate(): number {
    return this.perSecond;
  }

  /** Negative while it is in debt. */
  available(now: number): number {
    if (this.rate === Infinity) return Infinity;
    const earned = (this.rate * (now - (this.filledAt ?? now))) / 1000;
    return Math.min(this.capacityAt(this.rate), this.tokens + earned);
  }

  /** How long it takes to pay the debt. */
  debtMs(now: number): number {
    return (Math.max(0, -this.available(now)) * 1000) / this.rate;
  }

  /** How long the next work must wait. Timers know nothing below 1 ms, so that counts as 0. */
  delayMs(now: number): number {
    const debtMs = this.debtMs(now);
    return debtMs >= 1 ? debtMs : 0;
  }

  spend(tokens: number, now: number): void {
    this.tokens = this.available(now) - tokens;
    this.filledAt = now;
  }

  /** What is owed is paid at the new rate. What could have been made up is forgotten. */
  change(rate: number, now: number): void {
    if (rate === this.rate) return;
    this.tokens = this.delayMs(now) > 0 ? this.available(now) : 0;
    this.filledAt = this.tokens < 0 ? now : undefined;
    this.perSecond = rate;
  }
}
