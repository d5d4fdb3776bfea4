import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { Duration } from '../../../proto/host/time.js';
import type { GlobalIndexDefinition } from '../../../proto/model/global-indexes.js';
import { checkOptionNames } from '../../client/option-names.js';
import { checkDestination } from './check-destination.js';
import type { BackupContext } from './context.js';
import { type BackupSummary, summaryOf } from './manifest.js';
import { type RestoreCounts, RestoreWriter } from './restore-writer.js';
import { VerifiedBackup, type VerifyOptions, type WithFolder } from './verify-backup.js';

const OPTION_NAMES = ['set', 'namespace', 'members', 'rps', 'timeout', 'signal', 'onProgress'];

export interface RestoreOptions extends VerifyOptions {
  /** Records per second. */
  readonly rps?: number;
  /** How long each write is retried. */
  readonly timeout?: Duration;
}

export interface RestoreResult extends Readonly<RestoreCounts> {
  readonly backup: BackupSummary;
}

/** Verifies a backup, checks that the cluster can take it, and then puts its records. */
export async function restoreBackup(
  { client, folder, clock }: BackupContext,
  options: WithFolder<RestoreOptions> = {},
): Promise<RestoreResult> {
  checkOptionNames('A restore', options, OPTION_NAMES);
  const { rps = Infinity, timeout, signal, onProgress } = options;
  if (!(rps > 0)) throw badInput(`rps must be above 0, not ${rps}. Leave it out for no limit.`);
  let backup: VerifiedBackup;
  let writer: RestoreWriter;
  try {
    backup = await VerifiedBackup.read(folder, options);
    const { missing, tables } = await checkDestination(client, backup, signal);
    for (const { set, ...definition } of missing)
      await client.admin.catalog.createSet(set, definition, { timeout });
    writer = new RestoreWriter({ client, clock }, tables, backup, rps, { timeout, signal });
  } catch (error) {
    throw stopped(error, signal, (cause) => `${cause}The restore has written no record.`);
  }
  const { total } = backup;
  const { counts, slice } = writer;
  try {
    let records = 0;
    for await (const part of backup.parts()) {
      for (let first = 0; first < part.length; first += slice) {
        const some = part.slice(first, first + slice);
        await writer.write(some);
        records += some.length;
        onProgress?.({ stage: 'writing', records, total });
      }
    }
  } catch (error) {
    const [written, all] = [counts.restored, total].map((count) => count.toLocaleString('en-US'));
    const doubt = writer.sent > counts.restored ? ', and perhaps some more' : '';
    throw stopped(
      error,
      signal,
      (cause) =>
        `${cause}The restore has written ${written} of ${all} records${doubt}. ${again(cause)}`,
    );
  }
  // After the records, since an index is built faster than it is written to.
  for (const { set, ...index } of backup.globalIndexes) {
    await restoreIndex(client, set, index, signal).catch((error) => {
      const done = `The restore has written its records, and has not seen the index ${index.name} of ${set} built.`;
      throw stopped(error, signal, (cause) => `${cause}${done} ${again(cause)}`);
    });
  }
  // Last, so that a front's clients find the set only once it is whole.
  for (const { set, front, body } of backup.declarations) {
    const swap = { extension: front, name: set, after: Buffer.from(body, 'base64') };
    await client.admin.catalog.swapEntry(swap, { timeout }).catch((error) => {
      // One that is there already is left as it is, like an index.
      if (error.code === 'GENERATION') return;
      const done = `The restore has written its records, and has not declared ${set} to ${front} clients.`;
      throw stopped(error, signal, (cause) => `${cause}${done} ${again(cause)}`);
    });
  }
  return { backup: summaryOf(backup.manifest), ...counts };
}

/** `tell` gets the cause with a space after it, or nothing if the restore was asked to stop. */
function stopped(
  error: unknown,
  signal: AbortSignal | undefined,
  tell: (cause: string) => string,
): unknown {
  if (!(error instanceof ShardlabError)) return error;
  if (signal?.aborted) return new ShardlabError('ABORTED', tell(''));
  return new ShardlabError(error.code, tell(`${error.message} `), { partitions: error.partitions });
}

function again(cause: string): string {
  const when = cause === '' ? '' : ' once the cause is gone';
  return `To finish it, run it again${when}. That writes every record anew, over any later change.`;
}

/** Builds it at full speed, and then gives it its rate. An index with its name is left as it is. */
async function restoreIndex(
  { admin: { indexes } }: BackupContext['client'],
  set: string,
  { writeRate = 0, ...create }: GlobalIndexDefinition,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { name } = create;
  const { localIndexes, globalIndexes } = await indexes.describeTable(set);
  if (localIndexes.some((index) => index.name === name)) return;
  if (globalIndexes.some((index) => index.name === name))
    return indexes.waitForIndex(set, name, { signal });
  await indexes.updateTable(set, { create });
  try {
    await indexes.waitForIndex(set, name, { signal });
  } finally {
    // Even if the restore stops here, since the next one would leave the index as it is.
    if (writeRate !== 0)
      await indexes.updateTable(set, { update: { name, writeRate } }, { wait: true, signal });
  }
}
