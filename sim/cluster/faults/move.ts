import { z } from 'zod';
import { wholeNumber } from '../../../proto/model/settings.js';
import { faultKind, NODE } from './fault-kind.js';

export const move = faultKind({
  schema: z
    .strictObject({
      do: z.literal('move'),
      partition: z.int().min(0).describe('The partition to move'),
      to: NODE.describe('The node that is to be its primary'),
    })
    .describe('Make a node the primary of one partition'),
  lasting: false,
  async apply({ partition, to }, supervisor) {
    wholeNumber('partition', partition, 0, supervisor.shape.partitions - 1);
    supervisor.node(to).alive('move a partition to');
    await supervisor.admin.movePartition(partition, to);
    return { description: `move partition ${partition} to ${to}` };
  },
});
