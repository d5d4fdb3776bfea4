import { z } from 'zod';
import { faultKind, SERVER } from './fault-kind.js';

export const kill = faultKind({
  schema: z
    .strictObject({ do: z.literal('kill'), node: SERVER })
    .describe('End a node or the coordinator without warning; undoing restarts it'),
  lasting: true,
  async apply({ node }, supervisor) {
    return { description: `kill ${node}`, undo: await supervisor.child(node).kill() };
  },
});
