import { z } from 'zod';
import { ANYONE } from '../../runtime/inject/conditions.js';
import { faultKind } from './fault-kind.js';

export const refuseScans = faultKind({
  schema: z
    .strictObject({ do: z.literal('refuse-scans') })
    .describe('End the open gRPC scans with QUOTA_EXCEEDED, which no client retries by itself'),
  lasting: false,
  async apply(_, supervisor) {
    const lift = await supervisor.faultController.impose([
      { kind: 'reset', from: 'client', to: ANYONE, refusesScans: true },
    ]);
    await lift();
    return { description: 'end the open scans with QUOTA_EXCEEDED' };
  },
});
