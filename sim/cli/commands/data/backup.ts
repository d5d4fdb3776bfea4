import type { Command } from 'commander';
import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Priority } from '../../../../proto/model/scan-terms.js';
import type { ScanOptions } from '../../../client/scan/scan-options.js';
import { backup } from '../../../transfer/backup/backup.io.js';
import { describeBackup } from '../../../transfer/backup/manifest.js';
import { duration, examples, integer } from '../../options/options.js';
import { poolOption } from '../../options/pool-option.js';
import { priorityOption } from '../../options/priority-option.js';
import {
  addPushdownFlags,
  type PushdownFlags,
  pushdownOptionsOf,
  targetOf,
} from '../../options/pushdown-options.js';
import { formatRecords, note, print, printJson } from '../../output/output.js';
import { startProgress } from '../../output/progress.js';
import { withClient } from '../connection.js';
import { interruption } from '../interruption.js';

const RESUME = 'Run the command again with --resume to go on.';

interface Flags extends PushdownFlags {
  to: string;
  namespace?: string;
  resume?: boolean;
  rps?: number;
  priority?: Priority;
  pool?: ScanOptions['pool'];
  wait?: boolean;
  timeout?: number;
  json?: boolean;
}

export function define(command: Command): void {
  addPushdownFlags(command)
    .description('Write a set, or a namespace, to a folder that restore can read')
    .argument('[set]', 'a set, or namespace.set')
    .requiredOption('--to <folder>', 'a new or empty folder')
    .option('--namespace <name>', 'back up all sets of this namespace instead')
    .option('--resume', 'finish the backup in the folder, or start one if there is none')
    .option('--rps <n>', 'at most this many records a second', integer(1))
    .addOption(priorityOption())
    .addOption(poolOption())
    .option('--wait', 'wait for room if a node is at its limit of scans or workers')
    .option('--timeout <duration>', 'save what has come and fail, if it takes longer', duration)
    .option('--json', 'print the result as JSON')
    .action(async (set: string | undefined, flags: Flags) => {
      const { to, resume, rps, priority, pool, wait, timeout, json } = flags;
      const target = targetOf(set, flags);
      const result = await withClient(command, (client) => {
        const signal = interruption();
        const progress = startProgress('Backing up', 1);
        return backup(client, target, {
          ...pushdownOptionsOf(flags),
          to,
          priority,
          pool,
          wait,
          resume,
          rps,
          timeout,
          signal,
          onProgress: ({ share, records }) => progress.update(share, formatRecords(records)),
        })
          .finally(() => progress.stop())
          .catch((error) => {
            if (!(error instanceof ShardlabError) || error.cursor === undefined) throw error;
            if (signal.aborted) return note(`Stopped. ${RESUME}`);
            throw new ShardlabError(error.code, `${error.message} ${RESUME}`);
          });
      });
      if (!result) return;
      if (json) return printJson(result);
      const { records, resumedAfter } = result;
      const earlier =
        resumedAfter > 0 ? ` Earlier runs had saved ${formatRecords(resumedAfter)}.` : '';
      print(`Backed up ${formatRecords(records)} of ${describeBackup(result)} to ${to}.${earlier}`);
      if (records === 0) note("The backup is empty. If that is a surprise, check the set's name.");
    });
  examples(
    command,
    'backup users --to users.backup',
    'backup --namespace shop --to shop.backup --rps 5000 --resume',
  );
}
