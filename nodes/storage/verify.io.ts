// Reads a whole database, so that damage is known before anything is served.

import { NO_BYTES } from '../../proto/base/wire.js';
import type { ReplicaState, StorageIdentity } from '../../proto/host/store.js';
import { addChecksum, checkedContent, checksumIn } from './checksums.js';
import { DATA_FILE, damaged } from './data-folder.io.js';
import type { Database } from './database.io.js';
import { NO_TOTALS } from './disk-pages.js';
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

/** Refuses a database with damage that belongs to no partition. */
export async function verify(database: Database, folder: string): Promise<Verified> {
  let identity: StorageIdentity | undefined;
  let knownMap: Buffer | undefined;
  const stateRows = new Map<number, StateRow>();
  const damagedPartitions = new Set<number>();
  const found = new Map<number, { checksum: number; bytes: number }>();
  for await (const slice of database.slices()) {
    for (const { key, value } of slice) {
      const content = checkedContent(key, value);
      const partition = partitionOf(key);
      if (key.equals(KNOWN_MAP)) {
        knownMap = content;
      } else if (partition === undefined) {
        if (!content || !key.equals(IDENTITY))
          throw damaged(folder, `its ${DATA_FILE} has a bad entry outside every partition`);
        identity = JSON.parse(`${content}`);
      } else if (!content) {
        damagedPartitions.add(partition);
      } else if (isPageKey(key)) {
        const { checksum, bytes } = found.get(partition) ?? NO_TOTALS;
        found.set(partition, {
          checksum: addChecksum(checksum, checksumIn(value)),
          bytes: bytes + content.length,
        });
      } else {
        stateRows.set(partition, decodeStateRow(content));
      }
    }
  }
  for (const partition of new Set([...stateRows.keys(), ...found.keys(), ...damagedPartitions])) {
    if (!stateRows.has(partition)) stateRows.set(partition, UNKNOWN);
    // A page that is missing, or is an older one, is sound in itself. Only the totals show it.
    const { totals } = stateRows.get(partition) as StateRow;
    const { checksum, bytes } = found.get(partition) ?? NO_TOTALS;
    if (checksum !== totals.checksum || bytes !== totals.bytes) damagedPartitions.add(partition);
  }
  return { identity, knownMap, stateRows, damagedPartitions };
}
