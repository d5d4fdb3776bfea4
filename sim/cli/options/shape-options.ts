import type { Command } from 'commander';
import { integer } from './options.js';

/** How a new cluster's data is divided and copied. */
export function withShapeOptions(command: Command): Command {
  return command
    .option('--replicas <count>', 'copies of each partition, all told (default: 2)', integer(1))
    .option('--partitions <count>', 'a power of two up to 16,384 (default: 4096)', integer(1))
    .option(
      '--min-copies <count>',
      'copies that a write needs (default: 2; at two replicas, 1 while no other node could hold one)',
      integer(1),
    );
}
