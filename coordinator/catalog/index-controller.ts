import type { Stage } from '../../proto/host/machine.js';
import { coalesced } from '../../proto/host/time.js';
import { amended, identityOf, isKept } from '../../proto/model/global-indexes.js';
import type { GlobalIndexEntry } from '../../proto/model/set-definitions.js';
import type { Publisher } from '../state/publisher.js';
import type { CatalogController } from './catalog-controller.js';
import { GlobalIndex, indexName } from './global-index.js';

/** Runs a machine for each global index in the catalog, which holds all that must last. */
export class IndexController {
  private readonly running = new Map<string, GlobalIndex>();

  constructor(
    private readonly stage: Stage,
    private readonly publisher: Publisher,
    private readonly catalog: CatalogController,
  ) {}

  /** Takes up the indexes of an earlier coordinator, and each new one. */
  start(): void {
    const reviewSoon = coalesced(this.stage.host, () => this.review());
    this.catalog.onProgress = () => {
      if (this.publisher.catalog.globalIndexes.length > 0) reviewSoon();
    };
    this.review();
  }

  /**
   * Call in the turn that revives them. They have lost entries, and the records behind entries
   * elsewhere, so every index is built anew under another id.
   */
  revived(partitions: readonly number[]): void {
    const { catalog } = this.publisher;
    if (partitions.length === 0 || !catalog.globalIndexes.some(isKept)) return;
    const version = catalog.version + catalog.globalIndexes.length;
    const globalIndexes = catalog.globalIndexes.map((index, i) =>
      isKept(index)
        ? amended(index, {
            id: version - i,
            firstId: identityOf(index),
            state: 'creating',
            since: version,
          })
        : index,
    );
    void this.catalog.adopt({ ...catalog, version, globalIndexes });
  }

  private review(): void {
    for (const entry of this.publisher.catalog.globalIndexes) {
      const name = indexName(entry);
      (this.running.get(name) ?? this.follow(name, entry)).review();
    }
  }

  private follow(name: string, first: GlobalIndexEntry): GlobalIndex {
    const { publisher } = this;
    const publish = (change: (entry: GlobalIndexEntry) => GlobalIndexEntry[], steps = 0): void => {
      const { catalog } = publisher;
      const globalIndexes = catalog.globalIndexes.flatMap((entry) =>
        indexName(entry) === name ? change(entry) : entry,
      );
      void this.catalog.adopt({ ...catalog, version: catalog.version + steps, globalIndexes });
    };
    const index = new GlobalIndex(
      {
        ...this.stage,
        map: publisher.published,
        catalog: () => publisher.catalog,
        amend: (fields) => publish((entry) => [amended(entry, fields)]),
        announce: (state) => {
          const since = publisher.catalog.version + 1;
          publish((entry) => [amended(entry, { state, since })], 1);
        },
        forget: () => {
          this.running.delete(name);
          publish(() => []);
        },
      },
      first,
    );
    this.running.set(name, index);
    return index;
  }
}
