// Rule 27. What a write means for a global index waits in rows of the write's own batch, in the
// order of their versions, until the index has it.

import { invariant } from '../../proto/base/errors.js';
import { encode, wire } from '../../proto/base/wire.js';
import { DIGEST_BYTES, keyAfter, prefixEnd, ROW_KIND } from '../../proto/encoding/keys.js';
import { Packer } from '../../proto/encoding/packer.js';
import { rowEnd, rowKey, valueOffset } from '../../proto/encoding/rows.js';
import type { Store } from '../../proto/host/store.js';
import type { Replaced, WriteHook, WriteHooks } from '../records/defined-set.js';
import type { CatalogEffect } from '../records/partition-catalog.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { GlobalLayout, type Place, TOMBSTONE_BYTES, versionOf } from './global-layout.js';
import { indexPrefix } from './index-layout.js';

const ROW_FORMAT = 1;
const TIME_BYTES = 6;
const HEADER_BYTES = 1 + TIME_BYTES;
/** What a change takes beside its entry: two digests in each of two rows, and a tombstone. */
const CHANGE_BYTES = 4 * DIGEST_BYTES + 4 * TOMBSTONE_BYTES;

/** `wake` hears of each batch that has added to an index's outbox, once it is applied. */
export function outboxHooks(wake: (index: number, partition: number) => void): WriteHooks {
  return (set) =>
    set.globalIndexes.map(
      (index) =>
        new OutboxHook(new GlobalLayout(set, index), (partition) => wake(index.id, partition)),
    );
}

/** Deletes all rows of the indexes that have gone, and the outboxes of sets that are truncated. */
export const clearGlobalIndexes: CatalogEffect = (batch, { globalIndexes }, version, held) => {
  for (const index of held.globalIndexes) {
    const now = globalIndexes.find(({ id, state }) => id === index.id && state !== 'deleting');
    const outbox = keyOf(ROW_KIND.OUTBOX, index.id);
    if (!now || now.cleared > version) batch.deleteRange(outbox, prefixEnd(outbox));
    if (now) continue;
    const entries = indexPrefix(index, index.id);
    batch.deleteRange(entries, prefixEnd(entries));
    batch.delete(keyOf(ROW_KIND.INDEX_SOURCE, index.id));
  }
};

/** The rows in which partitions keep their part in feeding one index. */
export class Outbox {
  private readonly prefix: Buffer;
  private readonly end: Buffer;
  private readonly sourceKey: Buffer;

  constructor(
    private readonly store: Store,
    index: number,
  ) {
    this.prefix = keyOf(ROW_KIND.OUTBOX, index);
    this.end = keyOf(ROW_KIND.OUTBOX, index + 1);
    this.sourceKey = keyOf(ROW_KIND.INDEX_SOURCE, index);
  }

  /** Hands over each change, oldest first, until `take` returns false. Its key ends in its version. */
  read(partition: number, take: (key: Buffer, timeMs: number, entry: Buffer) => boolean): void {
    this.store.read(partition, this.prefix, this.end, (rows) => {
      for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
        const valueAt = valueOffset(rows, at);
        invariant(rows[valueAt] === ROW_FORMAT, "an outbox's row has a known format");
        const entry = rows.subarray(valueAt + HEADER_BYTES, rowEnd(rows, at));
        if (!take(rowKey(rows, at), rows.readUIntBE(valueAt + 1, TIME_BYTES), entry)) return false;
      }
      return true;
    });
  }

  /** Deletes the changes up to and with the one under `last`. */
  clear(batch: WriteBatch, last: Buffer): void {
    batch.deleteRange(this.prefix, keyAfter(last));
  }

  source(partition: number): wire.IndexSource {
    const row = this.store.get(partition, this.sourceKey);
    if (!row) return new wire.IndexSource();
    invariant(row[0] === ROW_FORMAT, "an index source's row has a known format");
    return wire.IndexSource.decode(Buffer.from(row.subarray(1)));
  }

  putSource(batch: WriteBatch, source: wire.IndexSource): void {
    batch.put(
      this.sourceKey,
      Buffer.concat([Buffer.of(ROW_FORMAT), encode(wire.IndexSource, source)]),
    );
  }
}

class OutboxHook implements WriteHook {
  private readonly prefix: Buffer;

  constructor(
    private readonly layout: GlobalLayout,
    private readonly wake: (partition: number) => void,
  ) {
    this.prefix = keyOf(ROW_KIND.OUTBOX, layout.index.id);
  }

  check(value: Buffer, replaced: Replaced): number {
    const sortKey = this.layout.checkWrite(value, replaced);
    return CHANGE_BYTES + (sortKey ? this.layout.entryBytes(sortKey, value) : 0);
  }

  changed(
    batch: WriteBatch,
    key: Buffer,
    old: Buffer | undefined,
    value: Buffer | undefined,
  ): void {
    const before = this.placeOf(old);
    const after = this.placeOf(value);
    const stays =
      before && after?.digest.equals(before.digest) && after.sortKey.equals(before.sortKey);
    if (before && !stays) this.add(batch, before, key, undefined);
    if (after) this.add(batch, after, key, value);
  }

  private placeOf(value: Buffer | undefined): Place | undefined {
    const place = value && this.layout.placeOf(value);
    return place === 'unfit' ? undefined : place;
  }

  private add(batch: WriteBatch, place: Place, key: Buffer, value: Buffer | undefined): void {
    const version = versionOf(batch.seq, batch.bytes);
    const packer = new Packer(HEADER_BYTES);
    packer.byte(ROW_FORMAT);
    packer.at = packer.bytes.writeUIntBE(batch.timeMs, packer.at, TIME_BYTES);
    this.layout.pack(packer, place, key, value, version);
    batch.put(Buffer.concat([this.prefix, version]), packer.view());
    batch.onApplied ??= new Set();
    batch.onApplied.add(this.wake);
  }
}

function keyOf(kind: number, index: number): Buffer {
  const key = Buffer.alloc(5, kind);
  key.writeUInt32BE(index, 1);
  return key;
}
