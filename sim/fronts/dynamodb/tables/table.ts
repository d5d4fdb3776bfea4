import { createHash } from 'node:crypto';
import { MAX_SET_BYTES } from '../../../../proto/base/limits.js';
import { DEFAULT_NAMESPACE, type Key, SetName } from '../../../../proto/encoding/keys.js';
import { Packer } from '../../../../proto/encoding/packer.js';
import { RecordReader } from '../../../../proto/encoding/record-reader.js';
import { packRow } from '../../../../proto/encoding/rows.js';
import { encodeSortKey, type SortKey } from '../../../../proto/encoding/sort-keys.js';
import type { Bins } from '../../../../proto/encoding/values.js';
import type { Catalog } from '../../../../proto/model/catalog.js';
import type { ExtensionEntry } from '../../../../proto/model/extension-entries.js';
import { itemOfBins, partitionKeyOf, recordKeyOf, storedValue } from '../items/stored.js';
import { type AttributeValue, type Item, newItem } from '../items/values.js';
import {
  type Definition,
  definitionOf,
  EXTENSION,
  type Index,
  type KeyAttribute,
} from './definition.js';

const HASH_DIGITS = 16;
/** DynamoDB never expires an item whose time is further back, taking it for a mistake. */
export const OLDEST_TTL_SECONDS = 5 * 365 * 86_400;

const reader = new RecordReader();
const tables = new WeakMap<ExtensionEntry, Table | undefined>();

/** Where an item is stored. */
export interface Place {
  readonly key: Key;
  readonly digest: Buffer;
  readonly rowKey: Buffer;
}

/** A table as one version of the catalog has it. */
export class Table {
  readonly name: string;
  readonly keys: readonly KeyAttribute[];
  /** Those that writes must suit. The global ones come first, as they do in DynamoDB's checks. */
  readonly indexes: readonly Index[];

  constructor(
    readonly set: SetName,
    readonly definition: Definition,
    /** The entry's bytes, which a change must name. */
    readonly body: Buffer,
  ) {
    this.name = shortName(definition.name) === set.set ? definition.name : set.set;
    this.keys = definition.keys;
    this.indexes = definition.indexes
      .filter(({ isDeleted }) => !isDeleted)
      .sort((one, other) => Number(other.isGlobal) - Number(one.isGlobal));
  }

  /** Of a checked key or item. */
  placeOf(item: Item): Place {
    const [partitionKey, sortKey] = this.keys.map(({ name }) => item[name]);
    const key = recordKeyOf(partitionKey);
    const digest = this.set.digest(key);
    return { key, digest, rowKey: this.set.rowKey(digest, sortKeyOf(sortKey)) };
  }

  /** The partition key comes from the record's key, so a record needs no bin for it. */
  itemOf(record: { readonly key: Key; readonly bins: Bins } | undefined): Item | undefined {
    const [{ name, type }] = this.keys;
    const key = record && partitionKeyOf(record.key, type);
    if (!key) return undefined;
    const item = itemOfBins(record.bins, newItem({ [name]: key }));
    item[name] = key;
    return item;
  }

  /** Of the value of a record's row, or of an index entry's. */
  itemOfValue(value: Buffer): Item | undefined {
    const packer = new Packer(value.length + 128);
    packRow(packer, this.set.rowKey(BLANK_DIGEST), value);
    return this.itemOf(reader.first(packer.view()));
  }

  /** The names of the keys of the table and of an index. */
  keyNames(index?: Index): string[] {
    return [...new Set([...this.keys, ...(index?.keys ?? [])].map(({ name }) => name))];
  }

  /** The attributes that an index holds. Undefined for all. */
  projected(index: Index | undefined): string[] | undefined {
    return !index || index.projection === 'ALL'
      ? undefined
      : [...this.keyNames(index), ...index.include];
  }

  hasExpired(item: Item, nowMs: number): boolean {
    const { ttl } = this.definition;
    const age = nowMs / 1000 - Number(ttl === undefined ? undefined : item[ttl]?.N);
    return age > 0 && age <= OLDEST_TTL_SECONDS;
  }
}

const BLANK_DIGEST = Buffer.alloc(20);

/** No bytes for no value. */
export function sortKeyOf(value: AttributeValue | undefined): Buffer {
  return encodeSortKey(value && (storedValue(value) as SortKey));
}

/** Just these attributes of an item. */
export function partOf(item: Item, names: readonly string[] | undefined): Item {
  if (!names) return item;
  const part = newItem();
  for (const name of names) if (name in item) part[name] = item[name];
  return part;
}

/** The name of a table's set, or of an index in it. DynamoDB's names may be longer than ours. */
export function shortName(name: string): string {
  if (name.length <= MAX_SET_BYTES) return name;
  const hash = createHash('sha256').update(name).digest('hex').slice(0, HASH_DIGITS);
  return `${name.slice(0, MAX_SET_BYTES - HASH_DIGITS - 1)}.${hash}`;
}

export function setOf(table: string): SetName {
  return new SetName(DEFAULT_NAMESPACE, shortName(table));
}

export function findTable(catalog: Catalog, name: string): Table | undefined {
  const wanted = `${DEFAULT_NAMESPACE}.${shortName(name)}`;
  const entry = catalog.entries.find(
    (each) => each.name === wanted && each.extension === EXTENSION,
  );
  const table = entry && tableOfEntry(entry);
  return table?.name === name ? table : undefined;
}

export function allTables(catalog: Catalog): Table[] {
  return catalog.entries.flatMap(
    (entry) => (entry.extension === EXTENSION && tableOfEntry(entry)) || [],
  );
}

function tableOfEntry(entry: ExtensionEntry): Table | undefined {
  if (!tables.has(entry)) {
    const [, set] =
      new RegExp(`^${DEFAULT_NAMESPACE}\\.([\\w.-]{3,${MAX_SET_BYTES}})$`).exec(entry.name) ?? [];
    const definition = set ? definitionOf(entry.body) : undefined;
    tables.set(entry, definition && new Table(setOf(set), definition, entry.body));
  }
  return tables.get(entry);
}
