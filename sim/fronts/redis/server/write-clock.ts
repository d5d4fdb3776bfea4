/** Counts a gateway's writes as they end, to tell whether something that was read came before one. */
export class WriteClock {
  now = 0;
  private readonly lastOf = new Map<number, number>();
  private lastOfAll = 0;

  /** Without a partition, the write was to all of them. */
  ended(partition?: number): void {
    this.now++;
    if (partition === undefined) this.lastOfAll = this.now;
    else this.lastOf.set(partition, this.now);
  }

  wroteSince(time: number, partition: number): boolean {
    return Math.max(this.lastOfAll, this.lastOf.get(partition) ?? 0) > time;
  }
}
