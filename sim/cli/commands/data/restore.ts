import '../../../fronts/registry.js'; // It adds the fronts' backup files.
import type { Command } from 'commander';
import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import type { Client } from '../../../client/client.js';
import { clock, restore, verifyBackup } from '../../../transfer/backup/backup.io.js';
import { type BackupSummary, describeBackup } from '../../../transfer/backup/manifest.js';
import type { RestoreResult } from '../../../transfer/backup/restore-backup.js';
import type { RestoreProgress } from '../../../transfer/backup/verify-backup.js';
import { formatAt } from '../../../transfer/read/file-formats.js';
import { type FileRestoreResult, restoreFile } from '../../../transfer/restore-file.js';
import { duration, examples, integer } from '../../options/options.js';
import { formatRecords, formatTable, note, print, printJson } from '../../output/output.js';
import { startProgress } from '../../output/progress.js';
import { withClient } from '../connection.js';
import { interruption } from '../interruption.js';

interface Flags {
  set?: string;
  namespace?: string;
  members?: string;
  fromSet?: string;
  rps?: number;
  timeout?: number;
  verify?: boolean;
  json?: boolean;
}

type Result = RestoreResult | FileRestoreResult | BackupSummary;
/** `unchecked` says why no cluster was asked, if none was. */
type Verified = Result & { readonly unchecked?: string };

export function define(command: Command): void {
  command
    .description('Verify a backup, then put its records into the cluster')
    .argument('<folder>', "what backup --to wrote, or asbackup's file or folder")
    .option('--from-set <set>', "restore only this set of asbackup's")
    .option('--set <set>', "restore one set's backup into this set, or namespace.set")
    .option('--namespace <name>', 'restore into this namespace')
    .option(
      '--members <folder>',
      "a backup of collections' members, for one of their keys that lacks them",
    )
    .option('--rps <n>', 'at most this many records a second', integer(1))
    .option('--timeout <duration>', 'how long each write is retried (default: 10s)', duration)
    .option('--verify', 'write nothing; check the backup, and the cluster if one runs')
    .option('--json', 'print the result as JSON')
    .action(async (folder: string, { verify, json, fromSet, ...flags }: Flags) => {
      const isForeign = (await formatAt(folder))?.isBackup;
      if (isForeign ? flags.members : fromSet)
        throw badInput(
          `${isForeign ? '--members' : '--from-set'} does not apply to this kind of backup.`,
        );
      const signal = interruption();
      const progress = startProgress(verify ? 'Verifying' : 'Restoring', 1);
      const onProgress = ({ stage, records, total }: RestoreProgress): void =>
        progress.update(records / total, `${stage} ${formatRecords(records)}`);
      const options = { ...flags, signal, onProgress };
      const run = async (client?: Client): Promise<Result> => {
        if (isForeign)
          return restoreFile({ client, clock }, folder, { ...options, fromSet, verify });
        return client && !verify
          ? restore(client, folder, options)
          : verifyBackup(folder, { ...options, client });
      };
      const result = await (verify ? verifyFor(command, run) : withClient(command, run))
        .finally(() => progress.stop())
        .catch((error) => {
          if (!(error instanceof ShardlabError) || !signal.aborted) throw error;
          note(`Stopped. ${verify ? 'The backup has not been verified.' : error.message}`);
        });
      if (!result) return;
      if (json) printJson(result);
      else if (!verify && 'restored' in result) printRestored(result);
      else printVerified(result);
    });
  examples(command, 'restore users.backup', 'restore users.backup --set users-copy');
}

/** Checks the backup against the command's cluster too, unless there is none that lets it in. */
async function verifyFor(
  command: Command,
  verify: (client?: Client) => Promise<Result>,
): Promise<Verified> {
  let isReached = false;
  try {
    return await withClient(command, async (client) => {
      await client.routing.currentCatalog();
      isReached = true;
      return verify(client);
    });
  } catch (error) {
    if (isReached || !(error instanceof ShardlabError)) throw error;
    return { ...(await verify()), unchecked: error.message };
  }
}

function printVerified(result: Verified): void {
  const { unchecked } = result;
  if ('finished' in result) {
    print(
      `The backup is whole: ${formatRecords(result.records)} of ${describeBackup(result)}, finished at ${result.finished}.`,
    );
  } else if ('records' in result)
    print(`The backup can be read: ${formatRecords(result.records)}.`);
  if (unchecked === undefined) print("The cluster's sort keys and indexes can take it.");
  else note(`It was not checked against a cluster's sort keys and indexes. ${unchecked}`);
}

function printRestored(result: RestoreResult | FileRestoreResult): void {
  const { restored, expired, shortened, unindexed, incomplete, sets } = result;
  const rows = Object.entries(sets).sort(([one], [other]) => one.localeCompare(other));
  print(`Restored ${formatRecords(restored)}${rows.length === 1 ? ` into ${rows[0][0]}` : ''}.`);
  if (rows.length > 1) print(formatTable(['set', 'records'], rows));
  if ('definitions' in result) for (const title of result.definitions) print(`Restored ${title}.`);
  if (expired > 0) print(`Left out ${formatRecords(expired)} whose expiry has passed.`);
  if (shortened > 0) print(`Cut the expiry of ${formatRecords(shortened)} to ten years from now.`);
  if (unindexed > 0)
    print(`A global index skips ${formatRecords(unindexed)}, whose bins do not suit its keys.`);
  if (incomplete > 0)
    print(`Left out ${formatRecords(incomplete)} of collections whose members the backup lacks.`);
}
