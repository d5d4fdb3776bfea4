import type { Command } from 'commander';
import { examples } from '../../options/options.js';
import { addBinFlags, addFilterFlags } from '../../options/pushdown-options.js';
import { type KeyFlags, parseKey, withRecordKey } from '../../options/record-key.js';
import { addIndexFlags, partitionKeyOf } from '../../options/sort-key-options.js';
import { addOutputFlags, runScan, type ScanFlags } from './scan-output.js';

type Flags = ScanFlags & KeyFlags & { descending?: boolean };

export function define(command: Command): void {
  withRecordKey(command)
    .description('Print the records of one key, in the order of their sort keys')
    .option('--descending', 'from the highest sort key down');
  addOutputFlags(addBinFlags(addFilterFlags(addIndexFlags(command)))).action(
    (set: string, text: string, flags: Flags) =>
      runScan(
        command,
        set,
        flags,
        { key: parseKey(set, text, flags), descending: flags.descending },
        async (client) => (flags.keyType ? undefined : partitionKeyOf(client, set, flags, text)),
      ),
  );
  examples(
    command,
    'query orders ada --between 20260101 20260131',
    'query orders ada --index by-state --eq open --descending --limit 20 --cursor page.cursor',
    'query users Oslo --index by-city --ge 30',
  );
}
