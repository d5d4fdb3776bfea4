import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { syncFolder } from '../../proto/durable-file.io.js';
import { badInput, ShardlabError } from '../../proto/errors.js';
import type { Change, ReplicaState, StorageIdentity, Store } from '../../proto/store.js';
import { ownBytes, wire } from '../../proto/wire.js';
import { checkDataFolder, damaged, writeLabel } from './data-folder.io.js';
import { Database } from './database.io.js';
import { DiskPages, type Edit } from './disk-pages.js';
import type { Size } from './paged-map.js';

/** Above the keys of all pages, which begin with their partition. */
const STATES = Buffer.of(0xfe);
const IDENTITY = Buffer.of(0xff);
const END = Buffer.of(0xff, 0);
const SIZE_BYTES = 12;
const NO_SIZE: Size = { records: 0, bytes: 0 };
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
  readonly size: Size = { ...NO_SIZE };
  private readonly pages: DiskPages;
  private readonly stateOf = new Map<number, ReplicaState>();
  private readonly sizeOf = new Map<number, Size>();
  private waiting: Write[] = [];
  private syncing: Promise<void> | undefined;
  /** After a failed sync nobody knows what the disk holds, so nothing more is written. */
  private failure: ShardlabError | undefined;
  private room = { isShort: false, checkedMs: -Infinity };

  private constructor(
    private readonly database: Database,
    private readonly options: Options,
  ) {
    this.pages = new DiskPages(database);
    for (const { value } of database.entries(IDENTITY, END)) this.identity = JSON.parse(`${value}`);
    for (const { key, value } of database.entries(STATES, IDENTITY)) {
      const { fence, complete, copyEpoch, last } = wire.ReplicaState.decode(
        value.subarray(SIZE_BYTES),
      );
      const { epoch, seq, timeMs, mutations } = last as wire.Batch;
      this.note(
        key.readUInt16BE(1),
        {
          fence,
          complete,
          copyEpoch,
          last: { epoch, seq, timeMs, mutations: Buffer.from(mutations) },
        },
        { records: value.readUIntLE(0, 6), bytes: value.readUIntLE(6, 6) },
      );
    }
  }

  /** Refuses a folder that is in use, damaged, newer or another node's, and leaves it as it is. */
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
      const store = new DiskStore(database, { ...options, folder });
      const { identity } = store;
      if (label?.storageId && label.storageId !== identity?.storageId)
        throw damaged(folder, 'its files belong to different nodes');
      if (label?.clusterId !== identity?.clusterId) await writeLabel(folder, { node, ...identity });
      return store;
    } catch (error) {
      await database?.close();
      if (error instanceof ShardlabError) throw error;
      const { message } = error as Error;
      if (message.startsWith('MDB_')) throw damaged(folder, message);
      throw badInput(
        `Cannot keep data in ${folder} (${message}). ` +
          'Give a folder that you can write, on a disk with room.',
      );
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
    await this.write([{ key: IDENTITY, value: Buffer.from(JSON.stringify(identity)) }], () => {
      this.identity = identity;
    });
    await writeLabel(folder, { node, ...identity }).catch((error) => {
      throw this.fail(error);
    });
  }

  states(): ReadonlyMap<number, ReplicaState> {
    return this.stateOf;
  }

  onDamage(): void {}

  get(partition: number, key: Buffer): Buffer | undefined {
    return this.pages.get(partition, key);
  }

  read(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    this.pages.read(partition, from, to, take);
  }

  readBackward(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    this.pages.readBackward(partition, from, to, take);
  }

  commit(partition: number, change: Change): Promise<void> {
    const { edits, size } = this.pages.plan(
      partition,
      change,
      this.sizeOf.get(partition) ?? NO_SIZE,
    );
    const sizes = Buffer.allocUnsafe(SIZE_BYTES);
    sizes.writeUIntLE(size.bytes, sizes.writeUIntLE(size.records, 0, 6), 6);
    edits.push({
      key: Buffer.of(STATES[0], partition >> 8, partition & 0xff),
      value: Buffer.concat([sizes, ownBytes(wire.ReplicaState.encode(change.state))]),
    });
    return this.write(edits, () => this.note(partition, change.state, size));
  }

  /** Lets go of the folder, after the commits under way. */
  async close(): Promise<void> {
    await this.syncing;
    await this.database.close();
  }

  private note(partition: number, state: ReplicaState, size: Size): void {
    const before = this.sizeOf.get(partition) ?? NO_SIZE;
    this.size.records += size.records - before.records;
    this.size.bytes += size.bytes - before.bytes;
    this.sizeOf.set(partition, size);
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
        `Free some space or repair the disk, then restart ${node}.`,
      { cause },
    );
    return this.failure;
  }
}
