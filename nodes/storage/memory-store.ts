import { NO_BYTES } from '../../proto/base/wire.js';
import { MUTATION } from '../../proto/encoding/mutations.js';
import { rowEnd, rowKey, rowValue } from '../../proto/encoding/rows.js';
import type { Change, ReplicaState, StorageIdentity, Store } from '../../proto/host/store.js';
import { PagePool } from './page-pool.js';
import { PagedMap, type Size } from './paged-map.js';

const DONE = Promise.resolve();

export class MemoryStore implements Store {
  readonly durable = false;
  identity: StorageIdentity | undefined;
  knownMap: Buffer | undefined;
  isFilled = false;
  readonly size: Size = { records: 0, bytes: 0 };
  private readonly limitBytes: number;
  private readonly pool = new PagePool();
  private readonly maps = new Map<number, PagedMap>();
  private readonly stateOf = new Map<number, ReplicaState>();

  constructor({ limitBytes = Number.POSITIVE_INFINITY }: { limitBytes?: number } = {}) {
    this.limitBytes = limitBytes;
  }

  get full(): boolean {
    return this.isFilled || this.pool.bytes >= this.limitBytes;
  }

  saveIdentity(identity: StorageIdentity): Promise<void> {
    this.identity = identity;
    return DONE;
  }

  saveKnownMap(bytes: Buffer): Promise<void> {
    this.knownMap = bytes;
    return DONE;
  }

  states(): ReadonlyMap<number, ReplicaState> {
    return this.stateOf;
  }

  onDamage(): void {}

  get(partition: number, key: Buffer): Buffer | undefined {
    return this.maps.get(partition)?.get(key);
  }

  read(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    this.maps.get(partition)?.read(from, to, take);
  }

  readBackward(partition: number, from: Buffer, to: Buffer, take: (rows: Buffer) => boolean): void {
    this.maps.get(partition)?.readBackward(from, to, take);
  }

  commit(partition: number, change: Change): Promise<void> {
    this.apply(partition, change);
    return DONE;
  }

  /** Commits at once. */
  apply(partition: number, { clear, rows, mutations, state }: Change): void {
    if (clear) {
      this.maps.get(partition)?.removeRange(NO_BYTES, NO_BYTES);
      this.maps.delete(partition);
    }
    if (rows) this.mapOf(partition).putAll(rows);
    if (mutations) mutate(this.mapOf(partition), mutations);
    this.stateOf.set(partition, state);
  }

  private mapOf(partition: number): PagedMap {
    let map = this.maps.get(partition);
    if (!map) {
      map = new PagedMap(this.pool, this.size);
      this.maps.set(partition, map);
    }
    return map;
  }
}

function mutate(map: PagedMap, mutations: Buffer): void {
  for (let at = 1; at < mutations.length; at = rowEnd(mutations, at) + 1) {
    const kind = mutations[at - 1];
    if (kind === MUTATION.PUT) map.put(mutations, at);
    else if (kind === MUTATION.DELETE) map.remove(rowKey(mutations, at));
    else map.removeRange(rowKey(mutations, at), rowValue(mutations, at));
  }
}
