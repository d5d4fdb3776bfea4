// What can be compared: a set or a namespace of a cluster, a backup, or a file.
import { type Key, SetName } from '../../../proto/encoding/keys.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import { TTL_NEVER } from '../../../proto/model/ttl.js';
import type { Client } from '../../client/client.js';
import type { Folder } from '../backup/folder.js';
import { describeBackup } from '../backup/manifest.js';
import { readPart } from '../backup/parts.js';
import { finishedManifest } from '../backup/verify-backup.js';
import { type BatchOptions, readBatches } from '../read/read-records.js';

const FILE_BATCH_RECORDS = 2000;

export interface SideRecord {
  readonly key: Key;
  readonly sortKey?: SortKey;
  readonly bins: Bins;
  /** Its name alone, on a side that names sets. */
  readonly set?: string;
  /** Infinity for never, and undefined if the side does not say. */
  readonly expiryMs?: number;
}

export interface Side {
  /** Such as "the set test.users". */
  readonly title: string;
  /** If it is known to be one set. */
  readonly set?: SetName;
  /** Its records name their sets, of which there may be several. A file knows after its first batch. */
  readonly hasSets: boolean;
  /** The name that all records of a file give their set. It too is known after the first batch. */
  readonly onlySet?: string;
  /** Records vanish from it when they expire. */
  readonly isLive?: boolean;
  /** The bin that is the sort key, by the name of each set that has one. */
  readonly sortBins: ReadonlyMap<string, string>;
  batches(): AsyncIterable<readonly SideRecord[]>;
}

/** `name` is a set, or "namespace.*". */
export async function clusterSide(client: Client, name: string): Promise<Side> {
  const parsed = SetName.parse(name);
  const { namespace } = parsed;
  const set = parsed.set === '*' ? undefined : parsed;
  const defined = (await client.routing.currentCatalog()).sets.filter(
    (each) => each.namespace === namespace && each.set === (set ?? each).set,
  );
  return {
    title: set ? `the set ${set}` : `the namespace ${namespace}`,
    set,
    hasSets: !set,
    isLive: true,
    sortBins: sortBinsOf(defined),
    async *batches() {
      const scan = client.scan(set ? name : { namespace }, { keepDoubles: true, wait: true });
      for await (const records of scan.batches()) yield records.map(ofStored);
    },
  };
}

export async function backupSide(folder: Folder): Promise<Side> {
  const manifest = await finishedManifest(folder);
  const { namespace, set, sets = [], parts } = manifest;
  return {
    title: `the backup ${folder.path} of ${describeBackup(manifest)}`,
    set: set === null ? undefined : new SetName(namespace, set),
    hasSets: set === null,
    sortBins: sortBinsOf(sets),
    async *batches() {
      for (const part of parts) yield (await readPart(folder, part)).map(ofStored);
    },
  };
}

export function fileSide(path: string, isBackup: boolean, options: BatchOptions): Side {
  const title = path === '-' ? 'standard input' : `the file ${path}`;
  const nameOf = (set?: string): string | undefined => set?.slice(set.indexOf('.') + 1);
  let sets: readonly string[] = [];
  const batches = readBatches(path, {
    ...options,
    keepsExpiries: true,
    keepsExpired: true,
    takesAllSets: true,
    countsDuplicates: true,
    fromSet: undefined,
    batchRecords: FILE_BATCH_RECORDS,
    onNote: (note) => options.onNote?.(`In ${title}: ${note}`),
    onChecked(found) {
      ({ sets } = found);
      if (found.hasKeys) return;
      options.onNote?.(
        `The rows of ${title} are numbered from 1. To match them by a column, add --key.`,
      );
    },
  });
  return {
    title,
    get hasSets() {
      return isBackup || sets.length > 1;
    },
    get onlySet() {
      return sets.length === 1 ? nameOf(sets[0]) : undefined;
    },
    sortBins: new Map(),
    async *batches() {
      for await (const { records } of batches) {
        yield records.map(({ key, bins, set, expiry, ttl }) => ({
          key,
          bins,
          set: this.hasSets ? nameOf(set) : undefined,
          expiryMs: ttl === TTL_NEVER ? Infinity : expiry?.getTime(),
        }));
      }
    },
  };
}

function ofStored(record: Omit<SideRecord, 'expiryMs'> & { expiry?: Date }): SideRecord {
  const { key, sortKey, bins, set, expiry } = record;
  return { key, sortKey, bins, set, expiryMs: expiry?.getTime() ?? Infinity };
}

function sortBinsOf(
  sets: readonly { set: string; sortKey?: { bin: string } | null }[],
): Map<string, string> {
  return new Map(sets.flatMap(({ set, sortKey }) => (sortKey ? [[set, sortKey.bin]] : [])));
}
