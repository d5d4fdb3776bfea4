import type { Command } from 'commander';
import { ShardlabError } from '../../../../proto/base/errors.js';
import type { ExecutorPool } from '../../../client/scan/pools/executor-pool.js';
import { recordLine } from '../../../transfer/text/json-text.js';
import { examples } from '../../options/options.js';
import { poolOption } from '../../options/pool-option.js';
import { type KeyFlags, missOf, parseKey, withRecordKey } from '../../options/record-key.js';
import { type SortKeyFlags, sortKeyOf, sortKeyOption } from '../../options/sort-key-options.js';
import { print } from '../../output/output.js';
import { withClient } from '../connection.js';

type Flags = KeyFlags & SortKeyFlags & { pool?: ExecutorPool };

export function define(command: Command): void {
  withRecordKey(command)
    .description('Print records by key, each as a line of JSON')
    .argument('[keys...]', 'more keys')
    .addOption(sortKeyOption())
    .addOption(poolOption())
    .option('--json', 'changes nothing: a record is always JSON')
    .action(async (set: string, first: string, more: string[], flags: Flags) => {
      const keys = [first, ...more].map((text) => parseKey(set, text, flags));
      await withClient(command, async (client) => {
        const misses: string[] = [];
        const sortKey = await sortKeyOf(client, set, flags);
        const results = client.getMany(set, keys, { keepDoubles: true, pool: flags.pool, sortKey });
        for await (const { key, record } of results) {
          if (record) print(recordLine(record));
          else misses.push((await missOf(client, set, key, sortKey)).message);
        }
        if (misses.length > 0) throw new ShardlabError('NOT_FOUND', misses.join('\n'));
      });
    });
  examples(command, 'get users 7', 'get users 7 8 9', 'get zips 10001 --key-type string');
}
