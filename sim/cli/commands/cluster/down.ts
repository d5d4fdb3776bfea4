import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { stopCluster } from '../../../launcher/reach/launcher-calls.io.js';
import { folderOf } from '../../../launcher/reach/location.io.js';
import { purgeFolder, storagePath } from '../../../runtime/processes/folder/folder.io.js';
import { examples } from '../../options/options.js';
import { note } from '../../output/output.js';
import { locationOf } from '../connection.js';

export function define(command: Command): void {
  command
    .description('Stop a local cluster; records on disk stay, and those in memory are gone')
    .option(
      '--purge',
      'also remove its data, logs and state, and the folder if nothing else is in it',
    )
    .action(async ({ purge }: { purge?: boolean }) => {
      const location = locationOf(command);
      const dir = folderOf(location);
      const outcomes = {
        running: `Stopped the cluster in ${dir}.`,
        stale: `No cluster is running in ${dir}. Removed the stale state of one that crashed.`,
        absent: `No cluster is running in ${dir}.`,
      };
      note(outcomes[await stopCluster(location)]);
      if (purge) purgeFolder(dir);
      else if (existsSync(storagePath(dir)))
        note('Its data is kept. "shardlab up" brings it back.');
    });
  examples(command, 'down --purge');
}
