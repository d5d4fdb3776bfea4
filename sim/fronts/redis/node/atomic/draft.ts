// What a transaction has changed in one key, kept aside until it commits. So scans and
// backups, which do not wait for locks, never see a change that is taken back.
//
// Only the head and the members of the collection that the key had need keeping aside. A new
// collection is out of sight until a head names it, so its members are stored at once, however many.

import type { PartitionCatalog } from '../../../../../nodes/records/partition-catalog.js';
import { deleteRecord, liveRecord } from '../../../../../nodes/records/writes.js';
import { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import { ShardlabError } from '../../../../../proto/base/errors.js';
import { NO_BYTES } from '../../../../../proto/base/wire.js';
import { beginsWith } from '../../../../../proto/encoding/keys.js';
import { MUTATION } from '../../../../../proto/encoding/mutations.js';
import { Packer } from '../../../../../proto/encoding/packer.js';
import { expiryOf } from '../../../../../proto/encoding/record-format.js';
import { packRow, rowEnd, rowKey, rowValue } from '../../../../../proto/encoding/rows.js';
import type { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import type { Store } from '../../../../../proto/host/store.js';
import { REDIS_KEYS, ROWS } from '../../layout.js';
import { MAX_DRAFT_BYTES } from '../../wire/limits.js';
import { idOfRecord } from '../head.js';
import { collectionPrefix } from '../members.js';
import { noteMembers } from '../orphan-notes.js';
import { putHead } from '../stored-key.js';
import { deleteLock } from './locks.js';

/** The draft row with this number has the head, or nothing if that is deleted. Step n has row n + 1. */
const HEAD = 0;

export class Draft {
  private readonly headKey: Buffer;

  constructor(
    private readonly batch: WriteBatch,
    private readonly digest: Buffer,
    private readonly lock: Pick<redisWire.Lock, 'steps' | 'collection'>,
  ) {
    this.headKey = REDIS_KEYS.rowKey(digest);
  }

  /** Lets `work` see the key as the transaction has it, and keeps what it changes as the next step. */
  step<Result>(work: (view: WriteBatch) => Result): Result {
    const { batch } = this;
    const head = batch.get(this.row(HEAD));
    // As in Redis, an expiry that a transaction has set does not pass before its end.
    const expiryMs = (head?.length && expiryOf(head, 0)) || Infinity;
    const timeMs = Math.min(batch.timeMs, expiryMs - 1);
    const view = new WriteBatch(storeOver(batch), batch.partition, timeMs, batch.seq);
    for (const members of this.memberChanges()) replay(members, view);
    const draftedBytes = view.bytes;
    if (head?.length) view.put(this.headKey, head);
    else if (head) view.delete(this.headKey);
    const from = view.bytes;
    const result = work(view);
    if (view.bytes > from) this.keep(view, from, MAX_DRAFT_BYTES - draftedBytes);
    return result;
  }

  /** Makes the changes, and unlocks the key. Returns whether there were any. */
  apply(catalog: PartitionCatalog): boolean {
    const { batch, headKey } = this;
    for (const members of this.memberChanges()) replay(members, batch);
    const head = batch.get(this.row(HEAD));
    if (head?.length)
      putHead(batch, catalog, headKey, Buffer.from(head), liveRecord(batch, headKey));
    else if (head && batch.get(headKey)) deleteRecord(batch, catalog, headKey);
    this.drop();
    return head !== undefined;
  }

  /** Unlocks the key. */
  drop(): void {
    const { batch } = this;
    for (let number = HEAD; number <= this.lock.steps; number++)
      if (batch.get(this.row(number))) batch.delete(this.row(number));
    deleteLock(batch, this.digest);
  }

  private keep(view: WriteBatch, from: number, roomBytes: number): void {
    const { batch, digest, headKey, lock } = this;
    const { mutations } = view;
    const oldMembers = collectionPrefix(digest, lock.collection);
    const [aside, atOnce] = [new Packer(), new Packer()];
    let hasHead = false;
    for (let at = from + 1; at < mutations.length; at = rowEnd(mutations, at) + 1) {
      const key = rowKey(mutations, at);
      if (key.equals(headKey)) hasHead = true;
      else
        (beginsWith(key, oldMembers) ? aside : atOnce).raw(
          mutations.subarray(at - 1, rowEnd(mutations, at)),
        );
    }
    if (aside.at > roomBytes)
      throw new ShardlabError(
        'TOO_BIG',
        'A transaction changes at most 20 MiB of one collection. Split it.',
      );
    replay(atOnce.view(), batch);
    if (aside.at > 0) batch.put(this.row(lock.steps + 1), aside.view());
    if (!hasHead) return;
    const head = view.get(headKey);
    batch.put(this.row(HEAD), head ?? NO_BYTES);
    const id = idOfRecord(head);
    // Once the key is unlocked, the reaper sees whether it has become this collection.
    if (id !== undefined && id !== lock.collection) noteMembers(batch, digest, id);
  }

  private *memberChanges(): Iterable<Buffer> {
    for (let number = HEAD + 1; number <= this.lock.steps; number++) {
      const row = this.batch.get(this.row(number));
      if (row) yield Buffer.from(row);
    }
  }

  private row(number: number): Buffer {
    const key = Buffer.concat([ROWS.DRAFTS, this.digest, Buffer.alloc(4)]);
    key.writeUInt32BE(number, key.length - 4);
    return key;
  }
}

function replay(mutations: Buffer, batch: WriteBatch): void {
  for (let at = 1; at < mutations.length; at = rowEnd(mutations, at) + 1) {
    const [key, value] = [rowKey(mutations, at), rowValue(mutations, at)];
    if (mutations[at - 1] === MUTATION.PUT) batch.put(key, value);
    else if (mutations[at - 1] === MUTATION.DELETE) batch.delete(key);
    else batch.deleteRange(key, value);
  }
}

/** The store as it will be after the batch. */
function storeOver(batch: WriteBatch): Pick<Store, 'get' | 'read' | 'readBackward'> {
  const reading =
    (backward: boolean): Store['read'] =>
    (_, from, to, take) =>
      batch.read(from, to, backward, (value, key) => {
        const packer = new Packer();
        packRow(packer, key, value);
        return take(packer.view());
      });
  return { get: (_, key) => batch.get(key), read: reading(false), readBackward: reading(true) };
}
