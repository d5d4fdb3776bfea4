// What the checkers found in a run.
import type { VNode } from 'preact';
import type { Failure, RunSummary } from '../../../scenario/result.js';
import type { RunReport } from '../../reports/run-report.js';
import { count, runTime } from '../drawing/format.js';
import { Badge, Defects, Panel, Table } from '../drawing/parts.js';
import { StatechartFigure } from '../drawing/statechart.js';
import type { Position } from './timeline-panel.js';

const CHECK_TONES = {
  passed: 'good',
  failed: 'bad',
  'not promised': 'warn',
  inconclusive: 'warn',
  'not checked': 'muted',
} as const;

/** Takes the timeline to a position. */
export type Show = (position: Position) => void;

export function TimeLink({ show, ...position }: Position & { show: Show }): VNode {
  return (
    <button
      type="button"
      class="quiet"
      title="Show this moment in the timeline"
      onClick={() => show(position)}
    >
      {runTime(position.atMs)}
    </button>
  );
}

export function Stories(props: {
  title: string;
  violations: readonly Failure[];
  counts: RunSummary['counts'];
  show: Show;
}): VNode | null {
  const { title, violations, counts, show } = props;
  if (violations.length === 0) return null;
  const totals = Object.entries(counts)
    .filter(([kind]) => violations.some((violation) => violation.kind === kind))
    .map(([kind, total = 0]) => `${count(total)} ${kind}`);
  return (
    <Panel
      title={title}
      note={totals.length > 0 && `${totals.join(', ')}. The first few of each kind are told.`}
    >
      {violations.map(({ kind, message, steps, partition }, index) => (
        <details class="story" open={index === 0}>
          <summary>
            <b>{message}</b>{' '}
            <span class="muted">
              {kind}
              {partition !== undefined && `, partition ${partition}`}
            </span>
          </summary>
          <ol>
            {steps.map(({ atMs, type, text, decisive }) => (
              <li class={decisive ? 'decisive' : type === 'gap' ? 'muted' : ''}>
                <span title="The violation rests on this step">{decisive && '•'}</span>
                {type === 'gap' ? <span /> : <TimeLink {...{ atMs, partition, show }} />}
                {text}
              </li>
            ))}
          </ol>
        </details>
      ))}
    </Panel>
  );
}

export function Workloads({ run: { scans, outputs, operations } }: { run: RunSummary }): VNode {
  const { ok, failed, inDoubt } = operations;
  const defects = (...values: number[]): VNode[] =>
    values.map((value) => <Defects value={value} />);
  return (
    <Panel title="Workloads">
      {scans.length > 0 && (
        <Table
          headings={['Scan', '#Delivered', '#Duplicates', '#Missing', '#Stale', '#Resumes']}
          rows={scans.map(({ name, delivered, duplicates, missing, stale, resumes }) => [
            ...[name, count(delivered), ...defects(duplicates, missing, stale), count(resumes)],
          ])}
        />
      )}
      {outputs.length > 0 && (
        <Table
          headings={['Consumer', '#Keys', '#Duplicates', '#Missing', '#Unknown']}
          rows={outputs.map(({ name, delivered, duplicates, missing, unknown }) => [
            name,
            count(delivered),
            ...defects(duplicates, missing, unknown),
          ])}
        />
      )}
      <p class="muted">
        Reads and writes: {count(ok)} done, {count(failed)} refused, {count(inDoubt)} in doubt.
      </p>
    </Panel>
  );
}

export function Checks({ run: { checks } }: { run: RunSummary }): VNode {
  const table = (shown: typeof checks): VNode => (
    <Table
      headings={['=Outcome', 'Guarantee']}
      rows={shown.map(({ name, guarantee, status, reason }) => [
        <Badge tone={CHECK_TONES[status]}>{status}</Badge>,
        <>
          <b>{name}:</b> {guarantee} {reason && <span class="muted">({reason})</span>}
        </>,
      ])}
    />
  );
  const troubled = checks.filter(({ status }) => status !== 'passed' && status !== 'not checked');
  const totals = Object.keys(CHECK_TONES).flatMap((wanted) => {
    const { length } = checks.filter(({ status }) => status === wanted);
    return length > 0 ? `${length} ${wanted}` : [];
  });
  return (
    <Panel title="Checks" note={totals.join(', ')}>
      {troubled.length > 0 && table(troubled)}
      <details>
        <summary>Every check</summary>
        {table(checks)}
      </details>
    </Panel>
  );
}

export function CoveragePanel({
  report: { coverage, entries, statecharts },
}: {
  report: RunReport;
}): VNode {
  const reached = (edges: typeof coverage): string =>
    `${edges.filter((edge) => edge.count > 0).length} of ${edges.length} transitions reached`;
  const rows = coverage.map((edge) => [
    edge.machine,
    `${edge.from} → ${edge.to}`,
    edge.event,
    count(edge.count),
    edge.count === 0 ? <span class="muted">not reached</span> : Object.keys(edge.faults).join(', '),
  ]);
  return (
    <Panel
      title="Coverage"
      note={`${reached(coverage)}. The rest are dashed, and a state shows how often it was entered.`}
    >
      <div class="statecharts">
        {statecharts.map((chart) => {
          const edges = coverage.filter(({ machine }) => machine === chart.name);
          const taken: Record<string, number> = {};
          for (const { from, to, count: times } of edges)
            taken[`${from}>${to}`] = (taken[`${from}>${to}`] ?? 0) + times;
          return (
            <StatechartFigure
              {...{ chart, taken }}
              states={entries[chart.name] ?? {}}
              note={reached(edges)}
            />
          );
        })}
      </div>
      <details>
        <summary>Every transition, and the faults under which it was taken</summary>
        <Table headings={['Machine', 'Transition', 'On', '#Times', 'Under faults']} rows={rows} />
      </details>
    </Panel>
  );
}
