import type { ShardlabError } from '../../proto/base/errors.js';
import { keyAfter } from '../../proto/encoding/keys.js';
import {
  type Change,
  DamagedCopy,
  type ReplicaState,
  type StorageIdentity,
  type Store,
} from '../../proto/host/store.js';
import { checkedContent, withChecksum } from './checksums.js';
import {
  DiskPages,
  type Edit,
  type Entry,
  NO_TOTALS,
  type ReadSnapshot,
  type Totals,
} from './disk-pages.js';
import type { Size } from './paged-map.js';
import {
  encodeStateRow,
  IDENTITY,
  KNOWN_MAP,
  partitionOf,
  type StateRow,
  stateKey,
} from './state-rows.js';
import type { Verified } from './verifier.js';

export const SCRUB_MS = 1000;

/** LMDB, or what stands for it in virtual time. Reads see it as it was at the last `refresh`. */
export interface OrderedDatabase extends ReadSnapshot {
  /** About a MiB of entries, from `start` or from the first. None past the last. */
  slice(start?: Buffer): Entry[];
  /** Makes all the edits in one transaction. Resolves once it is synced. */
  write(edits: readonly Edit[]): Promise<void>;
  refresh(): void;
}

interface Write {
  readonly edits: Edit[];
  synced(): void;
  failed(error: ShardlabError): void;
}

/** A store in an ordered database. The commits that arrive during one sync share the next. */
export abstract class PageStore implements Store {
  readonly durable = true;
  identity: StorageIdentity | undefined;
  knownMap: Buffer | undefined;
  isFilled = false;
  readonly size: Size = { records: 0, bytes: 0 };
  protected syncing: Promise<void> | undefined;
  private readonly pages: DiskPages;
  private readonly limitBytes: number;
  private readonly stateOf = new Map<number, ReplicaState>();
  private readonly totals = new Map<number, Totals>();
  /** No row of these is read until they are cleared, since a page may be missing anywhere. */
  private readonly damaged: Set<number>;
  private readonly listeners: ((partition: number) => void)[] = [];
  private waiting: Write[] = [];
  /** After a failed sync nobody knows what the disk holds, so nothing more is written. */
  private failure: ShardlabError | undefined;
  private scrubFrom: Buffer | undefined;

  protected constructor(
    private readonly database: OrderedDatabase,
    { identity, knownMap, stateRows, damagedPartitions }: Verified,
    { limitBytes = Infinity, pageBytes }: { limitBytes?: number; pageBytes?: number },
  ) {
    this.pages = new DiskPages(database, pageBytes);
    this.limitBytes = limitBytes;
    this.identity = identity;
    this.knownMap = knownMap;
    this.damaged = damagedPartitions;
    for (const [partition, row] of stateRows) this.note(partition, row);
  }

  get full(): boolean {
    return this.isFilled || this.size.bytes >= this.limitBytes;
  }

  saveIdentity(identity: StorageIdentity): Promise<void> {
    const value = withChecksum(IDENTITY, Buffer.from(JSON.stringify(identity)));
    return this.write([{ key: IDENTITY, value }], () => {
      this.identity = identity;
    });
  }

  saveKnownMap(bytes: Buffer): Promise<void> {
    return this.write([{ key: KNOWN_MAP, value: withChecksum(KNOWN_MAP, bytes) }], () => {
      this.knownMap = bytes;
    });
  }

  states(): ReadonlyMap<number, ReplicaState> {
    return this.stateOf;
  }

  onDamage(listener: (partition: number) => void): void {
    this.listeners.push(listener);
    for (const partition of [...this.damaged]) listener(partition);
  }

  get(partition: number, key: Buffer): Buffer | undefined {
    return this.unlessDamaged(partition, () => this.pages.get(partition, key));
  }

  read(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    this.unlessDamaged(partition, () => this.pages.read(partition, from, to, take));
  }

  readBackward(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    this.unlessDamaged(partition, () => this.pages.readBackward(partition, from, to, take));
  }

  async commit(partition: number, change: Change): Promise<void> {
    const { clear, rows, mutations, state } = change;
    const plan = () => this.pages.plan(partition, change, this.totalsOf(partition));
    const readsRows = !clear && Boolean(rows?.length || mutations?.length);
    const { edits, totals } = readsRows ? this.unlessDamaged(partition, plan) : plan();
    const key = stateKey(partition);
    edits.push({ key, value: withChecksum(key, encodeStateRow({ state, totals })) });
    await this.write(edits, () => {
      this.note(partition, { state, totals });
      if (clear) this.damaged.delete(partition);
    });
  }

  /**
   * Checks the next slice of the database, round and round. Nobody reads a backup's copy, so its
   * damage would otherwise show only once it is the last copy.
   */
  scrub(): void {
    const slice = this.database.slice(this.scrubFrom);
    for (const { key, value } of slice) {
      const partition = partitionOf(key);
      if (partition === undefined || this.damaged.has(partition)) continue;
      if (!checkedContent(key, value)) this.report(partition);
    }
    const last = slice.at(-1);
    this.scrubFrom = last && keyAfter(last.key);
  }

  /** Resolves after the input that has already arrived, whose commits then share a sync. */
  protected abstract nextTurn(): Promise<unknown>;

  /** What the node says of a write that its disk has failed. */
  protected abstract failureOf(cause: unknown): ShardlabError;

  protected written(): void {}

  protected fail(cause: unknown): ShardlabError {
    this.failure ??= this.failureOf(cause);
    return this.failure;
  }

  private unlessDamaged<Result>(partition: number, work: () => Result): Result {
    try {
      if (this.damaged.has(partition)) throw new DamagedCopy(partition);
      return work();
    } catch (error) {
      if (error instanceof DamagedCopy && error.partition === partition) this.report(partition);
      throw error;
    }
  }

  private report(partition: number): void {
    this.damaged.add(partition);
    for (const listener of this.listeners) listener(partition);
  }

  private totalsOf(partition: number): Totals {
    return this.totals.get(partition) ?? NO_TOTALS;
  }

  private note(partition: number, { state, totals }: StateRow): void {
    const before = this.totalsOf(partition);
    this.size.records += totals.records - before.records;
    this.size.bytes += totals.bytes - before.bytes;
    this.totals.set(partition, totals);
    this.stateOf.set(partition, state);
  }

  private write(edits: Edit[], apply: () => void): Promise<void> {
    return new Promise((done, failed) => {
      this.waiting.push({ edits, synced: () => done(apply()), failed });
      this.syncing ??= this.sync();
    });
  }

  private async sync(): Promise<void> {
    while (this.waiting.length > 0) {
      await this.nextTurn();
      const group = this.waiting;
      this.waiting = [];
      try {
        if (this.failure) throw this.failure;
        await this.database.write(group.flatMap(({ edits }) => edits));
        this.database.refresh();
        this.written();
        for (const write of group) write.synced();
      } catch (error) {
        for (const write of group) write.failed(this.fail(error));
      }
    }
    this.syncing = undefined;
  }
}
