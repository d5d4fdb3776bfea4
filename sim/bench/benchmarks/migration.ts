import { DEFAULT_SETTINGS } from '../../../proto/settings.js';
import type { Transition } from '../../../proto/transition.js';
import type { Benchmark, Context, Trial } from '../benchmark.js';
import { DataSet } from '../data-set.js';
import { totalResidentBytes } from '../memory.io.js';
import { measureChange } from '../migration/measure-change.js';
import {
  MIGRATION_PARAMETERS,
  type MigrationParameters,
  planOf,
  prepareSteps,
  settingsOf,
} from '../migration/plan.js';
import { stateTimes } from '../migration/state-times.js';
import { ShardlabDeployment } from '../systems/shardlab.js';
import { verify } from '../systems/system.js';

export const migration: Benchmark<MigrationParameters> = {
  description: 'Scale out, scale in or replace a dead node, and see what it does to the traffic',
  examples: [
    '--records 1000000 --replicas 1,2 --peer valkey',
    '--copy-bandwidth 1MB,5MB,0 --max-p99 20ms',
  ],
  parameters: MIGRATION_PARAMETERS,
  modes: ['processes'],
  hasPeers: true,
  check: (parameters) => void planOf(parameters),
  notes: (_, withPeers) => [
    'The load is open-loop: a latency counts from when the operation was due.',
    'State times and write pauses come from one more run, since observing them slows a move.',
    ...(withPeers ? ['A peer acknowledges a write before its replicas have it.'] : []),
  ],
  prepare: async (parameters, context) => [await onProcesses(parameters, context)],
};

/** The cluster is loaded once. Each run first undoes the change of the run before. */
async function onProcesses(
  fixed: MigrationParameters,
  { system, scope }: Context,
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
      return sample;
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
