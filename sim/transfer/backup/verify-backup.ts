// The first pass of a restore: all that can be known of it without a cluster.

import { badInput } from '../../../proto/base/errors.js';
import { Digest, SetName, scanPrefix } from '../../../proto/encoding/keys.js';
import { checkGlobalIndex } from '../../../proto/model/global-indexes.js';
import { checkKeyBins, setEntryOf } from '../../../proto/model/set-definitions.js';
import { aborted } from '../../../proto/rpc/router.js';
import { expiryMs, packRecord } from '../../client/writes/packing.js';
import type { Folder } from './folder.js';
import { describeBackup, MANIFEST, type Manifest, readManifest, summaryOf } from './manifest.js';
import { type BackupRecord, readPart } from './parts.js';
import { type Collections, type WholeKeys, wholeKeysOf } from './whole-keys.js';

/** The options of a scan that choose among the records of one key. */
const SPLITTING = ['where', 'modifiedAfter', 'sortKey'];

export interface VerifyOptions {
  /** Restore the backup of one set into this one: "set" or "namespace.set". */
  readonly set?: string;
  /** Restore every set into this namespace. */
  readonly namespace?: string;
  /** The folder of a backup of collections' members alone, to go with one of their keys that lacks them. */
  readonly members?: string;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: RestoreProgress) => void;
}

export interface RestoreProgress {
  readonly stage: 'verifying' | 'writing';
  readonly records: number;
  readonly total: number;
}

/** As the library's options, with the second folder opened. */
export type WithFolder<Options> = Omit<Options, 'members'> & { readonly members?: Folder };

/** Takes each record, with the set that it goes into. */
type Visit = (record: BackupRecord, into: string) => void;

/** A finished backup, and where its records go. */
export class VerifiedBackup {
  readonly manifest: Manifest;
  readonly total: number;
  /** The sets with a sort key, and the global indexes, each under the name that it is restored to. */
  readonly sets: NonNullable<Manifest['sets']>;
  readonly globalIndexes: NonNullable<Manifest['globalIndexes']>;
  readonly declarations: NonNullable<Manifest['declarations']>;
  /** The sets that its records go into. */
  readonly destinations = new Set<string>();
  /** Both are set if the namespace that they go into is reserved. */
  readonly whole: WholeKeys | undefined;
  readonly collections: Collections | undefined;

  private constructor(
    private readonly sources: readonly { folder: Folder; manifest: Manifest }[],
    private readonly options: WithFolder<VerifyOptions>,
  ) {
    const manifests = sources.map(({ manifest }) => manifest);
    [this.manifest] = manifests;
    this.total = manifests.reduce((sum, each) => sum + summaryOf(each).records, 0);
    if (options.set !== undefined && this.manifest.set === null)
      throw badInput('The backup holds a whole namespace, which cannot go into one set.');
    const { set, namespace = this.manifest.namespace } = options;
    this.whole = wholeKeysOf(set === undefined ? namespace : SetName.parse(set).namespace);
    this.collections = this.whole?.collections();
    const renamed = <Entry extends { set: string }>(entry: Entry): Entry => ({
      ...entry,
      set: this.destinationOf(entry.set),
    });
    this.sets = manifests.flatMap(({ sets = [] }) => sets.map(renamed));
    this.globalIndexes = (this.manifest.globalIndexes ?? []).map(renamed);
    this.declarations = (this.manifest.declarations ?? []).map(renamed);
  }

  /** Reads all of a backup, and refuses it unless it is finished and every record can be written. */
  static async read(
    folder: Folder,
    options: WithFolder<VerifyOptions> = {},
  ): Promise<VerifiedBackup> {
    const { set, namespace, members } = options;
    if (set !== undefined && namespace !== undefined) {
      throw badInput(
        'Give a set or a namespace to restore into, not both. A set may be "shop.users".',
      );
    }
    if (set !== undefined) SetName.parse(set);
    if (namespace !== undefined) scanPrefix(namespace, ''); // Refuses a bad name.
    const sources = [{ folder, manifest: await finishedManifest(folder) }];
    if (members) sources.push({ folder: members, manifest: await finishedManifest(members) });
    const backup = new VerifiedBackup(sources, options);
    await backup.checkRecords();
    backup.checkWholeKeys();
    return backup;
  }

  /** The records of each part in turn. A ShardlabError from `check` counts as damage. */
  async *parts(check?: Visit): AsyncGenerator<[BackupRecord, string][]> {
    for (const { folder, manifest } of this.sources) {
      for (const part of manifest.parts) {
        if (this.options.signal?.aborted) throw aborted();
        const placed: [BackupRecord, string][] = [];
        await readPart(folder, part, (saved) => {
          const record = withSortBin(manifest, saved);
          const into = this.destinationOf(record.set);
          check?.(record, into);
          placed.push([record, into]);
        });
        yield placed;
      }
    }
  }

  private destinationOf(source: string): string {
    const { set, namespace = this.manifest.namespace } = this.options;
    if (set === undefined) return `${namespace}.${source}`;
    const name = String(SetName.parse(set));
    if (source === this.manifest.set) return name;
    if (this.whole && name === String(this.whole.keys)) return String(this.whole.members);
    throw badInput(
      'The backup holds keys and their members, which cannot go into one set. Give a namespace.',
    );
  }

  private async checkRecords(): Promise<void> {
    const entries = new Map(
      this.sets.map((each) => [each.set, setEntryOf(SetName.parse(each.set), each)]),
    );
    for (const index of this.globalIndexes) checkGlobalIndex(index);
    const check: Visit = (record, into) => {
      const entry = entries.get(into);
      if (entry) checkKeyBins(entry, record.bins);
      else if (record.sortKey !== undefined)
        throw badInput('The manifest gives its set no sort key.');
      storedBytes(record.key instanceof Digest ? `any.${record.set}` : into, record);
      if (record.expiry) expiryMs(record.expiry);
      this.destinations.add(into);
      if (this.collections?.includes(into, record)) this.collections.count(into, record);
    };
    let records = 0;
    for await (const part of this.parts(check)) {
      // Not in `check`, since a digest that cannot go into another set is no damage.
      for (const [{ key }, into] of part)
        if (key instanceof Digest) SetName.parse(into).digest(key);
      records += part.length;
      this.options.onProgress?.({ stage: 'verifying', records, total: this.total });
    }
  }

  /** Refuses to make collections of a backup that was told to leave parts of them out. */
  private checkWholeKeys(): void {
    const { manifest, sources, destinations, whole } = this;
    const apart = sources.at(1)?.manifest;
    const joined = whole ?? wholeKeysOf(manifest.namespace);
    const isPair = manifest.set === joined?.keys.set && apart?.set === joined.members.set;
    if (apart && (manifest.wholeKeys || !isPair))
      throw badInput('--members joins a backup of members to one of their keys that has none.');
    if (!whole) return;
    const [keys, members] = [whole.keys, whole.members].map(String);
    if (manifest.set !== null && this.destinationOf(manifest.set) === members) {
      throw badInput(
        `Nothing goes into ${members} without its keys. Restore a backup of ${keys}, and name that of its members with --members.`,
      );
    }
    if (manifest.wholeKeys || !(destinations.has(keys) || destinations.has(members))) return;
    const lacksMembers = this.collections?.lacksMembers;
    const rescue = 'To look at its records, restore it into another namespace.';
    for (const { manifest: each } of sources) {
      const lacksBins = each.options.bins !== undefined && each.namespace === whole.keys.namespace;
      const isSplit = SPLITTING.some((name) => each.options[name] !== undefined);
      if (lacksBins || (isSplit && lacksMembers))
        throw badInput(
          `The backup of ${describeBackup(each)} holds only parts of ${whole.title} keys. ${rescue}`,
        );
    }
    if (manifest.set === null || apart || !lacksMembers) return;
    throw badInput(
      `The backup holds ${whole.title} collections without their members. Name a backup of ${members} with --members. ${rescue}`,
    );
  }
}

/** The size of a record's row. Throws what a write of it would. */
export function storedBytes(
  into: string,
  { key, bins }: Pick<BackupRecord, 'key' | 'bins'>,
): number {
  const name = SetName.parse(into);
  return packRecord(name, name.digest(key), key, bins).length;
}

export async function finishedManifest(folder: Folder): Promise<Manifest> {
  const { path } = folder;
  const names = await folder.list();
  if (!names) throw badInput(`There is no folder ${path}. Name one that "backup --to" wrote.`);
  const manifest = await readManifest(folder);
  if (!manifest) throw badInput(`${path} has no ${MANIFEST}, so it holds no backup, or not all.`);
  if (manifest.finished) return manifest;
  throw badInput(
    `The backup in ${path} is unfinished. Run its backup command again with --resume.`,
  );
}

/** A backup of chosen bins may lack the one that a put takes the sort key from. */
function withSortBin({ sets }: Manifest, record: BackupRecord): BackupRecord {
  const { sortKey, bins } = record;
  if (sortKey === undefined) return record;
  const bin = sets?.find(({ set }) => set === record.set)?.sortKey.bin;
  if (bin === undefined || Object.hasOwn(bins, bin)) return record;
  return { ...record, bins: { ...bins, [bin]: sortKey } };
}
