import { badInput, ShardlabError } from '../base/errors.js';
import { MAX_NAMESPACE_ENTRIES, MAX_PENDING_TRUNCATIONS, MAX_TTL_SECONDS } from '../base/limits.js';
import type { wire } from '../base/wire.js';
import { scanPrefix } from '../encoding/keys.js';
import { type ExtensionEntry, withSwap } from './extension-entries.js';
import {
  amended,
  checkTogether,
  isKept,
  withIndex,
  withoutIndex,
  withRate,
} from './global-indexes.js';
import type { JobEntry } from './jobs.js';
import {
  findSet,
  type GlobalIndexEntry,
  isOfSet,
  type SetEntry,
  withSet,
} from './set-definitions.js';
import { wholeNumber } from './settings.js';
import type { ModuleEntry } from './udf.js';

type Fields<Properties> = Readonly<Required<Omit<Properties, '$unknowns'>>>;

/** catalog.proto explains the fields of all four. */
type NamespaceEntry = Fields<wire.NamespaceEntry.$Properties>;
type Truncation = Fields<wire.Truncation.$Properties>;
export type SetCount = Fields<wire.SetCount.$Properties>;

export interface Catalog {
  readonly version: number;
  readonly applied: number;
  readonly namespaces: NamespaceEntry[];
  readonly truncations: Truncation[];
  readonly holds: Truncation[];
  readonly modules: ModuleEntry[];
  readonly jobs: JobEntry[];
  readonly sets: SetEntry[];
  readonly globalIndexes: GlobalIndexEntry[];
  readonly entries: ExtensionEntry[];
}

export const EMPTY_CATALOG: Catalog = {
  version: 0,
  applied: 0,
  namespaces: [],
  truncations: [],
  holds: [],
  modules: [],
  jobs: [],
  sets: [],
  globalIndexes: [],
  entries: [],
};

/** The next version of `catalog`. Refuses a change that cannot be. */
export function changeCatalog(catalog: Catalog, change: wire.CatalogChange): Catalog {
  const version = catalog.version + 1;
  if (change.createSet) {
    const sets = withSet(catalog.sets, change.createSet, version);
    const name = change.createSet;
    checkTogether(
      findSet(sets, name),
      catalog.globalIndexes.filter((index) => isOfSet(index, name) && isKept(index)),
    );
    // The version passes the ids of the indexes, so that none is used again.
    return { ...catalog, version: version + change.createSet.localIndexes.length, sets };
  }
  if (change.dropSet) return withoutSet(catalog, change.dropSet);
  if (change.swapEntry) {
    // No partition has anything to do for it, so it need not cost each of them a batch.
    const applied = catalog.applied === catalog.version ? version : catalog.applied;
    return { ...catalog, version, applied, entries: withSwap(catalog.entries, change.swapEntry) };
  }
  const { createIndex, updateIndex, deleteIndex } = change;
  let { namespaces, truncations, globalIndexes } = catalog;
  if (change.namespace) namespaces = withNamespace(namespaces, change.namespace);
  else if (createIndex) globalIndexes = withIndex(catalog, createIndex as GlobalIndexEntry);
  else if (updateIndex) globalIndexes = withRate(catalog, updateIndex as GlobalIndexEntry);
  else if (deleteIndex) globalIndexes = withoutIndex(catalog, deleteIndex as GlobalIndexEntry);
  else if (change.truncate) {
    const { namespace, set } = change.truncate;
    truncations = withTruncation(truncations, version, change.truncate);
    globalIndexes = globalIndexes.map((index) =>
      isOfSet(index, { namespace, set: set || index.set })
        ? amended(index, { cleared: version })
        : index,
    );
  } else throw badInput('The change names neither a namespace, a truncation, a set nor an index.');
  return { ...catalog, version, namespaces, truncations, globalIndexes };
}

/** The next version, in which writes to the set wait. The hold's id is that version. */
export function withHold(catalog: Catalog, target: Truncation): Catalog {
  const version = catalog.version + 1;
  return { ...catalog, version, holds: withTruncation(catalog.holds, version, target) };
}

export function withoutHold(catalog: Catalog, id: number): Catalog {
  const holds = catalog.holds.filter((hold) => hold.id !== id);
  return { ...catalog, version: catalog.version + 1, holds };
}

/** `catalog`, now that every partition obeys the version `applied`. */
export function appliedCatalog(catalog: Catalog, applied: number): Catalog {
  const truncations = catalog.truncations.filter(({ id }) => id > applied);
  return { ...catalog, applied, truncations };
}

/** The next version, in which the pending sets among `checked` take effect unless they have records. */
export function settleSets(
  catalog: Catalog,
  checked: readonly SetEntry[],
  counts: readonly SetCount[],
): Catalog {
  const sets = catalog.sets.flatMap((entry) => {
    if (!checked.some(({ id }) => id === entry.id)) return entry;
    const { namespace, set } = entry;
    const hasRecords = counts.some((count) => count.namespace === namespace && count.set === set);
    return hasRecords ? [] : { ...entry, pending: false };
  });
  return { ...catalog, version: catalog.version + 1, sets };
}

function withoutSet(catalog: Catalog, target: Truncation): Catalog {
  const entry = findSet(catalog.sets, target);
  if (!entry || entry.pending) {
    throw new ShardlabError(
      'NOT_FOUND',
      `${target.namespace}.${target.set} has no sort key, so there is nothing to drop. "shardlab truncate" empties any set.`,
    );
  }
  const version = catalog.version + 1;
  const truncations = withTruncation(catalog.truncations, version, target);
  const globalIndexes = catalog.globalIndexes.map((index) =>
    isOfSet(index, target) ? amended(index, { state: 'deleting', since: version }) : index,
  );
  const sets = catalog.sets.filter((each) => each !== entry);
  return { ...catalog, version, truncations, sets, globalIndexes };
}

function withNamespace(
  entries: NamespaceEntry[],
  { name, defaultTtl }: NamespaceEntry,
): NamespaceEntry[] {
  scanPrefix(name, ''); // Refuses a bad name.
  wholeNumber('A default TTL, in seconds,', defaultTtl, 0, MAX_TTL_SECONDS);
  const others = entries.filter((entry) => entry.name !== name);
  if (defaultTtl === 0) return others;
  if (others.length >= MAX_NAMESPACE_ENTRIES) {
    throw badInput(
      `${MAX_NAMESPACE_ENTRIES} namespaces have a default TTL, which is the most. Set one to "never" first.`,
    );
  }
  return [...others, { name, defaultTtl }];
}

function withTruncation(
  entries: Truncation[],
  id: number,
  { namespace, set }: Truncation,
): Truncation[] {
  scanPrefix(namespace, set); // Refuses a bad name.
  if (entries.length >= MAX_PENDING_TRUNCATIONS) {
    throw new ShardlabError(
      'FORBIDDEN',
      `${entries.length} truncations wait for partitions that are not served. See "shardlab status".`,
    );
  }
  return [...entries, { id, namespace, set }];
}
