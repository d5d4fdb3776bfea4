import { checkHistory } from '../../check/check.js';
import type { Violation } from '../../check/findings.js';
import type { FinalState, History } from '../../check/history/history.js';
import { FRONT_TERMS } from '../../fronts/scenario-parts.js';
import type { FaultEntry } from '../file/fault-entry.js';
import type { Scenario } from '../file/schema.js';
import type { Failure, FaultSpan, RunSummary } from '../result.js';
import { idleFaults, uncalledMethods, uncertainJobs } from './overlap.js';
import { untestedConsumers } from './untested-consumers.js';

/** What a run left to be judged. */
export interface Observations {
  readonly history: History;
  readonly finalState: FinalState;
  /** The run made all of its steps. */
  readonly isComplete: boolean;
  readonly faults: readonly FaultEntry[];
  readonly spans: readonly FaultSpan[];
  /** The faults that did not fire as asked. */
  readonly shortfalls: readonly string[];
  /** The methods of which a fault dropped or failed a call. */
  readonly spoiled: ReadonlySet<string>;
  readonly unhealedWork: readonly string[];
  readonly resumes: ReadonlyMap<string, number>;
}

type Judgement = Pick<
  RunSummary,
  | 'verdict'
  | 'violations'
  | 'expected'
  | 'known'
  | 'counts'
  | 'doubts'
  | 'scans'
  | 'outputs'
  | 'jobs'
  | 'operations'
  | 'checks'
  | 'lostPartitions'
>;

/** Holds the checkers' findings against what the scenario expects. */
export function judge(observations: Observations, expect: Scenario['expect'] = {}): Judgement {
  const { history, finalState, resumes } = observations;
  const checked = checkHistory(history, { ...finalState, expectLoss: expect.loss }, FRONT_TERMS);
  const stalled = observations.unhealedWork.map((work) =>
    plainViolation('unfinished-work', `While the faults were still on, ${work} did not finish.`),
  );
  const found = [...checked.violations, ...stalled];
  const isExpected = ({ kind }: Violation): boolean =>
    kind === expect.violation || (expect.tolerate?.includes(kind) ?? false);
  const violations: Failure[] = found.filter((violation) => !isExpected(violation));
  if (
    expect.violation &&
    ![...found, ...checked.known].some(({ kind }) => kind === expect.violation)
  ) {
    const message = `The scenario expects a ${expect.violation} violation, and there was none.`;
    violations.push(plainViolation('expected-violation-missing', message));
  }
  const doubts = [
    ...observations.shortfalls,
    ...uncalledMethods(observations, observations.spoiled),
    ...idleFaults(observations),
    ...untestedConsumers(observations),
    ...uncertainJobs(observations),
    ...checked.doubts,
  ];
  // A scenario may tolerate the crash or the unsettled cluster that cut the run short.
  if (violations.length === 0 && !observations.isComplete)
    doubts.push('The run ended before its copies could be compared and its partitions tried.');
  const outcomes = history.operations.map(({ outcome }) => outcome?.status ?? 'in-doubt');
  const counted = (status: string): number => outcomes.filter((each) => each === status).length;
  return {
    verdict: violations.length > 0 ? 'fail' : doubts.length > 0 ? 'inconclusive' : 'pass',
    violations,
    expected: found.filter(isExpected),
    known: checked.known,
    counts: checked.counts,
    doubts,
    scans: checked.scans.map((scan) => ({ ...scan, resumes: resumes.get(scan.name) ?? 0 })),
    outputs: checked.outputs,
    jobs: history.jobs.map(({ name, end }) => {
      const { state = 'in doubt', examined = 0, changed = 0, failed = 0 } = end ?? {};
      return { name, state, examined, changed, failed };
    }),
    operations: { ok: counted('ok'), failed: counted('failed'), inDoubt: counted('in-doubt') },
    checks: checked.checks,
    lostPartitions: checked.lostBeyondTolerance,
  };
}

function plainViolation<const Kind>(
  kind: Kind,
  message: string,
): Omit<Violation, 'kind'> & { kind: Kind } {
  return { kind, message, steps: [], story: message };
}
