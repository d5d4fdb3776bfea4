import type { z } from 'zod';
import { keyDrawer, startTraffic, trafficSchema } from './traffic.js';
import type { WorkloadKind } from './workload.js';

/** Reads single records. */
export const reads: WorkloadKind<z.output<typeof trafficSchema>> = {
  schema: trafficSchema.describe('Reads single records until the run ends.'),
  start(options, context) {
    const drawKey = keyDrawer(options, context);
    return startTraffic(options, context, () => ({ key: drawKey(), request: { type: 'get' } }));
  },
};
