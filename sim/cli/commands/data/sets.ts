import bytes from 'bytes';
import type { Command } from 'commander';
import { duration, examples } from '../../options/options.js';
import { formatTable, print, printJson } from '../../output/output.js';
import { withClient } from '../connection.js';

interface Flags {
  namespace?: string;
  timeout?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('List the sets, with how many records each has')
    .option('--namespace <name>', 'only those of this namespace')
    .option('--timeout <duration>', 'wait this long for partitions (default: 30s)', duration)
    .option('--json', 'print the result as JSON')
    .action(async ({ namespace, timeout, json }: Flags) => {
      const all = await withClient(command, ({ admin }) => admin.catalog.sets({ timeout }));
      const sets = all.filter((set) => namespace === undefined || set.namespace === namespace);
      const rows = sets.map((set) => [
        `${set.namespace}.${set.set}`,
        set.records,
        set.expiring,
        bytes.format(set.bytes) ?? '',
      ]);
      if (json) printJson(sets);
      else if (sets.length === 0) print('No set has records.');
      else print(formatTable(['Set', 'Records', 'With a TTL', 'Size'], rows));
    });
  examples(command, 'sets', 'sets --namespace shop --json');
}
