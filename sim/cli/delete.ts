import type { Command } from 'commander';
import { jsonText } from '../transfer/json-text.js';
import { withClient } from './connection.js';
import { examples, integer } from './options.js';
import { print } from './output.js';
import { type KeyOptions, missOf, parseKey, withRecordKey } from './record-key.js';
import { type SortKeyFlags, sortKeyOf, sortKeyOption } from './sort-key-options.js';

interface DeleteOptions extends KeyOptions, SortKeyFlags {
  generation?: number;
  json?: boolean;
}

export function define(command: Command): void {
  withRecordKey(command)
    .description('Delete one record')
    .addOption(sortKeyOption())
    .option('--generation <n>', 'only if the record has this generation', integer(1, 2 ** 32 - 1))
    .option('--json', 'print the result as JSON')
    .action(async (set: string, text: string, options: DeleteOptions) => {
      const key = parseKey(text, options);
      await withClient(command, async (client) => {
        const sortKey = await sortKeyOf(client, set, options);
        const wasThere = await client.delete(set, key, { generation: options.generation, sortKey });
        if (!wasThere) throw await missOf(client, set, key, sortKey);
      });
      print(
        options.json ? jsonText({ key, deleted: true }) : `Deleted ${jsonText(key)} from ${set}.`,
      );
    });
  examples(command, 'delete users 7');
}
