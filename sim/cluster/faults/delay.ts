import { z } from 'zod';
import { durationMs } from '../../../proto/host/time.js';
import { faultKind, type Linked } from './fault-kind.js';
import { describeLinks, directions, LINK_FIELDS, linksProblem } from './links.js';

const MAX_DELAY_MS = 86_400_000;

export const delay = faultKind({
  schema: z
    .strictObject({
      do: z.literal('delay'),
      ...LINK_FIELDS,
      by: z.union([z.string(), z.number()]).describe('The time added each way, such as 200ms'),
    })
    .describe('Make everything that crosses a link late'),
  lasting: true,
  problem: (fault) =>
    durationMs(fault.by) > MAX_DELAY_MS
      ? 'A delay is at most 1d. To hold messages for longer, cut the link.'
      : linksProblem(fault),
  async apply(fault, supervisor: Linked) {
    const delayMs = durationMs(fault.by);
    const undo = await supervisor.faultController.impose(
      directions(fault, supervisor).map((direction) => ({ kind: 'delay', delayMs, ...direction })),
    );
    return { description: `delay ${describeLinks(fault)} by ${delayMs} ms`, undo };
  },
});
