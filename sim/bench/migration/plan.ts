import { badInput } from '../../../proto/base/errors.js';
import { MAX_NODES } from '../../../proto/base/limits.js';
import { SETTINGS, type Setting, type Settings } from '../../../proto/model/settings.js';
import type { BenchDeployment, ClusterSize, Resizing } from '../../systems/system.js';
import type { Parameter } from '../benchmark.js';
import { checkShape, DATA_PARAMETERS, SHAPE_PARAMETERS } from '../parameters.js';
import type { DataParameters } from '../steps/data-set.js';
import { checkSurvivable } from '../steps/failover-probe.js';
import { COST_PARAMETERS, type CostParameters } from './costs/costs.js';
import type { Rates } from './foreground.js';

const CHANGES = ['scale-out', 'scale-in', 'replace'] as const;
const MIGRATION_SETTINGS = [
  'concurrentCopies',
  'copyBandwidth',
  'chunkBytes',
  'rebuildDelayMs',
] as const;

export type MigrationSettings = Pick<Settings, (typeof MIGRATION_SETTINGS)[number]>;

interface ChangeParameters extends Rates, MigrationSettings, CostParameters {
  readonly change?: (typeof CHANGES)[number];
  readonly from?: number;
  readonly to?: number;
  readonly nodes?: number;
  readonly pace: 'at-once' | 'one-by-one';
  readonly replicas: number;
  readonly partitions: number;
  readonly storage?: ClusterSize['storage'];
  /** The share of the move after which a node is killed. 0 for never. */
  readonly killAt?: number;
}

export interface MeasuredParameters extends ChangeParameters, DataParameters {
  readonly watch: number;
  readonly link?: number;
}

/** One of `records` and `dataSize` is given. */
export interface SimulatedParameters extends ChangeParameters {
  readonly records?: number;
  readonly recordSize?: number;
  readonly dataSize?: number;
  readonly link: number;
  readonly linkLatency?: number;
  readonly disk: number;
}

const nodeCount = (meaning: string): Parameter => ({
  meaning,
  unit: 'count',
  least: 1,
  most: MAX_NODES,
});
const foregroundRate = (meaning: string, initial: number): Parameter => ({
  meaning: `foreground ${meaning} a second`,
  unit: 'count',
  initial,
  most: 100_000,
});
const liveSetting = ({ name, ...setting }: Setting): Parameter => ({
  ...setting,
  flag: name,
  live: true,
});

export const MIGRATION_PARAMETERS: Record<string, Parameter> = {
  change: { meaning: 'what happens; by default what --from and --to imply', unit: CHANGES },
  from: nodeCount('nodes before (default: 3, or 4 to scale in)'),
  to: nodeCount('nodes after (default: one more, or one fewer)'),
  nodes: nodeCount('the same as --from'),
  pace: {
    meaning: 'how several nodes join or leave',
    unit: ['at-once', 'one-by-one'],
    initial: 'at-once',
  },
  replicas: SHAPE_PARAMETERS.replicas,
  partitions: SHAPE_PARAMETERS.partitions,
  storage: SHAPE_PARAMETERS.storage,
  killAt: {
    meaning: 'kill the oldest node when this share of the move is done, as in 50%, or never',
    unit: 'share',
  },
  records: {
    ...DATA_PARAMETERS.records,
    meaning: 'records to load, or with --mode virtual to simulate',
    most: 1e13,
    mode: undefined,
    initialIn: 'processes',
  },
  recordSize: {
    ...DATA_PARAMETERS.recordSize,
    meaning:
      "the size of a record's payload bin; with --mode virtual, of all of it, by default 1KiB",
    mode: undefined,
    initialIn: 'processes',
  },
  skew: DATA_PARAMETERS.skew,
  ...Object.fromEntries(MIGRATION_SETTINGS.map((key) => [key, liveSetting(SETTINGS[key])])),
  readRate: foregroundRate('reads', 1000),
  writeRate: foregroundRate('writes', 200),
  scanRate: foregroundRate('scan pages of 100 records', 10),
  watch: {
    meaning: 'how long the foreground is measured before and after',
    unit: 'milliseconds',
    initial: 1000,
    least: 10,
    most: 600_000,
    mode: 'processes',
  },
  dataSize: {
    meaning: 'the size of one copy of all data, in place of --records',
    givesWayTo: 'records',
    unit: 'bytes',
    initial: 10 * 2 ** 30,
    least: 1024,
    most: 2 ** 50,
    mode: 'virtual',
  },
  link: {
    meaning:
      'what each node can send, and receive, in a second; on processes, to each other node, by default without limit',
    unit: 'bytes a second',
    initial: 125_000_000,
    initialIn: 'virtual',
    least: 125_000,
  },
  linkLatency: {
    meaning: 'the mean time one way over an idle link, by default 100us',
    unit: 'short time',
    most: 100,
    mode: 'virtual',
  },
  disk: {
    meaning: 'what each disk can write in a second; 0 for data in memory',
    unit: 'bytes a second',
    initial: 0,
    mode: 'virtual',
  },
  ...COST_PARAMETERS,
};

/** A change of membership, with the defaults filled in. `nodes` is how many there are before. */
export interface Plan extends ClusterSize {
  readonly to: number;
  readonly isReplacement: boolean;
  /** The nodes that each step adds, or removes if negative. */
  readonly steps: readonly number[];
  readonly killAt: number;
}

/** Throws if the parameters contradict each other. */
export function planOf(parameters: ChangeParameters): Plan {
  const { change, replicas, partitions, storage, pace, killAt = 0 } = parameters;
  if (parameters.from && parameters.nodes) throw badInput('Give --from or --nodes, not both.');
  const nodes = parameters.from ?? parameters.nodes ?? (change === 'scale-in' ? 4 : 3);
  const to =
    parameters.to ?? nodes + { 'scale-out': 1, 'scale-in': -1, replace: 0 }[change ?? 'scale-out'];
  const implied = CHANGES[to === nodes ? 2 : Number(to < nodes)];
  if (change && change !== implied) {
    throw badInput(
      `From ${nodes} to ${to} nodes is ${implied}, not ${change}. Leave out --change.`,
    );
  }
  const shape = { nodes, replicas, partitions, ...(storage && { storage }) };
  checkShape(shape);
  checkShape({ ...shape, nodes: to });
  if (implied === 'replace') checkSurvivable(shape);
  if (killAt > 0) checkDeath(shape, to);
  const steps =
    pace === 'one-by-one' && to !== nodes
      ? Array(Math.abs(to - nodes)).fill(Math.sign(to - nodes))
      : [to - nodes];
  return { ...shape, to, isReplacement: implied === 'replace', steps, killAt };
}

function checkDeath(shape: ClusterSize, to: number): void {
  const { nodes, replicas } = shape;
  if (to === nodes)
    throw badInput('A replacement begins with a death. Leave out --kill-at, or change --to.');
  checkSurvivable({ ...shape, nodes: Math.max(nodes, to) });
  if (to > replicas) return;
  throw badInput(
    `After the death, ${to - 1} of ${to} nodes cannot hold ${replicas} copies. Give --to ${replicas + 1} or more.`,
  );
}

export function settingsOf(parameters: MigrationSettings): MigrationSettings {
  return Object.fromEntries(
    MIGRATION_SETTINGS.map((key) => [key, parameters[key]]),
  ) as MigrationSettings;
}

/** Readies the first step. Each later one starts its node when its turn comes. */
export async function prepareSteps(
  deployment: BenchDeployment,
  [step, ...later]: readonly number[],
): Promise<Resizing> {
  if (step === 0) {
    const replace = await deployment.prepareReplacement();
    return () => deployment.fail('kill').then(replace);
  }
  const change = await (step > 0
    ? deployment.prepareGrowth(step)
    : deployment.prepareShrinkage(-step));
  return async () => {
    await change();
    if (later.length > 0) await (await prepareSteps(deployment, later))();
  };
}
