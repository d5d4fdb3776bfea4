import { z } from 'zod';
import { faultKind, SERVER } from './fault-kind.js';

export const pause = faultKind({
  schema: z
    .strictObject({ do: z.literal('pause'), node: SERVER })
    .describe('Freeze a node or the coordinator; its connections stay open and silent'),
  lasting: true,
  async apply({ node }, supervisor) {
    return { description: `pause ${node}`, undo: await supervisor.child(node).pause() };
  },
});
