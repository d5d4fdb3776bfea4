import type { Host } from '../../proto/host/host.js';
import { appliedCatalog, type Catalog, settleSets } from '../../proto/model/catalog.js';
import { gatherPartitions } from '../../proto/rpc/scatter-gather.js';
import type { Publisher } from '../state/publisher.js';

/** Changes the catalog, and sees each version into every partition (rule 24). */
export class CatalogController {
  private isSpreading = false;
  private isCounting = false;
  /** Hears of a change in the turn that decides it, before it is on disk. */
  onDecided: ((before: Catalog, after: Catalog) => void) | undefined;
  /** Hears when every partition obeys another version. */
  onApplied: (() => void) | undefined;

  private waiting: { readonly version: number; resolve(): void }[] = [];

  /** Takes up whatever an earlier coordinator left unfinished, but for its callers' holds. */
  constructor(
    private readonly host: Host,
    private readonly publisher: Publisher,
  ) {
    const { catalog } = publisher;
    if (catalog.holds.length === 0) this.spread();
    else void this.adopt({ ...catalog, version: catalog.version + 1, holds: [] });
  }

  /** Resolves once every partition that is not lost obeys this version. */
  async applied(version: number): Promise<void> {
    if (this.publisher.catalog.applied < version)
      await new Promise<void>((resolve) => this.waiting.push({ version, resolve }));
  }

  /** Resolves to the next version once it is on disk. Partitions obey it a little later. */
  async adopt(catalog: Catalog): Promise<Catalog> {
    const before = this.publisher.catalog;
    this.publisher.setCatalog(catalog);
    this.onDecided?.(before, catalog);
    await this.publisher.flushed();
    this.spread();
    return catalog;
  }

  private spread(): void {
    const { host, publisher } = this;
    const catalogVersion = publisher.published.catalog.version;
    this.countPendingSets();
    if (this.isSpreading || publisher.catalog.applied >= catalogVersion) return;
    this.isSpreading = true;
    // A lost partition need not answer: it can only return empty.
    gatherPartitions(host, () => publisher.published, { catalogVersion })
      .then(() => {
        this.isSpreading = false;
        publisher.setCatalog(appliedCatalog(publisher.catalog, catalogVersion));
        for (const { version, resolve } of this.waiting) if (version <= catalogVersion) resolve();
        this.waiting = this.waiting.filter(({ version }) => version > catalogVersion);
        this.onApplied?.();
        this.spread();
      })
      .catch((error) => host.crash(error));
  }

  /** Once every partition holds back a pending set's writes, a count of its records is final. */
  private countPendingSets(): void {
    const { host, publisher } = this;
    const { sets, applied } = publisher.catalog;
    const due = sets.filter(({ id, pending }) => pending && id <= applied);
    if (this.isCounting || due.length === 0) return;
    this.isCounting = true;
    gatherPartitions(host, () => publisher.published, { catalogVersion: applied, countSets: true })
      .then((counted) => {
        this.isCounting = false;
        return this.adopt(settleSets(publisher.catalog, due, counted.sets));
      })
      .catch((error) => host.crash(error));
  }
}
