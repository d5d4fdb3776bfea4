import { isDeepStrictEqual } from 'node:util';
import type { History } from '../../check/history/history.js';
import { Scope } from '../../systems/scope.js';
import type { System } from '../../systems/system.js';
import type { Advice } from '../../systems/testing.js';
import { namesIn } from '../file/fault-entry.js';
import { type Plan, planOf } from '../file/plan.io.js';
import type { Failure, RunResult, Shares } from '../result.js';
import { systemFor } from '../run/system-for.io.js';
import { runPlan } from '../run-scenario.io.js';
import { adviceFor, kindBeforeFault, needsNoFault } from './advice.js';
import type { PlannedHazard } from './hazard-scenarios.js';
import { aimedAt } from './read-share.js';

const SLOW_SECONDS = 20;
const CARRIES_STATE =
  'It no longer passes "quiet" either, so it goes on from what an earlier run left, such as a ' +
  'checkpoint in another folder or in a database. Delete that, and have it keep its state in {scratch}.';

export interface HazardResult extends Partial<Advice> {
  readonly name: string;
  readonly about: string;
  readonly run: RunResult;
  /** The program resumes what an earlier hazard began, so no more are run. */
  readonly carriesState?: boolean;
  /** The program fails in this way without the hazard's fault too. */
  readonly withoutFault?: boolean;
  /** Its faults were moved by what the program read, so only a run after `quiet` repeats it. */
  readonly isAimed?: boolean;
}

interface HazardOptions {
  readonly signal: AbortSignal;
  isWanted(hazard: PlannedHazard): boolean;
  /** Called now and then while one run goes on. */
  onSlow(name: string, history: History, seconds: number): void;
}

/** Runs one hazard at a time, since a program may use fixed paths. */
export async function* runHazards(
  hazards: readonly PlannedHazard[],
  seed: number,
  { signal, isWanted, onSlow }: HazardOptions,
): AsyncGenerator<HazardResult> {
  const plans = hazards.map(({ scenario }) => planOf(scenario, { mode: 'processes' }));
  const shared = new SharedSystem();
  const perform = (plan: Plan): Promise<RunResult> => {
    let timer: NodeJS.Timeout | undefined;
    let ticks = 0;
    const onStart = (history: History): void => {
      const tell = (): void => onSlow(plan.name, history, ++ticks * SLOW_SECONDS);
      timer = setInterval(tell, SLOW_SECONDS * 1000);
    };
    const running = runPlan(plan, seed, { signal, onStart }, () => shared.for(plan, seed));
    return running.finally(() => clearInterval(timer));
  };
  /** By command, as its first run showed. That is `quiet`, unless the user has chosen the hazards. */
  const sharesOf = new Map<PlannedHazard['command'], Shares>();
  const runOf = async (index: number): Promise<Pick<HazardResult, 'run' | 'isAimed'>> => {
    const { command, scenario } = hazards[index];
    const first = sharesOf.has(command) ? undefined : await perform(plans[index]);
    if (first) sharesOf.set(command, first.shares);
    const aimed = aimedAt(sharesOf.get(command) as Shares, scenario);
    if (first && (!aimed || first.verdict === 'fail')) return { run: first };
    if (!aimed) return { run: await perform(plans[index]) };
    return { run: await perform(planOf(aimed, { mode: 'processes' })), isAimed: true };
  };
  /** By command, the kinds of violation that it has shown before a fault had landed. */
  const faultlessKinds = new Map<PlannedHazard['command'], Set<string>>();
  /** The place of `quiet`, from when it has passed until it has been tried again. */
  let control: number | undefined;
  try {
    for (const [index, { name, hazard, command }] of hazards.entries()) {
      if (!isWanted(hazards[index])) continue;
      const { run: ran, isAimed } = await runOf(index);
      if (name === 'quiet' && ran.verdict === 'pass') control = index;
      if (ran.verdict === 'fail' && control !== undefined) {
        if ((await runOf(control)).run.verdict !== 'pass') {
          const run = { ...ran, violations: [], counts: {}, doubts: [CARRIES_STATE] };
          yield {
            name,
            about: hazard.about,
            run: { ...run, verdict: 'inconclusive' },
            carriesState: true,
          };
          return;
        }
        control = undefined;
      }
      // A line that is no record, such as a title above a header, is why others seem missing.
      const isStray = ({ kind }: Failure): number => Number(kind === 'unknown-record');
      const run = {
        ...ran,
        violations: ran.violations.toSorted((a, b) => isStray(b) - isStray(a)),
      };
      const [first] = run.violations;
      const kinds = faultlessKinds.get(command) ?? new Set();
      const early = kindBeforeFault(hazard, run);
      if (early) faultlessKinds.set(command, kinds.add(early));
      const withoutFault = needsNoFault(name, hazard, run, kinds) || undefined;
      const advice = first && adviceFor(name, hazard, first, withoutFault);
      yield { name, about: hazard.about, run, isAimed, withoutFault, ...advice };
    }
  } finally {
    await shared.close();
  }
}

/** One system for run after run, for as long as it can be renewed. */
class SharedSystem {
  private current: { plan: Plan; scope: Scope; system?: System; keepLogs: boolean } | undefined;

  async for(plan: Plan, seed: number): Promise<System> {
    const { cluster, faults = [] } = plan.scenario;
    const named = faults.flatMap(namesIn).map(({ name }) => name);
    const isAlike = isDeepStrictEqual(this.current?.plan.scenario.cluster, cluster);
    if (!(isAlike && (await this.current?.system?.renew?.(named)))) await this.close();
    this.current ??= { plan, scope: new Scope(), keepLogs: false };
    const { current } = this;
    current.system ??= await systemFor(plan, seed, current.scope);
    const { system } = current;
    return {
      ...system,
      clearUp: ({ keepLogs }) => {
        current.keepLogs ||= keepLogs;
        return keepLogs ? (system.clearUp?.({ keepLogs }) ?? null) : null;
      },
    };
  }

  async close(): Promise<void> {
    const { scope, system, keepLogs = false } = this.current ?? {};
    this.current = undefined;
    await scope?.close();
    system?.clearUp?.({ keepLogs });
  }
}
