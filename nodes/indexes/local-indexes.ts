// A local index's entries lie in their record's partition, and change in its batch.
import { DIGEST_BYTES, prefixEnd, scanPrefix } from '../../proto/encoding/keys.js';
import type { WriteHook, WriteHooks } from '../records/defined-set.js';
import type { CatalogEffect } from '../records/partition-catalog.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { entriesPrefix, IndexLayout } from './index-layout.js';

export const localIndexHooks: WriteHooks = (set) =>
  set.localIndexes.map((index) => new LocalIndex(new IndexLayout(set, index)));

/** Deletes the entries of truncated sets, in the batch that deletes their records. */
export const truncateIndexes: CatalogEffect = (batch, { truncations }, version) => {
  for (const { id, namespace, set } of truncations) {
    const prefix = entriesPrefix(scanPrefix(namespace, set));
    if (id > version) batch.deleteRange(prefix, prefixEnd(prefix));
  }
};

class LocalIndex implements WriteHook {
  constructor(private readonly layout: IndexLayout) {}

  check(value: Buffer): number {
    const sortKey = this.layout.sortKeyOf(value);
    return sortKey ? this.layout.entryBytes(sortKey, value) : 0;
  }

  changed(
    batch: WriteBatch,
    key: Buffer,
    old: Buffer | undefined,
    value: Buffer | undefined,
  ): void {
    // A row with no sort key had expired before the set was created, and has no entry.
    if (key.length === this.layout.recordPrefix.length + DIGEST_BYTES) return;
    const before = old && this.entryKey(key, old);
    const after = value && this.entryKey(key, value);
    if (before && !after?.equals(before)) batch.delete(before);
    if (after) batch.put(after, this.layout.entryValue(value));
  }

  private entryKey(key: Buffer, value: Buffer): Buffer | undefined {
    const { layout } = this;
    const sortKey = layout.sortKeyOf(value);
    return sortKey && layout.entryKey(layout.digestOf(key), sortKey, key);
  }
}
