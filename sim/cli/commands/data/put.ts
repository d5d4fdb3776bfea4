import type { Command } from 'commander';
import { checkRecord } from '../../../client/writes/packing.js';
import { jsonText } from '../../../transfer/text/json-text.js';
import { parseBins } from '../../../transfer/text/json-values.js';
import { readRecordText } from '../../../transfer/text/source.js';
import { examples, integer } from '../../options/options.js';
import { type KeyFlags, parseKey, withRecordKey } from '../../options/record-key.js';
import { ttlOption } from '../../options/ttl-option.js';
import { print } from '../../output/output.js';
import { withClient } from '../connection.js';

interface PutOptions extends KeyFlags {
  ttl?: number;
  generation?: number;
  json?: boolean;
}

export function define(command: Command): void {
  withRecordKey(command)
    .description('Write one record, replacing any that has its key')
    .argument('<bins>', 'a JSON object, or - to read one from standard input')
    .addOption(ttlOption())
    .option(
      '--generation <n>',
      'only if the record has this generation; 0: only if there is none',
      integer(0, 2 ** 32 - 1),
    )
    .option('--json', 'print the result as JSON')
    .action(async (set: string, keyText: string, binsText: string, options: PutOptions) => {
      const key = parseKey(set, keyText, options);
      const bins = parseBins(binsText === '-' ? await readRecordText(process.stdin) : binsText);
      checkRecord(set, key, bins);
      const { generation } = await withClient(command, (client) =>
        client.put(set, key, bins, { ttl: options.ttl, generation: options.generation }),
      );
      print(
        options.json
          ? jsonText({ key, generation })
          : `Wrote ${jsonText(key)} to ${set}, generation ${generation}.`,
      );
    });
  examples(command, `put users 7 '{"name":"Ada","age":36}' --ttl 1d`, 'put users ada - < ada.json');
}
