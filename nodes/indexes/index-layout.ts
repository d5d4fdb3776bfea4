// An index entry is a row. Its key says where it stands in the index, and ends as its record's key
// does. Its value is the record's, with fewer bins, so it expires, is filtered and is read as one.

import { MAX_ROW_KEY_BYTES } from '../../proto/base/limits.js';
import { NO_BYTES } from '../../proto/base/wire.js';
import { DIGEST_BYTES, ROW_KIND, SetName } from '../../proto/encoding/keys.js';
import { Packer } from '../../proto/encoding/packer.js';
import { binChooser, valueBinReader } from '../../proto/encoding/row-bins.js';
import { packRow, rowValue } from '../../proto/encoding/rows.js';
import { sortKeyEnd } from '../../proto/encoding/sort-keys.js';
import type { Value } from '../../proto/encoding/values.js';
import {
  encodeKeyBin,
  type GlobalIndexEntry,
  type IndexEntry,
  type Table,
} from '../../proto/model/set-definitions.js';

/** A larger record's entry is measured. A smaller one's is taken to be as large as the record. */
const MEASURED_BYTES = 64 * MAX_ROW_KEY_BYTES;

/** What the keys of the entries begin with, for the records whose keys begin with `recordPrefix`. */
export function entriesPrefix(recordPrefix: Buffer): Buffer {
  return Buffer.from(recordPrefix).fill(ROW_KIND.INDEX, 0, 1);
}

/** What the keys of one index's entries begin with. The digest that places an entry follows. */
export function indexPrefix(set: Pick<Table, 'namespace' | 'set'>, id: number): Buffer {
  const prefix = Buffer.concat([
    entriesPrefix(new SetName(set.namespace, set.set).prefix),
    Buffer.alloc(4),
  ]);
  prefix.writeUInt32BE(id, prefix.length - 4);
  return prefix;
}

/** Between the records of a set and the entries of one of its indexes. */
export class IndexLayout {
  readonly prefix: Buffer;
  /** The bins that an entry holds. Undefined for all. */
  readonly projected: readonly string[] | undefined;
  readonly recordPrefix: Buffer;
  protected readonly sortBinOf: ((value: Buffer) => Value | undefined) | undefined;
  protected readonly owner: string;
  private readonly choose: ((rows: Buffer) => Buffer) | undefined;

  constructor(
    set: Table,
    readonly index: IndexEntry | GlobalIndexEntry,
  ) {
    this.recordPrefix = new SetName(set.namespace, set.set).prefix;
    this.prefix = indexPrefix(set, index.id);
    this.owner = `the index ${index.name}`;
    this.sortBinOf = index.sortKey ? valueBinReader(index.sortKey.bin) : undefined;
    const partitionKey = 'partitionKey' in index ? index.partitionKey : undefined;
    const keyBins = [set.sortKey, partitionKey, index.sortKey].flatMap((key) => key?.bin ?? []);
    this.projected = index.projection === 'ALL' ? undefined : [...keyBins, ...index.include];
    this.choose = this.projected && binChooser(this.projected);
  }

  /** A record's sort key in the index, or undefined if it has no entry. Refuses a wrong type. */
  sortKeyOf(value: Buffer): Buffer | undefined {
    const { sortKey } = this.index;
    if (!sortKey) return NO_BYTES;
    const bin = this.sortBinOf?.(value);
    return bin === undefined ? undefined : encodeKeyBin(sortKey, bin, this.owner);
  }

  /** The digest of a record's own key, which places the entries of a local index. */
  digestOf(recordKey: Buffer): Buffer {
    return recordKey.subarray(this.recordPrefix.length, this.recordPrefix.length + DIGEST_BYTES);
  }

  entryKey(digest: Buffer, sortKey: Buffer, recordKey: Buffer): Buffer {
    const position = recordKey.subarray(this.recordPrefix.length);
    return Buffer.concat([this.prefix, digest, sortKey, position]);
  }

  entryValue(value: Buffer): Buffer {
    if (!this.choose) return value;
    const packer = new Packer();
    packRow(packer, NO_BYTES, value);
    return rowValue(this.choose(packer.view()), 0);
  }

  /** About how many bytes a record's entry takes. */
  entryBytes(sortKey: Buffer, value: Buffer): number {
    const entry = value.length > MEASURED_BYTES ? this.entryValue(value) : value;
    return this.prefix.length + sortKey.length + entry.length;
  }

  recordKey(entryKey: Buffer): Buffer {
    const sortKeyAt = this.prefix.length + DIGEST_BYTES;
    const positionAt = this.index.sortKey ? sortKeyEnd(entryKey, sortKeyAt) : sortKeyAt;
    return Buffer.concat([this.recordPrefix, entryKey.subarray(positionAt)]);
  }
}
