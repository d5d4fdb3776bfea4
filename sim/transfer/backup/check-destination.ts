// Finds, before anything is written, what a cluster would refuse of a restore. It makes the
// restore's changes on a copy of the catalog, by the coordinator's own rules.
import { inspect } from 'node:util';
import { ShardlabError } from '../../../proto/base/errors.js';
import { MAX_INDEXED_WRITE_BYTES } from '../../../proto/base/limits.js';
import { wire } from '../../../proto/base/wire.js';
import { SetName } from '../../../proto/encoding/keys.js';
import { type Catalog, changeCatalog } from '../../../proto/model/catalog.js';
import { amended, isKept, ratesOf, withIndex } from '../../../proto/model/global-indexes.js';
import {
  checkKeyBins,
  findSet,
  type GlobalIndexEntry,
  type IndexEntry,
  isSameDefinition,
  setEntryOf,
  type Table,
  tableOf,
} from '../../../proto/model/set-definitions.js';
import { keyBinsRefusal } from '../../client/writes/put-check.js';
import type { BackupContext } from './context.js';
import type { BackupRecord } from './parts.js';
import { storedBytes, type VerifiedBackup } from './verify-backup.js';

/** What a restore will find in the cluster. */
export interface RestoreTarget {
  /** The sets that it must create first. One with the same sort key may have other indexes, and stays. */
  readonly missing: VerifiedBackup['sets'];
  /** The sets that will have a sort key or an index while it writes. */
  readonly tables: ReadonlyMap<string, Table>;
}

export async function checkDestination(
  client: BackupContext['client'],
  backup: VerifiedBackup,
  signal: AbortSignal | undefined,
): Promise<RestoreTarget> {
  const { missing, tables } = checkDefinitions(backup, await client.routing.currentCatalog());
  for (const { set } of missing) {
    if ((await client.scan(set, { limit: 1, wait: true, signal }).count()) === 0) continue;
    throw new ShardlabError(
      'EXISTS',
      `${set} has records and no sort key, and the backup needs one. Truncate the set, or restore under another name.`,
    );
  }
  // The first pass has held the records to the backup's own definitions.
  const isNew = ([set, { sortKey, localIndexes, globalIndexes }]: [string, Table]): boolean => {
    const own = backup.sets.find((each) => each.set === set);
    return (
      globalIndexes.length > 0 ||
      !own ||
      !sortKey ||
      !isSameDefinition(own, { sortKey, localIndexes })
    );
  };
  if ([...tables].some(isNew)) {
    for await (const part of backup.parts())
      for (const [record, into] of part) checkRecord(tables.get(into), into, record);
  }
  return { missing, tables };
}

/** Refuses sort keys and indexes that a cluster with this catalog, or else an empty one, cannot take. */
export function checkDefinitions(
  backup: VerifiedBackup,
  found = new wire.Catalog() as Catalog,
): RestoreTarget {
  let catalog = atRest(found);
  const missing = backup.sets.filter(({ set, sortKey: { bin, type } }) => {
    const { sortKey } = findSet(catalog.sets, SetName.parse(set)) ?? {};
    return sortKey?.bin !== bin || sortKey.type !== type;
  });
  for (const { set, ...definition } of missing) {
    const createSet = setEntryOf(SetName.parse(set), definition);
    catalog = atRest(changeCatalog(catalog, new wire.CatalogChange({ createSet })));
  }
  checkIndexes(catalog, backup);
  const tables = new Map<string, Table>();
  for (const set of backup.destinations) {
    const table = tableOf(catalog, SetName.parse(set));
    if (table) tables.set(set, table);
  }
  return { missing, tables };
}

/** The catalog once the changes under way are over. */
function atRest(catalog: Catalog): Catalog {
  return new wire.Catalog({
    ...catalog,
    applied: catalog.version,
    sets: catalog.sets.map((entry) => ({ ...entry, pending: false })),
    globalIndexes: catalog.globalIndexes
      .filter(isKept)
      .map((index) => amended(index, { state: 'active' })),
  }) as Catalog;
}

function checkIndexes(before: Catalog, backup: VerifiedBackup): void {
  let catalog = before;
  for (const { set: into, writeRate, ...index } of backup.globalIndexes) {
    const { namespace, set } = SetName.parse(into);
    const { localIndexes = [], globalIndexes = [] } = tableOf(catalog, { namespace, set }) ?? {};
    if ([...localIndexes, ...globalIndexes].some(({ name }) => name === index.name)) continue;
    try {
      const entry = amended(index, { namespace, set, ...ratesOf(writeRate) });
      const globalIndexes = withIndex(catalog, entry);
      catalog = atRest({ ...catalog, version: catalog.version + 1, globalIndexes });
    } catch (error) {
      throw refusalOf(`${into} cannot take the backup's index ${index.name}.`, error);
    }
  }
}

function checkRecord(table: Table | undefined, into: string, record: BackupRecord): void {
  if (!table) return;
  try {
    checkKeyBins({ ...table, globalIndexes: [] }, record.bins);
    checkSize(table, into, record);
  } catch (error) {
    const key = inspect(record.key, { maxStringLength: 100 });
    throw refusalOf(`${into} cannot take the backup's record ${key}.`, error);
  }
}

/** An index that is built later takes a large record's entries one by one, and a write cannot. */
function checkSize(table: Table, into: string, { key, bins }: BackupRecord): void {
  const indexes: (IndexEntry | GlobalIndexEntry)[] = [
    ...table.localIndexes,
    ...table.globalIndexes,
  ];
  const rowBytes = storedBytes(into, { key, bins });
  if (rowBytes * (1 + indexes.length) <= MAX_INDEXED_WRITE_BYTES) return;
  let bytes = rowBytes;
  for (const index of indexes) {
    const isGlobal = 'partitionKey' in index;
    const keyBins = [index.sortKey, isGlobal ? index.partitionKey : null].flatMap(
      (each) => each?.bin ?? [],
    );
    if (!keyBins.every((bin) => Object.hasOwn(bins, bin))) continue;
    if (isGlobal && keyBinsRefusal({ ...table, globalIndexes: [index] }, bins)) continue;
    const projected = Object.entries(bins).filter(
      ([bin]) => index.projection === 'ALL' || [...keyBins, ...index.include].includes(bin),
    );
    bytes += storedBytes(into, { key, bins: Object.fromEntries(projected) });
  }
  if (bytes <= MAX_INDEXED_WRITE_BYTES) return;
  throw new ShardlabError(
    'TOO_BIG',
    "With its index entries it is larger than 20 MiB. Drop the set's global indexes: a restore builds those of its backup.",
  );
}

function refusalOf(subject: string, error: unknown): unknown {
  if (!(error instanceof ShardlabError)) return error;
  return new ShardlabError(error.code, `${subject} ${error.message}`);
}
