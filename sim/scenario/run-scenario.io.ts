import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { wholeNumber } from '../../proto/model/settings.js';
import type { History } from '../check/history/history.js';
import { checkOptionNames } from '../client/option-names.js';
import { seededRandom } from '../runtime/virtual/seeded-random.js';
import { Scope } from '../systems/scope.js';
import { commandLine } from './explain.js';
import { drawFaults } from './faults/chaos.js';
import { shapeOf } from './file/cluster-options.js';
import { readData } from './file/data.io.js';
import { type Overrides, type Plan, planOf } from './file/plan.io.js';
import type { Scenario } from './file/schema.js';
import { variedBy } from './file/variations.js';
import { sharesIn } from './hazards/read-share.js';
import type { Mode, RunResult } from './result.js';
import { featurePairs } from './run/feature-pairs.js';
import { Run } from './run/run.js';
import { systemFor } from './run/system-for.io.js';
import { judge } from './run/verdict.js';
import type { Consumer } from './workloads/consumer.js';
import { planWorkloads } from './workloads/planned-workloads.js';

export interface RunOptions extends Overrides {
  /** "virtual" unless given, or the system is a real one. */
  readonly mode?: Mode;
  /** The scenario's own, or 1, unless given. */
  readonly seed?: number;
  /** Runs in place of the scenario's first scan, and is judged by the keys that it reports. */
  readonly consumer?: Consumer;
  /** Ends the run early, which then rejects with ABORTED. */
  readonly signal?: AbortSignal;
}

const OPTION_NAMES: readonly (keyof RunOptions)[] = [
  'mode',
  'seed',
  'consumer',
  'signal',
  'system',
  'nodes',
  'replicas',
  'partitions',
  'minCopies',
  'storage',
  'strategy',
];

/**
 * Runs a scenario: a file, a built-in's name, or an object spelled as a file is. Rejects only if
 * the scenario is wrong. A run that finds a violation resolves, with the verdict "fail".
 *
 * ```ts
 * const result = await runScenario('scale-out', {
 *   consumer: async ({ client, set, report }) => {
 *     for await (const record of client.scan(set)) report(record.key);
 *   },
 * });
 * assert.equal(result.verdict, 'pass', explain(result));
 * ```
 */
export async function runScenario(
  scenario: string | Scenario,
  options: RunOptions = {},
): Promise<RunResult> {
  if (typeof options !== 'object' || !['function', 'undefined'].includes(typeof options.consumer)) {
    throw badInput('Pass a consumer as a function, as in runScenario(scenario, { consumer }).');
  }
  checkOptionNames('runScenario', options, OPTION_NAMES);
  const plan = planOf(scenario, options);
  return runPlan(plan, options.seed ?? plan.scenario.seed ?? 1, options);
}

interface PlanOptions extends Pick<RunOptions, 'consumer' | 'signal'> {
  /** The history grows while the run goes on. */
  onStart?(history: History): void;
}

export async function runPlan(
  plan: Plan,
  seed: number,
  { consumer, signal, onStart }: PlanOptions = {},
  openSystem = systemFor,
): Promise<RunResult> {
  const { name, mode, folder, command } = plan;
  wholeNumber('The seed', seed, 0, Number.MAX_SAFE_INTEGER);
  const scenario = variedBy(plan.scenario, seed);
  const startedMs = performance.now();
  const planned = planWorkloads(scenario, consumer);
  const faults = drawFaults(scenario, seededRandom(seed, 'chaos'));
  const data = await readData(scenario.data ?? [], folder, scenario.version);
  const scope = new Scope();
  const system = await openSystem({ ...plan, scenario }, seed, scope);
  const run = new Run({ scenario, seed, folder, data, planned, faults }, system, scope);
  onStart?.(run.log.recorder.history);
  const inTime = system.virtualTime?.run ?? ((work: () => Promise<void>) => work());

  const breakdown = await inTime(() => run.execute(signal)).then(() => undefined, asError);
  const simulatedMs = run.log.nowMs();
  const traceHash = system.virtualTime?.traceHash() ?? null;
  let crashes = run.deployment?.inspection?.crashes?.map(({ process, cause }) => ({
    process,
    reason: cause,
  }));
  const shortfalls = breakdown ? [] : (run.faults?.triggers.shortfalls() ?? []);
  await inTime(() => scope.close());
  if (breakdown instanceof ShardlabError && (breakdown.badInput || signal?.aborted)) {
    system.clearUp?.({ keepLogs: false });
    throw breakdown;
  }
  if (breakdown) {
    const reason = breakdown instanceof ShardlabError ? breakdown.message : String(breakdown.stack);
    crashes = [...(crashes ?? []), { process: 'a client or the runner', reason }];
  }

  const { timeline, recorder, spoiledMethods } = run.log;
  const { verdict, ...findings } = judge(
    {
      history: recorder.history,
      finalState: { ...run.finalState, crashes },
      faults,
      spans: timeline.faults,
      shortfalls,
      isComplete: run.isComplete,
      spoiled: spoiledMethods,
      unhealedWork: run.unhealedWork,
      resumes: run.workloads?.resumes ?? new Map(),
    },
    scenario.expect,
  );
  const strategy = scenario.workloads
    ?.map(({ scan }) => scan?.strategy)
    .find((each) => each && each !== 'per-partition');
  // The logs say nothing of what a user's program did wrong.
  const keepLogs = verdict === 'fail' && (scenario.judge !== 'consumers' || !!crashes?.length);
  return {
    scenario: name,
    ...(recorder.history.peer && { system: recorder.history.peer.title }),
    mode,
    seed,
    verdict,
    traceHash,
    simulatedSeconds: Math.round(simulatedMs) / 1000,
    wallSeconds: Math.round(performance.now() - startedMs) / 1000,
    faultsFired: timeline.faults.length,
    cluster: { ...shapeOf(scenario.cluster), storage: run.deployment?.durable ? 'disk' : 'memory' },
    ...findings,
    ...(strategy && { strategy }),
    replay: command && !consumer ? commandLine([...command, '--seed', String(seed)]) : null,
    logs: system.clearUp?.({ keepLogs }) ?? null,
    faults,
    timeline,
    shares: sharesIn(recorder.history),
    pairs: featurePairs(recorder.history),
  };
}

function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
