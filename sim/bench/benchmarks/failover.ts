import type { Failure } from '../../systems/system.js';
import { type Benchmark, cost } from '../benchmark.js';
import {
  checkShape,
  DATA_PARAMETERS,
  type LoadedParameters,
  SHAPE_PARAMETERS,
} from '../parameters.js';
import { DataSet } from '../steps/data-set.js';
import { checkSurvivable, timeFailover } from '../steps/failover-probe.js';
import { verify } from '../steps/verify.js';

export const failover: Benchmark<LoadedParameters & { failure: Failure }> = {
  description: 'Kill or freeze a node, and time how long until all data takes writes again',
  examples: ['--peer valkey', '--failure kill,pause'],
  parameters: {
    failure: { meaning: 'SIGKILL or SIGSTOP', unit: ['kill', 'pause'], initial: 'kill' },
    ...DATA_PARAMETERS,
    ...SHAPE_PARAMETERS,
  },
  modes: ['processes'],
  hasPeers: true,
  check(parameters) {
    checkShape(parameters);
    checkSurvivable(parameters);
  },
  notes: (_, withPeers) => [
    'Shardlab hears of a kill from its launcher at once, and of a pause after a second of silence.',
    ...(withPeers ? ["A peer's cluster-node-timeout is one second."] : []),
  ],
  async prepare(parameters, { system, scope }) {
    const data = new DataSet(parameters);
    const deployment = await system.start(parameters, scope, { willFail: true });
    await deployment.load(data);
    return [
      {
        async run() {
          const replace = await deployment.prepareReplacement();
          const seconds = await timeFailover(deployment, data, parameters.failure);
          await replace();
          await verify(system, deployment, data);
          return { figures: { seconds: cost('Failure to service', 's', seconds, true) } };
        },
      },
    ];
  },
};
