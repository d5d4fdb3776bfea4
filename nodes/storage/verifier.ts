import { NO_BYTES } from '../../proto/base/wire.js';
import type { ReplicaState, StorageIdentity } from '../../proto/host/store.js';
import { addChecksum, checkedContent, checksumIn } from './checksums.js';
import { type Entry, NO_TOTALS } from './disk-pages.js';
import {
  decodeStateRow,
  IDENTITY,
  isPageKey,
  KNOWN_MAP,
  partitionOf,
  type StateRow,
} from './state-rows.js';

const UNKNOWN_STATE: ReplicaState = {
  fence: 0,
  complete: false,
  copyEpoch: 0,
  last: { epoch: 0, seq: 0, timeMs: 0, mutations: NO_BYTES },
};
const UNKNOWN: StateRow = { state: UNKNOWN_STATE, totals: NO_TOTALS };

export interface Verified {
  readonly identity: StorageIdentity | undefined;
  readonly knownMap: Buffer | undefined;
  readonly stateRows: Map<number, StateRow>;
  readonly damagedPartitions: Set<number>;
}

/** Is shown a whole database, so that damage is known before anything is served. */
export class Verifier {
  private identity: StorageIdentity | undefined;
  private knownMap: Buffer | undefined;
  private readonly stateRows = new Map<number, StateRow>();
  private readonly damagedPartitions = new Set<number>();
  private readonly found = new Map<number, { checksum: number; bytes: number }>();

  /** False for a damaged entry that belongs to no partition, which nothing can mend. */
  take({ key, value }: Entry): boolean {
    const content = checkedContent(key, value);
    const partition = partitionOf(key);
    if (key.equals(KNOWN_MAP)) {
      this.knownMap = content;
    } else if (partition === undefined) {
      if (!content || !key.equals(IDENTITY)) return false;
      this.identity = JSON.parse(`${content}`);
    } else if (!content) {
      this.damagedPartitions.add(partition);
    } else if (isPageKey(key)) {
      const { checksum, bytes } = this.found.get(partition) ?? NO_TOTALS;
      this.found.set(partition, {
        checksum: addChecksum(checksum, checksumIn(value)),
        bytes: bytes + content.length,
      });
    } else {
      this.stateRows.set(partition, decodeStateRow(content));
    }
    return true;
  }

  finish(): Verified {
    const { identity, knownMap, stateRows, damagedPartitions, found } = this;
    for (const partition of new Set([...stateRows.keys(), ...found.keys(), ...damagedPartitions])) {
      if (!stateRows.has(partition)) stateRows.set(partition, UNKNOWN);
      // A page that is missing, or is an older one, is sound in itself. Only the totals show it.
      const { totals } = stateRows.get(partition) as StateRow;
      const { checksum, bytes } = found.get(partition) ?? NO_TOTALS;
      if (checksum !== totals.checksum || bytes !== totals.bytes) damagedPartitions.add(partition);
    }
    return { identity, knownMap, stateRows, damagedPartitions };
  }
}
