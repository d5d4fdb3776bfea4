import { z } from 'zod';
import type { WorkloadKind } from '../workload.js';
import { IndexedWorkload } from './indexed-workload.js';

const schema = z
  .strictObject({
    records: z.int().min(1).max(10_000).optional().describe('Default 60.'),
    rate: z.number().positive().max(1000).optional().describe('Writes a second. Default 20.'),
    truncate: z
      .boolean()
      .optional()
      .describe('Truncate the set once. Default: in every other seed.'),
  })
  .describe(
    'Builds global indexes beside writes, deletes, expiry, a job and a truncation, and reads them.',
  );

export const indexed: WorkloadKind<z.output<typeof schema>> = {
  schema,
  start: (options, context) => new IndexedWorkload(options, context),
};
