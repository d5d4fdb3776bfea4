import { z } from 'zod';
import { faultKind, type Linked } from './fault-kind.js';

export const shortPages = faultKind({
  schema: z
    .strictObject({
      do: z.literal('short-pages'),
      records: z.int().min(1).describe('The most that a page holds'),
      steady: z.boolean().optional().describe('Every page may hold that many, and none is empty'),
    })
    .describe("Make a scan's pages short, and some of them empty"),
  lasting: true,
  async apply({ records, steady }, supervisor: Linked) {
    const undo = await supervisor.faultController.impose([
      { kind: 'short-pages', records, steady },
    ]);
    return { description: `shorten pages to at most ${records} records`, undo };
  },
});
