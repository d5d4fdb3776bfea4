import type { Command } from 'commander';
import { jsonText } from '../transfer/json-text.js';
import { withClient } from './connection.js';
import { examples, integer } from './options.js';
import { print } from './output.js';
import { type KeyOptions, missOf, parseKey, withRecordKey } from './record-key.js';

interface DeleteOptions extends KeyOptions {
  generation?: number;
  json?: boolean;
}

export function define(command: Command): void {
  withRecordKey(command)
    .description('Delete one record')
    .option('--generation <n>', 'only if the record has this generation', integer(1, 2 ** 32 - 1))
    .option('--json', 'print the result as JSON')
    .action(async (set: string, text: string, options: DeleteOptions) => {
      const key = parseKey(text, options);
      await withClient(command, async (client) => {
        const wasThere = await client.delete(set, key, { generation: options.generation });
        if (!wasThere) throw await missOf(client, set, key);
      });
      print(
        options.json ? jsonText({ key, deleted: true }) : `Deleted ${jsonText(key)} from ${set}.`,
      );
    });
  examples(command, 'delete users 7');
}
