// A global index's entry is a local one's, followed by its version: the seq of the batch that wrote
// its record, and its place in that batch. A tombstone is a bare header that has always been
// expired, so that reads pass over it, and a version.

import { isDeepStrictEqual } from 'node:util';
import { ShardlabError } from '../../proto/base/errors.js';
import { DIGEST_BYTES, SetName } from '../../proto/encoding/keys.js';
import type { Packer } from '../../proto/encoding/packer.js';
import {
  RECORD_FORMAT,
  RECORD_HEADER_BYTES,
  stampRecord,
} from '../../proto/encoding/record-format.js';
import { valueBinReader } from '../../proto/encoding/row-bins.js';
import { ROW_HEADER_BYTES, writeRowHeader } from '../../proto/encoding/rows.js';
import type { SortKey } from '../../proto/encoding/sort-keys.js';
import type { Value } from '../../proto/encoding/values.js';
import { placingKey } from '../../proto/model/global-indexes.js';
import {
  checkPartitionKey,
  type GlobalIndexEntry,
  type Table,
} from '../../proto/model/set-definitions.js';
import type { Replaced } from '../records/defined-set.js';
import { IndexLayout } from './index-layout.js';

const SEQ_BYTES = 6;
export const VERSION_BYTES = SEQ_BYTES + 4;
export const TOMBSTONE_BYTES = RECORD_HEADER_BYTES + VERSION_BYTES;
/** The place of what a backfill reads once a batch is applied. */
export const AFTER_BATCH = 0xffff_ffff;

const TOMBSTONE = Buffer.alloc(RECORD_HEADER_BYTES).fill(RECORD_FORMAT, 0, 1);
stampTombstone(TOMBSTONE, 0);

/** A tombstone's stamp stands where a record's update time does. */
export function stampTombstone(value: Buffer, stampMs: number): void {
  stampRecord(value, 0, 0, stampMs, 1);
}

export function versionOf(seq: number, place: number): Buffer {
  const version = Buffer.allocUnsafe(VERSION_BYTES);
  version.writeUIntBE(seq, 0, SEQ_BYTES);
  version.writeUInt32BE(place, SEQ_BYTES);
  return version;
}

/** The seq in the version that `bytes` end with. */
export function seqOf(bytes: Buffer): number {
  return bytes.readUIntBE(bytes.length - VERSION_BYTES, SEQ_BYTES);
}

export function isOlder(value: Buffer, other: Buffer): boolean {
  const versionIn = (bytes: Buffer): Buffer => bytes.subarray(bytes.length - VERSION_BYTES);
  return versionIn(value).compare(versionIn(other)) < 0;
}

/** Where a record stands in a global index. */
export interface Place {
  readonly digest: Buffer;
  readonly sortKey: Buffer;
}

export class GlobalLayout extends IndexLayout {
  private readonly name: SetName;
  private readonly partitionBinOf: (value: Buffer) => Value | undefined;

  constructor(
    set: Table,
    override readonly index: GlobalIndexEntry,
  ) {
    super(set, index);
    this.name = new SetName(set.namespace, set.set);
    this.partitionBinOf = valueBinReader(index.partitionKey.bin);
  }

  /** Undefined if the record lacks the bin. Refuses a wrong type. */
  private partitionKeyOf(value: Buffer): SortKey | undefined {
    const bin = this.partitionBinOf(value);
    return bin === undefined ? bin : checkPartitionKey(this.index.partitionKey, bin, this.owner);
  }

  /**
   * The sort key of the entry that a write makes, if it makes one. Refuses a key bin that does not
   * suit the index, unless the write leaves it as it was: the index has skipped that record already.
   */
  checkWrite(value: Buffer, replaced: Replaced): Buffer | undefined {
    let key: SortKey | undefined;
    try {
      key = this.partitionKeyOf(value);
    } catch (error) {
      if (!isKept(this.partitionBinOf, value, replaced())) throw error;
    }
    try {
      const sortKey = this.sortKeyOf(value);
      return key === undefined ? undefined : sortKey;
    } catch (error) {
      if (!isKept(this.sortBinOf, value, replaced())) throw error;
      return undefined;
    }
  }

  /** Undefined if the record lacks a key bin. One that is older than the index, or restored, can be "unfit". */
  placeOf(value: Buffer): Place | 'unfit' | undefined {
    try {
      const key = this.partitionKeyOf(value);
      const sortKey = this.sortKeyOf(value);
      if (key === undefined || !sortKey) return undefined;
      return { digest: this.name.digest(placingKey(key)), sortKey };
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      return 'unfit';
    }
  }

  /** Appends the row of a record's entry, or with no `value` of its tombstone. */
  pack(
    packer: Packer,
    { digest, sortKey }: Place,
    recordKey: Buffer,
    value: Buffer | undefined,
    version: Buffer,
  ): void {
    const { prefix, recordPrefix } = this;
    const content = value ? this.entryValue(value) : TOMBSTONE;
    const positionBytes = recordKey.length - recordPrefix.length;
    const keyBytes = prefix.length + DIGEST_BYTES + sortKey.length + positionBytes;
    packer.reserve(ROW_HEADER_BYTES + keyBytes + content.length + VERSION_BYTES);
    writeRowHeader(packer.bytes, packer.at, keyBytes, content.length + VERSION_BYTES);
    packer.at += ROW_HEADER_BYTES;
    packer.raw(prefix);
    packer.raw(digest);
    if (sortKey.length > 0) packer.raw(sortKey);
    for (let i = recordPrefix.length; i < recordKey.length; i++)
      packer.bytes[packer.at++] = recordKey[i];
    packer.raw(content);
    packer.raw(version);
  }
}

function isKept(
  binOf: ((value: Buffer) => Value | undefined) | undefined,
  value: Buffer,
  old: Buffer | undefined,
): boolean {
  return old !== undefined && isDeepStrictEqual(binOf?.(value), binOf?.(old));
}
