import type { Stage } from '../../proto/host/machine.js';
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
    this.catalog.onDecided = (before, after) =>
      this.tell(before.globalIndexes, after.globalIndexes);
    this.catalog.onApplied = () => {
      for (const index of [...this.running.values()]) index.checkObeyed();
    };
    this.tell([], this.publisher.catalog.globalIndexes);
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

  /** Turns what a command did to the catalog into events, in the turn that decides it. */
  private tell(before: GlobalIndexEntry[], after: GlobalIndexEntry[]): void {
    const earlier = new Map(before.map((entry) => [indexName(entry), entry]));
    for (const entry of after) {
      const name = indexName(entry);
      const was = earlier.get(name);
      earlier.delete(name);
      if (!was) {
        const index = new GlobalIndex(this.stage, this.publisher, this.catalog, entry);
        this.running.set(name, index);
        index.start();
      } else if (entry.id !== was.id) {
        this.running.get(name)?.send('revived');
      } else if (entry.state !== was.state) {
        if (entry.state === 'updating') this.running.get(name)?.send('update');
        if (entry.state === 'deleting') this.running.get(name)?.send('delete');
      }
    }
    for (const forgotten of earlier.keys()) this.running.delete(forgotten);
  }
}
