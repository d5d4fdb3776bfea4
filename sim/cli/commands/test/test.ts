import { mkdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Command, Option } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import { commandLine } from '../../../scenario/explain.js';
import { invocation, planOf } from '../../../scenario/file/plan.io.js';
import { scenarioText } from '../../../scenario/file/scenario-text.js';
import {
  type PlannedHazard,
  planTest,
  type TestPlan,
} from '../../../scenario/hazards/hazard-scenarios.js';
import { NEEDS } from '../../../scenario/hazards/needs.js';
import { type HazardResult, runHazards } from '../../../scenario/hazards/run-hazards.io.js';
import { summaryOf, type Verdict } from '../../../scenario/result.js';
import { junitReport } from '../../../scenario/sweep/junit.js';
import { fileProblem } from '../../../transfer/text/source.js';
import { examples, integer } from '../../options/options.js';
import {
  addProgramOptions,
  type ProgramFlags,
  subjectOf,
  wordsOf,
} from '../../options/test-options.js';
import { note, print, printJson } from '../../output/output.js';
import { checkWritable, writeReport, writeRunReport } from '../../output/report-file.js';
import {
  backgroundText,
  hazardLine,
  stillRunningLine,
  totalsLine,
  troubledOf,
  troubleText,
  troubleTexts,
} from '../../output/test-text.js';
import { interruption } from '../interruption.js';

interface TestFlags extends ProgramFlags {
  hazard?: string[];
  skip?: string[];
  seed?: number;
  json?: boolean;
  junit?: string;
  report?: string;
  write?: string;
}

export function define(command: Command): void {
  command
    .description('Test your export, clean-up, copy or backfill under faults and crashes')
    .usage('[options] -- COMMAND...')
    .argument('[command...]', 'your program; {scratch} stands for an empty folder')
    .option('--hazard <names...>', 'run only these (default: all that apply)')
    .addOption(new Option('--skip <names...>', 'run all that apply but these').conflicts('hazard'))
    .option('--seed <n>', 'decides the background writes (default: 1)', integer())
    .option('--json', 'print one JSON document')
    .option('--junit <file>', 'write a JUnit XML report')
    .option('--report <file>', 'write an HTML report of the first hazard that does not pass')
    .option('--write <folder>', 'write each hazard as a scenario file, and run none')
    .action(async (words: string[], flags: TestFlags) => {
      if (!words[0])
        throw badInput('Give your program after --, as in: shardlab test -- node export.js');
      const [hazards, skipped] = [flags.hazard, flags.skip].map((given) =>
        given?.flatMap((names) => names.split(',')),
      );
      const plan = planTest({ ...subjectOf(words, flags), hazards, skipped });
      if (flags.write !== undefined) return writeScenarios(plan, flags.write, flags);
      for (const path of [flags.junit, flags.report]) if (path !== undefined) checkWritable(path);
      await test(plan, words, flags);
    });
  addProgramOptions(command);
  examples(
    command,
    'test -- node export.js',
    "test --resumes --output '{scratch}/out.csv' -- python3 export.py '{scratch}/out.csv'",
    "test --via redis --match 'key:1*' --deletes -- ./clean-up.sh",
  );
}

async function test(plan: TestPlan, command: readonly string[], flags: TestFlags): Promise<void> {
  const { seed = 1 } = flags;
  const startedMs = performance.now();
  const width = Math.max(...plan.hazards.map(({ name }) => name.length));
  const results: HazardResult[] = [];
  const isWanted = ({ hazard }: PlannedHazard): boolean => {
    if (flags.hazard || results.length === 0) return true;
    // After a failure with nothing wrong, the others would only fail alike.
    if (results[0].run.verdict !== 'pass') return false;
    return hazard.needs === undefined || NEEDS[hazard.needs](results);
  };
  const running = runHazards(plan.hazards, seed, {
    signal: interruption(),
    isWanted,
    onSlow: (...progress) => note(stillRunningLine(...progress)),
  });
  const say = flags.json ? note : print;
  try {
    for await (const { isAimed, ...ended } of running) {
      const names = isAimed && results.at(0)?.name === 'quiet' ? `quiet,${ended.name}` : ended.name;
      const again = [...wordsOf(flags), '--seed', String(seed), '--hazard', names];
      const replay = commandLine([...invocation(), 'test', ...again, '--', ...command]);
      const result = { ...ended, run: { ...ended.run, replay } };
      results.push(result);
      say(hazardLine(result, width));
    }
  } catch (error) {
    // A run that is stopped has no verdict, but what it found must not be lost.
    for (const text of troubleTexts(results)) say(text);
    throw error;
  }
  const runs = results.map(({ run }) => run);
  const troubled = troubledOf(results);
  const verdict: Verdict = troubled.at(0)?.run.verdict ?? 'pass';
  const notChecked = uncheckedOf(plan, results);
  const wallSeconds = Math.round(performance.now() - startedMs) / 1000;
  if (verdict !== 'pass') process.exitCode = 1;
  if (flags.json) {
    const hazards = results.map(({ run, ...heading }) => {
      const { checks, scenario, ...summary } = summaryOf(run);
      return {
        ...heading,
        ...summary,
        faults: run.timeline.faults.map((each) => each.description),
      };
    });
    printJson({
      verdict,
      command,
      via: plan.via,
      system: plan.system,
      seed,
      hazards,
      notChecked,
      wallSeconds,
    });
  } else {
    for (const { name, run } of results)
      for (const text of backgroundText(run)) print(`\n${name}: ${text}`);
    for (const text of troubleTexts(results)) print(text);
    print(notChecked.length > 0 ? `\nNot checked: ${notChecked.join('; ')}.` : '');
    print(totalsLine(verdict, results, wallSeconds));
  }
  if (flags.junit) {
    const told = (index: number): string => troubleText(results[index], true);
    writeReport(
      flags.junit,
      junitReport(commandLine(command), runs, { nameOf: (run) => run.scenario, told }),
    );
  }
  if (flags.report)
    await writeRunReport(flags.report, troubled.at(0)?.run ?? runs[runs.length - 1]);
}

function uncheckedOf({ hazards, leftOut }: TestPlan, results: readonly HazardResult[]): string[] {
  if (results.length < hazards.length && results[0].run.verdict !== 'pass')
    return ['the other hazards, until quiet passes'];
  if (results.some(({ carriesState }) => carriesState)) return ['the other hazards'];
  const wroteOnlyKeys = results[0].run.verdict === 'pass' && !NEEDS.bins(results);
  return [...(wroteOnlyKeys ? ['values (it wrote only keys)'] : []), ...leftOut];
}

function writeScenarios(plan: TestPlan, folder: string, { seed, hazard: named }: TestFlags): void {
  // Only a run shows whether the program makes the requests that these wait for.
  const hazards = plan.hazards.filter(
    ({ hazard: { needs } }) => named || (needs !== 'gets' && needs !== 'beside-scan'),
  );
  for (const { scenario } of hazards) planOf(scenario, { mode: 'processes' });
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw badInput(`Cannot make the folder ${folder}: ${fileProblem(error)}.`);
  }
  for (const { name, scenario } of hazards) {
    const path = join(folder, `${name}.yaml`);
    // A scenario's paths count from its own folder.
    const data = scenario.data?.map((entry) =>
      entry.file ? { ...entry, file: relative(folder, entry.file) } : entry,
    );
    const workloads = scenario.workloads?.map((entry) =>
      entry.exec ? { exec: { ...entry.exec, folder: relative(folder, '.') || '.' } } : entry,
    );
    writeReport(path, scenarioText({ ...scenario, seed, data, workloads } as typeof scenario));
    print(commandLine(['shardlab', 'run', path, '--mode', 'processes']));
  }
}
