import { badInput } from '../../../proto/base/errors.js';
import type { Benchmark, Context, Sample, Trial } from '../benchmark.js';
import { predict, withErrors } from '../migration/check-virtual.js';
import type { Wanted } from '../migration/costs/calibrate.io.js';
import { COST_PARAMETERS } from '../migration/costs/costs.js';
import { checkCalibration, findCosts } from '../migration/costs/find-costs.io.js';
import { checkLoad, questionOf } from '../migration/model/question.js';
import {
  type MeasuredParameters,
  MIGRATION_PARAMETERS,
  planOf,
  type SimulatedParameters,
} from '../migration/plan.js';
import { realTrial } from '../migration/real-trial.js';
import { sizeChange } from '../migration/sizing.js';
import { sizingNotes } from '../migration/sizing-notes.js';
import { DATA_PARAMETERS } from '../parameters.js';
import { OTHER_BINS_BYTES } from '../steps/data-set.js';
import { flagOf } from '../sweep.js';

/** Which of the two it is follows from the mode. */
type MigrationParameters = MeasuredParameters & SimulatedParameters;
type Setup = Pick<Context, 'mode' | 'switches'>;

export const migration: Benchmark<MigrationParameters> = {
  description: 'Scale out, scale in or replace a dead node, and see what it does to the traffic',
  examples: [
    '--records 1000000 --replicas 1,2 --peer valkey',
    '--copy-bandwidth 1MB,5MB,0 --max-p99 20ms',
    '--kill-at 50% --peer valkey',
    '--mode virtual --from 6 --to 9 --records 2,000,000,000 --record-size 1KB --link 10Gbit --calibrate',
  ],
  parameters: MIGRATION_PARAMETERS,
  switches: {
    calibrate: 'measure the CPU costs of a simulation on this machine first',
    checkVirtual: 'also simulate each run, and tell the error',
  },
  modes: ['processes', 'virtual'],
  hasPeers: true,
  check(parameters, setup) {
    planOf(parameters);
    if (setup.mode === 'processes') checkReal(parameters, setup);
    else if (setup.switches.checkVirtual)
      throw badInput('--check-virtual compares with real processes. Leave it out, or --mode.');
    else checkLoad(questionOf(parameters));
    checkCalibration(parameters, wantedOf(parameters, setup), calibrates(parameters, setup));
  },
  notes: (mode, withPeers, variants) => {
    const has = (name: string): boolean => variants.some(({ measures }) => name in measures);
    const real = mode === 'processes';
    return [
      real && 'The load is open-loop: a latency counts from when the operation was due.',
      has('state.copying.p50') &&
        'State times and write pauses come from one more run, since observing them slows a move.',
      withPeers &&
        'A peer acknowledges a write before its replicas have it, and the copy settings do not limit it.',
      !real &&
        "This is a simulation of Shardlab's protocol, not a measurement, and says nothing of other systems.",
      ...(real ? [] : sizingNotes(variants)),
      has('shortSeconds') &&
        `No node takes the dead one's place${withPeers ? ', except on a peer' : ''}, so the change ends with one fewer.`,
    ].filter((note) => note !== false);
  },
  prepare: async (fixed, context) => [
    context.mode === 'virtual' ? simulated(context) : await measured(fixed, context),
  ],
};

function checkReal(parameters: MigrationParameters, { switches }: Setup): void {
  const { most } = DATA_PARAMETERS.records;
  if (parameters.records > most)
    throw badInput(`More than ${most.toLocaleString('en-US')} records need --mode virtual.`);
  const given = Object.keys(COST_PARAMETERS).find((name) => name in parameters);
  const flag = switches.calibrate ? 'calibrate' : given && flagOf(given);
  if (flag && !switches.checkVirtual)
    throw badInput(`--${flag} needs --mode virtual or --check-virtual.`);
}

/** A check measures the costs unless it is given some. */
function calibrates(parameters: MigrationParameters, { switches }: Setup): boolean {
  const isGiven = Object.keys(COST_PARAMETERS).some((name) => name in parameters);
  return Boolean(switches.calibrate || (switches.checkVirtual && !isGiven));
}

function wantedOf(parameters: MigrationParameters, { mode }: Setup): Wanted {
  const { chunkBytes, replicas, readRate, writeRate } = parameters;
  const cluster = { nodes: planOf(parameters).nodes, chunkBytes, replicas, readRate, writeRate };
  if (mode === 'processes') {
    const { records, recordSize, storage = 'memory' } = parameters;
    return { ...cluster, records, recordBytes: recordSize + OTHER_BINS_BYTES, storage };
  }
  const { dataSize, recordSize, disk } = questionOf(parameters);
  const storage = disk > 0 ? 'disk' : 'memory';
  return { ...cluster, records: dataSize / recordSize, recordBytes: recordSize, storage };
}

function costsOf(parameters: MigrationParameters, context: Context): ReturnType<typeof findCosts> {
  const wanted = wantedOf(parameters, context);
  return findCosts(parameters, wanted, calibrates(parameters, context), context.scope);
}

/** Each repeat has a seed of its own. */
function simulated(context: Context): Trial<MigrationParameters> {
  return {
    method: 'simulated',
    run: async (parameters, round) =>
      sizeChange(questionOf(parameters, await costsOf(parameters, context)), round),
  };
}

async function measured(
  fixed: MigrationParameters,
  context: Context,
): Promise<Trial<MigrationParameters>> {
  const trial = await realTrial(fixed, context);
  if (!context.switches.checkVirtual || context.system.name !== 'shardlab') return trial;
  const predictions = new Map<MigrationParameters, Sample>();
  return {
    async run(parameters, round) {
      const costs = await costsOf(parameters, context);
      const run = await trial.run(parameters, round);
      const predicted = predictions.get(parameters) ?? (await predict(run, parameters, costs));
      predictions.set(parameters, predicted);
      return withErrors(run, predicted, costs);
    },
  };
}
