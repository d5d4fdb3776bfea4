import { MemoryStore } from '../../../nodes/storage/memory-store.js';
import { NO_BYTES } from '../../../proto/base/wire.js';
import type { StatePart } from '../../../proto/host/host.js';
import type { Snapshots } from '../runtime.js';

/** What the simulated processes have stored. */
export class VirtualStorage implements Snapshots {
  readonly stores = new Map<string, MemoryStore>();
  coordinatorState = new Map<StatePart, Buffer>();
  private readonly restorers = new Map<string, () => void>();

  constructor(private readonly limitBytes: number | undefined) {}

  /** The node's store, which is a new one unless it is `kept`. */
  open(node: string, kept: boolean): MemoryStore {
    const store = (kept && this.stores.get(node)) || this.copyOf(undefined);
    this.stores.set(node, store);
    return store;
  }

  take(name: string): void {
    const state = new Map(this.coordinatorState);
    const store = this.copyOf(this.stores.get(name));
    this.restorers.set(name, () => {
      if (name === 'coordinator') this.coordinatorState = new Map(state);
      else this.stores.set(name, this.copyOf(store));
    });
  }

  has(name: string): boolean {
    return this.restorers.has(name);
  }

  putBack(name: string): void {
    this.restorers.get(name)?.();
  }

  private copyOf(store: MemoryStore | undefined): MemoryStore {
    const copy = new MemoryStore({ limitBytes: this.limitBytes });
    copy.identity = store?.identity;
    copy.knownMap = store?.knownMap;
    for (const [partition, state] of store?.states() ?? []) {
      copy.apply(partition, { state });
      store?.read(partition, NO_BYTES, NO_BYTES, (rows) => {
        copy.apply(partition, { rows, state });
        return true;
      });
    }
    return copy;
  }
}
