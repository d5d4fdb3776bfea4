import type { Command } from 'commander';
import { restore, verifyBackup } from '../transfer/backup/backup.io.js';
import { describeBackup } from '../transfer/backup/manifest.js';
import type { RestoreProgress, RestoreResult } from '../transfer/backup/restore-backup.js';
import { withClient } from './connection.js';
import { duration, examples, integer } from './options.js';
import { formatRecords, formatTable, print, printJson } from './output.js';
import { startProgress } from './progress.js';

interface Flags {
  set?: string;
  namespace?: string;
  rps?: number;
  timeout?: number;
  verify?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('Verify a backup, then put its records into the cluster')
    .argument('<folder>', 'what backup --to wrote')
    .option('--set <set>', "restore one set's backup into this set, or namespace.set")
    .option('--namespace <name>', 'restore into this namespace')
    .option('--rps <n>', 'at most this many records a second', integer(1))
    .option('--timeout <duration>', 'how long each write is retried (default: 10s)', duration)
    .option('--verify', 'only verify; needs no cluster')
    .option('--json', 'print the result as JSON')
    .action(async (folder: string, { verify, json, ...options }: Flags) => {
      const progress = startProgress(verify ? 'Verifying' : 'Restoring', 1);
      const onProgress = ({ stage, records, total }: RestoreProgress): void =>
        progress.update(records / total, `${stage} ${formatRecords(records)}`);
      const result = await (verify
        ? verifyBackup(folder, { onProgress })
        : withClient(command, (client) => restore(client, folder, { ...options, onProgress }))
      ).finally(() => progress.stop());
      if (json) printJson(result);
      else if ('restored' in result) printRestored(result);
      else {
        print(
          `The backup is whole: ${formatRecords(result.records)} of ${describeBackup(result)}, ` +
            `finished at ${result.finished}.`,
        );
      }
    });
  examples(command, 'restore users.backup', 'restore users.backup --set users-copy');
}

function printRestored({ restored, expired, shortened, sets }: RestoreResult): void {
  const rows = Object.entries(sets).sort(([one], [other]) => one.localeCompare(other));
  print(`Restored ${formatRecords(restored)}${rows.length === 1 ? ` into ${rows[0][0]}` : ''}.`);
  if (rows.length > 1) print(formatTable(['set', 'records'], rows));
  if (expired > 0) print(`Left out ${formatRecords(expired)} whose expiry has passed.`);
  if (shortened > 0) print(`Cut the expiry of ${formatRecords(shortened)} to ten years from now.`);
}
