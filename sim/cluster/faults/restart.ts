import { z } from 'zod';
import { faultKind, SERVER, UNSYNCED, untilUnsynced } from './fault-kind.js';

export const restart = faultKind({
  schema: z
    .strictObject({
      do: z.literal('restart'),
      node: SERVER,
      unsynced: UNSYNCED,
      wipe: z
        .boolean()
        .optional()
        .describe('Empty its disk. In memory, a node always loses its data'),
    })
    .describe('Kill a node or the coordinator if it runs, and start it again at once'),
  lasting: false,
  problem: ({ node, wipe }) =>
    node === 'coordinator' && wipe
      ? 'Only a node can be wiped. Restart the coordinator without wipe.'
      : undefined,
  async apply({ node, wipe, unsynced }, supervisor) {
    const child = supervisor.child(node);
    if (unsynced) await untilUnsynced(child, supervisor);
    await child.start(wipe);
    if (supervisor.gateways.has(node)) return { description: `restart ${node}` };
    const keeps = node === 'coordinator' || (supervisor.runtime.durable && !wipe);
    return { description: `restart ${node} ${keeps ? 'with' : 'without'} its data` };
  },
});
