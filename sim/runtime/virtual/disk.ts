import type { MemoryStore } from '../../../nodes/storage/memory-store.js';
import type { Change, Store } from '../../../proto/host/store.js';
import { surplusBytes } from './modelled-size.js';
import type { DiskModel } from './options.js';
import type { Actor, Scheduler } from './scheduler.js';

interface Write {
  readonly bytes: number;
  readonly apply: () => void;
  readonly synced: () => void;
}

/** One process's use of a disk. Writes made during one sync share the next. */
export class Disk {
  private unsynced: Write[] = [];
  private syncing = false;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly actor: Actor,
    private readonly model: DiskModel,
    private readonly random: () => number,
  ) {}

  /** Calls `apply` once the write is durable, and then resolves. */
  write(bytes: number, apply: () => void): Promise<void> {
    return new Promise((synced) => {
      if (!this.actor.alive) return;
      this.unsynced.push({ bytes, apply, synced });
      if (this.syncing) return;
      this.syncing = true;
      this.scheduler.soon(this.actor, () => this.sync());
    });
  }

  /** The process has died. The first few of its unsynced writes may have reached the disk. */
  crash(): void {
    const survivors = Math.floor(this.random() * (this.unsynced.length + 1));
    for (const write of this.unsynced.slice(0, survivors)) write.apply();
    this.unsynced = [];
  }

  private sync(): void {
    const { scheduler, model } = this;
    const count = this.unsynced.length;
    const bytes = this.unsynced.reduce((sum, write) => sum + write.bytes, 0);
    const takesMs = model.syncMs * (0.5 + this.random()) + bytes * model.msPerByte;
    scheduler.at(scheduler.nowMs + takesMs, this.actor, () => {
      for (const write of this.unsynced.splice(0, count)) {
        write.apply();
        write.synced();
      }
      this.syncing = this.unsynced.length > 0;
      if (this.syncing) this.sync();
    });
  }
}

/** A store whose commits reach `durable`, and its readers, only once `disk` has synced them. */
export function storeOnDisk(
  durable: MemoryStore,
  disk: Disk,
  copiedRecordBytes?: number,
  damaged: readonly number[] = [],
): Store {
  const bytesOf = (change: Change): number =>
    (change.rows?.length ?? 0) +
    (change.mutations?.length ?? 0) +
    surplusBytes(change.rows, copiedRecordBytes);
  return {
    durable: true,
    get identity() {
      return durable.identity;
    },
    get knownMap() {
      return durable.knownMap;
    },
    get size() {
      return durable.size;
    },
    get full() {
      return durable.full;
    },
    states: () => durable.states(),
    onDamage: (listener) => {
      for (const partition of damaged) listener(partition);
    },
    get: (partition, key) => durable.get(partition, key),
    read: (partition, from, to, take) => durable.read(partition, from, to, take),
    readBackward: (partition, from, to, take) => durable.readBackward(partition, from, to, take),
    saveIdentity: (identity) => disk.write(0, () => void durable.saveIdentity(identity)),
    saveKnownMap: (bytes) => disk.write(0, () => void durable.saveKnownMap(bytes)),
    commit: (partition, change) =>
      disk.write(bytesOf(change), () => durable.apply(partition, change)),
  };
}
