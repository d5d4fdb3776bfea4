import { z } from 'zod';
import { type Duration, durationMs } from '../../../proto/host/time.js';
import { checkProcess, faultKind, PROCESS } from './fault-kind.js';

const MAX_SKEW_MS = durationMs('3650d');

export function signedMs(by: Duration): number {
  if (typeof by === 'number') return by;
  const text = by.trim();
  return (text.startsWith('-') ? -1 : 1) * durationMs(text.replace(/^[+-]/, ''));
}

export const skew = faultKind({
  schema: z
    .strictObject({
      do: z.literal('skew'),
      node: PROCESS,
      by: z.union([z.string(), z.number()]).describe('How far ahead, such as 5s, or behind: -5s'),
    })
    .describe("Shift a process's clock; its timers keep their pace"),
  lasting: true,
  problem: ({ by }) =>
    Math.abs(signedMs(by)) > MAX_SKEW_MS ? 'A skew is at most 3650d either way.' : undefined,
  async apply({ node, by }, supervisor) {
    checkProcess(node, supervisor);
    const offsetMs = signedMs(by);
    const undo = await supervisor.faultController.impose([
      { kind: 'skew', process: node, offsetMs },
    ]);
    const way = offsetMs < 0 ? 'behind' : 'ahead';
    return { description: `set the clock of ${node} ${Math.abs(offsetMs)} ms ${way}`, undo };
  },
});
