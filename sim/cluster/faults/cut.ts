import { z } from 'zod';
import { checkProcess, faultKind, type Linked, PROCESS } from './fault-kind.js';
import { describeLinks, directions, LINK_FIELDS, linksProblem } from './links.js';

export const cut = faultKind({
  schema: z
    .strictObject({ do: z.literal('cut'), ...LINK_FIELDS })
    .describe('Let nothing cross a link; what was sent arrives late, on healing'),
  lasting: true,
  problem: linksProblem,
  async apply(fault, supervisor: Linked) {
    const undo = await supervisor.faultController.impose(
      directions(fault, supervisor).map((direction) => ({ kind: 'cut', ...direction })),
    );
    return { description: `cut ${describeLinks(fault)}`, undo };
  },
});

export const isolate = faultKind({
  schema: z
    .strictObject({
      do: z.literal('isolate'),
      node: PROCESS,
      except: PROCESS.array().optional().describe('Processes that can still reach it'),
    })
    .describe('Cut every link of one process, both ways'),
  lasting: true,
  async apply({ node, except = [] }, supervisor: Linked) {
    for (const name of except) checkProcess(name, supervisor);
    const undo = await supervisor.faultController.impose(
      directions({ node }, supervisor).map((direction) => ({ kind: 'cut', ...direction, except })),
    );
    const spared = except.length > 0 ? ` from all but ${except.join(', ')}` : '';
    return { description: `isolate ${node}${spared}`, undo };
  },
});
