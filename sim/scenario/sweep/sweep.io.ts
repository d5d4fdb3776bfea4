import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { type ErrorCode, ShardlabError } from '../../../proto/base/errors.js';
import { SWEEP_FLAGS } from '../../runtime/processes/v8-flags.io.js';
import type { Plan } from '../file/plan.io.js';
import { type RunSummary, summaryOf, type Verdict } from '../result.js';
import { runPlan } from '../run-scenario.io.js';
import { Coverage, type EdgeCoverage } from './coverage.js';

interface SeedOutcome {
  readonly run: RunSummary;
  readonly coverage: readonly EdgeCoverage[];
  readonly pairs: readonly string[];
}

export type WorkerReply = SeedOutcome | { readonly refusal: { code: ErrorCode; message: string } };

export interface Sweep {
  /** In the order of their seeds. */
  readonly runs: readonly RunSummary[];
  readonly coverage: readonly EdgeCoverage[];
  /** In how many seeds each two features met on one record. */
  readonly pairs: Readonly<Record<string, number>>;
  readonly wallSeconds: number;
}

/** `count` seeds from `first`. Of those, shard `index` (from 1) takes every `of`-th. */
export function seedsOf(
  first: number,
  count: number,
  { index, of } = { index: 1, of: 1 },
): number[] {
  return Array.from({ length: count }, (_, offset) => first + offset).filter(
    (_, offset) => offset % of === index - 1,
  );
}

/** What `run --seeds --json` prints. */
export interface SweepTotals {
  readonly runs: number;
  readonly passed: number;
  readonly failed: number;
  readonly inconclusive: number;
  readonly failingSeeds: number[];
  readonly inconclusiveSeeds: number[];
  readonly simulatedSeconds: number;
  readonly wallSeconds: number;
  readonly failures: (Pick<RunSummary, 'seed' | 'replay'> & { kind: string; message: string })[];
}

export function totalsOf({ runs, wallSeconds }: Sweep): SweepTotals {
  const seedsWith = (verdict: Verdict): number[] =>
    runs.flatMap((run) => (run.verdict === verdict ? run.seed : []));
  return {
    runs: runs.length,
    passed: seedsWith('pass').length,
    failed: seedsWith('fail').length,
    inconclusive: seedsWith('inconclusive').length,
    failingSeeds: seedsWith('fail'),
    inconclusiveSeeds: seedsWith('inconclusive'),
    simulatedSeconds:
      Math.round(runs.reduce((sum, run) => sum + run.simulatedSeconds * 1000, 0)) / 1000,
    wallSeconds,
    failures: runs.flatMap(({ seed, replay, violations }) =>
      violations.slice(0, 1).map(({ kind, message }) => ({ seed, kind, message, replay })),
    ),
  };
}

export async function runSeed(plan: Plan, seed: number): Promise<SeedOutcome> {
  const result = await runPlan(plan, seed);
  // A sweep keeps every summary, so those that pass shed their bulk.
  const shed = result.verdict === 'pass' && { checks: [], scans: [], expected: [] };
  return {
    run: { ...summaryOf(result), ...shed },
    coverage: new Coverage().addRun(result.timeline).rows,
    pairs: result.pairs,
  };
}

/** Runs every seed, in `jobs` processes at once. `heard` is told of each run as it ends. */
export async function sweep(
  plan: Plan,
  seeds: readonly number[],
  jobs: number,
  heard: (run: RunSummary) => void = () => {},
): Promise<Sweep> {
  const startedMs = performance.now();
  const waiting = seeds.toReversed();
  const runs: RunSummary[] = [];
  const coverage = new Coverage();
  const pairs: Record<string, number> = {};
  const program = createRequire(import.meta.url).resolve(
    '#package/dist/sim/scenario/sweep/sweep-worker.io.js',
  );
  const workers = Array.from({ length: Math.min(jobs, seeds.length) }, () =>
    fork(program, {
      execArgv: SWEEP_FLAGS,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    }),
  );
  const work = async (worker: ChildProcess): Promise<void> => {
    for (let seed = waiting.pop(); seed !== undefined; seed = waiting.pop()) {
      const outcome = await ask(worker, plan, seed);
      runs.push(outcome.run);
      coverage.addRows(outcome.coverage);
      for (const pair of outcome.pairs) pairs[pair] = (pairs[pair] ?? 0) + 1;
      heard(outcome.run);
    }
  };
  try {
    await Promise.all(workers.map(work));
  } finally {
    for (const worker of workers) worker.kill();
  }
  return {
    runs: runs.sort((one, other) => one.seed - other.seed),
    coverage: coverage.rows,
    pairs,
    wallSeconds: Math.round(performance.now() - startedMs) / 1000,
  };
}

function ask(worker: ChildProcess, plan: Plan, seed: number): Promise<SeedOutcome> {
  return new Promise((resolve, reject) => {
    const died = (code: number | null, signal: string | null): void => {
      const end = signal ?? `exit code ${code}`;
      reject(new ShardlabError('INTERNAL', `The process running seed ${seed} ended with ${end}.`));
    };
    worker.once('exit', died).once('message', (reply: WorkerReply) => {
      worker.off('exit', died);
      if ('refusal' in reply)
        reject(new ShardlabError(reply.refusal.code, `${reply.refusal.message} (Seed ${seed}.)`));
      else resolve(reply);
    });
    worker.send({ plan, seed });
  });
}
