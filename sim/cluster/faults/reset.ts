import { z } from 'zod';
import { faultKind, type Linked } from './fault-kind.js';
import { describeLinks, directions, LINK_FIELDS, linksProblem } from './links.js';

export const reset = faultKind({
  schema: z
    .strictObject({
      do: z.literal('reset'),
      ...LINK_FIELDS,
      from: LINK_FIELDS.from.describe('Only the calls that this process has made'),
      to: LINK_FIELDS.to.describe('Only the calls that this process serves'),
    })
    .describe('Break the calls that are open on a link, once'),
  lasting: false,
  problem: linksProblem,
  async apply(fault, supervisor: Linked) {
    const lift = await supervisor.faultController.impose(
      directions(fault, supervisor).map((direction) => ({ kind: 'reset', ...direction })),
    );
    await lift();
    return { description: `reset ${describeLinks(fault)}` };
  },
});
