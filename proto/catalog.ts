import { badInput, ShardlabError } from './errors.js';
import type { JobEntry } from './jobs.js';
import { scanPrefix } from './keys.js';
import { MAX_NAMESPACE_ENTRIES, MAX_PENDING_TRUNCATIONS, MAX_TTL_SECONDS } from './limits.js';
import { wholeNumber } from './settings.js';
import type { ModuleEntry } from './udf.js';
import type { wire } from './wire.js';

type Fields<Properties> = Readonly<Required<Omit<Properties, '$unknowns'>>>;

/** catalog.proto explains the fields of all four. */
export type NamespaceEntry = Fields<wire.NamespaceEntry.$Properties>;
export type Truncation = Fields<wire.Truncation.$Properties>;
export type SetCount = Fields<wire.SetCount.$Properties>;

export interface Catalog {
  readonly version: number;
  readonly applied: number;
  readonly namespaces: NamespaceEntry[];
  readonly truncations: Truncation[];
  readonly modules: ModuleEntry[];
  readonly jobs: JobEntry[];
}

export const EMPTY_CATALOG: Catalog = {
  version: 0,
  applied: 0,
  namespaces: [],
  truncations: [],
  modules: [],
  jobs: [],
};

/** The next version of `catalog`. Refuses a change that cannot be. */
export function changeCatalog(catalog: Catalog, change: wire.CatalogChange): Catalog {
  const version = catalog.version + 1;
  let { namespaces, truncations } = catalog;
  if (change.namespace) namespaces = withNamespace(namespaces, change.namespace);
  else if (change.truncate) truncations = withTruncation(truncations, version, change.truncate);
  else throw badInput('The change names neither a namespace nor a truncation.');
  return { ...catalog, version, namespaces, truncations };
}

/** `catalog`, now that every partition obeys the version `applied`. */
export function appliedCatalog(catalog: Catalog, applied: number): Catalog {
  const truncations = catalog.truncations.filter(({ id }) => id > applied);
  return { ...catalog, applied, truncations };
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
