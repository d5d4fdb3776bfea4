import type { Host } from '../../proto/host/host.js';
import type { Publisher } from './publisher.js';

/** Each save is a write to disk or etcd, so a steady load gets one in this long. */
const SAVE_INTERVAL_MS = 10_000;
/** After a quiet time, this many come at once. */
const BURST = 20;

/** The highest commit that each node's disk is known to have held (rule 32). */
export class CommitMarks {
  /** When the saves so far will have been paid for. */
  private paidMs = -Infinity;
  private isDue = false;

  constructor(
    private readonly host: Host,
    private readonly publisher: Publisher,
  ) {}

  of(storageId: number): number {
    return this.publisher.commits.get(storageId) ?? 0;
  }

  raise(storageId: number, commit: number): void {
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
