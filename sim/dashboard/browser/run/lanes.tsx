import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { hasFailed } from '../../../../proto/model/node-health.js';
import { nodeNumber } from '../../grid.js';
import type { MigrationSpan, ReportedFault, RunReport } from '../../reports/run-report.js';
import { quantity, runTime } from '../drawing/format.js';
import { labelWidth, nodeColour, useWidth } from '../drawing/theme.js';
import { membershipSpans } from './replay.js';

export const NAMES_WIDTH = 92;
const RIGHT_MARGIN = 16;
const AXIS_HEIGHT = 20;
const FAULT_ROW = 18;
/** The part of a lane below its faults: a node's line and migrations, or a scan's progress. */
const TRACK = 28;
const TICK_SPACE = 70;

type Scale = (atMs: number) => number;

interface Props {
  readonly report: RunReport;
  readonly atMs: number;
  onSeek(atMs: number): void;
}

/** A lane for each node, for any other process that a fault touched, and for each scan. */
export function Lanes({ report, atMs, onSeek }: Props): VNode {
  const [box, width] = useWidth();
  const span = Math.max(1, width - NAMES_WIDTH - RIGHT_MARGIN);
  const x: Scale = (timeMs) => NAMES_WIDTH + (Math.max(0, timeMs) / report.endMs) * span;
  const { lanes, height } = useMemo(() => drawLanes(report, x, width), [report, width]);
  const seek = ({ buttons, clientX }: PointerEvent): void => {
    const offset = clientX - (box.current?.getBoundingClientRect().left ?? 0) - NAMES_WIDTH;
    if (buttons === 1) onSeek(Math.max(0, Math.min(1, offset / span)) * report.endMs);
  };
  return (
    <div ref={box}>
      <svg
        class="lanes"
        width={width}
        height={height + AXIS_HEIGHT}
        onPointerDown={seek}
        onPointerMove={seek}
      >
        <title>Faults, migrations and scans over time</title>
        {ticksOf(report.endMs, span).map((tickMs) => (
          <g>
            <path class="rule" d={`M${x(tickMs)} 0v${height}`} />
            <text x={x(tickMs)} y={height + 14} text-anchor="middle">
              {quantity(tickMs / 1000, 's')}
            </text>
          </g>
        ))}
        {lanes}
        <path class="playhead" d={`M${x(atMs)} 0v${height}`} />
      </svg>
    </div>
  );
}

export function LanesLegend(): VNode {
  const keys: [string, VNode][] = [
    ['fault', <rect class="fault" x="1" y="1" width="16" height="10" rx="2" />],
    ['node up', <path d="M0 6h18" stroke="var(--muted)" stroke-width="3" />],
    ['suspect or down', <path class="member-down" d="M0 6h18" />],
    ['copy in (above the line)', <rect class="migration" y="2" width="18" height="8" />],
    ['copy out (below)', <rect class="outgoing" y="4" width="18" height="4" />],
    ['copy aborted', <path class="aborted" d={cross(9, 6)} />],
  ];
  return (
    <ul class="legend">
      {keys.map(([text, shape]) => (
        <li>
          <svg width="18" height="12" aria-hidden="true">
            {shape}
          </svg>
          {text}
        </li>
      ))}
    </ul>
  );
}

function drawLanes(report: RunReport, x: Scale, width: number): { lanes: VNode[]; height: number } {
  const members = membershipSpans(report.maps, report.endMs);
  const processesOf = ({ processes }: ReportedFault): readonly string[] =>
    processes.length > 0 ? processes : ['client'];
  const names = [...new Set([...members.keys(), ...report.faults.flatMap(processesOf)])].sort(
    (one, other) => (nodeNumber(one) || Infinity) - (nodeNumber(other) || Infinity) || 0,
  );
  const lanes: VNode[] = [];
  let height = 0;
  const add = (name: string, faults: readonly ReportedFault[], track: VNode | undefined): void => {
    const { bars, rows } = faultBars(faults, x, width);
    const top = rows * FAULT_ROW + (rows > 0 ? 4 : 0);
    const own = top + (track ? TRACK : 4);
    lanes.push(
      <g transform={`translate(0 ${height})`} aria-label={`Lane of ${name}`}>
        <path class="rule" d={`M0 ${own}H${width}`} />
        <text class="name" y={track ? top + TRACK / 2 + 4 : own / 2 + 4}>
          {name.length > 12 ? `${name.slice(0, 11)}…` : name}
        </text>
        <g transform={`translate(0 ${top + TRACK / 2})`}>{track}</g>
        {bars}
      </g>,
    );
    height += own;
  };
  for (const name of names) {
    const track = members.has(name) && (
      <>
        {members.get(name)?.map(
          ({ state, atMs, untilMs }) =>
            state !== 'left' && (
              <path
                d={`M${x(atMs)} 0H${x(untilMs)}`}
                {...(hasFailed({ state })
                  ? { class: 'member-down' }
                  : { stroke: nodeColour(nodeNumber(name)), 'stroke-width': 3 })}
              >
                <title>{`${name} is ${state} from ${runTime(Math.max(0, atMs))}`}</title>
              </path>
            ),
        )}
        {migrationBars(report.migrations, name, x)}
      </>
    );
    add(
      name,
      report.faults.filter((fault) => processesOf(fault).includes(name)),
      track || undefined,
    );
  }
  for (const name of new Set(report.progress.map(({ workload }) => workload))) {
    const steps = report.progress.filter(({ workload }) => workload === name);
    const floor = TRACK / 2;
    const points = steps.map(
      ({ atMs, progress }) => `${x(atMs)} ${floor - progress * (TRACK - 5)}`,
    );
    add(
      name,
      [],
      <path class="progress" d={`M${x(steps[0].atMs)} ${floor}L${points.join(' ')}V${floor}`} />,
    );
  }
  return { lanes, height };
}

/** Each fault goes in the first row that has room for its bar and its name. */
function faultBars(
  faults: readonly ReportedFault[],
  x: Scale,
  width: number,
): { bars: VNode[]; rows: number } {
  const rowEnds: number[] = [];
  const bars = faults.map(({ name, description, atMs, untilMs }) => {
    const left = x(atMs);
    const length = Math.max(3, x(untilMs) - left);
    const textWidth = labelWidth(name) + 8;
    const after = length >= textWidth ? left : left + length;
    const textLeft = after + textWidth > width ? left - textWidth : after;
    const free = rowEnds.findIndex((end) => end < Math.min(left, textLeft));
    const row = free < 0 ? rowEnds.length : free;
    rowEnds[row] = Math.max(left + length, textLeft + textWidth);
    return (
      <g transform={`translate(0 ${4 + row * FAULT_ROW})`}>
        <title>{`${runTime(atMs)}: ${description}`}</title>
        <rect class="fault" x={left} width={length} height="15" rx="2" />
        <text class="fault-name" x={textLeft + 4} y="11.5">
          {name}
        </text>
      </g>
    );
  });
  return { bars, rows: rowEnds.length };
}

/** Thousands of migrations make three paths. */
function migrationBars(migrations: readonly MigrationSpan[], node: string, x: Scale): VNode {
  const bars = (end: 'source' | 'target', y: number, height: number): string =>
    migrations
      .filter((migration) => migration[end] === node)
      .map(
        ({ atMs, untilMs }) =>
          `M${x(atMs)} ${y}h${Math.max(3, x(untilMs) - x(atMs))}v${height}H${x(atMs)}z`,
      )
      .join('');
  const aborts = migrations.filter(({ target, aborted }) => aborted && target === node);
  return (
    <>
      <path class="migration" d={bars('target', -11, 8)} />
      <path class="outgoing" d={bars('source', 3, 4)} />
      <path class="aborted" d={aborts.map(({ untilMs }) => cross(x(untilMs), -7)).join('')} />
    </>
  );
}

function cross(x: number, y: number): string {
  return `M${x - 4} ${y - 4}l8 8m0-8l-8 8`;
}

/** Round times, about `TICK_SPACE` pixels apart. */
function ticksOf(endMs: number, span: number): number[] {
  const least = (endMs * TICK_SPACE) / span;
  const decade = 10 ** Math.floor(Math.log10(least));
  const stepMs = ([1, 2, 5].find((factor) => factor * decade >= least) ?? 10) * decade;
  return Array.from({ length: Math.floor(endMs / stepMs) + 1 }, (_, index) => index * stepMs);
}
