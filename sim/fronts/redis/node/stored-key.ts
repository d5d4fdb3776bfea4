import type { PartitionCatalog } from '../../../../nodes/records/partition-catalog.js';
import { deleteRecord, liveRecord, putRecord } from '../../../../nodes/records/writes.js';
import type { WriteBatch } from '../../../../nodes/replication/write-batch.js';
import { NO_BYTES, wire } from '../../../../proto/base/wire.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import {
  expiryOf,
  hasExpired,
  RecordWriter,
  stampRecord,
} from '../../../../proto/encoding/record-format.js';
import { rowValue } from '../../../../proto/encoding/rows.js';
import { TTL_NEVER } from '../../../../proto/model/ttl.js';
import { type CollectionType, REDIS_KEYS, REDIS_MEMBERS, ROWS, SECTION } from '../layout.js';
import type { Reply } from '../wire/reply.js';
import { CannotRun, wrongType } from '../wire/words.js';
import { binsOf, type CollectionHead, type Head, headOf } from './head.js';
import { idBytes, Members } from './members.js';

const LAST_ID_ROW = ROWS.LAST_ID;
/** Ids follow the time, so that they differ from those in a backup of another cluster too. */
const IDS_PER_MS = 1024;
const NO_DEFAULT_TTL = new wire.WritePolicy({ ttl: TTL_NEVER });

/** Runs on one key. It throws, as its reply may over a bulk string, only before it changes anything. */
export type Command = (
  key: StoredKey,
  words: Buffer[],
  reply: Reply,
  random: () => number,
) => unknown;

export interface KeyName {
  readonly key: string | Buffer;
  readonly digest: Buffer;
  readonly rowKey: Buffer;
}

/** A Redis key, for the length of one command. */
export class StoredKey {
  /** Undefined if there is no such key. */
  readonly record: Buffer | undefined;
  /** The members that the command has gone through, for its user's quota. */
  examined = 0;

  constructor(
    private readonly batch: WriteBatch,
    private readonly catalog: PartitionCatalog,
    private readonly name: KeyName,
  ) {
    this.record = liveRecord(batch, name.rowKey);
  }

  get nowMs(): number {
    return this.batch.timeMs;
  }

  /** 0 for never. */
  get expiryMs(): number {
    return this.record ? expiryOf(this.record, 0) : 0;
  }

  string(): Buffer | undefined {
    const head = this.record && headOf(this.record);
    if (head && head.type !== 'string') throw wrongType();
    return head?.value;
  }

  /** A key that does not exist is an empty collection, which `save` would create. */
  collection(type: CollectionType): CollectionHead {
    if (!this.record) return { type, id: nextId(this.batch), size: 0, first: 0 };
    const head = headOf(this.record);
    if (head.type === 'string' || head.type !== type) throw wrongType();
    return head;
  }

  members(
    { id }: CollectionHead,
    section: ConstructorParameters<typeof Members>[4] = SECTION.BY_HASH,
  ): Members {
    return new Members(this.batch, this.name.key, this.name.digest, id, section);
  }

  /** Call before adding members, which no set could be made to fit afterwards. */
  checkMembersSet(): void {
    if (this.catalog.setOf(REDIS_MEMBERS.rowKey(this.name.digest))) return;
    throw new CannotRun(`ERR the set ${REDIS_MEMBERS} was dropped. Restart the gateway`);
  }

  /** An empty collection is deleted, and so is a key whose time has passed. */
  save(head: Head, expiryMs = this.expiryMs): void {
    const { batch, name } = this;
    if ((head.type !== 'string' && head.size <= 0) || hasExpired(expiryMs, this.nowMs)) {
      this.delete();
      return;
    }
    if (head.type !== 'string' && !this.record) takeId(batch, head.id);
    const packer = new Packer();
    new RecordWriter(packer).write(NO_BYTES, NO_BYTES, name.key, binsOf(head));
    this.store(rowValue(packer.bytes, 0), expiryMs);
  }

  /** 0 for never. */
  setExpiry(expiryMs: number): void {
    if (hasExpired(expiryMs, this.nowMs)) this.delete();
    else if (this.record) this.store(Buffer.from(this.record), expiryMs);
  }

  /** Its members are left to the reaper. */
  delete(): void {
    if (this.record) deleteRecord(this.batch, this.catalog, this.name.rowKey);
  }

  private store(record: Buffer, expiryMs: number): void {
    stampRecord(record, 0, 0, 0, expiryMs);
    putHead(this.batch, this.catalog, this.name.rowKey, record, this.record);
  }
}

/** Stamps `record` in place as the successor of `old`, with the expiry that it has. */
export function putHead(
  batch: WriteBatch,
  catalog: PartitionCatalog,
  rowKey: Buffer,
  record: Buffer,
  old: Buffer | undefined,
): void {
  putRecord(batch, catalog, rowKey, record, old, NO_DEFAULT_TTL);
}

/** An id that no collection of the partition has had. */
export function nextId(batch: WriteBatch): number {
  return Math.max(lastId(batch) + 1, Math.floor(batch.timeMs) * IDS_PER_MS);
}

export function takeId(batch: WriteBatch, id: number): void {
  if (id > lastId(batch)) batch.put(LAST_ID_ROW, idBytes(id));
}

function lastId(batch: WriteBatch): number {
  return batch.get(LAST_ID_ROW)?.readDoubleBE() ?? 0;
}

export function keyNameOf(key: string | Buffer): KeyName {
  const digest = REDIS_KEYS.digest(key);
  return { key, digest, rowKey: REDIS_KEYS.rowKey(digest) };
}
