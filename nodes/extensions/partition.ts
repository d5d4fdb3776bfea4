import { NO_BYTES, wire } from '../../proto/base/wire.js';
import type { Key } from '../../proto/encoding/keys.js';
import { Packer } from '../../proto/encoding/packer.js';
import { RecordWriter, stampRecord } from '../../proto/encoding/record-format.js';
import { RecordReader, type StoredRecord } from '../../proto/encoding/record-reader.js';
import { packRow, rowValue } from '../../proto/encoding/rows.js';
import type { BinsInput } from '../../proto/encoding/values.js';
import type { Store } from '../../proto/host/store.js';
import { checkTtl } from '../../proto/model/ttl.js';
import { checkNotMember } from '../records/collection-guard.js';
import { checkSortKey } from '../records/defined-set.js';
import type { PartitionCatalog } from '../records/partition-catalog.js';
import { checkGivenExpiry, deleteRecord, liveRecord, storeRecord } from '../records/writes.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { readSegment, type SegmentBounds, type SegmentRows } from '../scans/segment.js';

const reader = new RecordReader(true);

/**
 * One partition for the length of an extension's request, with records named by their row keys.
 * Its writes keep generations, expiry, sort keys and indexes as a put does, and later reads see them.
 */
export class Partition {
  constructor(
    /** For rows that are not ordinary records, and for records in their packed form. */
    readonly batch: WriteBatch,
    readonly catalog: PartitionCatalog,
  ) {}

  /** Undefined if there is no such record, or it has expired. Its doubles are `Double`. */
  get(rowKey: Buffer): StoredRecord | undefined {
    const { batch } = this;
    const value = this.live(rowKey);
    if (!value) return undefined;
    const packer = new Packer();
    packRow(packer, rowKey, value);
    return reader.read(packer.view(), batch.partition, batch.timeMs)[0];
  }

  /** Replaces all bins, or throws and changes nothing. `ttl` is a WritePolicy's, and `expiryMs` beats it. */
  put(
    rowKey: Buffer,
    { key, bins }: { readonly key: Key; readonly bins: BinsInput },
    { ttl = 0, expiryMs = 0 } = {},
  ): wire.WriteResult.$Properties {
    checkNotMember(rowKey, 0);
    checkGivenExpiry(this.batch, expiryMs);
    const policy = new wire.WritePolicy({ ttl: checkTtl(ttl) });
    const packer = new Packer();
    new RecordWriter(packer).write(NO_BYTES, NO_BYTES, key, bins);
    const value = rowValue(packer.bytes, 0);
    stampRecord(value, 0, 0, 0, expiryMs);
    return storeRecord(this.batch, this.catalog, rowKey, value, this.live(rowKey), policy);
  }

  /** Returns whether there was such a record. */
  delete(rowKey: Buffer): boolean {
    checkNotMember(rowKey, 0);
    const existed = this.live(rowKey) !== undefined;
    if (this.batch.get(rowKey)) deleteRecord(this.batch, this.catalog, rowKey);
    return existed;
  }

  private live(rowKey: Buffer): Buffer | undefined {
    checkSortKey(this.catalog.setOf(rowKey), rowKey);
    return liveRecord(this.batch, rowKey);
  }
}

/** A partition as a read has it. */
export class ReadPartition {
  constructor(
    readonly batch: WriteBatch,
    readonly catalog: PartitionCatalog,
    private readonly store: Store,
    private readonly committedMs: number,
  ) {}

  get(rowKey: Buffer): StoredRecord | undefined {
    return new Partition(this.batch, this.catalog).get(rowKey);
  }

  /** The next committed records after a position, as a gRPC scan reads them. */
  scan(bounds: Omit<SegmentBounds, 'partition' | 'committedMs' | 'nowMs'>): SegmentRows {
    const { batch, committedMs } = this;
    const { partition, timeMs: nowMs } = batch;
    const segment = readSegment(this.store, { partition, committedMs, nowMs, ...bounds });
    // Rule 25: this answer is dropped, and the read runs again in a batch that commits the time.
    batch.keepsTime ||= segment.stop === 'time';
    return segment;
  }
}
