// What a real cluster does to its clients at times, and a quiet one of ours never does.
import { z } from 'zod';
import type { FrontFault } from '../front.js';

const records = z
  .int()
  .min(1)
  .max(100_000)
  .describe('How many records it hits on each node, each once');

function fault<Schema extends z.ZodObject>(definition: FrontFault<Schema>): FrontFault<Schema> {
  return definition;
}

export const FAULTS = {
  'partitions-unavailable': fault({
    schema: z
      .strictObject({
        do: z.literal('partitions-unavailable'),
        percent: z.int().min(1).max(100).describe('The share of the partitions'),
        reports: z
          .int()
          .min(1)
          .describe('How often each node says so of each. A client retries 5 times.'),
      })
      .describe("Report partitions as unavailable to Aerospike's scans, even in mid-partition"),
    describe: ({ percent, reports }) =>
      `report ${percent}% of the partitions unavailable, ${reports} time${reports === 1 ? '' : 's'} on each node`,
  }),
  'writes-in-doubt': fault({
    schema: z
      .strictObject({ do: z.literal('writes-in-doubt'), records })
      .describe("Answer that Aerospike's writes timed out, and apply every other one"),
    describe: ({ records }) =>
      `answer that ${records} writes on each node timed out, and apply every other one`,
  }),
  overloaded: fault({
    schema: z
      .strictObject({ do: z.literal('overloaded'), records })
      .describe("Refuse Aerospike's writes with DEVICE_OVERLOAD"),
    describe: ({ records }) => `refuse ${records} writes on each node as an overload`,
  }),
  'uneven-map': fault({
    schema: z
      .strictObject({ do: z.literal('uneven-map') })
      .describe(
        "Tell Aerospike's clients that one node leads a single partition, so that a page is short",
      ),
    describe: () => 'tell clients that one node leads a single partition',
  }),
};

export type AerospikeFault = z.infer<(typeof FAULTS)[keyof typeof FAULTS]['schema']>;
