import { z } from 'zod';
import { faultKind, NODE, ZONE } from './fault-kind.js';

export const addNode = faultKind({
  schema: z
    .strictObject({
      do: z.literal('add-node'),
      zone: ZONE.optional().describe("Default: the cluster's smallest zone"),
    })
    .describe('Start one more node; partitions move to it'),
  lasting: false,
  async apply({ zone }, supervisor) {
    // It joins when it can: the coordinator may be down.
    const node = await supervisor.addNode(false, zone);
    return { description: `add node ${node}`, node };
  },
});

export const drain = faultKind({
  schema: z
    .strictObject({ do: z.literal('drain'), node: NODE })
    .describe("Move a node's partitions away, then end it"),
  lasting: false,
  async apply({ node }, supervisor) {
    supervisor.node(node).alive('drain');
    await supervisor.removeNode(node, false, false);
    return { description: `drain ${node}` };
  },
});
