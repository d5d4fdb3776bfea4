import { z } from 'zod';
import { ShardlabError } from '../../../proto/base/errors.js';
import { faultKind, SERVER } from './fault-kind.js';

export const snapshot = faultKind({
  schema: z
    .strictObject({ do: z.literal('snapshot'), node: SERVER })
    .describe("Copy a node's data folder, or the coordinator's state, for roll-back"),
  lasting: false,
  async apply({ node }, supervisor) {
    const child = node === 'coordinator' ? supervisor.child(node) : supervisor.node(node);
    if (node !== 'coordinator' && !supervisor.runtime.durable) {
      throw new ShardlabError(
        'FORBIDDEN',
        `${node} keeps its data in memory, so it has no folder to copy. Use storage on disk.`,
      );
    }
    const resume = child.process ? await child.pause() : undefined;
    try {
      supervisor.runtime.snapshots.take(node);
    } finally {
      resume?.();
    }
    return { description: `take a snapshot of ${node}` };
  },
});

export const rollBack = faultKind({
  schema: z
    .strictObject({ do: z.literal('roll-back'), node: SERVER })
    .describe('Restart a node or the coordinator from its last snapshot'),
  lasting: false,
  async apply({ node }, supervisor) {
    const child = supervisor.child(node);
    const { snapshots } = supervisor.runtime;
    if (!snapshots.has(node))
      throw new ShardlabError('FORBIDDEN', `${node} has no snapshot. Take one first.`);
    if (child.process) await child.kill();
    snapshots.putBack(node);
    await child.start();
    return { description: `roll ${node} back to its snapshot` };
  },
});
