import { once } from 'node:events';
import { type Command, Option } from 'commander';
import type { Benchmark, Mode } from '../../../bench/benchmark.js';
import { BENCHMARKS } from '../../../bench/benchmarks.js';
import { type BenchResult, PEERS, type PeerName } from '../../../bench/result.js';
import { type BenchOptions, runBenchmark } from '../../../bench/run-benchmark.io.js';
import { flagOf } from '../../../bench/sweep.js';
import { benchReport } from '../../../dashboard/reports/bench-report.js';
import { commandLine } from '../../../scenario/explain.js';
import { Scope } from '../../../systems/scope.js';
import { spell, sweepOption } from '../../options/bench-options.js';
import { duration, examples, integer } from '../../options/options.js';
import { resultCsv, resultText, verdicts } from '../../output/bench-text.js';
import { note, print, printJson } from '../../output/output.js';
import { startProgress } from '../../output/progress.js';
import { checkWritable, writeReport } from '../../output/report-file.js';
import { interruption } from '../interruption.js';

interface Flags {
  mode?: Mode;
  peer?: PeerName[];
  repeats?: number;
  warmUps?: number;
  maxP99?: number;
  baseline?: string;
  tolerance: number;
  dashboard?: boolean;
  report?: string;
  json?: boolean;
  csv?: boolean;
}

export function define(command: Command): void {
  command.description('Measure a temporary cluster, alone or in turn with another system');
  examples(command, 'bench migration', 'bench scan --replicas 1,2 --peer valkey');
  for (const [name, benchmark] of Object.entries(BENCHMARKS))
    defineBenchmark(command.command(name), benchmark);
}

function defineBenchmark(command: Command, benchmark: Benchmark<never>): void {
  const name = command.name();
  const { parameters, switches = {}, modes } = benchmark;
  const options = Object.entries(parameters).map(
    ([key, parameter]) => [key, sweepOption(key, parameter)] as const,
  );
  command
    .description(benchmark.description)
    .optionsGroup('Parameters (several values, as in 1,2, make a sweep):');
  for (const [, option] of options) command.addOption(option);
  command.optionsGroup('Options:');
  for (const [key, meaning] of Object.entries(switches))
    command.option(`--${flagOf(key)}`, meaning);
  if (benchmark.hasPeers)
    command.addOption(
      sweepOption('peer', {
        meaning: benchmark.peers ? 'also run this system' : 'also run this system, from PATH',
        unit: benchmark.peers ? Object.keys(benchmark.peers) : [...PEERS],
      }),
    );
  if (modes.length > 1)
    command.addOption(
      new Option('--mode <mode>', 'virtual sizes a change without its data').choices(modes),
    );
  if ('readRate' in parameters)
    command.option(
      '--max-p99 <duration>',
      'pick the fastest setting whose reads and writes keep to it',
      duration,
    );
  if ('readRate' in parameters)
    command.option(
      '--dashboard',
      'keep a dashboard open on the cluster, to watch it or to see the cost',
    );
  command
    .option(
      '--repeats <count>',
      'measured runs (default: 3, or 1 in virtual time)',
      integer(1, 1000),
    )
    .option(
      '--warm-ups <count>',
      'runs before those (default: 1, or 0 in virtual time)',
      integer(0, 1000),
    )
    .option('--baseline <file>', 'an earlier --json result; exit with 1 on a regression')
    .option(
      '--tolerance <percent>',
      'how much worse than the baseline is no regression',
      (text) => integer(0, 1000)(text.replace(/%$/, '')),
      10,
    )
    .option('--report <file>', 'write an HTML report')
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .action(async (flags: Flags) => {
      const { mode = 'processes', baseline, dashboard, report } = flags;
      if (report) checkWritable(report);
      const result = await runUntilInterrupted(name, {
        mode,
        choices: Object.fromEntries(
          options.map(([key, option]) => [key, command.getOptionValue(option.attributeName())]),
        ),
        switches: Object.fromEntries(
          Object.keys(switches).map((key) => [key, command.getOptionValue(key)]),
        ),
        dashboard,
        onCluster: (cluster) => void (dashboard && note(`Dashboard: ${cluster.dashboard}`)),
        peers: flags.peer ?? [],
        repeats: flags.repeats ?? (mode === 'virtual' ? 1 : 3),
        warmUps: flags.warmUps ?? (mode === 'virtual' ? 0 : 1),
        maxP99Ms: flags.maxP99,
        baseline:
          baseline === undefined ? undefined : { path: baseline, tolerance: flags.tolerance / 100 },
        command: commandLine(['shardlab', ...process.argv.slice(2)]),
        spell: (key, value) => spell(parameters[key], value),
      });
      show(result, flags);
      if (report) writeReport(report, benchReport(result));
    });
  examples(command, ...benchmark.examples.map((flags) => `bench ${name} ${flags}`));
}

async function runUntilInterrupted(name: string, options: BenchOptions): Promise<BenchResult> {
  const scope = new Scope();
  const signal = interruption();
  const bar = startProgress(`bench ${name}`, undefined);
  const running = runBenchmark(
    name,
    { ...options, progress: (step) => bar.update(0, step) },
    scope,
  );
  await Promise.race([running.catch(() => {}), once(signal, 'abort')]);
  bar.stop();
  await scope.close();
  // What was cut short may still be retrying against the stopped cluster.
  if (signal.aborted) process.exit();
  return running;
}

function show(result: BenchResult, { json, csv }: Flags): void {
  if (json) printJson(result);
  else print(csv ? resultCsv(result) : resultText(result));
  if ((json || csv) && verdicts(result)) note(verdicts(result));
  if (result.regressions?.length || result.choice?.variant === null) process.exitCode = 1;
}
