import type { Allowance } from './node-quotas.js';

/** What one step of a job may use. It is set aside at once, since the step may run later. */
export class Loan {
  /** Infinity for no limit. */
  readonly reads: number;
  private readonly writes: number;

  constructor(
    private readonly allowance: Allowance | undefined,
    writes: number,
  ) {
    this.reads = allowance?.read.room ?? Infinity;
    this.writes = allowance?.write.isLimited ? writes : 0;
    allowance?.read.spend(this.reads);
    allowance?.write.spend(this.writes);
  }

  /** Gives back what was not used. */
  settle(used = { read: 0, write: 0 }): void {
    if (this.reads < Infinity) this.allowance?.read.spend(used.read - this.reads);
    if (this.writes > 0) this.allowance?.write.spend(used.write - this.writes);
  }
}
