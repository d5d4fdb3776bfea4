import type { Command } from 'commander';
import { recordLine } from '../transfer/json-text.js';
import { withClient } from './connection.js';
import { examples } from './options.js';
import { print } from './output.js';
import { type KeyOptions, missOf, parseKey, withRecordKey } from './record-key.js';

export function define(command: Command): void {
  withRecordKey(command)
    .description('Print one record as a line of JSON')
    .option('--json', 'changes nothing: the record is always JSON')
    .action(async (set: string, text: string, options: KeyOptions) => {
      const key = parseKey(text, options);
      await withClient(command, async (client) => {
        const record = await client.get(set, key, { keepDoubles: true });
        if (!record) throw await missOf(client, set, key);
        print(recordLine(record));
      });
    });
  examples(command, 'get users 7', 'get zips 10001 --key-type string');
}
