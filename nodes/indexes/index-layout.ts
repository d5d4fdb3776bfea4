// An index entry is a row. Its key says where it stands in the index, and ends as its record's key
// does. Its value is the record's, with fewer bins, so it expires, is filtered and is read as one.
import { DIGEST_BYTES, ROW_KIND, SetName } from '../../proto/keys.js';
import { Packer } from '../../proto/packer.js';
import { binChooser, valueBinReader } from '../../proto/row-bins.js';
import { packRow, rowValue } from '../../proto/rows.js';
import { encodeKeyBin, type IndexEntry, type SetEntry } from '../../proto/set-definitions.js';
import { sortKeyEnd } from '../../proto/sort-keys.js';
import type { Value } from '../../proto/values.js';
import { NO_BYTES } from '../../proto/wire.js';

/** What the keys of the entries begin with, for the records whose keys begin with `recordPrefix`. */
export function entriesPrefix(recordPrefix: Buffer): Buffer {
  return Buffer.from(recordPrefix).fill(ROW_KIND.INDEX, 0, 1);
}

/** Between the records of a set and the entries of one of its indexes. */
export class IndexLayout {
  /** What its entries' keys begin with. The digest that places an entry follows. */
  readonly prefix: Buffer;
  /** The bins that an entry holds. Undefined for all. */
  readonly projected: readonly string[] | undefined;
  private readonly recordPrefix: Buffer;
  private readonly sortBinOf: (value: Buffer) => Value | undefined;
  private readonly choose: ((rows: Buffer) => Buffer) | undefined;

  constructor(
    set: SetEntry,
    readonly index: IndexEntry,
  ) {
    this.recordPrefix = new SetName(set.namespace, set.set).prefix;
    const id = Buffer.alloc(4);
    id.writeUInt32BE(index.id);
    this.prefix = Buffer.concat([entriesPrefix(this.recordPrefix), id]);
    this.sortBinOf = valueBinReader(index.sortKey.bin);
    const keyBins = [set.sortKey.bin, index.sortKey.bin];
    this.projected = index.projection === 'ALL' ? undefined : [...keyBins, ...index.include];
    this.choose = this.projected && binChooser(this.projected);
  }

  /** A record's sort key in the index, or undefined if it has no entry. Refuses a wrong type. */
  sortKeyOf(value: Buffer): Buffer | undefined {
    const bin = this.sortBinOf(value);
    const { name, sortKey } = this.index;
    return bin === undefined ? undefined : encodeKeyBin(sortKey, bin, `the index ${name}`);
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

  recordKey(entryKey: Buffer): Buffer {
    const positionAt = sortKeyEnd(entryKey, this.prefix.length + DIGEST_BYTES);
    return Buffer.concat([this.recordPrefix, entryKey.subarray(positionAt)]);
  }
}
