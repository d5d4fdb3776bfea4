import type { Command } from 'commander';
import { duration, examples } from '../../options/options.js';
import { targetOf } from '../../options/pushdown-options.js';
import { noteEmpty } from '../../output/empty-set.js';
import { print } from '../../output/output.js';
import { withClient } from '../connection.js';

export function define(command: Command): void {
  command
    .description('Delete every record of a set, or of a namespace')
    .argument('[set]', 'a set, or namespace.set')
    .option('--namespace <name>', 'all sets of this namespace instead')
    .option('--timeout <duration>', 'wait this long for partitions (default: 30s)', duration)
    .action(async (set: string | undefined, flags: { namespace?: string; timeout?: number }) => {
      const target = targetOf(set, flags);
      await withClient(command, async (client) => {
        // Only for the note: a cluster that cannot count can still be truncated.
        const found = await client
          .count(target, { limit: 1, timeout: '1s' })
          .catch(() => undefined);
        await client.admin.catalog.truncate(target, flags);
        if (found === 0) noteEmpty(target);
      });
      print(`Truncated ${set ?? `all sets of ${flags.namespace}`}.`);
    });
  examples(command, 'truncate users', 'truncate --namespace cache');
}
