import { z } from 'zod';
import { wholeNumber } from '../../../proto/settings.js';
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
  async apply({ partition, to }, fleet) {
    wholeNumber('partition', partition, 0, fleet.shape.partitions - 1);
    fleet.node(to).alive('move a partition to');
    await fleet.admin.movePartition(partition, to);
    return { description: `move partition ${partition} to ${to}` };
  },
});
