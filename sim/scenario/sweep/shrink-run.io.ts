import { writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { badInput } from '../../../proto/base/errors.js';
import { crossCheck } from '../file/cross-check.js';
import type { Plan } from '../file/plan.io.js';
import { scenarioText } from '../file/scenario-text.js';
import { variedBy } from '../file/variations.js';
import type { RunResult } from '../result.js';
import { runPlan } from '../run-scenario.io.js';
import { type Shrunk, shrink } from './shrink.js';

const SHRINK_TIME_MS = 45_000;

/** Shrinks a failed run of the plan for at most `timeMs`, and one run more. */
export function shrinkRun(
  plan: Plan,
  failed: RunResult,
  { timeMs = SHRINK_TIME_MS, signal }: { timeMs?: number; signal?: AbortSignal } = {},
): Promise<Shrunk> {
  const deadlineMs = performance.now() + timeMs;
  const varied = variedBy(plan.scenario, failed.seed);
  const cluster = { ...varied.cluster, storage: failed.cluster.storage };
  return shrink({ ...varied, cluster }, failed, {
    hasTime: () => performance.now() < deadlineMs,
    run: async (scenario) =>
      crossCheck(scenario, plan.mode).length > 0
        ? undefined
        : runPlan({ ...plan, scenario }, scenario.seed ?? failed.seed, { signal }),
  });
}

/** Writes a shrunk scenario as a file that reproduces its failure from any folder. */
export function writeShrunk(path: string, plan: Plan, { scenario, kind }: Shrunk): void {
  const data = scenario.data?.map((entry) =>
    entry.file === undefined
      ? entry
      : { ...entry, file: relative(dirname(resolve(path)), resolve(plan.folder, entry.file)) },
  );
  const { name, description, seed, ...rest } = scenario;
  const heading = {
    name: `${plan.name.slice(0, 190)}-shrunk`,
    description: `Fails with ${kind}.`,
    seed,
  };
  try {
    writeFileSync(path, scenarioText({ ...heading, ...rest, data }));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw badInput(`Cannot write ${path} (${code}). Give --shrink a file that you can write.`);
  }
}
