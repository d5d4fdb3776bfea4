import { ShardlabError } from '../../../proto/base/errors.js';
import { explain } from '../../scenario/explain.js';
import { planOf } from '../../scenario/file/plan.io.js';
import { runPlan } from '../../scenario/run-scenario.io.js';
import { type Benchmark, cost, rate, timed } from '../benchmark.js';

export const simulation: Benchmark<{ scenario: string; seeds: number }> = {
  description: 'Run seeds of a scenario in virtual time, on one core, with every check',
  examples: ['--scenario chaos --seeds 20'],
  parameters: {
    scenario: { meaning: "a file, or a built-in's name", unit: 'text', initial: 'chaos' },
    seeds: { meaning: 'seeds in each repeat, from 1', unit: 'count', initial: 3, least: 1 },
  },
  modes: ['processes'],
  hasPeers: false,
  check: ({ scenario }) => void planOf(scenario, { mode: 'virtual' }),
  notes: () => [],
  prepare: async ({ scenario, seeds }) => [
    {
      async run() {
        const plan = planOf(scenario, { mode: 'virtual' });
        let simulatedSeconds = 0;
        let faults = 0;
        const seconds = await timed(async () => {
          for (let seed = 1; seed <= seeds; seed++) {
            const result = await runPlan(plan, seed);
            if (result.verdict === 'fail') throw new ShardlabError('INTERNAL', explain(result));
            simulatedSeconds += result.simulatedSeconds;
            faults += result.faultsFired;
          }
        });
        return {
          figures: {
            speed: rate('Simulated seconds', simulatedSeconds, seconds),
            faults: { ...rate('Faults', faults, seconds), key: false },
            seconds: cost('Time per seed', 's', seconds / seeds),
          },
        };
      },
    },
  ],
};
