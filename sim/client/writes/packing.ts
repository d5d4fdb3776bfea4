import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { DIGEST_BYTES, type Key, partitionOf, SetName } from '../../../proto/encoding/keys.js';
import { Packer } from '../../../proto/encoding/packer.js';
import { RecordWriter, stampRecord } from '../../../proto/encoding/record-format.js';
import { rowEnd, valueOffset } from '../../../proto/encoding/rows.js';
import { encodeSortKey, type SortKey } from '../../../proto/encoding/sort-keys.js';
import type { BinsInput } from '../../../proto/encoding/values.js';
import type { Host } from '../../../proto/host/host.js';
import { tunable } from '../../../proto/host/tunable.js';
import { checkExpiry, TTL_NEVER } from '../../../proto/model/ttl.js';

/** A request holds about this much of one partition's rows, so that a batch stays small. */
const fullRequestBytes = tunable('bulk request', 256 * 1024);
/** Rows are grouped by partition this much at a time. */
const GROUP_BYTES = 32 * 1024 * 1024;

export interface RecordInput<Given = BinsInput> {
  readonly key: Key;
  readonly bins: Given;
  /** The moment at which it expires, in place of the call's `ttl`. */
  readonly expiry?: Date;
}

export interface PartitionRows {
  readonly partition: number;
  readonly rows: Buffer;
}

export function packRecord(
  set: SetName,
  digest: Buffer,
  key: Key,
  bins: BinsInput,
  sortKey?: SortKey,
): Buffer {
  const packer = new Packer();
  const position = sortKey === undefined ? digest : Buffer.concat([digest, encodeSortKey(sortKey)]);
  new RecordWriter(packer).write(set.prefix, position, key, bins);
  return packer.view();
}

/** Throws what a write of this record would. */
export function checkRecord(set: string, key: Key, bins: BinsInput): void {
  const name = SetName.parse(set);
  packRecord(name, name.digest(key), key, bins);
}

/** Packs records by partition. Those of one partition keep their order. */
export function packRecords(
  host: Pick<Host, 'now' | 'tune'>,
  set: SetName,
  records: readonly RecordInput[],
  partitions: number,
  globalIndexes = 0,
): PartitionRows[] {
  const nowMs = host.now();
  // Each adds as much again to the batch.
  const requestBytes = fullRequestBytes(host) / (1 + globalIndexes / 2);
  const packed: PartitionRows[] = [];
  let packer = new Packer(Math.min(GROUP_BYTES, 384 * records.length));
  let writer = new RecordWriter(packer);
  const digest = Buffer.alloc(DIGEST_BYTES);
  let rowPartitions: number[] = [];
  for (let index = 0; index < records.length; index++) {
    try {
      const record = records[index];
      set.writeDigest(record?.key, digest, 0);
      const { key, bins, expiry } = record;
      const rowAt = packer.at;
      writer.write(set.prefix, digest, key, bins);
      if (expiry !== undefined) {
        const atMs = checkExpiry(expiryMs(expiry), nowMs);
        stampRecord(packer.bytes, valueOffset(packer.bytes, rowAt), 0, 0, atMs);
      } else if (((record as { ttl?: unknown }).ttl ?? TTL_NEVER) !== TTL_NEVER) {
        // A record that was read has both, or else -1, and so can be written back as it is.
        throw badInput('A record takes no "ttl". Give it an "expiry", or give the call a "ttl".');
      }
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      throw refusalAt(index, error);
    }
    rowPartitions.push(partitionOf(digest, partitions));
    if (packer.at < GROUP_BYTES && index + 1 < records.length) continue;
    group(packer, rowPartitions, partitions, requestBytes, packed);
    packer = new Packer(0);
    writer = new RecordWriter(packer);
    rowPartitions = [];
  }
  return packed;
}

function refusalAt(index: number, { code, message }: ShardlabError): ShardlabError {
  return new ShardlabError(
    code,
    `Nothing was written, because of the record at index ${index}: ${message}`,
  );
}

/**
 * A counting sort of rows. Moving packed bytes misses the cache less than visiting records would.
 * They go to the end of their own buffer, since a copy to another one allocates a view.
 */
function group(
  packer: Packer,
  rowPartitions: readonly number[],
  partitions: number,
  requestBytes: number,
  into: PartitionRows[],
): void {
  packer.reserve(packer.at);
  const { bytes: rows, at: length } = packer;
  const ends = new Uint32Array(partitions + 1);
  let at = 0;
  for (const partition of rowPartitions) {
    const end = rowEnd(rows, at);
    ends[partition + 1] += end - at;
    at = end;
  }
  for (let partition = 1; partition < partitions; partition++)
    ends[partition] += ends[partition - 1];
  const grouped = rows.subarray(length, 2 * length);
  at = 0;
  for (const partition of rowPartitions) {
    const end = rowEnd(rows, at);
    rows.copyWithin(length + ends[partition], at, end);
    ends[partition] += end - at;
    at = end;
  }
  for (let partition = 0, start = 0; partition < partitions; partition++) {
    while (start < ends[partition]) {
      let end = ends[partition] - start > requestBytes ? start : ends[partition];
      while (end < ends[partition] && end - start < requestBytes) end = rowEnd(grouped, end);
      into.push({ partition, rows: grouped.subarray(start, end) });
      start = end;
    }
  }
}

/** A row holds its expiry in six bytes, where 0 means never. */
export function expiryMs(expiry: Date): number {
  const ms = expiry instanceof Date ? expiry.getTime() : Number.NaN;
  if (ms > 0 && ms < 2 ** 48) return ms;
  throw badInput('Give an expiry as a Date after 1970, and at most ten years away.');
}
