import { badInput } from '../../proto/base/errors.js';
import type { Store } from '../../proto/host/store.js';
import { checkDataFolder } from './data-folder.io.js';
import { MemoryStore } from './memory-store.js';
import { trialRead } from './trial-read.io.js';

export type Storage = 'memory' | 'disk';

export interface StoreOptions {
  readonly storage: Storage;
  /** The node's id. A data folder serves only the node that made it. */
  readonly node: string;
  /** The node's own data folder, made if need be. Memory needs none. */
  readonly folder: string;
  /** With this much stored, the node refuses writes. */
  readonly limitBytes?: number;
}

export function checkStorage(storage: unknown): Storage {
  if (storage === 'memory' || storage === 'disk') return storage;
  throw badInput(`storage must be memory or disk, not "${storage}".`);
}

/** A node's store. It needs no closing: whatever it has acknowledged is as durable as it gets. */
export async function openStore(options: StoreOptions): Promise<Store> {
  if (checkStorage(options.storage) === 'memory') return new MemoryStore(options);
  if (checkDataFolder(options.folder, options.node)?.storageId) await trialRead(options.folder);
  const { DiskStore } = await import('./disk-store.io.js');
  return DiskStore.open(options);
}
