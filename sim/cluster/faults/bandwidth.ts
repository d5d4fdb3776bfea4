import { z } from 'zod';
import { bytesPerSecond } from '../../../proto/base/byte-rate.js';
import { faultKind, type Linked } from './fault-kind.js';
import { describeLinks, directions, LINK_FIELDS, linksProblem } from './links.js';

export const bandwidth = faultKind({
  schema: z
    .strictObject({
      do: z.literal('bandwidth'),
      ...LINK_FIELDS,
      limit: z
        .union([z.string(), z.number()])
        .describe('What may cross each way in a second, such as 500KB or 10Mbit'),
    })
    .describe("Limit a link's bandwidth"),
  lasting: true,
  problem: (fault) => {
    bytesPerSecond(fault.limit);
    return linksProblem(fault);
  },
  async apply(fault, supervisor: Linked) {
    const limit = { kind: 'bandwidth', bytesPerSecond: bytesPerSecond(fault.limit) } as const;
    const undo = await supervisor.faultController.impose(
      directions(fault, supervisor).map((direction) => ({ ...limit, ...direction })),
    );
    const description = `limit ${describeLinks(fault)} to ${limit.bytesPerSecond} bytes a second`;
    return { description, undo };
  },
});
