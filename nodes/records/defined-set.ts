import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { MAX_INDEXED_WRITE_BYTES } from '../../proto/base/limits.js';
import { DIGEST_BYTES, digestOffset, SetName } from '../../proto/encoding/keys.js';
import { valueBinReader } from '../../proto/encoding/row-bins.js';
import { checkedSortKey, decodeSortKey } from '../../proto/encoding/sort-keys.js';
import type { Value } from '../../proto/encoding/values.js';
import {
  encodeKeyBin,
  type KeyBin,
  lacksSortKey,
  type Table,
} from '../../proto/model/set-definitions.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { BinSplicer } from './bin-splicer.js';

/** Gives the live record that a write replaces, if there is one. Most writes never ask. */
export type Replaced = () => Buffer | undefined;

/** Keeps other rows in step with the records of one set, in the records' own batches. */
export interface WriteHook {
  /**
   * Called before a record is written, and throws a ShardlabError to refuse it. Returns about how
   * many bytes `changed` will add to the batch.
   */
  check(value: Buffer, replaced: Replaced): number;
  /** `old` is what the row held, even if that has expired. With no `value` it is deleted. Never throws. */
  changed(batch: WriteBatch, key: Buffer, old: Buffer | undefined, value: Buffer | undefined): void;
}

/** The hooks that one feature needs for a set. */
export type WriteHooks = (set: Table) => WriteHook[];

/** What the catalog asks of the records of a set with a sort key or an index. */
export class DefinedSet {
  private readonly hooks: readonly WriteHook[];
  private readonly sorting: Sorting | undefined;

  constructor(table: Table, features: readonly WriteHooks[]) {
    this.hooks = features.flatMap((hooksOf) => hooksOf(table));
    this.sorting =
      table.sortKey && new Sorting(new SetName(table.namespace, table.set), table.sortKey);
  }

  /** Refuses a row key whose sort key does not suit the set. */
  checkKey(key: Buffer): void {
    if (this.sorting) this.sorting.checkKey(key);
    else checkSortKey(undefined, key);
  }

  /** The row key of a record that is put. */
  keyOfPut(key: Buffer, value: Buffer): Buffer {
    if (this.sorting) return this.sorting.keyOfPut(key, value);
    checkSortKey(undefined, key);
    return key;
  }

  /** What is stored for a record that was changed in place. */
  admit(key: Buffer, value: Buffer, old: Buffer | undefined): Buffer {
    const whole = this.sorting?.admit(key, value, old === undefined) ?? value;
    checkWriteBytes(whole.length + this.checkHooks(whole, () => old));
    return whole;
  }

  /** Returns the bytes that the hooks will add. */
  checkHooks(value: Buffer, replaced: Replaced): number {
    let bytes = 0;
    for (const hook of this.hooks) bytes += hook.check(value, replaced);
    return bytes;
  }

  /** Call just before a record's row is put, or with no `value` deleted. */
  changing(batch: WriteBatch, key: Buffer, value: Buffer | undefined): void {
    if (this.hooks.length === 0) return;
    const old = batch.get(key);
    for (const hook of this.hooks) hook.changed(batch, key, old, value);
  }
}

/** Keeps a record's sort key and its bin the same. */
class Sorting {
  private readonly name: string;
  /** Where a row key's sort key begins. */
  private readonly sortKeyAt: number;
  private readonly sortBinOf: (value: Buffer) => Value | undefined;
  private readonly splicer: BinSplicer;

  constructor(
    name: SetName,
    private readonly sortKey: KeyBin,
  ) {
    this.name = String(name);
    this.sortKeyAt = name.prefix.length + DIGEST_BYTES;
    this.sortBinOf = valueBinReader(sortKey.bin);
    this.splicer = new BinSplicer([sortKey.bin]);
  }

  /** Refuses a row key whose sort key is missing or of another type. */
  checkKey(key: Buffer): void {
    const { sortKey } = this;
    if (key.length === this.sortKeyAt) {
      throw badInput(
        `${this.name} has the sort key "${sortKey.bin}". Give its value with the key, or query the key for all of its records.`,
      );
    }
    encodeKeyBin(sortKey, checkedSortKey(key.subarray(this.sortKeyAt)), this.name);
  }

  /** The row key of a record that is put. Its sort key comes from its bin, so no client need know the set. */
  keyOfPut(key: Buffer, value: Buffer): Buffer {
    const bin = this.sortBinOf(value);
    if (bin === undefined) throw lacksSortKey(this.name, this.sortKey);
    const sortKey = encodeKeyBin(this.sortKey, bin, this.name);
    if (key.length === this.sortKeyAt) return Buffer.concat([key, sortKey]);
    if (sortKey.compare(key, this.sortKeyAt) !== 0) throw this.fixedSortKey();
    return key;
  }

  /** What is stored for a record that was changed in place. A new one is given its sort key's bin. */
  admit(key: Buffer, value: Buffer, isNew: boolean): Buffer {
    const { splicer } = this;
    let whole = value;
    if (this.sortBinOf(value) === undefined) {
      if (!isNew) throw this.fixedSortKey();
      splicer.read(value);
      splicer.bins[0] = decodeSortKey(key, this.sortKeyAt);
      whole = splicer.write(value);
    }
    this.keyOfPut(key, whole);
    return whole;
  }

  private fixedSortKey(): Error {
    return badInput(
      `The bin "${this.sortKey.bin}" is the sort key of ${this.name}, and cannot change. ` +
        'Delete the record, and put it under the new sort key.',
    );
  }
}

/** Refuses a row key that does not suit its set, which is undefined unless it is defined. */
export function checkSortKey(set: DefinedSet | undefined, key: Buffer): void {
  if (set) set.checkKey(key);
  else if (key.length > digestOffset(key, 0) + DIGEST_BYTES)
    throw badInput('This set has no sort key. Leave it out, or see "shardlab set create".');
}

export function checkWriteBytes(bytes: number): void {
  if (bytes <= MAX_INDEXED_WRITE_BYTES) return;
  throw new ShardlabError(
    'TOO_BIG',
    'With its index entries, the write is larger than 20 MiB. Split the record, or project fewer bins.',
  );
}
