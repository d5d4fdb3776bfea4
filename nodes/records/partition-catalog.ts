// Rule 24. A partition keeps, in a row, the catalog version that it obeys and the entries that its
// writes need. So a new primary whose map is older than that row still obeys it.

import { ownBytes, wire } from '../../proto/base/wire.js';
import {
  beginsWith,
  digestOffset,
  prefixEnd,
  ROW_KIND,
  scanPrefix,
} from '../../proto/encoding/keys.js';
import { ROW_HEADER_BYTES, rowEnd, rowKey } from '../../proto/encoding/rows.js';
import type { Store } from '../../proto/host/store.js';
import type { Catalog } from '../../proto/model/catalog.js';
import { isKept } from '../../proto/model/global-indexes.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { type GlobalIndexEntry, tableOf } from '../../proto/model/set-definitions.js';
import type { Leadership } from '../replication/leadership.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { DefinedSet, type WriteHooks } from './defined-set.js';

const CATALOG_ROW = Buffer.of(ROW_KIND.CATALOG);
const BEING_CREATED =
  'Its set is being given a sort key, which needs every partition to be served.';
const BEING_TRUNCATED = 'Its set is being truncated, which needs every partition to be served.';

/** What one kind of entry does to a partition, in the batch that takes it up from `version`. */
export type CatalogEffect = (
  batch: WriteBatch,
  catalog: Catalog,
  version: number,
  held: PartitionCatalog,
) => void;

/** Hears of each change to the records of one set that needs no definition. */
export interface RecordWatcher {
  readonly prefix: Buffer;
  /** Called just before a record is put, or with no `value` deleted. Never throws. */
  changing(batch: WriteBatch, key: Buffer, value: Buffer | undefined): void;
  /** Why nobody but the watcher's extension may change this record just now. Empty if all may. */
  lockOn?(batch: WriteBatch, key: Buffer): string;
}

export const truncateSets: CatalogEffect = (batch, { truncations }, version) => {
  for (const { id, namespace, set } of truncations) {
    const prefix = scanPrefix(namespace, set);
    if (id > version) batch.deleteRange(prefix, prefixEnd(prefix));
  }
};

/** The version that the partition's committed batches obey. */
export function storedCatalogVersion(store: Store, partition: number): number {
  return storedCatalog(store.get(partition, CATALOG_ROW)).version;
}

/** The global index with this id as the partition's committed batches know it, if they do. */
export function storedIndex(
  store: Store,
  partition: number,
  id: number,
): GlobalIndexEntry | undefined {
  return storedCatalog(store.get(partition, CATALOG_ROW)).globalIndexes.find(
    (each) => each.id === id,
  );
}

type AppliedCatalog = Pick<Catalog, 'version' | 'namespaces' | 'sets' | 'globalIndexes' | 'holds'>;

function storedCatalog(row: Buffer | undefined): AppliedCatalog {
  return (row ? wire.Catalog.decode(row) : new wire.Catalog()) as AppliedCatalog;
}

/** The catalog as one partition obeys it. */
export class PartitionCatalog {
  readonly version: number;
  /** Those that its writes feed, and that it takes entries for. Their states and rates may be old. */
  readonly globalIndexes: readonly GlobalIndexEntry[];
  private readonly defaults: { readonly prefix: Buffer; readonly ttl: number }[];
  /** By the prefix of their row keys. */
  private readonly sets = new Map<string, DefinedSet>();
  /** The prefixes of the row keys whose writes wait, and why. */
  private readonly held: { readonly prefix: Buffer; readonly reason: string }[];

  constructor(
    catalog: AppliedCatalog,
    hooks: readonly WriteHooks[],
    private readonly watchers: readonly RecordWatcher[] = [],
  ) {
    const { version, namespaces, sets, globalIndexes, holds } = catalog;
    this.held = [
      ...sets.flatMap((entry) =>
        entry.pending ? { ...prefixed(entry), reason: BEING_CREATED } : [],
      ),
      ...holds.map((hold) => ({ ...prefixed(hold), reason: BEING_TRUNCATED })),
    ];
    for (const entry of [...sets, ...globalIndexes]) {
      const prefix = scanPrefix(entry.namespace, entry.set).toString('latin1');
      const table = this.sets.has(prefix) ? undefined : tableOf(catalog, entry);
      if (table) this.sets.set(prefix, new DefinedSet(table, hooks));
    }
    this.globalIndexes = globalIndexes.filter(isKept);
    this.version = version;
    this.defaults = namespaces.map(({ name, defaultTtl }) => ({
      prefix: scanPrefix(name, ''),
      ttl: defaultTtl,
    }));
  }

  /** Some set has a sort key or an index. */
  get definesSets(): boolean {
    return this.sets.size > 0;
  }

  /** Some set is being created or truncated. */
  get holdsWrites(): boolean {
    return this.held.length > 0;
  }

  /** The set of the record with this row key, if it has a sort key or an index. */
  setOf(key: Buffer): DefinedSet | undefined {
    return this.sets.size > 0 ? this.sets.get(prefixOf(key)) : undefined;
  }

  /** Call just before a record's row is put, or with no `value` deleted. */
  changing(batch: WriteBatch, key: Buffer, value: Buffer | undefined): void {
    this.setOf(key)?.changing(batch, key, value);
    for (const watcher of this.watchers)
      if (beginsWith(key, watcher.prefix)) watcher.changing(batch, key, value);
  }

  /** Why the record with this row key cannot be written just now. Empty if it can. */
  obstacle(key: Buffer): string {
    for (const { prefix, reason } of this.held) if (beginsWith(key, prefix)) return reason;
    return '';
  }

  /** As `obstacle`, for a lock on the record that an extension other than `own` holds. */
  lockOn(batch: WriteBatch, key: Buffer, own?: RecordWatcher): string {
    for (const watcher of this.watchers) {
      const reason =
        watcher !== own && beginsWith(key, watcher.prefix) && watcher.lockOn?.(batch, key);
      if (reason) return reason;
    }
    return '';
  }

  /** As `lockOn`, for any of these rows. It allocates nothing for those of a set without locks. */
  lockOnAny(batch: WriteBatch, rows: Buffer): string {
    for (const watcher of this.watchers) {
      for (let at = 0; watcher.lockOn && at < rows.length; at = rowEnd(rows, at)) {
        const isWatched = beginsWith(rows, watcher.prefix, at + ROW_HEADER_BYTES);
        const reason = isWatched && watcher.lockOn(batch, rowKey(rows, at));
        if (reason) return reason;
      }
    }
    return '';
  }

  /** Seconds for the record with this row key; 0 for never. */
  defaultTtl(key: Buffer): number {
    for (const { prefix, ttl } of this.defaults) if (beginsWith(key, prefix)) return ttl;
    return 0;
  }
}

function prefixed({ namespace, set }: { namespace: string; set: string }): { prefix: Buffer } {
  return { prefix: scanPrefix(namespace, set) };
}

function prefixOf(key: Buffer): string {
  return key.toString('latin1', 0, digestOffset(key, 0));
}

/** The catalogs of the partitions that a node leads. */
export class PartitionCatalogs {
  /** A batch is committed or its leadership ends, so this is never ahead of a row that counts. */
  private readonly held = new WeakMap<Leadership, PartitionCatalog>();
  /** Nearly all partitions obey the same version, and share this. */
  private newest: PartitionCatalog | undefined;

  constructor(
    private readonly map: PartitionMap,
    private readonly effects: readonly CatalogEffect[],
    private readonly hooks: readonly WriteHooks[],
    private readonly watchers: readonly RecordWatcher[] = [],
  ) {}

  /** This node's catalog, for reads. A confirmed primary has heard every change that is complete. */
  get announced(): PartitionCatalog {
    return this.compiled(this.map.catalog);
  }

  /** Call before a write batch takes records. Brings the partition up to this node's catalog. */
  apply(leadership: Leadership, batch: WriteBatch): PartitionCatalog {
    const { catalog } = this.map;
    const held =
      this.held.get(leadership) ?? this.hold(leadership, storedCatalog(batch.get(CATALOG_ROW)));
    if (held.version >= catalog.version) return held;
    for (const effect of this.effects) effect(batch, catalog, held.version, held);
    const { version, namespaces, sets, holds } = catalog;
    const globalIndexes = catalog.globalIndexes.filter(isKept);
    const row = ownBytes(wire.Catalog.encode({ version, namespaces, sets, globalIndexes, holds }));
    batch.put(CATALOG_ROW, row);
    return this.hold(leadership, catalog);
  }

  private hold(leadership: Leadership, catalog: AppliedCatalog): PartitionCatalog {
    const held = this.compiled(catalog);
    this.held.set(leadership, held);
    return held;
  }

  private compiled(catalog: AppliedCatalog): PartitionCatalog {
    if (this.newest?.version === catalog.version) return this.newest;
    const compiled = new PartitionCatalog(catalog, this.hooks, this.watchers);
    if (compiled.version > (this.newest?.version ?? -1)) this.newest = compiled;
    return compiled;
  }
}
