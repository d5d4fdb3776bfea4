import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ShardlabError } from '../../proto/base/errors.js';
import {
  type Change,
  DamagedCopy,
  type ReplicaState,
  type StorageIdentity,
  type Store,
} from '../../proto/host/store.js';
import { syncFolder } from '../../proto/os/files/durable-file.io.js';
import { withChecksum } from './checksums.js';
import {
  checkDataFolder,
  damaged,
  IF_DAMAGED,
  openingFailure,
  writeLabel,
} from './data-folder.io.js';
import { Database } from './database.io.js';
import { DiskPages, type Edit, NO_TOTALS, type Totals } from './disk-pages.js';
import type { Size } from './paged-map.js';
import { startScrubber } from './scrubber.io.js';
import { encodeStateRow, IDENTITY, KNOWN_MAP, type StateRow, stateKey } from './state-rows.js';
import { addChecksums } from './upgrade.io.js';
import { type Verified, verify } from './verify.io.js';

const ROOM_CHECK_MS = 100;

interface Options {
  readonly folder: string;
  readonly node: string;
  readonly limitBytes?: number;
}

interface Write {
  readonly edits: Edit[];
  synced(): void;
  failed(error: ShardlabError): void;
}

/** A store in a data folder. The commits that arrive during one sync share the next. */
export class DiskStore implements Store {
  readonly durable = true;
  identity: StorageIdentity | undefined;
  knownMap: Buffer | undefined;
  readonly size: Size = { records: 0, bytes: 0 };
  private readonly pages: DiskPages;
  private readonly stateOf = new Map<number, ReplicaState>();
  private readonly totals = new Map<number, Totals>();
  /** No row of these is read until they are cleared, since a page may be missing anywhere. */
  private readonly damaged: Set<number>;
  private readonly listeners: ((partition: number) => void)[] = [];
  private readonly scrubber: NodeJS.Timeout;
  private waiting: Write[] = [];
  private syncing: Promise<void> | undefined;
  /** After a failed sync nobody knows what the disk holds, so nothing more is written. */
  private failure: ShardlabError | undefined;
  private room = { isShort: false, checkedMs: -Infinity };

  private constructor(
    private readonly database: Database,
    private readonly options: Options,
    { identity, knownMap, stateRows, damagedPartitions }: Verified,
  ) {
    this.pages = new DiskPages(database);
    this.identity = identity;
    this.knownMap = knownMap;
    this.damaged = damagedPartitions;
    for (const [partition, row] of stateRows) this.note(partition, row);
    this.scrubber = startScrubber(database, (partition) => {
      if (!this.damaged.has(partition)) this.report(partition);
    });
  }

  /**
   * Refuses a folder that is in use, newer, another node's or damaged beyond its partitions, and
   * leaves it as it is.
   */
  static async open(options: Options): Promise<DiskStore> {
    const { node } = options;
    const folder = resolve(options.folder);
    const label = checkDataFolder(folder, node);
    let database: Database | undefined;
    try {
      if (!label) {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        await writeLabel(folder, { node });
        await syncFolder(dirname(folder));
      }
      database = await Database.open(folder);
      if (label?.upgrading) {
        // First, so that no release that knows only format 1 opens it half done.
        const { storageId, clusterId, upgrading } = label;
        await writeLabel(folder, { node, storageId, clusterId, upgrading });
        await addChecksums(database);
      }
      const verified = await verify(database, folder);
      const { identity } = verified;
      if (label?.storageId && label.storageId !== identity?.storageId)
        throw damaged(folder, 'its files belong to different nodes');
      if (label?.upgrading || label?.clusterId !== identity?.clusterId)
        await writeLabel(folder, { node, ...identity });
      return new DiskStore(database, { ...options, folder }, verified);
    } catch (error) {
      await database?.close();
      throw openingFailure(folder, error);
    }
  }

  get full(): boolean {
    const nowMs = performance.now();
    if (nowMs - this.room.checkedMs >= ROOM_CHECK_MS) {
      try {
        this.room = { isShort: this.database.isShortOfRoom(), checkedMs: nowMs };
      } catch {
        // The folder is out of reach. If the disk is too, the next commit says so.
        this.room.checkedMs = nowMs;
      }
    }
    return this.room.isShort || this.size.bytes >= (this.options.limitBytes ?? Infinity);
  }

  async saveIdentity(identity: StorageIdentity): Promise<void> {
    const { folder, node } = this.options;
    const value = withChecksum(IDENTITY, Buffer.from(JSON.stringify(identity)));
    await this.write([{ key: IDENTITY, value }], () => {
      this.identity = identity;
    });
    await writeLabel(folder, { node, ...identity }).catch((error) => {
      throw this.fail(error);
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

  /** Lets go of the folder, after the commits under way. */
  async close(): Promise<void> {
    clearInterval(this.scrubber);
    await this.syncing;
    await this.database.close();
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
      await nextTurn();
      const group = this.waiting;
      this.waiting = [];
      try {
        if (this.failure) throw this.failure;
        await this.database.write(group.flatMap(({ edits }) => edits));
        this.database.refresh();
        this.room.checkedMs = -Infinity;
        for (const write of group) write.synced();
      } catch (error) {
        for (const write of group) write.failed(this.fail(error));
      }
    }
    this.syncing = undefined;
  }

  private fail(cause: unknown): ShardlabError {
    const { node, folder } = this.options;
    this.failure ??= new ShardlabError(
      'DISK_FAILED',
      `The disk of ${node} failed a write in ${folder} (${(cause as Error).message}). ` +
        `Free some space or repair the disk, then restart ${node}. ${IF_DAMAGED}`,
      { cause },
    );
    return this.failure;
  }
}
