import { z } from 'zod';
import { ShardlabError } from '../../../proto/base/errors.js';
import { faultKind, NODE } from './fault-kind.js';

export const damage = faultKind({
  schema: z
    .strictObject({
      do: z.literal('damage'),
      node: NODE,
      partition: z.int().min(0).describe('Whose copy is damaged'),
      missing: z.boolean().optional().describe('Kill the node, and lose a page or its last write'),
    })
    .describe("Flip a bit of a copy on a node's simulated disk; undoing restarts the node"),
  lasting: true,
  async apply({ node, partition, missing }, supervisor) {
    const child = supervisor.node(node);
    const { simulation, durable } = supervisor.runtime;
    if (!simulation || !durable)
      throw new ShardlabError(
        'FORBIDDEN',
        'Only a simulated disk can be damaged. Use storage on disk, in virtual time.',
      );
    const process = child.alive('damage');
    if (!simulation.damage(node, partition, missing))
      throw new ShardlabError('FORBIDDEN', `${node} holds no rows of partition ${partition}.`);
    child.damaged = process;
    // Only the check at a node's start can tell that a page is missing.
    if (missing) await child.kill();
    return {
      description: `damage the copy of partition ${partition} on ${node}`,
      undo: () => child.replace(process),
    };
  },
});

export const fillDisk = faultKind({
  schema: z
    .strictObject({ do: z.literal('fill-disk'), node: NODE })
    .describe("Leave no room on a node's disk, or in its memory if it keeps its data there"),
  lasting: true,
  async apply({ node }, supervisor) {
    supervisor.node(node);
    const undo = await supervisor.faultController.impose([{ kind: 'full', process: node }]);
    return {
      description: `fill the ${supervisor.runtime.durable ? 'disk' : 'memory'} of ${node}`,
      undo,
    };
  },
});
