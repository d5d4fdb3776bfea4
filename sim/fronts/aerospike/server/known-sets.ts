import { scanPrefix } from '../../../../proto/encoding/keys.js';
import type { Store } from '../../../../proto/host/store.js';
import { eachSoundCopy, namesIn, storedSets } from '../node/sets.js';

/** A real node's limit for a namespace. */
const MAX_SETS = 1023;

/** A real node goes on listing a set that has been emptied, and programs wait for its count to be 0. */
export class KnownSets {
  private readonly byNamespace = new Map<string, Set<string>>();

  in(namespace: string): Iterable<string> {
    return this.byNamespace.get(namespace) ?? [];
  }

  note(namespace: string, set: string): void {
    const sets = this.byNamespace.get(namespace);
    if (!sets) this.byNamespace.set(namespace, new Set([set]));
    else if (sets.size < MAX_SETS) sets.add(set);
  }

  noteStored(store: Store, namespace: string): void {
    const within = scanPrefix(namespace, '');
    eachSoundCopy(store, (partition) => {
      for (const prefix of storedSets(store, partition, within))
        this.note(namespace, namesIn(prefix).set);
    });
  }
}
