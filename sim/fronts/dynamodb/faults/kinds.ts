// What the service does and emulators hide. Short pages and lagging indexes are the core's faults.

import { z } from 'zod';
import { durationMs } from '../../../../proto/host/time.js';
import type { FrontFault } from '../../front.js';
import { PARTITION_READS, PARTITION_WRITES } from '../wire/limits.js';

const MAX_DELAY = '10m';

const table = z.string().max(255).optional().describe('Only this table');
const duration = z.union([z.string(), z.number()]);
const rate = z.int().min(1).optional();
const share = (text: string) => z.number().gt(0).max(1).optional().describe(text);

/** Which requests a fault hits. */
const CHOICE = {
  table,
  share: share('Of the requests, evenly spread from the first. Default 1'),
  requests: z.int().min(1).optional().describe('Hit no more than this many'),
  attempts: z.int().min(1).optional().describe('How often in a row one request is hit. Default 1'),
};

function fault<const Name extends string, Fields extends z.ZodRawShape>(
  name: Name,
  fields: Fields,
  about: string,
  draw: FrontFault['draw'] = () => ({}),
) {
  const schema = z.strictObject({ do: z.literal(name), ...fields }).describe(about);
  type Given = { table?: string; by?: string | number; burst?: string | number };
  return {
    schema,
    draw,
    problem: ({ by = 0, burst = 0 }: Given) =>
      Math.max(durationMs(by), durationMs(burst)) > durationMs(MAX_DELAY)
        ? `Give at most ${MAX_DELAY}.`
        : undefined,
    describe: ({ table, by }: Given) =>
      `${about[0].toLowerCase()}${about.slice(1)}${by === undefined ? '' : ` by ${durationMs(by)} ms`}${table ? `, in ${table}` : ''}`,
  };
}

export const FAULTS = {
  unprocessed: fault(
    'unprocessed',
    { table, share: share('Of each batch. One item is always processed. Default 0.5') },
    'Leave part of each DynamoDB batch unprocessed',
    (dice) => ({ share: dice.pick([0.2, 0.5, 1]) }),
  ),
  shuffle: fault(
    'shuffle',
    { table },
    "Return the items of DynamoDB's BatchGetItem in another order",
  ),
  throttle: fault(
    'throttle',
    { ...CHOICE, only: z.enum(['reads', 'writes']).optional().describe('Default: both') },
    'Throttle DynamoDB requests',
    (dice) => ({ share: dice.pick([0.1, 0.5, 1]), attempts: dice.spread(1, 4) }),
  ),
  capacity: fault(
    'capacity',
    {
      table,
      reads: rate.describe("Units a second, in place of a table's own"),
      writes: rate.describe("Units a second, in place of a table's own"),
      'partition-reads': rate.describe(`Units a second. Default ${PARTITION_READS}`),
      'partition-writes': rate.describe(`Units a second. Default ${PARTITION_WRITES}`),
      burst: duration.optional().describe('How much unused capacity is saved up. Default 1s'),
    },
    'Enforce the capacity of DynamoDB tables, indexes and partitions',
    (dice) => ({ reads: dice.spread(2, 100), writes: dice.spread(2, 100) }),
  ),
  'stale-reads': fault(
    'stale-reads',
    { table, by: duration.describe('How long a replaced version is still read, such as 1s') },
    'Make eventually consistent DynamoDB reads lag',
    (dice) => ({ by: `${dice.spread(50, 5000)}ms` }),
  ),
  'error-after-write': fault(
    'error-after-write',
    CHOICE,
    'Apply DynamoDB writes and then answer 500',
    (dice) => ({ share: dice.pick([0.1, 0.5]) }),
  ),
  'slow-tables': fault(
    'slow-tables',
    { table, by: duration.describe('How long each passing state lasts, such as 5s') },
    'Delay changes to DynamoDB tables and indexes',
    (dice) => ({ by: `${dice.spread(100, 3000)}ms` }),
  ),
  'late-expiry': fault('late-expiry', { table }, 'Keep DynamoDB items after their TTL'),
} satisfies Record<string, FrontFault>;

export type FaultName = keyof typeof FAULTS;
export type FaultOf<Name extends FaultName> = z.infer<(typeof FAULTS)[Name]['schema']>;
