import { RateLimiter } from '../../proto/base/rate-limiter.js';
import { ROW_KIND } from '../../proto/encoding/keys.js';
import { ROW_HEADER_BYTES, rowEnd } from '../../proto/encoding/rows.js';
import type { Host, Timer } from '../../proto/host/host.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';

/** Under a limit, a chunk is at most this much of a second's bytes, so that the rate is even. */
export const CHUNKS_PER_SECOND = 10;
/** A late timer or a pause between waves may be made up for this long. */
const CATCH_UP_SECONDS = 0.05;
/** A waiting node looks again this often, so that a raised limit soon takes effect. */
const LONGEST_WAIT_MS = 250;

/** Holds all of a node's outgoing chunks to the cluster's bandwidth limit, and counts them. */
export class CopyBudget {
  readonly sent = { records: 0, bytes: 0 };
  private readonly limiter = new RateLimiter(Infinity, (rate) => rate * CATCH_UP_SECONDS);
  private timer: Timer | undefined;

  constructor(
    private readonly host: Host,
    private readonly map: PartitionMap,
    /** Called when `allows` may have turned true. */
    private readonly refilled: () => void,
  ) {}

  get chunkBytes(): number {
    const { chunkBytes, copyBandwidth } = this.map.settings;
    return Math.min(chunkBytes, Math.ceil(copyBandwidth / CHUNKS_PER_SECOND) || chunkBytes);
  }

  allows(): boolean {
    const now = this.host.elapsed();
    this.limiter.change(this.map.settings.copyBandwidth || Infinity, now);
    const debtMs = this.limiter.debtMs(now);
    if (debtMs === 0) return true;
    this.timer ??= this.host.after(Math.min(Math.ceil(debtMs), LONGEST_WAIT_MS), () => {
      this.timer = undefined;
      this.refilled();
    });
    return false;
  }

  spend(rows: Buffer): void {
    this.limiter.spend(rows.length, this.host.elapsed());
    this.sent.bytes += rows.length;
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
      if (rows[at + ROW_HEADER_BYTES] === ROW_KIND.RECORD) this.sent.records++;
    }
  }
}
