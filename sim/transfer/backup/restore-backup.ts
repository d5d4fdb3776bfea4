import { SetName, scanPrefix } from '../../../proto/encoding/keys.js';
import { badInput, ShardlabError } from '../../../proto/errors.js';
import { checkGlobalIndex, type GlobalIndexDefinition } from '../../../proto/global-indexes.js';
import { aborted } from '../../../proto/router.js';
import { checkKeyBins, setEntryOf } from '../../../proto/set-definitions.js';
import type { Duration } from '../../../proto/time.js';
import { latestExpiryMs, TTL_NEVER } from '../../../proto/ttl.js';
import { checkOptionNames } from '../../client/option-names.js';
import { checkRecord, expiryMs } from '../../client/packing.js';
import type { Folder } from './folder.js';
import {
  type BackupSummary,
  MANIFEST,
  type Manifest,
  readManifest,
  summaryOf,
} from './manifest.js';
import { type BackupRecord, readPart } from './parts.js';
import type { BackupSurroundings } from './write-backup.js';

/** A throttled restore writes this much of its rate at a time. */
const SLICE_SECONDS = 0.1;

const OPTION_NAMES = ['set', 'namespace', 'rps', 'timeout', 'signal', 'onProgress'];

export interface VerifyOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: RestoreProgress) => void;
}

export interface RestoreOptions extends VerifyOptions {
  /** Restore the backup of one set into this one: "set" or "namespace.set". */
  readonly set?: string;
  /** Restore every set into this namespace. */
  readonly namespace?: string;
  /** Records per second. */
  readonly rps?: number;
  /** How long each write is retried. */
  readonly timeout?: Duration;
}

export interface RestoreProgress {
  readonly stage: 'verifying' | 'writing';
  readonly records: number;
  readonly total: number;
}

export interface RestoreResult {
  readonly backup: BackupSummary;
  readonly restored: number;
  /** Records that were left out because their expiry has passed. */
  readonly expired: number;
  /** Records whose expiry was more than ten years away, and has been cut to that. */
  readonly shortened: number;
  /** How many records went into each "namespace.set". */
  readonly sets: Record<string, number>;
}

/** Reads all of a backup, and refuses it unless it is finished and every record can be written. */
export async function verifiedManifest(
  folder: Folder,
  { signal, onProgress }: VerifyOptions = {},
): Promise<Manifest> {
  const { path } = folder;
  const names = await folder.list();
  if (!names) throw badInput(`There is no folder ${path}. Name one that "backup --to" wrote.`);
  const manifest = await readManifest(folder);
  if (!manifest) throw badInput(`${path} has no ${MANIFEST}, so it holds no backup, or not all.`);
  const total = summaryOf(manifest).records;
  if (!manifest.finished) {
    throw badInput(
      `The backup in ${path} is unfinished. Run its backup command again with --resume.`,
    );
  }
  const entries = new Map(
    manifest.sets?.map((each) => [
      each.set,
      setEntryOf(new SetName(manifest.namespace, each.set), each),
    ]),
  );
  for (const index of manifest.globalIndexes ?? []) checkGlobalIndex(index);
  let records = 0;
  for (const part of manifest.parts) {
    if (signal?.aborted) throw aborted();
    await readPart(folder, part, (record) => {
      const { namespace, set, key, sortKey, bins, expiry } = withSortBin(manifest, record);
      const entry = entries.get(set);
      if (entry) checkKeyBins(entry, bins);
      else if (sortKey !== undefined) throw badInput('The manifest gives its set no sort key.');
      checkRecord(String(new SetName(namespace, set)), key, bins);
      if (expiry) expiryMs(expiry);
    });
    records += part.records;
    onProgress?.({ stage: 'verifying', records, total });
  }
  return manifest;
}

/** Verifies a backup, and then puts its records. Running it again does no harm. */
export async function restoreBackup(
  { client, folder, clock }: BackupSurroundings,
  options: RestoreOptions = {},
): Promise<RestoreResult> {
  checkOptionNames('A restore', options, OPTION_NAMES);
  const { rps = Infinity, timeout, signal, onProgress } = options;
  if (!(rps > 0)) throw badInput(`rps must be above 0, not ${rps}. Leave it out for no limit.`);
  const destinationOf = destinations(options);
  const manifest = await verifiedManifest(folder, options);
  if (options.set !== undefined && manifest.set === null) {
    throw badInput('The backup holds a whole namespace, which cannot go into one set.');
  }
  for (const { set, ...definition } of manifest.sets ?? []) {
    const destination = destinationOf({ namespace: manifest.namespace, set });
    // A set with the same sort key may have other indexes, which its writes then fill.
    const { sortKey } = (await client.admin.catalog.describeSet(destination)) ?? {};
    if (sortKey?.bin !== definition.sortKey.bin || sortKey.type !== definition.sortKey.type)
      await client.admin.catalog.createSet(destination, definition, { timeout });
  }
  const backup = summaryOf(manifest);
  const sets: Record<string, number> = {};
  const result = { backup, restored: 0, expired: 0, shortened: 0, sets };
  const write = async (records: readonly BackupRecord[]): Promise<void> => {
    const nowMs = clock.now();
    const bySet = new Map<string, BackupRecord[]>();
    const latest = new Date(latestExpiryMs(nowMs));
    for (const saved of records) {
      const isTooLate = saved.expiry !== undefined && saved.expiry > latest;
      const record = isTooLate ? { ...saved, expiry: latest } : saved;
      if (isTooLate) result.shortened++;
      const set = destinationOf(record);
      if (record.expiry && record.expiry.getTime() <= nowMs) result.expired++;
      else if (!bySet.get(set)?.push(record)) bySet.set(set, [record]);
    }
    for (const [set, own] of bySet) {
      await client.putMany(set, own, { ttl: TTL_NEVER, timeout, signal, wait: true });
      result.restored += own.length;
      sets[set] = (sets[set] ?? 0) + own.length;
    }
  };
  const slice = Math.ceil(rps * SLICE_SECONDS);
  const startMs = clock.elapsed();
  try {
    for (const part of manifest.parts) {
      const records = (await readPart(folder, part)).map((each) => withSortBin(manifest, each));
      for (let first = 0; first < records.length; first += slice) {
        const aheadMs = startMs + (result.restored * 1000) / rps - clock.elapsed();
        if (aheadMs >= 1) await new Promise<void>((resolve) => clock.after(aheadMs, resolve));
        if (signal?.aborted) throw aborted();
        await write(records.slice(first, first + slice));
        const done = result.restored + result.expired;
        onProgress?.({ stage: 'writing', records: done, total: backup.records });
      }
    }
    // After the records, since one that is older than an index may not suit it.
    for (const { set, ...index } of manifest.globalIndexes ?? [])
      await restoreIndex(
        client,
        destinationOf({ namespace: manifest.namespace, set }),
        index,
        signal,
      );
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    const { code, message, partitions } = error;
    const stopped = `The restore stopped after ${result.restored} of ${backup.records} records`;
    throw new ShardlabError(code, `${stopped}, and is safe to run again. ${message}`, {
      partitions,
    });
  }
  return result;
}

/** Builds it at full speed, and then gives it its rate. An index with its name is left as it is. */
async function restoreIndex(
  { admin: { indexes } }: BackupSurroundings['client'],
  set: string,
  { writeRate = 0, ...create }: GlobalIndexDefinition,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { name } = create;
  const { localIndexes, globalIndexes } = await indexes.describeTable(set);
  if (localIndexes.some((index) => index.name === name)) return;
  if (globalIndexes.some((index) => index.name === name))
    return indexes.waitForIndex(set, name, { signal });
  await indexes.updateTable(set, { create }, { wait: true, signal });
  if (writeRate !== 0)
    await indexes.updateTable(set, { update: { name, writeRate } }, { wait: true, signal });
}

/** A backup of chosen bins may lack the one that a put takes the sort key from. */
function withSortBin({ sets }: Manifest, record: BackupRecord): BackupRecord {
  const { sortKey, bins } = record;
  if (sortKey === undefined) return record;
  const bin = sets?.find(({ set }) => set === record.set)?.sortKey.bin;
  if (bin === undefined || Object.hasOwn(bins, bin)) return record;
  return { ...record, bins: { ...bins, [bin]: sortKey } };
}

function destinations({
  set,
  namespace,
}: RestoreOptions): (record: Pick<BackupRecord, 'namespace' | 'set'>) => string {
  if (set !== undefined && namespace !== undefined) {
    throw badInput(
      'Give a set or a namespace to restore into, not both. A set may be "shop.users".',
    );
  }
  if (set !== undefined) {
    const name = String(SetName.parse(set));
    return () => name;
  }
  if (namespace !== undefined) scanPrefix(namespace, ''); // Refuses a bad name.
  return (record) => `${namespace ?? record.namespace}.${record.set}`;
}
