import { availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os';
import bytes from 'bytes';
import { badInput, ShardlabError } from '../../proto/base/errors.js';
import type { Scope } from '../systems/scope.js';
import { launchedSystem, type OnCluster } from '../systems/shardlab/launched-system.io.js';
import type { BenchSystem } from '../systems/system.js';
import { peerSystem } from '../systems/valkey/bench/bench-system.io.js';
import { readBaseline, regressionsOf } from './baseline.io.js';
import type { Benchmark, Context, Sample, Trial } from './benchmark.js';
import { BENCHMARKS } from './benchmarks.js';
import {
  type BenchResult,
  type Hardware,
  type Parameters,
  type PeerName,
  RESULT_FORMAT,
  type Variant,
} from './result.js';
import { OTHER_BINS_BYTES } from './steps/data-set.js';
import { collectGarbage } from './steps/memory.io.js';
import { choose, compare, summarise } from './summary.js';
import { type Choices, flagOf, type Sweep, sweepOf } from './sweep.js';

export interface BenchOptions extends Pick<Context, 'mode' | 'switches'> {
  /** Told of each cluster of ours on real processes, once it serves and before it is loaded. */
  readonly onCluster?: OnCluster;
  /** Each such cluster has a dashboard, with one viewer. */
  readonly dashboard?: boolean;
  readonly choices: Choices;
  readonly peers: readonly PeerName[];
  readonly warmUps: number;
  readonly repeats: number;
  readonly maxP99Ms?: number;
  readonly baseline?: { readonly path: string; readonly tolerance: number };
  /** As the user typed it. */
  readonly command: string;
  /** Spells a swept value as a user would, as in "1MB/s". */
  spell(name: string, value: Parameters[string]): string;
  /** Hears what is about to be done. */
  progress?(step: string): void;
}

/** One variant, while it is being run. */
interface Entry extends Omit<Variant, 'measures'> {
  readonly trial: Trial<Parameters>;
  readonly samples: Sample[];
}

/** Runs every point of the sweep. At each, the systems take turns, repeat by repeat. */
export async function runBenchmark(
  name: string,
  options: BenchOptions,
  scope: Scope,
): Promise<BenchResult> {
  const { mode, peers, warmUps, repeats, maxP99Ms, baseline } = options;
  const benchmark = BENCHMARKS[name] as Benchmark;
  const sweep = sweepOf(benchmark.parameters, options.choices, mode);
  const points = sweep.fixed.flatMap((fixed) => sweep.live.map((live) => ({ ...fixed, ...live })));
  for (const point of points) benchmark.check(point, options);
  if (mode === 'processes') for (const point of points) checkFits(point, 1 + new Set(peers).size);
  if (mode === 'virtual' && peers.length > 0)
    throw badInput('A peer cannot run in virtual time. Leave out --peer or --mode.');
  if (mode === 'virtual' && options.dashboard)
    throw badInput('A dashboard shows real processes. Leave out --dashboard or --mode.');
  if (peers.length > 0 && points.some(({ storage }) => storage === 'disk'))
    throw badInput('A peer keeps its data in memory. Leave out --peer or --storage disk.');
  if (peers.length > 0 && points.some(({ link }) => link))
    throw badInput("A peer's links cannot be limited. Leave out --peer or --link.");
  const earlier = baseline && readBaseline(baseline.path, name, points);
  const others = [...new Set(peers)].map((peer) => benchmark.peers?.[peer]() ?? peerSystem(peer));
  const systems = [launchedSystem(options), ...others];
  const header = { startedAt: new Date().toISOString(), hardware: hardware() };

  const variants: Variant[] = [];
  const apart = new Set<Variant>();
  for (const fixed of sweep.fixed) {
    await scope.within(async (inner) => {
      const entries: Entry[] = [];
      for (const system of systems)
        entries.push(...(await prepare(benchmark, system, fixed, sweep, options, inner)));
      for (let round = 1 - warmUps; round <= repeats; round++) {
        for (const { label, trial, parameters, samples } of entries) {
          if (!trial.run) continue;
          options.progress?.(`${label}: ${round < 1 ? 'warm-up' : `${round} of ${repeats}`}`);
          collectGarbage();
          const sample = await blaming(label, trial.run(parameters, round));
          if (round >= 1) samples.push(sample);
        }
      }
      for (const { trial, samples, ...entry } of entries) {
        const once = await blaming(entry.label, trial.once?.(entry.parameters));
        const variant = { ...entry, ...summarise(samples, once) };
        variants.push(variant);
        if (trial.apart) apart.add(variant);
      }
    });
  }
  const compared = variants.filter((variant) => !apart.has(variant));
  return {
    format: RESULT_FORMAT,
    benchmark: name,
    mode,
    command: options.command,
    ...header,
    warmUps,
    repeats,
    swept: sweep.swept,
    variants,
    comparisons: compare(compared),
    choice: maxP99Ms === undefined ? undefined : choose(compared, maxP99Ms),
    regressions: earlier && regressionsOf(variants, earlier, baseline.tolerance),
    notes: benchmark.notes(mode, peers.length > 0, variants),
  };
}

/** Refuses data whose rows alone would not fit in the machine. All systems hold theirs at once. */
function checkFits(
  { records = 0, recordSize = 0, replicas = 1, storage }: Parameters,
  systems: number,
): void {
  const needed =
    Number(records) * (Number(recordSize) + OTHER_BINS_BYTES) * Number(replicas) * systems;
  if (needed <= totalmem() || storage === 'disk') return;
  throw badInput(
    `All copies of these records need at least ${sizeText(needed)}, and this machine has ` +
      `${sizeText(totalmem())}. Give fewer, or size a change with "bench migration --mode virtual".`,
  );
}

function sizeText(size: number): string {
  return String(bytes.format(size)).replace(/(?<=[KMGTP])B$/, 'iB');
}

async function prepare(
  benchmark: Benchmark,
  system: BenchSystem,
  fixed: Parameters,
  { swept, live }: Sweep,
  { mode, switches, spell, progress }: BenchOptions,
  scope: Scope,
): Promise<Entry[]> {
  const { name, version } = system;
  progress?.(`${name}: preparing`);
  const context = { system, scope, mode, switches };
  const trials = await blaming(name, benchmark.prepare({ ...fixed, ...live[0] }, context));
  return (name === 'shardlab' ? live : [{}]).flatMap((settings) =>
    trials.map((trial) => {
      const { method } = trial;
      const parameters: Parameters = { ...fixed, ...settings };
      const keys = swept.filter((key) => key in parameters);
      const spelled = Object.fromEntries(keys.map((key) => [key, spell(key, parameters[key])]));
      const values = keys.map((key) => `${flagOf(key, benchmark.parameters[key])} ${spelled[key]}`);
      const label = [method ? `${name} (${method})` : name, ...values].join(', ');
      return { label, system: name, version, method, parameters, spelled, trial, samples: [] };
    }),
  );
}

/** A peer's errors are no bugs of ours, so they are told as failures and not thrown as crashes. */
async function blaming<Result>(label: string, work: Result | Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ShardlabError || label.startsWith('shardlab')) throw error;
    throw new ShardlabError('INTERNAL', `${label} failed: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

function hardware(): Hardware {
  return {
    cpu: cpus()[0]?.model ?? 'unknown',
    cores: availableParallelism(),
    memoryBytes: totalmem(),
    system: `${type()} ${release()}`,
    node: process.version,
    loadAverage: loadavg()[0],
  };
}
