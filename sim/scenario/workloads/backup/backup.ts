import { z } from 'zod';
import { duration, percentage, setName } from '../../file/quantities.js';
import { checkPushdownFields, pushdownFields } from '../pushdown-fields.js';
import type { WorkloadKind } from '../workload.js';
import { BackupWorkload } from './backup-workload.js';

const schema = pushdownFields
  .omit({ namespace: true })
  .extend({
    set: setName,
    rps: z.int().min(1).max(1e9).optional().describe('Records a second. Default: no limit.'),
    start: duration.optional().describe('When the first backup starts. Default 0s.'),
    repeat: z
      .union([z.boolean(), z.int().min(1).max(1e6)])
      .optional()
      .describe('How many backups to make in turn, or true to go on until the run ends.'),
    'crash-chance': percentage
      .optional()
      .describe('How often its machine crashes just before a call to the disk. Default 0%.'),
    sync: z
      .boolean()
      .optional()
      .describe('False gives it a disk that only claims to sync, which a crash then shows.'),
    restore: z
      .boolean()
      .optional()
      .describe('Restore each backup into a new set, and compare the two. Default true.'),
  })
  .superRefine(checkPushdownFields)
  .describe('Backs up a set to a simulated disk, resumes after crashes, and checks the files.');

export const backup: WorkloadKind<z.output<typeof schema>> = {
  schema,
  consumes: true,
  start: (options, context) => new BackupWorkload(options, context),
};
