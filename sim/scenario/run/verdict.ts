import { checkHistory } from '../../check/check.js';
import type { Violation } from '../../check/findings.js';
import type { FinalState, History } from '../../check/history.js';
import type { FaultEntry } from '../file/fault-entry.js';
import type { Scenario } from '../file/schema.js';
import type { Failure, FaultSpan, RunSummary } from '../result.js';

/** A fault that is over at once, such as adding a node, works on for about this long. */
const AFTER_EFFECT_MS = 1000;

/** What a run left to be judged. */
export interface Observations {
  readonly history: History;
  readonly finalState: FinalState;
  readonly faults: readonly FaultEntry[];
  readonly spans: readonly FaultSpan[];
  /** The faults that did not fire as asked. */
  readonly shortfalls: readonly string[];
  readonly unhealedWork: readonly string[];
  readonly resumes: ReadonlyMap<string, number>;
}

type Judgement = Pick<
  RunSummary,
  | 'verdict'
  | 'violations'
  | 'expected'
  | 'counts'
  | 'doubts'
  | 'scans'
  | 'outputs'
  | 'operations'
  | 'checks'
  | 'lostPartitions'
>;

/** Holds the checkers' findings against what the scenario expects. */
export function judge(observations: Observations, expect: Scenario['expect'] = {}): Judgement {
  const { history, finalState, resumes } = observations;
  const checked = checkHistory(history, { ...finalState, expectLoss: expect.loss });
  const stalled = observations.unhealedWork.map((work) =>
    plainViolation('unfinished-work', `While the faults were still on, ${work} did not finish.`),
  );
  const found = [...checked.violations, ...stalled];
  const isExpected = ({ kind }: Violation): boolean =>
    kind === expect.violation || (expect.tolerate?.includes(kind) ?? false);
  const violations: Failure[] = found.filter((violation) => !isExpected(violation));
  if (expect.violation && !found.some(({ kind }) => kind === expect.violation)) {
    const message = `The scenario expects a ${expect.violation} violation, and there was none.`;
    violations.push(plainViolation('expected-violation-missing', message));
  }
  const doubts = [
    ...observations.shortfalls,
    ...idleFaults(observations),
    ...new Set(
      checked.checks.flatMap(({ status, reason }) => (status === 'inconclusive' && reason) || []),
    ),
  ];
  const outcomes = history.operations.map(({ outcome }) => outcome?.status ?? 'in-doubt');
  const counted = (status: string): number => outcomes.filter((each) => each === status).length;
  return {
    verdict: violations.length > 0 ? 'fail' : doubts.length > 0 ? 'inconclusive' : 'pass',
    violations,
    expected: found.filter(isExpected),
    counts: checked.counts,
    doubts,
    scans: checked.scans.map((scan) => ({ ...scan, resumes: resumes.get(scan.name) ?? 0 })),
    outputs: checked.outputs,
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

/** A sentence for each needed fault that fired while no workload was running. */
function idleFaults({ history, faults, spans }: Observations): string[] {
  const { operations, scans, outputs } = history;
  const work = [...scans.filter(({ final }) => !final), ...outputs].map(({ started, end }) => [
    started.atMs,
    end?.atMs ?? Number.POSITIVE_INFINITY,
  ]);
  // Reads and writes go on from the start until the faults are healed.
  if (operations.length > 0) return [];
  const overlapped = ({ atMs, untilMs = Number.POSITIVE_INFINITY }: FaultSpan): boolean =>
    work.some(([fromMs, toMs]) => fromMs <= untilMs + AFTER_EFFECT_MS && atMs <= toMs);
  if (spans.length > 0 && work.length === 0)
    return ['No workload ran, so nothing overlapped a fault.'];
  const needed = faults.every(({ optional }) => optional) && !spans.some(overlapped);
  return faults.flatMap(({ optional }, index) => {
    const own = spans.filter(({ entry }) => entry === index);
    if ((optional && !needed) || own.length === 0 || own.some(overlapped)) return [];
    const when = `${(own[0].atMs / 1000).toFixed(1)}s`;
    return (
      `Nothing overlapped fault ${index + 1} (${own[0].description}, at ${when}). ` +
      'Fire it earlier, or give the scan a lower "rps" or "repeat: true".'
    );
  });
}
