import { durationMs } from '../../../proto/host/time.js';
import type { FaultEntry } from '../file/fault-entry.js';
import { durationText } from '../file/quantities.js';
import type { Scenario as AnyScenario } from '../file/schema.js';
import type { RunResult } from '../result.js';

/** One whose `chaos` has been replaced by what it drew. */
type Scenario = Omit<AnyScenario, 'faults'> & { faults?: FaultEntry[] };

/** While more faults than this remain, a candidate that passes is tried with other seeds too. */
const FEW_FAULTS = 3;
const OTHER_SEEDS = 3;

export interface ShrinkTrials {
  /** Runs a candidate at its own `seed`. Undefined if it is not a valid scenario. */
  run(candidate: Scenario): Promise<RunResult | undefined>;
  /** False once the search must stop. */
  hasTime(): boolean;
}

export interface Shrunk {
  readonly scenario: Scenario;
  readonly result: RunResult;
  /** The kind of violation that was kept. */
  readonly kind: string;
  readonly runs: number;
}

/** Searches for the smallest scenario that still shows the first kind of violation in `failed`. */
export async function shrink(
  scenario: AnyScenario,
  failed: RunResult,
  trials: ShrinkTrials,
): Promise<Shrunk> {
  const { kind } = failed.violations[0];
  let best: Scenario = { ...scenario, seed: failed.seed, faults: [...failed.faults] };
  let result = failed;
  let runs = 0;
  const tried = new Set([JSON.stringify(best)]);

  const adoptFirst = async (candidates: Iterable<Scenario>): Promise<boolean> => {
    for (const candidate of candidates) {
      const text = JSON.stringify(candidate);
      if (tried.has(text)) continue;
      if (!trials.hasTime()) return false;
      tried.add(text);
      const outcome = await trials.run(candidate);
      if (outcome) runs++;
      if (!outcome?.violations.some((violation) => violation.kind === kind)) continue;
      best = candidate;
      result = outcome;
      return true;
    }
    return false;
  };

  // Those that make each later run cheaper come first.
  const steps = [shorter, fewerWorkloads, fewerFaults, earlier, briefer, lessData, reseeded];
  for (let before: Scenario | undefined; before !== best; ) {
    before = best;
    for (const step of steps) while (await adoptFirst(step(best)));
  }
  return { scenario: best, result, kind, runs };
}

function* fewerFaults(scenario: Scenario): Iterable<Scenario> {
  const faults = scenario.faults ?? [];
  for (let size = faults.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let end = faults.length; end > 0; end -= size) {
      const kept = faults.filter((_, index) => index < end - size || index >= end);
      yield { ...scenario, faults: kept };
    }
  }
}

/** Dropping a fault shifts all later timing, which can hide a race that does not need it. */
function* reseeded(scenario: Scenario): Iterable<Scenario> {
  if ((scenario.faults?.length ?? 0) <= FEW_FAULTS) return;
  for (const candidate of fewerFaults(scenario)) {
    for (let step = 1; step <= OTHER_SEEDS; step++) {
      yield { ...candidate, seed: (scenario.seed ?? 1) + step };
    }
  }
}

function* fewerWorkloads(scenario: Scenario): Iterable<Scenario> {
  const workloads = scenario.workloads ?? [];
  for (let index = workloads.length - 1; index >= 0; index--) {
    yield { ...scenario, workloads: workloads.toSpliced(index, 1) };
  }
}

function* shorter(scenario: Scenario): Iterable<Scenario> {
  const lengthMs = durationMs(scenario.duration ?? 0);
  if (lengthMs < 2000) return;
  for (const share of [0.25, 0.5, 0.75]) {
    const endMs = Math.ceil((lengthMs * share) / 1000) * 1000;
    const faults = scenario.faults?.filter((entry) => startMs(entry) < endMs);
    if (endMs < lengthMs) yield { ...scenario, duration: durationText(endMs), faults };
  }
}

/** Closes the wait before the first fault. */
function* earlier(scenario: Scenario): Iterable<Scenario> {
  const timed = (scenario.faults ?? []).filter((entry) => entry.at !== undefined);
  const waitMs = Math.min(...timed.map(startMs));
  if (timed.length === 0 || waitMs < 1000) return;
  for (const shiftMs of [waitMs - 500, Math.round(waitMs / 2)]) {
    const faults = scenario.faults?.map((entry) =>
      entry.at === undefined ? entry : { ...entry, at: durationText(startMs(entry) - shiftMs) },
    );
    yield { ...scenario, faults };
  }
}

function* briefer(scenario: Scenario): Iterable<Scenario> {
  const faults = scenario.faults ?? [];
  for (const [index, entry] of faults.entries()) {
    const replaced = (change: Partial<Pick<FaultEntry, 'for' | 'times' | 'every'>>): Scenario => ({
      ...scenario,
      faults: faults.with(index, { ...entry, ...change }),
    });
    if (entry.times !== undefined || entry.every !== undefined) {
      yield replaced({ times: undefined, every: undefined });
    }
    const lengthMs = durationMs(entry.for ?? 0);
    if (lengthMs >= 500) yield replaced({ for: durationText(Math.round(lengthMs / 2)) });
  }
}

function* lessData(scenario: Scenario): Iterable<Scenario> {
  const data = scenario.data ?? [];
  for (const [index, entry] of data.entries()) {
    yield { ...scenario, data: data.toSpliced(index, 1) };
    if (entry.generate === undefined || entry.generate < 20) continue;
    const halved = data.with(index, { ...entry, generate: Math.ceil(entry.generate / 2) });
    // At half the rate, a scan of half the records is as far along when each fault lands.
    const workloads = scenario.workloads?.map((workload) =>
      workload.scan?.set === entry.set && workload.scan.rps !== undefined
        ? { scan: { ...workload.scan, rps: Math.ceil(workload.scan.rps / 2) } }
        : workload,
    );
    yield { ...scenario, data: halved, workloads };
    yield { ...scenario, data: halved };
  }
}

function startMs(entry: FaultEntry): number {
  return durationMs(entry.at ?? 0);
}
