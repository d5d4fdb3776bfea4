import { Scope } from '../../systems/scope.js';
import type { Advice } from '../../systems/testing.js';
import { type Plan, planOf } from '../file/plan.io.js';
import type { RunResult } from '../result.js';
import { systemFor } from '../run/system-for.io.js';
import { runPlan } from '../run-scenario.io.js';
import { adviceFor } from './advice.js';
import type { PlannedHazard } from './hazard-scenarios.js';

export interface HazardResult extends Partial<Advice> {
  readonly name: string;
  readonly about: string;
  readonly run: RunResult;
}

/** Runs each hazard on a cluster of its own, one at a time, since a program may use fixed paths. */
export async function* runHazards(
  hazards: readonly PlannedHazard[],
  seed: number,
  signal: AbortSignal,
): AsyncGenerator<HazardResult> {
  const plans = hazards.map(({ scenario }) => planOf(scenario, { mode: 'processes' }));
  let next: ReturnType<typeof openAhead> | undefined;
  try {
    for (const [index, { name, hazard }] of hazards.entries()) {
      const ahead = next ?? openAhead(plans[index], seed);
      const system = await ahead.system;
      // Starting processes is most of a hazard's cost, and another core can do it meanwhile.
      next = plans[index + 1] && openAhead(plans[index + 1], seed);
      let isTaken = false;
      const run = await runPlan(plans[index], seed, { signal }, async (_plan, _seed, scope) => {
        isTaken = true;
        scope.defer(() => ahead.scope.close());
        return system;
      }).finally(() => isTaken || ahead.discard());
      const [first] = run.violations;
      yield { name, about: hazard.about, run, ...(first && adviceFor(name, hazard, first)) };
    }
  } finally {
    await next?.discard();
  }
}

function openAhead(plan: Plan, seed: number) {
  const scope = new Scope();
  const system = systemFor(plan, seed, scope);
  system.catch(() => {}); // It is awaited when its turn comes.
  const discard = async (): Promise<void> => {
    const opened = await system.catch(() => undefined);
    await scope.close();
    opened?.clearUp?.({ keepLogs: false });
  };
  return { scope, system, discard };
}
