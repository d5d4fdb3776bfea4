import { z } from 'zod';
import { FAULTS, type Fault } from '../../cluster/faults/faults.js';
import { MACHINES } from '../../cluster/machines.js';
import { type ChaosKind, DRAWINGS } from '../faults/chaos-kinds.js';
import { type ConsumerFault, crashConsumer, race, slowConsumer } from './consumer-faults.js';
import { duration, percentage } from './quantities.js';

const MAX_TIMES = 10_000;
const MAX_DRAWN_FAULTS = 1000;

/** Words that stand for a node, which is found when the fault fires. */
export const ROLES = ['source', 'target', 'subject', 'primary', 'backup'] as const;

/** The fields of faults that hold the names of processes. */
export const PROCESS_FIELDS = ['node', 'from', 'to', 'between', 'except'] as const;

const trigger = z.strictObject({
  at: duration.optional().describe('When it fires. With "when", the earliest that it may.'),
  when: z
    .strictObject({
      scan: percentage.optional().describe('A scan has delivered this share of its set.'),
      served: percentage
        .optional()
        .describe('A program has been sent this share of the first set, and is held there.'),
      scanned: percentage.optional().describe('As "served", counting only the pages of its scans.'),
      written: z
        .int()
        .min(1)
        .optional()
        .describe('A program has made this many writes, and the last reply is held.'),
      fetched: z
        .union([z.int().min(1), percentage])
        .optional()
        .describe(
          'A program has read this many records, or this share, by key, and the last reply is held.',
        ),
      machine: z.enum(Object.keys(MACHINES)).optional(),
      state: z.string().optional().describe('The machine enters this state, and is held there.'),
      partition: z.int().min(0).optional().describe('Only a machine of this partition.'),
      node: z.string().optional().describe('Only a machine that concerns this node.'),
    })
    .optional(),
  for: duration.optional().describe('Undo it after this long. Default: when the run is healed.'),
  times: z.int().min(1).max(MAX_TIMES).optional().describe('How often it fires. Default 1.'),
  every: duration.optional().describe('The time between firings. With "when", the least.'),
  partition: z.int().min(0).optional().describe('Whose "primary" or "backup" is meant.'),
  optional: z.boolean().optional().describe('The run can pass even if it never fires.'),
  safe: z
    .boolean()
    .optional()
    .describe('Hold it back while it could destroy more copies than the cluster can survive.'),
});

const chaos = z
  .strictObject({
    do: z.literal('chaos'),
    at: duration.optional().describe('When it begins. Default 0s.'),
    for: duration.optional().describe("How long it lasts. Default: to the scenario's duration."),
    count: z.int().min(1).max(MAX_DRAWN_FAULTS).optional().describe('How many faults to draw.'),
    kinds: z
      .enum(Object.keys(DRAWINGS) as ChaosKind[])
      .array()
      .min(1)
      .optional()
      .describe('Draw only these, all of them on.'),
  })
  .describe('Draw faults from the seed');

export type ChaosEntry = z.output<typeof chaos>;
type Trigger = z.output<typeof trigger>;

/** A fault, and when it fires. */
export type FaultEntry = (Fault | ConsumerFault) & Trigger;

const triggered = [
  ...Object.values(FAULTS).map(({ schema }) => schema),
  slowConsumer,
  crashConsumer,
  race,
].map((schema: z.ZodObject) =>
  z.strictObject({ ...trigger.shape, ...schema.shape }).describe(schema.description ?? ''),
);

export const faultEntry = z.discriminatedUnion('do', [chaos, ...triggered]) as z.ZodType<
  FaultEntry | ChaosEntry
>;

/** The entry without its trigger. */
export function faultOf(entry: FaultEntry): Fault | ConsumerFault {
  const own = entry.do === 'move' || entry.do === 'damage' ? ['partition'] : [];
  return Object.fromEntries(
    Object.entries(entry).filter(([name]) => own.includes(name) || !(name in trigger.shape)),
  ) as Fault | ConsumerFault;
}

export function isConsumerFault(fault: Fault | ConsumerFault): fault is ConsumerFault {
  return !Object.hasOwn(FAULTS, fault.do);
}

/** How a sentence begins that is about one entry. It has a number only if others are of its kind. */
export function faultName(entries: readonly FaultEntry[], index: number): string {
  const kind = entries[index].do;
  const isAlone = entries.filter((entry) => entry.do === kind).length === 1;
  return isAlone ? `The fault "${kind}"` : `Fault ${index + 1} (${kind})`;
}

/** Whether it fires while the servers hold a user's program. */
export function isHeld({ when }: FaultEntry): boolean {
  return (when?.served ?? when?.scanned ?? when?.written ?? when?.fetched) !== undefined;
}

/** The processes and roles that a fault names, each with its field. */
export function namesIn(fault: object): { field: string; name: string }[] {
  const fields = fault as Record<string, string | string[] | undefined>;
  return PROCESS_FIELDS.flatMap((field) =>
    [fields[field] ?? []].flat().map((name) => ({ field, name })),
  );
}
