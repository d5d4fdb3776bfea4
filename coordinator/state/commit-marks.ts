import type { Host } from '../../proto/host/host.js';
import { News } from '../../proto/host/news.js';
import { HEARTBEAT_MS } from '../../proto/host/time.js';
import type { Publisher } from './publisher.js';

/** Each save is a write to disk or etcd, so a steady load gets one in this long. */
const SAVE_INTERVAL_MS = 10_000;
/** After a quiet time, this many come at once. */
const BURST = 20;
/** A node that stays silent for this long does not hold up `storeNow`. */
const REPORT_WAIT_MS = 6 * HEARTBEAT_MS;

/** The highest commit that each node's disk is known to have held (rule 32). */
export class CommitMarks {
  /** When the saves so far will have been paid for. */
  private paidMs = -Infinity;
  private isDue = false;
  /** By storage id, a time at or after which its latest report was made. */
  private readonly reportedMs = new Map<number, number>();
  private readonly reports: News<number>;

  constructor(
    private readonly host: Host,
    private readonly publisher: Publisher,
  ) {
    this.reports = new News(host);
  }

  of(storageId: number): number {
    return this.publisher.commits.get(storageId) ?? 0;
  }

  /** Stores marks that cover all that these nodes had on disk when it was called. */
  async storeNow(storageIds: readonly number[]): Promise<void> {
    const askedMs = this.host.elapsed();
    const leftMs = (): number => askedMs + REPORT_WAIT_MS - this.host.elapsed();
    for (const id of storageIds)
      while ((this.reportedMs.get(id) ?? -Infinity) < askedMs && leftMs() > 0)
        await this.reports.next(id, leftMs());
    await this.publisher.flushed();
  }

  /** The node made this report at most `ageMs` ago. */
  raise(storageId: number, commit: number, ageMs: number): void {
    this.reportedMs.set(storageId, this.host.elapsed() - ageMs);
    this.reports.tell(storageId);
    if (commit <= this.of(storageId)) return;
    this.publisher.commits.set(storageId, commit);
    if (this.isDue) return;
    this.isDue = true;
    const nowMs = this.host.elapsed();
    this.paidMs = Math.max(this.paidMs, nowMs) + SAVE_INTERVAL_MS;
    this.host.after(Math.max(0, this.paidMs - BURST * SAVE_INTERVAL_MS - nowMs), () => {
      this.isDue = false;
      this.publisher.storeUnpublished();
    });
  }
}
