import type { ClusterSize } from '../../systems/system.js';
import { type Benchmark, cost } from '../benchmark.js';
import { checkShape, SHAPE_PARAMETERS } from '../parameters.js';
import { DataSet } from '../steps/data-set.js';
import { totalResidentBytes } from '../steps/memory.io.js';
import { verify } from '../steps/verify.js';

/** Enough to reach every node of a small cluster. */
const FIRST_RECORDS = 100;

export const startup: Benchmark<ClusterSize> = {
  description: 'Start a cluster from nothing, until it has taken its first writes',
  examples: ['--replicas 1,2 --peer valkey'],
  parameters: SHAPE_PARAMETERS,
  modes: ['processes'],
  hasPeers: true,
  check: checkShape,
  notes: () => [],
  prepare: async (shape, { system, scope }) => [
    {
      run: () =>
        scope.within(async (run) => {
          const data = new DataSet({ ...shape, records: FIRST_RECORDS, recordSize: 64, skew: 0 });
          const startedMs = performance.now();
          const deployment = await system.start(shape, run);
          await deployment.load(data);
          const seconds = (performance.now() - startedMs) / 1000;
          const memory = await totalResidentBytes(deployment.pids());
          await verify(system, deployment, data);
          return {
            figures: {
              seconds: cost('Cold start', 's', seconds, true),
              memory: cost('Memory of all servers', 'bytes', memory),
            },
          };
        }),
    },
  ],
};
