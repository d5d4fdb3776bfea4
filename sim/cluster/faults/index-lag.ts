import { z } from 'zod';
import { durationMs } from '../../../proto/host/time.js';
import { ANYONE } from '../../runtime/inject/conditions.js';
import { faultKind, NODE } from './fault-kind.js';

export const indexLag = faultKind({
  schema: z
    .strictObject({
      do: z.literal('index-lag'),
      by: z.union([z.string(), z.number()]).describe('How late each change arrives, such as 2s'),
      node: NODE.optional().describe('Only for the records whose primary is this node'),
    })
    .describe('Make global indexes lag behind their sets'),
  lasting: true,
  problem: ({ by }) => (durationMs(by) > durationMs('1d') ? 'A lag is at most 1d.' : undefined),
  async apply({ by, node }, supervisor) {
    if (node) supervisor.node(node);
    const lagMs = durationMs(by);
    const undo = await supervisor.faultController.impose([
      { kind: 'index-lag', process: node ?? ANYONE, lagMs },
    ]);
    return {
      description: `make global indexes lag ${lagMs} ms behind ${node ?? 'every node'}`,
      undo,
    };
  },
});
