import type { DiskModel } from '../options.js';
import type { Actor, Scheduler } from '../scheduler.js';

const MOMENT_MS = 0.1;

interface Write {
  readonly bytes: number;
  readonly apply: () => void;
  readonly synced: () => void;
}

/** One process's use of a disk. Writes made during one sync share the next. */
export class Disk {
  private unsynced: Write[] = [];
  private syncing = false;
  private watchers: { readonly leastBytes: number; readonly tell: () => void }[] = [];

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

  /** Calls `tell` at the very end of the next sync of so many bytes, which then takes a moment more. */
  beforeSynced(leastBytes: number, tell: () => void): void {
    this.watchers.push({ leastBytes, tell });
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
    const finish = (): void => {
      for (const write of this.unsynced.splice(0, count)) {
        write.apply();
        write.synced();
      }
      this.syncing = this.unsynced.length > 0;
      if (this.syncing) this.sync();
    };
    scheduler.at(scheduler.nowMs + takesMs, this.actor, () => {
      const due = this.watchers.filter(({ leastBytes }) => bytes >= leastBytes);
      if (due.length === 0) return finish();
      this.watchers = this.watchers.filter((watcher) => !due.includes(watcher));
      for (const { tell } of due) tell();
      scheduler.at(scheduler.nowMs + MOMENT_MS, this.actor, finish);
    });
  }
}
