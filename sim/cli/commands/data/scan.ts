import { type Command, Option } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import { STRATEGIES } from '../../../client/scan/scan-options.js';
import { examples } from '../../options/options.js';
import { addPushdownFlags, targetOf } from '../../options/pushdown-options.js';
import { addIndexFlags } from '../../options/sort-key-options.js';
import { addOutputFlags, runScan, type ScanFlags } from './scan-output.js';

export function define(command: Command): void {
  addPushdownFlags(command)
    .description('Print every record of a set, or of an index, exactly once')
    .argument('[set]', 'a set, or namespace.set')
    .option('--namespace <name>', 'scan all sets of this namespace instead');
  addOutputFlags(addIndexFlags(command))
    .addOption(
      new Option('--strategy <name>', 'all but per-partition may miss or repeat records').choices(
        STRATEGIES,
      ),
    )
    .action(async (set: string | undefined, flags: ScanFlags & { namespace?: string }) => {
      const target = targetOf(set, flags);
      if ((flags.cursor ?? flags.output) !== undefined && flags.strategy === 'per-node') {
        throw badInput(
          'A per-node scan has no cursor, which --cursor and --output need. Leave out --strategy.',
        );
      }
      await runScan(command, target, flags);
    });
  examples(
    command,
    'scan users --output users.csv',
    `scan users --where "age > 30 and name =~ '^A'" --bins name,age`,
    'scan users --limit 100 --cursor page.cursor',
  );
}
