import { z } from 'zod';
import { PRIORITIES } from '../../../../proto/model/scan-terms.js';
import { poolName } from '../../file/pools.js';
import { duration } from '../../file/quantities.js';
import type { WorkloadKind } from '../workload.js';
import { checkPushdownFields, pushdownFields } from './pushdown-fields.js';
import { ScanWorkload } from './scan-workload.js';
import { WalkingScan } from './walking-scan.js';

export const STRATEGIES = ['per-partition', 'per-node', 'restart'] as const;

const schema = pushdownFields
  .extend({
    bins: z.array(z.string()).optional().describe('Only these bins. With none, only metadata.'),
    rps: z.int().min(1).max(1e9).optional().describe('Records a second. Default: no limit.'),
    strategy: z.enum(STRATEGIES).optional().describe('Only per-partition, the default, is right.'),
    priority: z.enum(PRIORITIES).optional().describe('It suspends lower ones. Default medium.'),
    start: duration.optional().describe('When the first scan starts. Default 0s.'),
    repeat: z
      .union([z.boolean(), z.int().min(1).max(1e6)])
      .optional()
      .describe('How many scans to make in turn, or true to go on until the run ends.'),
    page: z
      .int()
      .min(1)
      .optional()
      .describe('Stop after this many records, and go on from the cursor in another client.'),
    'save-every': z
      .int()
      .min(1)
      .optional()
      .describe('The consumer saves its cursor after this many records. Default 100.'),
    pool: poolName,
    timeout: duration.optional().describe('After it the scan fails, and resumes from its cursor.'),
  })
  .refine(({ page, strategy }) => page === undefined || strategy !== 'per-node', {
    error: 'A per-node scan has no cursor, so it cannot be read in pages. Remove "page".',
    path: ['page'],
  })
  .refine(({ pool, strategy = 'per-partition' }) => !pool || strategy === 'per-partition', {
    error: 'Only a per-partition scan can run in a pool. Remove "pool" or "strategy".',
    path: ['pool'],
  })
  .superRefine(checkPushdownFields)
  .describe('Scans a set, and checks what is delivered.');

/** Scans a set as a careful application would: it saves cursors, and resumes after a failure. */
export const scan: WorkloadKind<z.output<typeof schema>> = {
  schema,
  consumes: true,
  start: (options, context) =>
    context.peer
      ? new WalkingScan(options, context, context.peer)
      : new ScanWorkload(options, context),
};
