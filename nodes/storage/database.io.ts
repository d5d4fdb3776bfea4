import { realpathSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { open, type RootDatabase, type Transaction } from 'lmdb';
import { badInput, type ShardlabError } from '../../proto/base/errors.js';
import { keyAfter } from '../../proto/encoding/keys.js';
import { checkRoom } from '../../proto/os/files/disk-room.io.js';
import { DATA_FILE, damaged, LOCK_FILE } from './data-folder.io.js';
import type { Edit, Entry } from './disk-pages.js';
import type { OrderedDatabase } from './page-store.js';
import { checkTree } from './tree-check.io.js';

/** A process that has just been killed may take this long to let go of its folder. */
const LOCK_WAIT_MS = 1500;
const LOCK_RETRY_MS = 50;
/** Writes are refused with less room than this, so that deletes and copies under way still fit. */
const RESERVE_BYTES = 256 * 2 ** 20;
const RESERVE_SHARE = 1 / 4;
const SLICE_BYTES = 2 ** 20;

/** By folder. Held here, a database keeps its lock even if nothing else refers to it. */
const opened = new Map<string, Database | 'opening'>();

interface Stats {
  readonly pageSize: number;
  readonly treeBranchPageCount: number;
  readonly treeLeafPageCount: number;
  readonly overflowPages: number;
}

/** One process's sole use of an LMDB database. */
export class Database implements OrderedDatabase {
  private transaction: Transaction;

  private constructor(
    private readonly folder: string,
    private readonly lmdb: RootDatabase<Buffer, Buffer>,
  ) {
    this.transaction = lmdb.useReadTransaction();
    opened.set(folder, this);
  }

  static async open(given: string): Promise<Database> {
    const folder = realpathSync(given);
    if (opened.has(folder)) throw inUse(folder, process.pid);
    // LMDB maps its lock file before the file has any block, which on a full disk is a SIGBUS.
    if (!statSync(join(folder, LOCK_FILE), { throwIfNoEntry: false })?.blocks) checkRoom(folder);
    opened.set(folder, 'opening');
    const lmdb = await openWithOwnPid(folder).catch((error) => {
      opened.delete(folder);
      throw error;
    });
    const database = new Database(folder, lmdb);
    try {
      await database.awaitSoleUse();
      if (database.spareBytes() < 0) throw damaged(folder, `its ${DATA_FILE} is cut short`);
    } catch (error) {
      await database.close();
      throw error;
    }
    database.refresh();
    return database;
  }

  entries(start: Buffer, end: Buffer): Iterable<Entry> {
    return this.lmdb.getRange({ start, end, transaction: this.transaction });
  }

  entriesBackward(start: Buffer, end: Buffer): Iterable<Entry> {
    return this.lmdb.getRange({ start, end, reverse: true, transaction: this.transaction });
  }

  keys(start: Buffer, end: Buffer): Iterable<Buffer> {
    return this.lmdb.getKeys({ start, end, transaction: this.transaction });
  }

  slice(start?: Buffer): Entry[] {
    const slice: Entry[] = [];
    let bytes = 0;
    try {
      for (const entry of this.lmdb.getRange({ start, transaction: this.transaction })) {
        slice.push(entry);
        bytes += entry.value.length;
        if (bytes >= SLICE_BYTES) break;
      }
    } catch (error) {
      throw damaged(this.folder, (error as Error).message);
    }
    return slice;
  }

  /** Every entry in order, with a turn for other work after each slice. */
  async *slices(): AsyncIterable<Entry[]> {
    for (let slice = this.slice(); slice.length > 0; ) {
      yield slice;
      await nextTurn();
      slice = this.slice(keyAfter(slice[slice.length - 1].key));
    }
  }

  /** Throws, or crashes, unless LMDB's own structures are sound. */
  checkTree(): Promise<void> {
    return checkTree(this.lmdb, this.folder);
  }

  /** The work is done off this thread. */
  async write(edits: readonly Edit[]): Promise<void> {
    try {
      await this.lmdb.batch(() => {
        for (const { key, value } of edits) {
          if (value) this.lmdb.put(key, value);
          else this.lmdb.remove(key);
        }
      });
    } catch (error) {
      // The library tells the cause through a promise of its own.
      await (error as { commitError?: Promise<never> }).commitError;
      throw error;
    }
  }

  refresh(): void {
    const old = this.transaction;
    this.lmdb.resetReadTxn();
    this.transaction = this.lmdb.useReadTransaction();
    old.done();
  }

  /** The file never shrinks, so the room inside it counts as well as the room beside it. */
  isShortOfRoom(): boolean {
    const { bavail, blocks, bsize } = statfsSync(this.folder);
    const reserve = Math.min(RESERVE_BYTES, blocks * bsize * RESERVE_SHARE);
    return bavail * bsize < reserve && bavail * bsize + this.spareBytes() < reserve;
  }

  async close(): Promise<void> {
    this.transaction.done();
    await this.lmdb.close();
    opened.delete(this.folder);
  }

  private spareBytes(): number {
    const stats = this.lmdb.getStats() as Stats;
    const pages = stats.treeBranchPageCount + stats.treeLeafPageCount + stats.overflowPages;
    return statSync(join(this.folder, DATA_FILE)).size - pages * stats.pageSize;
  }

  /**
   * The lock is LMDB's table of readers, in which this process always stands. The kernel backs
   * each entry with a file lock, so that none outlives its process, however that ends.
   */
  private async awaitSoleUse(): Promise<void> {
    for (let waitedMs = 0; ; waitedMs += LOCK_RETRY_MS) {
      const other = Math.min(...readersOf(this.lmdb).filter((pid) => pid !== process.pid));
      if (other === Infinity) return;
      // Of processes that came at the same moment, the lowest pid waits for the rest to give up.
      if (waitedMs >= LOCK_WAIT_MS * (process.pid < other ? 2 : 1)) throw inUse(this.folder, other);
      await sleep(LOCK_RETRY_MS);
    }
  }
}

/**
 * Processes in two containers can have one pid, and LMDB would keep the second waiting to read.
 * This one has not read yet, so its pid among the readers is the other's. LMDB empties that table
 * only for a process that opens it alone, so each try opens it anew.
 */
async function openWithOwnPid(folder: string): Promise<RootDatabase<Buffer, Buffer>> {
  for (let waitedMs = 0; ; waitedMs += LOCK_RETRY_MS) {
    const lmdb = open<Buffer, Buffer>({
      path: folder,
      noSubdir: false,
      encoding: 'binary',
      keyEncoding: 'binary',
      // Otherwise a commit would resolve, and be seen, before it is synced.
      overlappingSync: false,
      eventTurnBatching: false,
      // The folder may be a mount that others can enter. The library's types lack this option.
      ...{ permissionsMode: 0o600 },
    });
    if (!readersOf(lmdb).includes(process.pid)) return lmdb;
    await lmdb.close();
    if (waitedMs >= LOCK_WAIT_MS) throw inUse(folder, `${process.pid} of another container`);
    await sleep(LOCK_RETRY_MS);
  }
}

function readersOf(lmdb: RootDatabase<Buffer, Buffer>): number[] {
  lmdb.readerCheck();
  return (lmdb.readerList().match(/^ *\d+/gm) ?? []).map(Number);
}

function inUse(folder: string, pid: number | string): ShardlabError {
  return badInput(`${folder} is in use by process ${pid}. Stop that, or give another folder.`);
}
