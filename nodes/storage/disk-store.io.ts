import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ShardlabError } from '../../proto/base/errors.js';
import type { StorageIdentity } from '../../proto/host/store.js';
import { syncFolder } from '../../proto/os/files/durable-file.io.js';
import {
  checkDataFolder,
  DATA_FILE,
  damaged,
  IF_DAMAGED,
  openingFailure,
  writeLabel,
} from './data-folder.io.js';
import { Database } from './database.io.js';
import { PageStore, SCRUB_MS } from './page-store.js';
import { addChecksums } from './upgrade.io.js';
import { type Verified, Verifier } from './verifier.js';

const ROOM_CHECK_MS = 100;

interface Options {
  readonly folder: string;
  readonly node: string;
  readonly limitBytes?: number;
}

/** A store in a data folder. */
export class DiskStore extends PageStore {
  private readonly scrubber = setInterval(() => this.scrub(), SCRUB_MS).unref();
  private room = { isShort: false, checkedMs: -Infinity };

  private constructor(
    private readonly lmdb: Database,
    private readonly options: Options,
    verified: Verified,
  ) {
    super(lmdb, verified, options);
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

  override get full(): boolean {
    const nowMs = performance.now();
    if (nowMs - this.room.checkedMs >= ROOM_CHECK_MS) {
      try {
        this.room = { isShort: this.lmdb.isShortOfRoom(), checkedMs: nowMs };
      } catch {
        // The folder is out of reach. If the disk is too, the next commit says so.
        this.room.checkedMs = nowMs;
      }
    }
    return this.room.isShort || super.full;
  }

  override async saveIdentity(identity: StorageIdentity): Promise<void> {
    const { folder, node } = this.options;
    await super.saveIdentity(identity);
    await writeLabel(folder, { node, ...identity }).catch((error) => {
      throw this.fail(error);
    });
  }

  /** Lets go of the folder, after the commits under way. */
  async close(): Promise<void> {
    clearInterval(this.scrubber);
    await this.syncing;
    await this.lmdb.close();
  }

  protected nextTurn(): Promise<unknown> {
    return nextTurn();
  }

  protected override written(): void {
    this.room.checkedMs = -Infinity;
  }

  protected failureOf(cause: unknown): ShardlabError {
    const { node, folder } = this.options;
    return new ShardlabError(
      'DISK_FAILED',
      `The disk of ${node} failed a write in ${folder} (${(cause as Error).message}). ` +
        `Free some space or repair the disk, then restart ${node}. ${IF_DAMAGED}`,
      { cause },
    );
  }
}

/** Refuses a database with damage that belongs to no partition. */
async function verify(database: Database, folder: string): Promise<Verified> {
  const verifier = new Verifier();
  for await (const slice of database.slices()) {
    if (!slice.every((entry) => verifier.take(entry)))
      throw damaged(folder, `its ${DATA_FILE} has a bad entry outside every partition`);
  }
  return verifier.finish();
}
