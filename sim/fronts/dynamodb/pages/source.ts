// A table or one of its indexes, as the rows that a page is read from. In each partition a row's
// key is the source's prefix, a digest and then sort keys.

import { IndexLayout } from '../../../../nodes/indexes/index-layout.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import { valueBinReader } from '../../../../proto/encoding/row-bins.js';
import { packRow, rowEnd, rowKey, rowValue } from '../../../../proto/encoding/rows.js';
import type { SortKey } from '../../../../proto/encoding/sort-keys.js';
import type { Catalog } from '../../../../proto/model/catalog.js';
import { placingKey } from '../../../../proto/model/global-indexes.js';
import { tableOf } from '../../../../proto/model/set-definitions.js';
import type { OlderVersion } from '../faults/older-versions.js';
import { recordKeyOf, storedValue } from '../items/stored.js';
import type { AttributeValue, Item } from '../items/values.js';
import type { PageRequest } from '../requests/page.js';
import type { Index, KeyAttribute } from '../tables/definition.js';
import { fitsKey } from '../tables/key-checks.js';
import { indexStatus } from '../tables/status.js';
import { shortName, sortKeyOf, type Table } from '../tables/table.js';
import { invalid } from '../wire/errors.js';

export class Source {
  readonly index: Index | undefined;
  readonly keys: readonly KeyAttribute[];
  readonly prefix: Buffer;
  /** The id of the global index, if it is one. */
  readonly global: number | undefined;
  private readonly layout: IndexLayout | undefined;
  /** For each key of the index that is a string or binary, whether a row's value has one that fits. */
  private readonly keyTests: readonly ((value: Buffer) => boolean)[];

  /** Refuses an index that cannot be read as the request asks. */
  constructor(
    catalog: Catalog,
    readonly table: Table,
    { IndexName: name, ConsistentRead }: PageRequest['request'],
    nowMs: number,
  ) {
    const index = table.indexes.find((each) => each.name === name);
    if (name !== undefined && !index) throw noIndex(name);
    if (index?.isGlobal) {
      if (ConsistentRead)
        throw invalid('Consistent reads are not supported on global secondary indexes');
      if (indexStatus(catalog, table, index, nowMs) === 'CREATING')
        throw invalid(`Cannot read from backfilling global secondary index: ${name}`);
    }
    const set = index && tableOf(catalog, table.set);
    const entry =
      index &&
      set?.[index.isGlobal ? 'globalIndexes' : 'localIndexes'].find(
        (each) => each.name === shortName(index.name),
      );
    if (index && !entry) throw noIndex(index.name);
    this.index = index;
    this.keys = (index ?? table).keys;
    this.layout = set && entry && new IndexLayout(set, entry);
    this.prefix = this.layout?.prefix ?? table.set.prefix;
    this.global = index?.isGlobal ? entry?.id : undefined;
    this.keyTests = (index?.keys ?? []).flatMap(({ name, type }, place) => {
      if (type === 'N') return [];
      const binOf = valueBinReader(name);
      return (value: Buffer) => {
        const bin = binOf(value) as string | Uint8Array | undefined;
        return bin === undefined || fitsKey(place, Buffer.byteLength(bin));
      };
    });
  }

  /** Our indexes take empty and longer keys, which an item that is older than its index may have. */
  isUnfit(rows: Buffer, at: number): boolean {
    return this.keyTests.some((fits) => !fits(rowValue(rows, at)));
  }

  digestOf(partitionKey: AttributeValue): Buffer {
    const key = this.index?.isGlobal
      ? placingKey(storedValue(partitionKey) as SortKey)
      : recordKeyOf(partitionKey);
    return this.table.set.digest(key);
  }

  /** The key of the row that an item has here, or would have. It must have all the keys. */
  rowKeyOf(item: Item): Buffer {
    const { rowKey } = this.table.placeOf(item);
    const [partitionKey, sortKey] = this.keys.map(({ name }) => item[name]);
    return this.layout?.entryKey(this.digestOf(partitionKey), sortKeyOf(sortKey), rowKey) ?? rowKey;
  }

  /** `rows`, which are all that there are from `from` up to `to`, as they were before some writes. */
  rolledBack(
    rows: Buffer,
    versions: readonly OlderVersion[],
    [from, to]: readonly Buffer[],
    descending: boolean,
  ): Buffer {
    const written = new Set(versions.map((version) => version.rowKey.toString('latin1')));
    const kept: [key: Buffer, value: Buffer][] = [];
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
      const key = rowKey(rows, at);
      if (!written.has((this.layout?.recordKey(key) ?? key).toString('latin1')))
        kept.push([key, rowValue(rows, at)]);
    }
    for (const { value } of versions) {
      const item = value.length > 0 ? this.table.itemOfValue(value) : undefined;
      const key = item && this.keys.every(({ name }) => name in item) && this.rowKeyOf(item);
      if (key && key.compare(from) >= 0 && key.compare(to) < 0) kept.push([key, value]);
    }
    const packer = new Packer();
    for (const row of kept.sort(([one], [other]) =>
      descending ? other.compare(one) : one.compare(other),
    ))
      packRow(packer, ...row);
    return packer.view();
  }
}

export function noIndex(name: string): Error {
  return invalid(`The table does not have the specified index: ${name}`);
}
