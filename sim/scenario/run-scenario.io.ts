import { ShardlabError } from '../../proto/errors.js';
import { wholeNumber } from '../../proto/settings.js';
import { seededRandom } from '../cluster/virtual/seeded-random.js';
import { drawFaults } from './chaos.js';
import { shapeOf } from './cluster-options.js';
import { readData } from './data.io.js';
import { commandLine } from './explain.js';
import { groundFor } from './ground.io.js';
import { jobsOf } from './jobs.js';
import { judge } from './judge.js';
import { Performance } from './performance.js';
import { type Overrides, type Plan, planOf } from './plan.io.js';
import type { Mode, RunResult } from './result.js';
import type { Scenario } from './schema.js';
import type { Consumer } from './workloads/consumer.js';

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
  const jobs = jobsOf(scenario, consumer);
  const faults = drawFaults(scenario, seededRandom(seed, 'chaos'));
  const data = await readData(scenario.data ?? [], folder);
  const ground = await groundFor(mode, seed, scenario.cluster);
  const run = new Performance({ scenario, seed, folder, data, jobs, faults }, ground);

  const breakdown = await ground.run(() => run.play(signal)).then(() => undefined, asError);
  const simulatedMs = run.nowMs();
  const traceHash = ground.traceHash();
  const crashes = (run.cluster?.crashes ?? []).map(({ process, cause }) => ({
    process,
    reason: cause,
  }));
  const shortfalls = breakdown ? [] : (run.triggers?.shortfalls() ?? []);
  await ground.run(() => run.close());
  if (breakdown instanceof ShardlabError && (breakdown.badInput || signal?.aborted)) {
    ground.clearUp({ keepLogs: false });
    throw breakdown;
  }
  if (breakdown) {
    const reason = breakdown instanceof ShardlabError ? breakdown.message : String(breakdown.stack);
    crashes.push({ process: 'a client or the runner', reason });
  }

  const { timeline, unhealedWork } = run;
  const { verdict, ...findings } = judge(
    {
      history: run.recorder.history,
      aftermath: { ...run.aftermath, crashes },
      faults,
      spans: timeline.faults,
      shortfalls,
      unhealedWork,
      resumes: run.crew?.resumes ?? new Map(),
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
    cluster: { ...shapeOf(scenario.cluster), storage: ground.runtime.durable ? 'disk' : 'memory' },
    ...findings,
    replay: command && !consumer ? commandLine([...command, '--seed', String(seed)]) : null,
    logs: ground.clearUp({ keepLogs: verdict === 'fail' }),
    faults,
    timeline,
  };
}

function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
