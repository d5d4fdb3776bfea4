import type { Command } from 'commander';
import { formatPartitions } from '../../proto/partition-list.js';
import { withClient } from './connection.js';
import { examples } from './options.js';
import { print } from './output.js';

export function define(command: Command): void {
  command
    .description('Accept the loss of lost partitions, and serve them empty')
    .action(async () => {
      const revived = await withClient(command, ({ admin }) => admin.revive());
      if (revived.length === 0) print('No partition is lost.');
      else print(`Revived, without their records: ${formatPartitions(revived)}`);
    });
  examples(command, 'revive');
}
