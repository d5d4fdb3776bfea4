import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { purgeFolder, storagePath } from '../cluster/processes/folder.io.js';
import { stopCluster } from '../cluster/processes/launcher-calls.io.js';
import { folderOf } from '../cluster/processes/location.io.js';
import { locationOf } from './connection.js';
import { examples } from './options.js';
import { note } from './output.js';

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
