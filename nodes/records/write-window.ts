import type { Host } from '../../proto/host/host.js';
import { tunable } from '../../proto/host/tunable.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';

/** Small enough that a backup answers all of it long before its primary would report it. */
export const WINDOW_BYTES = 8 * 1024 * 1024;
const windowBytes = tunable('write window', WINDOW_BYTES);
/** A write can turn out far larger than its request. */
const OVERDRAWN_BYTES = 32 * 1024 * 1024;
const STALLED_MS = 1000;
const STALLED_BYTES = 16 * 1024 * 1024;

export interface Slot {
  readonly partition: number;
  readonly openedAt: number;
  bytes: number;
}

/**
 * The bytes of the writes that a node has begun and not yet answered. One that waits for a silent
 * backup leaves the window, so that the partitions of other backups go on.
 */
export class WriteWindow {
  /** Oldest first. */
  private readonly moving = new Set<Slot>();
  private readonly stalled = new Map<Slot, string>();
  /** How many stalled writes wait for each set of members. */
  private readonly waitingFor = new Map<string, number>();
  private movingBytes = 0;
  private stalledBytes = 0;

  constructor(
    private readonly host: Host,
    private readonly map: PartitionMap,
  ) {}

  isOverdrawnBeside(slot: Slot): boolean {
    return this.movingBytes - slot.bytes >= OVERDRAWN_BYTES;
  }

  hasRoom(): boolean {
    if (this.movingBytes < windowBytes(this.host)) return true;
    const stalledAt = this.host.elapsed() - STALLED_MS;
    for (const slot of this.moving) {
      if (slot.openedAt > stalledAt) break;
      this.close(slot);
      this.stalled.set(slot, this.membersOf(slot.partition));
      this.countStalled(slot, 1);
    }
    return this.movingBytes < windowBytes(this.host);
  }

  /** A write here would only join too many that are stalled. */
  isJammed(partition: number): boolean {
    return this.stalledBytes >= STALLED_BYTES && this.waitingFor.has(this.membersOf(partition));
  }

  open(partition: number, bytes: number): Slot {
    const slot = { partition, openedAt: this.host.elapsed(), bytes };
    this.moving.add(slot);
    this.movingBytes += bytes;
    return slot;
  }

  /** The write has turned out to take this much. */
  grow(slot: Slot, bytes: number): void {
    const more = Math.max(0, bytes - slot.bytes);
    slot.bytes += more;
    if (this.moving.has(slot)) this.movingBytes += more;
    else this.stalledBytes += more;
  }

  close(slot: Slot): void {
    if (this.moving.delete(slot)) {
      this.movingBytes -= slot.bytes;
      return;
    }
    this.countStalled(slot, -1);
    this.stalled.delete(slot);
  }

  private countStalled(slot: Slot, sign: 1 | -1): void {
    const members = this.stalled.get(slot) as string;
    const count = (this.waitingFor.get(members) ?? 0) + sign;
    if (count > 0) this.waitingFor.set(members, count);
    else this.waitingFor.delete(members);
    this.stalledBytes += sign * slot.bytes;
  }

  private membersOf(partition: number): string {
    return String(this.map.assignments[partition]?.inSync.toSorted());
  }
}
