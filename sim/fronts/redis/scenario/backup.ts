import { z } from 'zod';
import { percentage } from '../../../scenario/file/quantities.js';
import type { WorkloadKind } from '../../../scenario/workloads/workload.js';
import { RedisBackupWorkload } from './backup-workload.js';

const schema = z
  .strictObject({
    members: z.int().min(3).max(1000).optional().describe('Of each large key. Default 100.'),
    rate: z
      .number()
      .positive()
      .max(1000)
      .optional()
      .describe('Changes a second to each key, while a backup runs. Default 100.'),
    'crash-chance': percentage
      .optional()
      .describe('How often its machine crashes just before a call to the disk. Default 0%.'),
  })
  .describe(
    'Backs up Redis keys while they change, restores them over later ones, and checks each.',
  );

export const redisBackup: WorkloadKind<z.output<typeof schema>> = {
  schema,
  start: (options, context) => new RedisBackupWorkload(options, context),
};
