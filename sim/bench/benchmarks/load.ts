import { setTimeout } from 'node:timers/promises';
import { type Benchmark, cost, rate, timed } from '../benchmark.js';
import {
  checkShape,
  DATA_PARAMETERS,
  type LoadedParameters,
  SHAPE_PARAMETERS,
} from '../parameters.js';
import { DataSet } from '../steps/data-set.js';
import { totalResidentBytes } from '../steps/memory.io.js';
import { countCopies, verify } from '../steps/verify.js';

const REST_MS = 500;

export const load: Benchmark<LoadedParameters> = {
  description: 'Load records into an empty cluster, and see how much memory they take',
  examples: ['--records 1000000 --replicas 1,2 --peer valkey'],
  parameters: { ...DATA_PARAMETERS, ...SHAPE_PARAMETERS },
  modes: ['processes'],
  hasPeers: true,
  check: checkShape,
  notes: (_, withPeers) => [
    'Memory is the growth of the resident memory of all server processes, half a second after the load.',
    ...(withPeers ? ["A peer's load is over once its replicas have caught up."] : []),
  ],
  prepare: async (parameters, { system, scope }) =>
    system.loadMethods.map((method) => ({
      method,
      run: () =>
        scope.within(async (run) => {
          const { records, replicas } = parameters;
          const data = new DataSet(parameters);
          const deployment = await system.start(parameters, run);
          const emptyBytes = await totalResidentBytes(deployment.pids());
          const seconds = await timed(() => deployment.load(data, method));
          await setTimeout(REST_MS);
          const growth = (await totalResidentBytes(deployment.pids())) - emptyBytes;
          await countCopies(system.name, deployment, records * replicas);
          await verify(system, deployment, data);
          return {
            figures: {
              rate: rate('Records loaded', records, seconds),
              seconds: cost('Time', 's', seconds),
              memory: cost(
                'Memory per record and copy',
                'bytes',
                growth / records / replicas,
                true,
              ),
            },
          };
        }),
    })),
};
