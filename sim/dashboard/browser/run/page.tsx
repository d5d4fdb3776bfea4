// The report of one run of a scenario.
import { strategyText } from '../../../scenario/explain.js';
import '../drawing/base.css';
import '../drawing/report.css';
import './run.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RunReport } from '../../reports/run-report.js';
import { counted, runTime } from '../drawing/format.js';
import { Badge, Command, Panel, showPage, Table } from '../drawing/parts.js';
import { Checks, CoveragePanel, type Show, Stories, TimeLink, Workloads } from './findings.js';
import { type Position, TimelinePanel } from './timeline-panel.js';

const VERDICTS = {
  pass: ['good', 'Pass'],
  fail: ['bad', 'Fail'],
  inconclusive: ['warn', 'Inconclusive'],
} as const;

function RunPage({ data: report }: { data: RunReport }): VNode {
  const { run, faults } = report;
  const [tone, verdict] = VERDICTS[run.verdict];
  const { nodes, replicas, partitions, storage } = run.cluster;
  const [position, setPosition] = useState<Position>(() => startOf(report));
  const show: Show = (wanted) => {
    setPosition({ ...wanted, atMs: Math.max(0, wanted.atMs) });
    document.querySelector<HTMLElement>('[aria-label="Time"]')?.focus({ preventScroll: true });
    document.querySelector('[aria-label="Timeline"]')?.scrollIntoView();
  };
  const facts = [
    `seed ${run.seed}`,
    run.mode === 'virtual' ? 'virtual time' : 'real processes',
    run.system,
    counted(nodes, run.system ? 'shard' : 'node'),
    counted(replicas, 'replica'),
    counted(partitions, run.system ? 'slot' : 'partition'),
    `${storage} storage`,
    `${run.simulatedSeconds.toFixed(1)} s`,
    run.traceHash && `trace ${run.traceHash}`,
    run.logs && `logs in ${run.logs}`,
  ];
  const faultRows = faults.map(({ atMs, untilMs, description }) => [
    <TimeLink atMs={atMs} show={show} />,
    untilMs > atMs && runTime(untilMs),
    description,
  ]);
  document.title = `${verdict}: ${run.scenario}, seed ${run.seed}`;
  return (
    <main class="stack">
      <header class="title stack">
        <div class="row">
          <h1>{run.scenario}</h1>
          <span role="status">
            <Badge tone={tone} pill>
              {verdict}
            </Badge>
          </span>
        </div>
        <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
        {run.expected.length > 0 && run.verdict === 'pass' && (
          <p>It passes because the scenario expects the violations below.</p>
        )}
        {run.strategy && <p>{strategyText(run.strategy)}</p>}
        {run.doubts.map((doubt) => (
          <p class="warn">{doubt}</p>
        ))}
        {run.lostPartitions.length > 0 && (
          <p>
            {counted(run.lostPartitions.length, 'partition')} lost more copies than the cluster was
            set to survive.
          </p>
        )}
      </header>
      {run.replay && <Command label="Replay" text={run.replay} />}
      <Stories title="Violations" violations={run.violations} counts={run.counts} show={show} />
      <Stories
        title="Expected violations"
        violations={run.expected}
        counts={run.counts}
        show={show}
      />
      {run.known.map((each) => (
        <Stories
          title={`Known behaviour of ${run.system}`}
          violations={[{ ...each, message: `${each.message} ${each.reason}` }]}
          counts={{ [each.kind]: each.count }}
          show={show}
        />
      ))}
      <TimelinePanel
        report={report}
        position={position}
        onMove={(change) => setPosition((now) => ({ ...now, ...change }))}
      />
      <div class="tiles" style={{ '--tile': '460px', gap: '12px' }}>
        <Panel title="Faults" note={`${faults.length} fired`}>
          {faults.length > 0 && <Table headings={['=At', '=Until', 'Fault']} rows={faultRows} />}
        </Panel>
        <Workloads run={run} />
      </div>
      <Checks run={run} />
      <CoveragePanel report={report} />
    </main>
  );
}

/** The first violation's last step, or else the map's first change after a fault. */
function startOf({ run, faults, maps }: RunReport): Position {
  const [first] = [...run.violations, ...run.expected];
  const moment = first?.steps.at(-1) ?? maps.find(({ atMs }) => atMs >= faults[0]?.atMs);
  return { atMs: Math.max(0, moment?.atMs ?? 0), partition: first?.partition };
}

showPage(RunPage);
