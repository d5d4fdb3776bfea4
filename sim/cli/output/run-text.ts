// How `shardlab run` words its results.
import { formatPartitions } from '../../../proto/base/partition-list.js';
import { countText } from '../../check/story/wording.js';
import { explain, hasProgram } from '../../scenario/explain.js';
import type { FaultSpan, RunResult, RunSummary, Verdict } from '../../scenario/result.js';
import type { EdgeCoverage } from '../../scenario/sweep/coverage.js';
import { type Sweep, totalsOf } from '../../scenario/sweep/sweep.io.js';
import { formatCount, formatTable, paint } from './output.js';

const COLOURS = { pass: 'green', fail: 'red', inconclusive: 'yellow' } as const;
const MAX_ROWS = 60;
const MAX_FAULT_KINDS = 5;

export function runText(run: RunResult): string {
  const { nodes, replicas, partitions, storage } = run.cluster;
  const { ok, failed, inDoubt } = run.operations;
  const shown = run.expected.filter(
    ({ kind }, index) => run.expected.findIndex((other) => other.kind === kind) === index,
  );
  const checksThat = (wanted: string): string[] =>
    run.checks.flatMap(({ name, status }) => (status === wanted ? name : []));
  const unseen = run.checks.flatMap(({ name, status, reason }) =>
    run.system && status === 'not checked' && reason?.startsWith(run.system) ? name : [],
  );
  const judged = [...checksThat('passed'), ...checksThat('failed')];
  const onlyKeys =
    run.outputs.length > 0 && !['output-values', 'task-done'].some((name) => judged.includes(name));
  return paragraphs(
    `${paint('bold', run.scenario)}: ${run.system ? `${run.system}, ` : ''}${countText(nodes, run.system ? 'shard' : 'node')}, ${countText(replicas, 'replica')}, ` +
      `${countText(partitions, run.system ? 'slot' : 'partition')}, ${storage}; seed ${run.seed}, ${run.mode}`,
    table(['At', 'Until', 'Fault'], run.timeline.faults.map(faultRow)),
    table(
      ['Scan', 'Delivered', 'Duplicates', 'Missing', 'Stale', 'Resumes'],
      run.scans.map((scan) => [
        scan.name,
        scan.delivered,
        scan.duplicates,
        scan.missing,
        scan.stale,
        scan.resumes,
      ]),
    ),
    table(
      ['Consumer', 'Keys', 'Duplicates', 'Missing', 'Unknown'],
      run.outputs.map((output) => [
        output.name,
        output.delivered,
        output.duplicates,
        output.missing,
        output.unknown,
      ]),
    ),
    table(
      ['Job', 'State', 'Examined', 'Changed', 'Failed'],
      run.jobs.map((job) => [job.name, job.state, job.examined, job.changed, job.failed]),
    ),
    run.outputs
      .flatMap(({ survived, remarks = [] }) => [
        ...(survived ? [`It survived ${survived.length} aimed crashes.`] : []),
        ...remarks,
      ])
      .join(' '),
    run.verdict === 'pass' && !hasProgram(run) && `Held: ${checksThat('passed').join(', ')}.`,
    unseen.length > 0 && `Not checked, since ${run.system} cannot show them: ${unseen.join(', ')}.`,
    onlyKeys && 'Not checked: values, since the consumer reported only keys.',
    ok + failed + inDoubt > 0 &&
      `Reads and writes: ${formatCount(ok)} done, ${formatCount(failed)} refused, ${formatCount(inDoubt)} in doubt.`,
    run.lostPartitions.length > 0 &&
      `Lost beyond what the cluster was set to survive: partitions ${formatPartitions(run.lostPartitions)}.`,
    ...knownText(run),
    ...shown.map(({ story }) => `As the scenario expects: ${story}`),
    run.verdict !== 'pass' && explain(run),
    `${banner(run.verdict)} ${[...countsOf(run), ...knownOf(run).map((each) => `${each} (known)`), `${countText(run.faultsFired, 'fault')} fired`].join(', ')}; ` +
      `${run.simulatedSeconds.toFixed(1)} s ${run.mode === 'virtual' ? 'simulated' : 'of scenario'} in ${run.wallSeconds.toFixed(1)} s` +
      (run.traceHash ? `; trace ${run.traceHash}` : ''),
  );
}

export function sweepText(
  name: string,
  sweep: Sweep,
  flags: { hashes?: boolean; coverage?: boolean },
): string {
  const { runs, passed, failed, inconclusive, simulatedSeconds, wallSeconds } = totalsOf(sweep);
  const troubled = sweep.runs.filter(({ verdict }) => verdict !== 'pass');
  const kindOf = (run: RunSummary): string => run.violations.at(0)?.kind ?? run.verdict;
  const firstOfKind = new Map(troubled.toReversed().map((run) => [kindOf(run), run]));
  const reached = sweep.coverage.filter(({ count }) => count > 0).length;
  return paragraphs(
    flags.hashes &&
      formatTable(
        ['Seed', 'Trace'],
        sweep.runs.map(({ seed, traceHash }) => [String(seed), traceHash ?? '-']),
      ),
    flags.coverage
      ? coverageText(sweep.coverage)
      : !sweep.runs.some((run) => run.system || hasProgram(run)) &&
          `Reached ${reached} of ${sweep.coverage.length} machine transitions; --coverage lists them.`,
    flags.coverage && pairsText(sweep.pairs),
    table(
      ['Seed', 'Known behaviour'],
      sweep.runs.flatMap((run) =>
        run.known.length > 0 ? [[String(run.seed), knownOf(run).join(', ')]] : [],
      ),
    ),
    ...[...firstOfKind.values()].map(
      (run) =>
        `${paint('bold', `Seed ${run.seed}`)}\n${explain({ ...run, violations: run.violations.slice(0, 1) })}`,
    ),
    table(
      ['Seed', 'Verdict', 'Cause'],
      troubled.map((run) => [
        String(run.seed),
        run.verdict,
        countsOf(run).join(', ') || (run.violations.at(0)?.message ?? run.doubts[0]),
      ]),
    ),
    `${banner(failed > 0 ? 'fail' : inconclusive > 0 ? 'inconclusive' : 'pass')} ${name}: ` +
      `${passed} of ${runs} seeds passed, ${failed} failed, ${inconclusive} inconclusive; ` +
      `${formatCount(Math.round(simulatedSeconds))} s simulated in ${wallSeconds.toFixed(1)} s`,
  );
}

export function coverageText(edges: readonly EdgeCoverage[]): string {
  const rows = edges.map(({ machine, from, event, to, count, faults }) => {
    const kinds = Object.keys(faults).sort((one, other) => faults[other] - faults[one]);
    const more =
      kinds.length > MAX_FAULT_KINDS ? ` and ${kinds.length - MAX_FAULT_KINDS} more` : '';
    const under =
      count === 0
        ? paint('yellow', 'not reached')
        : kinds.slice(0, MAX_FAULT_KINDS).join(', ') + more;
    return [machine, `${from} → ${to}`, event, count, under];
  });
  return formatTable(['Machine', 'Transition', 'On', 'Times', 'Under faults'], rows);
}

/** For each feature, those that it met on one record and in how many seeds, and those it never did. */
function pairsText(pairs: Sweep['pairs']): string {
  const features = [...new Set(Object.keys(pairs).flatMap((pair) => pair.split(' + ')))].sort();
  const seeds = (one: string, other: string): number => pairs[[one, other].sort().join(' + ')] ?? 0;
  return (
    table(
      ['Feature', 'Met on one record (seeds)', 'Never met'],
      features.map((one) => [
        one,
        features
          .flatMap((other) => (seeds(one, other) ? `${other} ${seeds(one, other)}` : []))
          .join(', '),
        features.filter((other) => other !== one && !seeds(one, other)).join(', '),
      ]),
    ) || ''
  );
}

function faultRow({ atMs, untilMs, description }: FaultSpan): string[] {
  const seconds = (timeMs: number): string => `${(timeMs / 1000).toFixed(3)}s`;
  return [
    seconds(atMs),
    untilMs === undefined || untilMs === atMs ? '' : seconds(untilMs),
    description,
  ];
}

export function countsOf({ counts }: RunSummary): string[] {
  return Object.entries(counts).map(([kind, count = 0]) => `${formatCount(count)} ${kind}`);
}

export function knownOf({ known }: RunSummary): string[] {
  return known.map(({ kind, count }) => `${formatCount(count)} ${kind}`);
}

/** A paragraph for each thing that happened, and that the system does not promise to prevent. */
function knownText({ known, system }: RunSummary): string[] {
  return known.map(
    ({ kind, count, reason, story }) =>
      `Known behaviour of ${system} (${formatCount(count)} ${kind}). ${reason}\n${story}`,
  );
}

export function banner(verdict: Verdict): string {
  return paint(COLOURS[verdict], verdict.toUpperCase());
}

function table(heading: string[], rows: (string | number)[][]): string | false {
  const more = rows.length > MAX_ROWS ? `\nAnd ${rows.length - MAX_ROWS} more.` : '';
  return rows.length > 0 && formatTable(heading, rows.slice(0, MAX_ROWS)) + more;
}

function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
