import { namesIn } from '../../scenario/file/fault-entry.js';
import {
  type MapChange,
  type RunResult,
  type RunSummary,
  type ScanProgress,
  summaryOf,
  type TimedTransition,
} from '../../scenario/result.js';
import { Coverage, type EdgeCoverage } from '../../scenario/sweep/coverage.js';
import { pageHtml } from '../html.js';
import { STATECHARTS, type Statechart } from '../statecharts.js';

/** What a run's report is drawn from. Times count from the end of loading. */
export interface RunReport {
  readonly run: RunSummary;
  readonly endMs: number;
  readonly faults: readonly ReportedFault[];
  readonly migrations: readonly MigrationSpan[];
  readonly maps: readonly MapChange[];
  readonly progress: readonly ScanProgress[];
  readonly coverage: readonly EdgeCoverage[];
  /** How often each state was entered, by machine. */
  readonly entries: Readonly<Record<string, Record<string, number>>>;
  readonly statecharts: readonly Statechart[];
}

export interface ReportedFault {
  /** The word after `do`. */
  readonly name: string;
  readonly description: string;
  /** The processes that it touches. */
  readonly processes: readonly string[];
  readonly atMs: number;
  readonly untilMs: number;
}

/** From the start of a migration's copy to its end. */
export interface MigrationSpan {
  readonly partition: number;
  readonly source: string;
  readonly target: string;
  readonly atMs: number;
  untilMs: number;
  aborted: boolean;
}

/** One self-contained HTML file that explains a run. */
export function runReport(result: RunResult): string {
  const { faults, transitions, maps, scans } = result.timeline;
  const lastEvents = [faults, transitions, maps, scans].map((events) => events.at(-1)?.atMs ?? 0);
  const endMs = Math.ceil(Math.max(1, result.simulatedSeconds * 1000, ...lastEvents));
  const report: RunReport = {
    run: summaryOf(result),
    endMs,
    faults: faults.map(({ fault, nodes, description, atMs, untilMs = endMs }) => ({
      ...{ name: fault.do, description, atMs, untilMs },
      // Only its description names the node that `add-node` made.
      processes:
        fault.do === 'add-node'
          ? description.split(' ').slice(-1)
          : (nodes?.slice() ??
            namesIn(fault).flatMap(({ field, name }) => (field === 'except' ? [] : name))),
    })),
    migrations: migrationSpans(transitions),
    maps,
    progress: scans,
    coverage: new Coverage().addRun(result.timeline).rows,
    entries: entriesOf(transitions),
    statecharts: STATECHARTS,
  };
  return pageHtml('run', report);
}

function migrationSpans(transitions: readonly TimedTransition[]): MigrationSpan[] {
  const spans: MigrationSpan[] = [];
  const latest = new Map<number, MigrationSpan>();
  for (const { machine, to, atMs, partition = 0, source = '', target = '' } of transitions) {
    if (machine !== 'migration') continue;
    const span = latest.get(partition);
    if (to === 'queued') latest.delete(partition);
    else if (to === 'copying') {
      spans.push({ partition, source, target, atMs, untilMs: atMs, aborted: false });
      latest.set(partition, spans[spans.length - 1]);
    } else if (span) Object.assign(span, { untilMs: atMs, aborted: to === 'aborted' });
  }
  return spans;
}

function entriesOf(transitions: readonly TimedTransition[]): RunReport['entries'] {
  const entries: Record<string, Record<string, number>> = {};
  for (const { machine, to } of transitions) {
    entries[machine] ??= {};
    entries[machine][to] = (entries[machine][to] ?? 0) + 1;
  }
  return entries;
}
