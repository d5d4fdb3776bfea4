/** One second's worth of a quota. It begins full. Times are on a host's `elapsed` clock. */
export class Bucket {
  private level = Infinity;
  private filledAt = 0;

  /**
   * Takes up to `wanted` records, and none if not `least`. With `least` 0 it leaves half of the
   * bucket, so that a scan never takes what a get needs.
   */
  draw(rate: number, now: number, wanted: number, least: number): number {
    const half = this.fill(rate, now) / 2;
    let records = 0;
    if (least === 0) records = Math.max(0, Math.min(wanted, Math.floor(this.level - half)));
    // A request that is larger than that would never fit, so it may leave a debt.
    else if (this.level >= Math.min(least, half))
      records = Math.max(least, Math.min(wanted, Math.floor(this.level)));
    this.level -= records;
    return records;
  }

  /** Takes what another bucket has granted, as far as there is any. */
  drain(rate: number, now: number, records: number): void {
    this.fill(rate, now);
    this.level -= Math.max(0, Math.min(records, this.level));
  }

  /** Returns its capacity. Even the least has room for one record in each half. */
  private fill(rate: number, now: number): number {
    const capacity = Math.max(2, rate);
    this.level = Math.min(capacity, this.level + (rate * (now - this.filledAt)) / 1000);
    this.filledAt = now;
    return capacity;
  }
}
