import type { redis as redisWire } from '../../../../proto/generated/redis-messages.js';
import type { Host, Timer } from '../../../../proto/host/host.js';
import type { WriteClock } from './write-clock.js';

/** An older answer is asked for again, which bounds how long a scan shows a key deleted elsewhere. */
const FRESH_MS = 250;
const MAX_SCANS = 32;

/** A page of one partition that has been asked for. */
export interface Asked {
  readonly answer: Promise<redisWire.Answer>;
  readonly partition: number;
  readonly atMs: number;
  /** The time on the gateway's WriteClock. */
  readonly atWrite: number;
}

export interface Ahead {
  /** The scan's options. */
  readonly terms: string;
  /** For the partitions from the cursor's on. */
  readonly asked: Asked[];
  /** How many pages in a row were asked for promptly. */
  readonly streak: number;
}

/**
 * What has been read for the next pages of scans, by their cursors. Those have random bits, so a
 * scan never gets what was read for another, which might be from before it began.
 */
export class ReadAhead {
  private readonly kept = new Map<number, { ahead: Ahead; expiry: Timer }>();

  constructor(
    private readonly host: Host,
    private readonly writes: WriteClock,
  ) {}

  get hasRoom(): boolean {
    return this.kept.size < MAX_SCANS;
  }

  keep(cursor: number, ahead: Ahead): void {
    const expiry = this.host.after(FRESH_MS, () => this.kept.delete(cursor));
    this.kept.set(cursor, { ahead, expiry });
  }

  /** Gives nothing that a write through this gateway may have outdated. */
  take(cursor: number, terms: string): Ahead | undefined {
    const { ahead, expiry } = this.kept.get(cursor) ?? {};
    expiry?.cancel();
    this.kept.delete(cursor);
    const nowMs = this.host.elapsed();
    const isFresh = ({ partition, atMs, atWrite }: Asked): boolean =>
      nowMs - atMs < FRESH_MS && !this.writes.wroteSince(atWrite, partition);
    return ahead?.terms === terms && ahead.asked.every(isFresh) ? ahead : undefined;
  }
}
