import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { wholeNumber } from '../../proto/model/settings.js';
import { checkOptionNames } from '../client/option-names.js';
import { seededRandom } from '../runtime/virtual/seeded-random.js';
import { commandLine } from './explain.js';
import { drawFaults } from './faults/chaos.js';
import { shapeOf } from './file/cluster-options.js';
import { readData } from './file/data.io.js';
import { type Overrides, type Plan, planOf } from './file/plan.io.js';
import type { Scenario } from './file/schema.js';
import type { Mode, RunResult } from './result.js';
import { backendFor } from './run/backend.io.js';
import { Run } from './run/run.js';
import { judge } from './run/verdict.js';
import type { Consumer } from './workloads/consumer.js';
import { planWorkloads } from './workloads/planned-workloads.js';

export interface RunOptions extends Overrides {
  /** "virtual" unless given. */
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

export async function runPlan(
  { name, scenario, mode, folder, command }: Plan,
  seed: number,
  { consumer, signal }: Pick<RunOptions, 'consumer' | 'signal'> = {},
): Promise<RunResult> {
  wholeNumber('The seed', seed, 0, Number.MAX_SAFE_INTEGER);
  const startedMs = performance.now();
  const planned = planWorkloads(scenario, consumer);
  const faults = drawFaults(scenario, seededRandom(seed, 'chaos'));
  const data = await readData(scenario.data ?? [], folder);
  const backend = await backendFor(mode, seed, scenario.cluster);
  const run = new Run({ scenario, seed, folder, data, planned, faults }, backend);

  const breakdown = await backend.run(() => run.execute(signal)).then(() => undefined, asError);
  const simulatedMs = run.nowMs();
  const traceHash = backend.traceHash();
  const crashes = (run.cluster?.crashes ?? []).map(({ process, cause }) => ({
    process,
    reason: cause,
  }));
  const shortfalls = breakdown ? [] : (run.triggers?.shortfalls() ?? []);
  await backend.run(() => run.close());
  if (breakdown instanceof ShardlabError && (breakdown.badInput || signal?.aborted)) {
    backend.clearUp({ keepLogs: false });
    throw breakdown;
  }
  if (breakdown) {
    const reason = breakdown instanceof ShardlabError ? breakdown.message : String(breakdown.stack);
    crashes.push({ process: 'a client or the runner', reason });
  }

  const { timeline, unhealedWork, spoiled } = run;
  const { verdict, ...findings } = judge(
    {
      history: run.recorder.history,
      finalState: { ...run.finalState, crashes },
      faults,
      spans: timeline.faults,
      shortfalls,
      spoiled,
      unhealedWork,
      resumes: run.workloads?.resumes ?? new Map(),
    },
    scenario.expect,
  );
  return {
    scenario: name,
    mode,
    seed,
    verdict,
    traceHash,
    simulatedSeconds: Math.round(simulatedMs) / 1000,
    wallSeconds: Math.round(performance.now() - startedMs) / 1000,
    faultsFired: timeline.faults.length,
    cluster: { ...shapeOf(scenario.cluster), storage: backend.runtime.durable ? 'disk' : 'memory' },
    ...findings,
    replay: command && !consumer ? commandLine([...command, '--seed', String(seed)]) : null,
    logs: backend.clearUp({ keepLogs: verdict === 'fail' }),
    faults,
    timeline,
  };
}

function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
