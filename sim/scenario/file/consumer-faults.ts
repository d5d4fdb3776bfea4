import { z } from 'zod';
import { duration } from './quantities.js';

export const slowConsumer = z
  .strictObject({
    do: z.literal('slow-consumer'),
    by: duration.describe('The time that each record takes.'),
  })
  .describe('Make every consumer slow');

export const crashConsumer = z
  .strictObject({ do: z.literal('crash-consumer') })
  .describe('Crash every consumer; it starts again from what it last saved');

export const race = z
  .strictObject({
    do: z.literal('race'),
    deletes: z.boolean().optional().describe('Delete them, whatever the program does.'),
    all: z.boolean().optional().describe('Every record, and not a third.'),
  })
  .describe("Change or delete a third of a program's records");

export type ConsumerFault = z.output<typeof slowConsumer | typeof crashConsumer | typeof race>;
