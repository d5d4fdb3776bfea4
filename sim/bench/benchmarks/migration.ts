import { sum } from 'simple-statistics';
import { badInput } from '../../../proto/base/errors.js';
import type { Transition } from '../../../proto/host/transition.js';
import { DEFAULT_SETTINGS } from '../../../proto/model/settings.js';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import type { Benchmark, Context, Sample, Trial } from '../benchmark.js';
import { measureChange } from '../migration/measure-change.js';
import {
  MIGRATION_PARAMETERS,
  type MigrationParameters,
  planOf,
  prepareSteps,
  settingsOf,
} from '../migration/plan.js';
import { sizeChange } from '../migration/sizing.js';
import { stateTimes } from '../migration/state-times.js';
import { DataSet } from '../steps/data-set.js';
import { totalResidentBytes } from '../steps/memory.io.js';
import { verify } from '../steps/verify.js';

const LOOPBACK_BYTES_PER_SECOND = 1.25e9;

export const migration: Benchmark<MigrationParameters> = {
  description: 'Scale out, scale in or replace a dead node, and see what it does to the traffic',
  examples: [
    '--records 1000000 --replicas 1,2 --peer valkey',
    '--copy-bandwidth 1MB,5MB,0 --max-p99 20ms',
    '--mode virtual --from 6 --to 9 --data-size 500GB --link 1Gbit',
  ],
  parameters: MIGRATION_PARAMETERS,
  switches: { checkVirtual: 'also simulate each run, and tell the error; needs --copy-bandwidth' },
  modes: ['processes', 'virtual'],
  hasPeers: true,
  check(parameters, { mode, switches }) {
    planOf(parameters);
    if (switches.checkVirtual && (mode === 'virtual' || parameters.copyBandwidth === 0)) {
      throw badInput(
        '--check-virtual needs real processes and a limit such as --copy-bandwidth 1MB, ' +
          'because the simulation charges nothing for the CPU.',
      );
    }
  },
  notes: (mode, withPeers) =>
    mode === 'virtual'
      ? [
          "This is a simulation of Shardlab's protocol, not a measurement, and says nothing of other systems.",
          'It charges for links and disks and not for the CPU, so its latencies are lower bounds.',
        ]
      : [
          'The load is open-loop: a latency counts from when the operation was due.',
          'State times and write pauses come from one more run, since observing them slows a move.',
          ...(withPeers
            ? [
                'A peer acknowledges a write before its replicas have it, and the copy settings do not limit it.',
              ]
            : []),
        ],
  prepare: async (parameters, context) => [
    context.mode === 'virtual'
      ? { method: 'simulated', run: sizeChange }
      : await onProcesses(parameters, context),
  ],
};

/** The cluster is loaded once. Each run first undoes the change of the run before. */
async function onProcesses(
  fixed: MigrationParameters,
  { system, scope, switches }: Context,
): Promise<Trial<MigrationParameters>> {
  const plan = planOf(fixed);
  const data = new DataSet(fixed);
  const deployment = await system.start(plan, scope, { willFail: plan.isReplacement });
  const cluster = deployment instanceof ShardlabDeployment ? deployment.cluster : undefined;
  await deployment.load(data);
  const memory = (): Promise<number> => totalResidentBytes(deployment.pids());
  const subject = { system: system.name, deployment, data, plan, scope, memory };
  let isChanged = false;
  const reset = async (parameters: MigrationParameters): Promise<void> => {
    await cluster?.configure(settingsOf(DEFAULT_SETTINGS));
    if (isChanged) await (await prepareSteps(deployment, [plan.nodes - plan.to]))();
    isChanged = !plan.isReplacement;
    await cluster?.configure(settingsOf(parameters));
  };
  return {
    method: plan.isReplacement ? undefined : deployment.moveMethod,
    async run(parameters) {
      await reset(parameters);
      const sample = await measureChange(subject, parameters);
      await verify(system, deployment, data);
      return cluster && switches.checkVirtual ? withSimulation(sample, parameters) : sample;
    },
    async once(parameters) {
      if (!cluster) return { figures: {} };
      await reset(parameters);
      const transitions: Transition[] = [];
      const observer = await cluster.onTransition((transition) => transitions.push(transition));
      await measureChange(subject, { ...parameters, watch: 0 });
      observer.cancel();
      await verify(system, deployment, data);
      return stateTimes(transitions);
    },
  };
}

/** Adds what `--mode virtual` predicts for a run, knowing only its settings and its data's size. */
async function withSimulation(run: Sample, parameters: MigrationParameters): Promise<Sample> {
  const dataSize = sum((run.nodes ?? []).map(({ before }) => before)) / parameters.replicas;
  const link = LOOPBACK_BYTES_PER_SECOND;
  const { seconds } = (await sizeChange({ ...parameters, dataSize, link, disk: 0 })).figures;
  const error = 100 * (seconds.value / run.figures.seconds.value - 1);
  return {
    ...run,
    figures: {
      ...run.figures,
      simulatedSeconds: { label: 'Time to settle, simulated', unit: 's', value: seconds.value },
      simulationError: { label: "The simulation's error, in percent", unit: 'count', value: error },
    },
  };
}
