import { z } from 'zod';
import { faultKind, SERVER, UNSYNCED, untilUnsynced } from './fault-kind.js';

export const kill = faultKind({
  schema: z
    .strictObject({ do: z.literal('kill'), node: SERVER, unsynced: UNSYNCED })
    .describe('End a node or the coordinator without warning; undoing restarts it'),
  lasting: true,
  async apply({ node, unsynced }, supervisor) {
    const child = supervisor.child(node);
    if (unsynced) await untilUnsynced(child, supervisor);
    return { description: `kill ${node}`, undo: await child.kill() };
  },
});
