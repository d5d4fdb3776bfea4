// Restores another database's backup, whose records name their sets.
import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { SetName, scanPrefix } from '../../proto/encoding/keys.js';
import { reservedNamespace } from '../../proto/model/reserved-namespaces.js';
import { checkKeyBins, type Table, tableOf } from '../../proto/model/set-definitions.js';
import { aborted } from '../../proto/rpc/router.js';
import type { Client } from '../client/client.js';
import type { BackupRecord } from './backup/parts.js';
import type { RestoreOptions } from './backup/restore-backup.js';
import { type RestoreCounts, RestoreWriter } from './backup/restore-writer.js';
import type { ClusterContext } from './backup/whole-keys.js';
import { checkFile } from './read/check-file.js';
import { readerFor } from './read/file-formats.js';
import { Input } from './read/input.js';
import type { Definition, FileRecord } from './read/row-reader.js';

export interface FileRestoreOptions extends Omit<RestoreOptions, 'members'> {
  /** Check all, and write nothing. */
  readonly verify?: boolean;
  /** Restore only this one of its sets. */
  readonly fromSet?: string;
}

export interface FileRestoreResult extends Readonly<RestoreCounts> {
  /** How many the backup holds. */
  readonly records: number;
  /** The indexes and modules, by their titles. */
  readonly definitions: readonly string[];
}

/** Checks all of it, then writes its records, and then its indexes and modules. To verify needs no client. */
export async function restoreFile(
  { client, clock }: Pick<ClusterContext, 'clock'> & { readonly client?: Client },
  path: string,
  options: FileRestoreOptions = {},
): Promise<FileRestoreResult> {
  const { set, namespace, fromSet, rps = Infinity, timeout, signal, onProgress } = options;
  if (set !== undefined && namespace !== undefined)
    throw badInput('Give a set or a namespace to restore into, not both.');
  if (namespace !== undefined) scanPrefix(namespace, ''); // Refuses a bad name.
  const into = set === undefined ? undefined : { name: SetName.parse(set) };
  const rename = (from: string): string => {
    const [own, name] = from.split(/\.(.*)/s);
    if (into) return name === '' ? `${into.name.namespace}.` : String(into.name);
    return `${namespace ?? own}.${name}`;
  };
  const throwIfStopped = (): void => {
    if (signal?.aborted) throw aborted();
  };
  const input = await Input.open(path);
  let writer: RestoreWriter | undefined;
  try {
    const reading = { keepsExpiries: true, takesAllSets: !into, into, fromSet };
    const reader = await readerFor(input, reading);
    const { rows: total, sets, goodRows } = await checkFile(input, reader, reading, throwIfStopped);
    const definitions = (reader.definitions ?? []).filter(
      (each) => each.set === undefined || !(into || fromSet) || sets.includes(each.set),
    );
    const found = { records: total, definitions: definitions.map(({ title }) => title) };
    const placed = (record: FileRecord): [BackupRecord, string] => [
      record as BackupRecord,
      rename(record.set ?? ''),
    ];
    const tables = client && (await checkSets(client, sets.map(rename), goodRows, placed));
    writer = new RestoreWriter(
      { client: client as Client, clock },
      tables ?? new Map(),
      NO_COLLECTIONS,
      rps,
      { timeout, signal },
    );
    if (!client || options.verify) return { ...found, ...writer.counts };
    let records = 0;
    for await (const rows of goodRows()) {
      for (let first = 0; first < rows.length; first += writer.slice) {
        const some = rows.slice(first, first + writer.slice);
        await writer.write(some.map(({ record }) => placed(record)));
        records += some.length;
        onProgress?.({ stage: 'writing', records, total });
      }
    }
    // A module may require one that comes later, so those that fail get another try while any succeeds.
    for (let left = definitions; left.length > 0; ) {
      const failures = new Map<Definition, unknown>();
      for (const each of left)
        await each.restore(client, rename).catch((error) => failures.set(each, error));
      if (failures.size === left.length) throw failures.get(left[0]);
      left = [...failures.keys()];
    }
    return { ...found, ...writer.counts };
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    const outcome = writer?.sent
      ? `The restore has written at least ${writer.counts.restored} records. To finish it, run it again once the cause is gone.`
      : 'The restore has written no record.';
    throw new ShardlabError(error.code, `${error.message}\n${outcome}`, { cause: error });
  } finally {
    await input.close();
  }
}

const NO_COLLECTIONS = { whole: undefined, collections: undefined };

/** Refuses the backup if a set that it goes into would refuse a record. Gives the defined sets. */
async function checkSets(
  client: Client,
  sets: readonly string[],
  goodRows: () => AsyncIterable<{ record: FileRecord }[]>,
  placed: (record: FileRecord) => [BackupRecord, string],
): Promise<Map<string, Table>> {
  const catalog = await client.routing.currentCatalog();
  const tables = new Map<string, Table>();
  for (const set of sets) {
    const name = SetName.parse(set);
    if (reservedNamespace(name.namespace))
      throw badInput(
        `The namespace ${name.namespace} is reserved. Choose another with --namespace.`,
      );
    const table = tableOf(catalog, name);
    if (table) tables.set(set, table);
  }
  if (![...tables.values()].some(({ sortKey }) => sortKey)) return tables;
  for await (const rows of goodRows()) {
    for (const [{ bins }, into] of rows.map(({ record }) => placed(record))) {
      const table = tables.get(into);
      if (table) checkKeyBins({ ...table, globalIndexes: [] }, bins);
    }
  }
  return tables;
}
