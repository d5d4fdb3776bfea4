import { RateLimiter } from '../base/rate-limiter.js';

/** One second's worth. Even the least has room for one record in each half. */
const capacityAt = (rate: number): number => Math.max(2, rate);

/** Shares a quota between requests and background work. It begins full. */
export class Bucket {
  private limiter = new RateLimiter();

  /**
   * Takes up to `wanted` records, and none if not `least`. With `least` 0 it leaves half of the
   * bucket, so that a scan never takes what a get needs.
   */
  draw(rate: number, now: number, wanted: number, least: number): number {
    const level = this.levelAt(rate, now);
    const half = capacityAt(rate) / 2;
    let records = 0;
    if (least === 0) records = Math.max(0, Math.min(wanted, Math.floor(level - half)));
    // A request that is larger than that would never fit, so it may leave a debt.
    else if (level >= Math.min(least, half))
      records = Math.max(least, Math.min(wanted, Math.floor(level)));
    this.limiter.spend(records, now);
    return records;
  }

  /** Takes what another bucket has granted, as far as there is any. */
  drain(rate: number, now: number, records: number): void {
    const level = this.levelAt(rate, now);
    this.limiter.spend(Math.max(0, Math.min(records, level)), now);
  }

  /** The level outlasts a change of the quota. */
  private levelAt(rate: number, now: number): number {
    if (rate !== this.limiter.rate)
      this.limiter = new RateLimiter(rate, capacityAt, this.limiter.available(now));
    return this.limiter.available(now);
  }
}
