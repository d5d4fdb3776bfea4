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

export type ConsumerFault = z.output<typeof slowConsumer | typeof crashConsumer>;
