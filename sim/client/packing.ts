import { badInput, ShardlabError } from '../../proto/errors.js';
import { type Key, partitionOf, SetName } from '../../proto/keys.js';
import { Packer } from '../../proto/packer.js';
import { RecordWriter, stampRecord } from '../../proto/record-format.js';
import { valueOffset } from '../../proto/rows.js';
import type { BinsInput, Value } from '../../proto/values.js';
import { wire } from '../../proto/wire.js';

/** A request holds about this much of one partition's rows, so that a batch stays small. */
const REQUEST_BYTES = 256 * 1024;
const BUFFER_BYTES = 1024 * 1024;

export interface RecordInput {
  readonly key: Key;
  readonly bins: BinsInput;
  /** The moment at which it expires, in place of the call's `ttl`. */
  readonly expiry?: Date;
}

/**
 * `add` takes a number. `append` joins text to text or bytes to bytes, or adds an item to a list.
 * Both start from nothing if the bin is missing.
 */
export type BinOperation =
  | { readonly op: 'set' | 'add' | 'append'; readonly bin: string; readonly value: Value | null }
  | { readonly op: 'remove'; readonly bin: string };

export interface PartitionRows {
  readonly partition: number;
  readonly rows: Buffer;
}

export function packRecord(set: SetName, digest: Buffer, key: Key, bins: BinsInput): Buffer {
  const packer = new Packer();
  new RecordWriter(packer).write(set.prefix, digest, key, bins);
  return packer.view();
}

/** Throws what a write of this record would. */
export function checkRecord(set: string, key: Key, bins: BinsInput): void {
  const name = SetName.parse(set);
  packRecord(name, name.digest(key), key, bins);
}

/** Packs records by partition. Those of one partition keep their order. */
export function packRecords(
  set: SetName,
  records: readonly RecordInput[],
  partitions: number,
): PartitionRows[] {
  let index = 0;
  try {
    const digests: Buffer[] = [];
    const groups = new Map<number, number[]>();
    for (; index < records.length; index++) {
      digests.push(set.digest(records[index]?.key));
      const partition = partitionOf(digests[index], partitions);
      if (!groups.get(partition)?.push(index)) groups.set(partition, [index]);
    }
    const packed: PartitionRows[] = [];
    const packer = new Packer(Math.min(BUFFER_BYTES, 256 * records.length));
    const writer = new RecordWriter(packer);
    for (const [partition, indexes] of groups) {
      let start = packer.at;
      for (let i = 0; i < indexes.length; i++) {
        index = indexes[i];
        const { key, bins, expiry } = records[index];
        const rowAt = packer.at;
        writer.write(set.prefix, digests[index], key, bins);
        if (expiry !== undefined)
          stampRecord(packer.bytes, valueOffset(packer.bytes, rowAt), 0, 0, expiryMs(expiry));
        if (i + 1 < indexes.length && packer.at - start < REQUEST_BYTES) continue;
        packed.push({ partition, rows: packer.bytes.subarray(start, packer.at) });
        if (packer.at > BUFFER_BYTES - REQUEST_BYTES) packer.restart(BUFFER_BYTES);
        start = packer.at;
      }
    }
    return packed;
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    throw new ShardlabError(
      error.code,
      `Nothing was written, because of the record at index ${index}: ${error.message}`,
    );
  }
}

/** A row holds its expiry in six bytes, where 0 means never. */
export function expiryMs(expiry: Date): number {
  const ms = expiry instanceof Date ? expiry.getTime() : Number.NaN;
  if (ms > 0 && ms < 2 ** 48) return ms;
  throw badInput('Give an expiry as a Date between the years 1970 and 10000.');
}

const KINDS = new Map([
  ['set', wire.Operate.Kind.SET],
  ['add', wire.Operate.Kind.ADD],
  ['append', wire.Operate.Kind.APPEND],
  ['remove', wire.Operate.Kind.REMOVE],
]);

export function packOperations(
  row: Buffer,
  operations: readonly BinOperation[],
): wire.Operate.$Properties {
  if (!Array.isArray(operations) || operations.length === 0) {
    throw badInput('Give a list of operations, as in [{ op: "add", bin: "visits", value: 1 }].');
  }
  const operands = new Packer();
  const kinds = operations.map((operation: BinOperation) => {
    const kind = KINDS.get(operation.op);
    if (kind === undefined || typeof operation.bin !== 'string') {
      throw badInput('An operation has an op (set, add, append or remove) and the name of a bin.');
    }
    operands.value(operation.op === 'remove' ? null : operation.value);
    return kind;
  });
  return { row, kinds, bins: operations.map(({ bin }) => bin), operands: operands.view() };
}
