import { sleep } from '../../proto/host/time.js';
import { Credit } from './credit.js';
import type { QuotaSource } from './source.js';

/** The mean wait after a draw that fell short. It varies, so that no node always comes first. */
const REST_MS = 50;
/** A draw is for this long at the pace of late, within these parts of the quota. */
const AHEAD_MS = 200;
const MIN_PART = 1 / 100;
const MAX_PART = 1 / 8;

/** What one user's scans and jobs may read, or write, on this node. They take turns at it. */
export class BackgroundAccount {
  private readonly credit: Credit;
  /** How to wake each, the one that has waited longest first. */
  private readonly waiting = new Map<object, () => void>();
  private isDrawing = false;
  private recent = { spent: 0, since: 0 };

  constructor(private readonly source: QuotaSource) {
    this.credit = new Credit(source.context.host);
  }

  get isLimited(): boolean {
    return this.source.rate < Infinity;
  }

  /** How many records may be used now. */
  get room(): number {
    return this.isLimited ? Math.max(0, this.credit.records) : Infinity;
  }

  /** A negative count gives records back. */
  spend(records: number): void {
    if (!this.isLimited) return;
    this.credit.spend(records);
    this.recent.spent += records;
  }

  /** Whether there is no room. If so, `wake` is called when it is the turn of `work`. */
  holds(work: object, wake: () => void): boolean {
    if (this.room > 0) return false;
    this.waiting.set(work, wake);
    if (!this.isDrawing) this.drawForAll().catch((error) => this.source.context.host.crash(error));
    return true;
  }

  private async drawForAll(): Promise<void> {
    const { host } = this.source.context;
    this.isDrawing = true;
    while (this.waiting.size > 0) {
      const wanted = this.room > 0 ? 0 : this.wanted();
      const granted = wanted && (await this.source.draw(wanted, 0));
      this.credit.add(granted);
      if (this.room > 0) {
        const [[work, wake]] = this.waiting;
        this.waiting.delete(work);
        wake();
      }
      await sleep(host, granted < wanted ? REST_MS * (0.5 + host.random()) : 1);
    }
    this.isDrawing = false;
  }

  private wanted(): number {
    const { rate, context } = this.source;
    const now = context.host.elapsed();
    const atPace = (this.recent.spent * AHEAD_MS) / Math.max(1, now - this.recent.since);
    this.recent = { spent: 0, since: now };
    const ahead = Math.min(Math.max(atPace, rate * MIN_PART), rate * MAX_PART);
    return Math.ceil(ahead) - this.credit.records;
  }
}
