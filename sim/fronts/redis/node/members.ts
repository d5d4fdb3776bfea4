// A collection's records in redis.members. Each sort key is the collection's id, a section and a
// place within that section.

import type { WriteBatch } from '../../../../nodes/replication/write-batch.js';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { MAX_INDEXED_WRITE_BYTES } from '../../../../proto/base/limits.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { DIGEST_BYTES, type Key, prefixEnd } from '../../../../proto/encoding/keys.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import { RecordWriter, stampRecord } from '../../../../proto/encoding/record-format.js';
import { ripemd160 } from '../../../../proto/encoding/ripemd160.js';
import { valueBinReader } from '../../../../proto/encoding/row-bins.js';
import { rowValue } from '../../../../proto/encoding/rows.js';
import {
  decodeSortKey,
  encodeSortKey,
  encodeSortKeyStart,
} from '../../../../proto/encoding/sort-keys.js';
import type { BinsInput } from '../../../../proto/encoding/values.js';
import { ID_BYTES, REDIS_MEMBERS, type SECTION } from '../layout.js';
import { bytesOf } from './head.js';

type Section = (typeof SECTION)[keyof typeof SECTION];

const HASH_BYTES = 16;
const SORT_KEY_AT = REDIS_MEMBERS.prefix.length + DIGEST_BYTES;
/** What a member's row takes beside its key and its words, at most. */
const ROW_BYTES = 180;

const [memberBin, valueBin] = ['member', 'value'].map(valueBinReader);

export const memberOf = (record: Buffer): Buffer => bytesOf(memberBin(record));
export const itemOf = (record: Buffer): Buffer => bytesOf(valueBin(record));

/** A member's place in BY_HASH. */
export function hashOf(member: Buffer): Buffer {
  const digest = Buffer.allocUnsafe(DIGEST_BYTES);
  ripemd160(member, member.length, digest, 0);
  return digest.subarray(0, HASH_BYTES);
}

export function placeOf(rowKey: Buffer): Buffer {
  return bytesOf(decodeSortKey(rowKey, SORT_KEY_AT)).subarray(ID_BYTES + 1);
}

/** What the row keys of all members of a collection begin with. */
export function collectionPrefix(digest: Buffer, id: number): Buffer {
  return REDIS_MEMBERS.rowKey(digest, encodeSortKeyStart(idBytes(id)));
}

/** For a few bytes, a loop is faster than `Buffer.concat`. */
function joined(first: Buffer, second: Buffer): Buffer {
  const both = Buffer.allocUnsafe(first.length + second.length);
  for (let i = 0; i < first.length; i++) both[i] = first[i];
  for (let i = 0; i < second.length; i++) both[first.length + i] = second[i];
  return both;
}

export function idBytes(id: number): Buffer {
  const bytes = Buffer.allocUnsafe(ID_BYTES);
  bytes.writeDoubleBE(id);
  return bytes;
}

/** One section of one collection. The set has no indexes, so its rows need no hooks. */
export class Members {
  private readonly start: Buffer;
  private readonly keyPrefix: Buffer;
  /** A member is mostly read, and then changed. */
  private last: { readonly place: Buffer; readonly rowKey: Buffer } | undefined;

  constructor(
    private readonly batch: WriteBatch,
    private readonly key: Exclude<Key, number | bigint>,
    digest: Buffer,
    id: number,
    section: Section,
  ) {
    this.start = Buffer.concat([idBytes(id), Buffer.of(section)]);
    this.keyPrefix = REDIS_MEMBERS.rowKey(digest);
  }

  get(place: Buffer): Buffer | undefined {
    return this.batch.get(this.rowKey(place));
  }

  /** Call before the first `put`. Refuses rows that would not fit in a batch. */
  checkRoom(rows: number, wordBytes: number): void {
    const bytes =
      rows * (ROW_BYTES + Buffer.byteLength(this.key as string | Uint8Array)) + wordBytes;
    if (bytes <= MAX_INDEXED_WRITE_BYTES) return;
    throw new ShardlabError('TOO_BIG', 'The command would write more than 20 MiB. Split it.');
  }

  put(place: Buffer, bins: BinsInput): void {
    const at = joined(this.start, place);
    const packer = new Packer();
    new RecordWriter(packer).write(NO_BYTES, NO_BYTES, this.key, { at, ...bins });
    const record = rowValue(packer.bytes, 0);
    stampRecord(record, 0, 1, this.batch.timeMs, 0);
    this.batch.put(this.rowKey(place), record);
  }

  delete(place: Buffer): void {
    this.batch.delete(this.rowKey(place));
  }

  /** From `from` up to, but without, `to`. */
  deleteRange(from: Buffer, to: Buffer): void {
    this.batch.deleteRange(this.bound(from), this.bound(to));
  }

  /** Hands over records from the place `from` up to `to`, until `take` returns false. */
  read(
    { from, to, backward }: { from?: Buffer; to?: Buffer; backward?: boolean },
    take: (record: Buffer, rowKey: Buffer) => boolean,
  ): void {
    this.batch.read(...this.range(from, to), backward ?? false, take);
  }

  /** The row keys between which the places from `from` up to `to` lie. */
  range(from: Buffer = NO_BYTES, to?: Buffer): [Buffer, Buffer] {
    return [this.bound(from), to ? this.bound(to) : prefixEnd(this.bound(NO_BYTES))];
  }

  private rowKey(place: Buffer): Buffer {
    if (this.last?.place !== place) {
      const sortKey = encodeSortKey(joined(this.start, place));
      this.last = { place, rowKey: joined(this.keyPrefix, sortKey) };
    }
    return this.last.rowKey;
  }

  private bound(place: Buffer): Buffer {
    return Buffer.concat([this.keyPrefix, encodeSortKeyStart(Buffer.concat([this.start, place]))]);
  }
}

export function sumBytes(words: readonly Buffer[]): number {
  return words.reduce((sum, word) => sum + word.length, 0);
}
