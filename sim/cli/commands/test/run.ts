import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import { MAX_NODES, MAX_REPLICAS } from '../../../../proto/base/limits.js';
import { clusterShape } from '../../../../proto/model/settings.js';
import { commandLine } from '../../../scenario/explain.js';
import { modeFlag, type Overrides, type Plan, planOf } from '../../../scenario/file/plan.io.js';
import { STORAGES } from '../../../scenario/file/schema.js';
import { bareRates } from '../../../scenario/file/units.js';
import { type Mode, type RunResult, type RunSummary, summaryOf } from '../../../scenario/result.js';
import { runPlan } from '../../../scenario/run-scenario.io.js';
import { Coverage } from '../../../scenario/sweep/coverage.js';
import { junitReport } from '../../../scenario/sweep/junit.js';
import { shrinkRun, writeShrunk } from '../../../scenario/sweep/shrink-run.io.js';
import { seedsOf, sweep, totalsOf } from '../../../scenario/sweep/sweep.io.js';
import { STRATEGIES } from '../../../scenario/workloads/scan/scan.js';
import { preparePeer } from '../../../systems/peer-clusters.js';
import { peerNamed, SYSTEMS, type SystemName } from '../../../systems/peers.js';
import { duration, examples, integer } from '../../options/options.js';
import { note, print, printJson } from '../../output/output.js';
import { startProgress } from '../../output/progress.js';
import { checkWritable, writeReport, writeRunReport } from '../../output/report-file.js';
import { coverageText, runText, sweepText } from '../../output/run-text.js';
import { sideBySideText } from '../../output/side-by-side.js';
import { interruption } from '../interruption.js';

const MAX_SEEDS = 1_000_000;

interface RunFlags extends Overrides {
  mode?: Mode;
  seed?: number;
  seeds?: number;
  jobs?: number;
  shard?: { index: number; of: number };
  shrink?: string | true;
  shrinkTime?: number;
  junit?: string;
  report?: string;
  json?: boolean;
  hashes?: boolean;
  coverage?: boolean;
}

export function define(command: Command): void {
  command
    .description('Run a fault scenario, and check every guarantee')
    .argument('<scenario>', 'a YAML file, or a name that "shardlab scenarios" lists')
    .addOption(
      new Option(
        '--mode <mode>',
        'simulated time, or real processes (default: virtual, if the system is shardlab)',
      ).choices(['virtual', 'processes']),
    )
    .option('--seed <n>', "decides every random choice (default: the scenario's, or 1)", integer())
    .option(
      '--seeds <count>',
      'run this many seeds, counting up from --seed',
      integer(1, MAX_SEEDS),
    )
    .option(
      '--jobs <n>',
      'seeds to run at once (default: the cores; 1 on processes)',
      integer(1, 256),
    )
    .option('--shard <i/n>', 'run only the i-th of n shares of the seeds', shard)
    .option('--hashes', "with --seeds, give each seed's trace hash")
    .option('--coverage', 'list the transitions that were reached, and under which faults')
    .option(
      '--shrink [file]',
      'write the smallest scenario that fails alike (default: NAME.shrunk.yaml)',
    )
    .option('--shrink-time <duration>', 'how long to search for it (default: 45s)', duration)
    .option('--junit <file>', 'write a JUnit XML report')
    .option(
      '--report <file>',
      'write an HTML report; with --seeds, of the first that does not pass',
    )
    .option('--json', 'print one JSON document')
    .optionsGroup('Changing the scenario:')
    .option(
      '--system <names>',
      `${SYSTEMS.join(', ')}; with commas, each in turn and side by side`,
      systems,
    )
    .option('--nodes <n>', 'nodes at the start', integer(1))
    .option('--replicas <n>', 'copies of each partition', integer(1))
    .option('--partitions <n>', 'a power of two', integer(1))
    .option('--min-copies <n>', 'in-sync copies that a write needs', integer(1))
    .addOption(new Option('--storage <kind>', 'where nodes keep data').choices(STORAGES))
    .addOption(new Option('--strategy <name>', 'how every scan resumes').choices(STRATEGIES))
    .action(
      async (scenario: string, given: Omit<RunFlags, 'system'> & { system?: SystemName[] }) => {
        const flags = { ...given, system: given.system?.[0] };
        checkShapeFlags(flags);
        if (given.system && given.system.length > 1) return compare(scenario, given.system, flags);
        const plan = planOf(scenario, flags);
        if (flags.shard && flags.seeds === undefined) throw badInput('--shard needs --seeds.');
        if (flags.shard && flags.shard.index > (flags.seeds ?? 0))
          throw badInput(`This shard has no seed to run. Give --seeds ${flags.shard.of} or more.`);
        for (const path of [flags.junit, flags.report, flags.shrink])
          if (typeof path === 'string') checkWritable(path);
        for (const { path, message } of bareRates(plan.scenario))
          note(`warning: ${path.join('.')} is read as bytes a second. ${message}`);
        const seed = flags.seed ?? plan.scenario.seed ?? 1;
        const runs = await (flags.seeds === undefined ? runOne : runMany)(plan, seed, flags);
        if (flags.junit) writeReport(flags.junit, junitReport(plan.name, runs));
        if (runs.some(({ verdict }) => verdict !== 'pass')) process.exitCode = 1;
      },
    );
  examples(
    command,
    'run kill-during-handoff --mode processes',
    'run chaos --seeds 200 --replicas 2 --junit chaos.xml',
    'run scan-during-join --system shardlab,valkey,redis',
    'run chaos --strategy per-node --shrink',
  );
}

/** Refuses flags that would suit no scenario, so that the error does not blame the file. */
function checkShapeFlags({ nodes = MAX_NODES, replicas, partitions, minCopies }: Overrides): void {
  clusterShape({
    nodes,
    replicas: replicas ?? Math.min(nodes, MAX_REPLICAS),
    partitions,
    minCopies,
  });
}

async function runOne(plan: Plan, seed: number, flags: RunFlags): Promise<RunSummary[]> {
  const signal = plan.mode === 'processes' ? interruption() : undefined;
  const result = await runPlan(plan, seed, { signal });
  const coverage = flags.coverage ? new Coverage().addRun(result.timeline).rows : undefined;
  if (!flags.json) print(runText(result));
  if (!flags.json && coverage) print(`\n${coverageText(coverage)}`);
  if (flags.report) await writeRunReport(flags.report, result);
  const shrunk = await shrinkIfAsked(plan, result, flags, signal);
  if (flags.json) printJson({ ...summaryOf(result), coverage, shrunk });
  return [result];
}

async function compare(
  scenario: string,
  names: readonly SystemName[],
  flags: RunFlags,
): Promise<void> {
  const single = (['seeds', 'shard', 'shrink', 'report', 'junit', 'coverage'] as const).find(
    (flag) => flags[flag],
  );
  if (single) throw badInput(`--${single} takes one --system.`);
  const plans = names.map((system) => planOf(scenario, { ...flags, system }));
  // A missing server is told of before the other systems have had their turns.
  for (const peer of names.flatMap((name) => peerNamed(name) ?? [])) await preparePeer(peer, {});
  const signal = interruption();
  const runs: RunResult[] = [];
  for (const plan of plans) {
    const run = await runPlan(plan, flags.seed ?? plan.scenario.seed ?? 1, { signal });
    runs.push(run);
    if (!flags.json) print(`${runText(run)}\n`);
  }
  if (flags.json) printJson({ runs: runs.map(summaryOf) });
  else print(sideBySideText(runs));
  if (runs.some(({ verdict }) => verdict !== 'pass')) process.exitCode = 1;
}

async function runMany(plan: Plan, first: number, flags: RunFlags): Promise<readonly RunSummary[]> {
  const seeds = seedsOf(first, flags.seeds ?? 1, flags.shard);
  const jobs = flags.jobs ?? (plan.mode === 'virtual' ? availableParallelism() : 1);
  const progress = startProgress(plan.name, seeds.length);
  let done = 0;
  let failed = 0;
  const swept = await sweep(plan, seeds, jobs, ({ verdict }) => {
    if (verdict === 'fail') failed++;
    progress.update(++done, `${done} seeds, ${failed} failed`);
  }).finally(() => progress.stop());
  if (!flags.json) print(sweepText(plan.name, swept, flags));
  const failure = swept.runs.find(({ verdict }) => verdict === 'fail');
  const shown = failure ?? swept.runs.find(({ verdict }) => verdict !== 'pass') ?? swept.runs[0];
  if (flags.report && shown) await writeRunReport(flags.report, await runPlan(plan, shown.seed));
  const again = flags.shrink && failure ? await runPlan(plan, failure.seed) : undefined;
  const shrunk = await shrinkIfAsked(plan, again, flags);
  if (flags.json) {
    const hashes = swept.runs.map(({ seed, traceHash }) => [seed, traceHash]);
    printJson({
      scenario: plan.name,
      mode: plan.mode,
      ...totalsOf(swept),
      traceHashes: flags.hashes ? Object.fromEntries(hashes) : undefined,
      coverage: flags.coverage ? swept.coverage : undefined,
      pairs: flags.coverage ? swept.pairs : undefined,
      shrunk,
    });
  }
  return swept.runs;
}

async function shrinkIfAsked(
  plan: Plan,
  result: RunResult | undefined,
  { shrink, shrinkTime }: RunFlags,
  signal?: AbortSignal,
): Promise<object | undefined> {
  if (!shrink) return undefined;
  if (result?.verdict !== 'fail') {
    note('Nothing failed, so there is nothing to shrink.');
    return undefined;
  }
  const file =
    shrink === true ? `${plan.name.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.shrunk.yaml` : shrink;
  note(`Shrinking seed ${result.seed}…`);
  const shrunk = await shrinkRun(plan, result, { timeMs: shrinkTime, signal });
  writeShrunk(file, plan, shrunk);
  const faults = shrunk.scenario.faults?.length ?? 0;
  const replay = commandLine(['shardlab', 'run', file, ...modeFlag(plan.mode)]);
  note(
    `${faults} of ${result.faults.length} faults still give ${shrunk.kind} (${shrunk.runs} runs). ` +
      `Run them with: ${replay}`,
  );
  return { file, kind: shrunk.kind, faults, runs: shrunk.runs, replay };
}

function systems(text: string): SystemName[] {
  return [...new Set(text.split(',').map((name) => peerNamed(name.trim()) ?? 'shardlab'))];
}

function shard(text: string): { index: number; of: number } {
  const [, index, of] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError('Give a share and their number, counting from 1, as in 2/4.');
}
