// Rule 24. A partition keeps, in a row, the catalog version that it obeys and the entries that its
// writes need. So a new primary whose map is older than that row still obeys it.
import type { Catalog } from '../../proto/catalog.js';
import { prefixEnd, ROW_KIND, scanPrefix } from '../../proto/keys.js';
import type { PartitionMap } from '../../proto/partition-map.js';
import type { Store } from '../../proto/store.js';
import { ownBytes, wire } from '../../proto/wire.js';
import type { Draft } from '../replication/draft.js';
import type { Leadership } from '../replication/leadership.js';

const CATALOG_ROW = Buffer.of(ROW_KIND.CATALOG);

/** What one kind of entry does to a partition, in the batch that takes it up from `version`. */
export type CatalogEffect = (draft: Draft, catalog: Catalog, version: number) => void;

export const truncateSets: CatalogEffect = (draft, { truncations }, version) => {
  for (const { id, namespace, set } of truncations) {
    const prefix = scanPrefix(namespace, set);
    if (id > version) draft.deleteRange(prefix, prefixEnd(prefix));
  }
};

/** The version that the partition's committed batches obey. */
export function storedCatalogVersion(store: Store, partition: number): number {
  return new PartitionCatalog(store.get(partition, CATALOG_ROW)).version;
}

/** The catalog as one partition obeys it. */
export class PartitionCatalog {
  readonly version: number;
  private readonly defaults: { readonly prefix: Buffer; readonly ttl: number }[];

  constructor(row: Buffer | undefined) {
    const { version, namespaces } = row ? wire.Catalog.decode(row) : new wire.Catalog();
    this.version = version;
    this.defaults = namespaces.map(({ name, defaultTtl }) => ({
      prefix: scanPrefix(name, ''),
      ttl: defaultTtl,
    }));
  }

  /** Seconds for the record with this row key; 0 for never. */
  defaultTtl(key: Buffer): number {
    for (const { prefix, ttl } of this.defaults) {
      if (prefix.compare(key, 0, Math.min(prefix.length, key.length)) === 0) return ttl;
    }
    return 0;
  }
}

/** The catalogs of the partitions that a node leads. */
export class PartitionCatalogs {
  /** A batch is committed or its leadership ends, so this is never ahead of a row that counts. */
  private readonly held = new WeakMap<Leadership, PartitionCatalog>();

  constructor(
    private readonly map: PartitionMap,
    private readonly effects: readonly CatalogEffect[],
  ) {}

  /** Call before a draft takes records. Brings the partition up to this node's catalog. */
  obey(leadership: Leadership, draft: Draft): PartitionCatalog {
    const { catalog } = this.map;
    const held = this.held.get(leadership) ?? this.hold(leadership, draft.get(CATALOG_ROW));
    if (held.version >= catalog.version) return held;
    for (const effect of this.effects) effect(draft, catalog, held.version);
    const { version, namespaces } = catalog;
    const row = ownBytes(wire.Catalog.encode({ version, namespaces }));
    draft.put(CATALOG_ROW, row);
    return this.hold(leadership, row);
  }

  private hold(leadership: Leadership, row: Buffer | undefined): PartitionCatalog {
    const held = new PartitionCatalog(row);
    this.held.set(leadership, held);
    return held;
  }
}
