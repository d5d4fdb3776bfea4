import { DiskPages } from '../../../../nodes/storage/disk-pages.js';
import { MemoryStore } from '../../../../nodes/storage/memory-store.js';
import type { StatePart } from '../../../../proto/host/host.js';
import type { ReplicaState, Store } from '../../../../proto/host/store.js';
import type { Snapshots } from '../../runtime.js';
import type { VirtualOptions } from '../options.js';
import type { Inhabitant } from '../world.js';
import { SimulatedDatabase } from './simulated-database.js';
import { SimulatedStore } from './simulated-store.js';

/** One node's copy of a partition, as a crash would leave it now. */
export interface StoredCopy {
  readonly node: string;
  readonly storageId: number;
  readonly state: ReplicaState;
  readonly rows: Pick<Store, 'read'>;
}

interface Held {
  /** That of the node's latest process. */
  readonly store: Store;
  readonly inhabitant: Inhabitant;
  /** Undefined in memory. */
  database: SimulatedDatabase | undefined;
}

/** What the simulated processes have stored. */
export class VirtualStorage implements Snapshots {
  coordinatorState = new Map<StatePart, Buffer>();
  private readonly nodes = new Map<string, Held>();
  private readonly restorers = new Map<string, () => void>();

  constructor(private readonly options: VirtualOptions) {}

  /** The store of a node's new process. On disk it holds what the last one synced, unless wiped. */
  open(node: string, inhabitant: Inhabitant, wipe: boolean): Store {
    const { options } = this;
    const kept = wipe ? undefined : this.nodes.get(node)?.database;
    const database = options.storage === 'disk' ? (kept ?? new SimulatedDatabase()) : undefined;
    const store = database
      ? new SimulatedStore(database, inhabitant, options)
      : new MemoryStore({ limitBytes: options.storeLimitBytes });
    this.nodes.set(node, { store, inhabitant, database });
    return store;
  }

  /** The store of each living node, and what each dead one has on disk. */
  stores(): Map<string, Store> {
    const stores = new Map<string, Store>();
    for (const [node, { store, inhabitant, database }] of this.nodes) {
      if (inhabitant.actor.alive) stores.set(node, store);
      else if (database) stores.set(node, new SimulatedStore(database, inhabitant, this.options));
    }
    return stores;
  }

  /** The partitions that a node's latest process had. */
  partitionsOn(node: string): number[] {
    return [...(this.nodes.get(node)?.store.states().keys() ?? [])];
  }

  /** Every copy that no fault has damaged. On disk it is read past the node, from what is synced. */
  copiesOf(partition: number): StoredCopy[] {
    return [...this.nodes].flatMap(([node, { store, inhabitant, database }]) => {
      if (database ? database.damaged.has(partition) : !inhabitant.actor.alive) return [];
      const state = database ? database.stateOf(partition) : store.states().get(partition);
      if (!state || !store.identity) return [];
      const rows = database ? new DiskPages(database) : store;
      return { node, storageId: store.identity.storageId, state, rows };
    });
  }

  /** False if the node has no rows of the partition on a disk. */
  damage(node: string, partition: number, loses: boolean, random: () => number): boolean {
    const { store, database } = this.nodes.get(node) ?? {};
    if (!database?.harm(partition, loses, random)) return false;
    if (store instanceof SimulatedStore) store.startScrubbing();
    return true;
  }

  isDamaged(storageId: number, partition: number): boolean {
    for (const { store, database } of this.nodes.values())
      if (store.identity?.storageId === storageId) return database?.damaged.has(partition) ?? false;
    return false;
  }

  take(name: string): void {
    const state = new Map(this.coordinatorState);
    const database = this.nodes.get(name)?.database?.copy();
    this.restorers.set(name, () => {
      const held = this.nodes.get(name);
      if (held) held.database = database?.copy();
      else this.coordinatorState = new Map(state);
    });
  }

  has(name: string): boolean {
    return this.restorers.has(name);
  }

  putBack(name: string): void {
    this.restorers.get(name)?.();
  }
}
