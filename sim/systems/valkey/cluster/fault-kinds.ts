// The faults that only a real cluster has. real-faults.io.ts applies them.

import { z } from 'zod';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { faultKind, NODE } from '../../../cluster/faults/fault-kind.js';
import { SLOTS } from './node-report.js';

async function refuse(fault: { do: string }): Promise<never> {
  const cause = `"${fault.do}" is a fault of a real Valkey or Redis cluster.`;
  throw new ShardlabError('FORBIDDEN', `${cause} Start one with --system valkey.`);
}

export const FAULTS = {
  failover: faultKind({
    schema: z
      .strictObject({
        do: z.literal('failover'),
        node: NODE.describe('A primary, which a replica then replaces, or that replica'),
        force: z.boolean().optional().describe('Do not wait for the replica to catch up'),
      })
      .describe('In a real cluster, promote a replica with CLUSTER FAILOVER'),
    lasting: false,
    apply: refuse,
  }),
  'stuck-migration': faultKind({
    schema: z
      .strictObject({
        do: z.literal('stuck-migration'),
        node: NODE.optional().describe(
          'A node of the shard that gives the slots. Default: every shard',
        ),
        to: NODE.optional().describe('A node of the shard that gets them. Default: the one before'),
        slots: z
          .int()
          .min(1)
          .max(SLOTS)
          .optional()
          .describe('How many from each shard. Default 64'),
      })
      .describe('In a real cluster, move half the keys of some slots, so that clients get ASK'),
    lasting: true,
    apply: refuse,
  }),
};

export type FaultOf<Name extends keyof typeof FAULTS> = z.infer<(typeof FAULTS)[Name]['schema']>;

/** Every fault that a real cluster takes. */
export const REAL_FAULTS = [
  ...(['add-node', 'drain', 'kill', 'pause', 'restart', 'failover', 'stuck-migration'] as const),
  ...(['cut', 'isolate', 'delay', 'bandwidth', 'reset', 'short-pages'] as const),
];

export function noSuchFault(name: string): string {
  return `A real cluster has no fault "${name}". Its faults are ${REAL_FAULTS.join(', ')}.`;
}
