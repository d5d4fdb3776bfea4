import type { Command } from 'commander';
import { formatPartitions } from '../../../../proto/base/partition-list.js';
import { examples } from '../../options/options.js';
import { print } from '../../output/output.js';
import { withClient } from '../connection.js';

export function define(command: Command): void {
  command
    .description('Accept the loss of lost partitions, and serve them empty')
    .option(
      '--older',
      "also serve partitions whose only copy is in an older copy of a node's folder",
    )
    .action(async ({ older }: { older?: boolean }) => {
      const revived = await withClient(command, ({ admin }) => admin.revive({ older }));
      if (revived.length === 0) print('No partition is lost.');
      else if (older)
        print(`Revived, with what is left of their records: ${formatPartitions(revived)}`);
      else print(`Revived, without their records: ${formatPartitions(revived)}`);
    });
  examples(command, 'revive', 'revive --older');
}
