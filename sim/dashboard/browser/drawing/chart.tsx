import 'uplot/dist/uPlot.min.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import type { Unit } from '../../../bench/result.js';
import { quantity } from './format.js';
import { colour, useDark, useWidth } from './theme.js';

const FONT = 'system-ui, "Liberation Sans", sans-serif';
const COLOURS = 4;
/** Lines differ in their dashes as well as their colours. */
const DASHES = [[], [6, 3], [2, 2], [8, 3, 2, 3], [12, 4]];
const LABEL_LIMIT = 22;

export interface Line {
  readonly label: string;
  readonly values: readonly (number | null)[];
}

/** A labelled rule across the chart. With `until`, the span up to there is shaded. */
export interface Marker {
  readonly at: number;
  readonly until?: number;
  readonly label: string;
  readonly isFault?: boolean;
}

interface Props {
  readonly title: string;
  readonly unit: Unit;
  readonly xs: readonly number[];
  readonly lines: readonly Line[];
  readonly markers?: readonly Marker[];
  readonly xRange?: readonly [number, number];
  /** Put a tick, and a point, at each of `xs`. */
  readonly discrete?: boolean;
  readonly logarithmic?: boolean;
  /** The legend gives the latest values while the pointer is elsewhere. */
  readonly live?: boolean;
  readonly height?: number;
  formatX(x: number): string;
}

export function Chart(props: Props): VNode {
  const { title, unit, xs, lines, live, height = 190 } = props;
  const [box, width] = useWidth();
  const [pointed, setPointed] = useState<number | null>(null);
  const plot = useRef<uPlot | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const labels = lines.map(({ label }) => label).join();
  const isDark = useDark();
  useLayoutEffect(() => {
    if (!box.current || width === 0) return;
    const options = { ...optionsOf(latest, setPointed), width, height };
    const made = new uPlot(options, dataOf(latest.current), box.current);
    plot.current = made;
    return () => made.destroy();
  }, [width, labels, isDark]);
  useLayoutEffect(() => plot.current?.setData(dataOf(props)), [xs, props.markers]);

  const shown = pointed ?? (live ? xs.length - 1 : -1);
  return (
    <figure class="chart stack" aria-label={title}>
      <h3>
        {title} {pointed !== null && <span class="muted">at {props.formatX(xs[pointed])}</span>}
      </h3>
      <div ref={box} style={{ height: `${height}px`, contain: 'inline-size' }} />
      <ul class="legend">
        {lines.map(({ label, values }, index) => (
          <li>
            <svg width="18" height="2" aria-hidden="true">
              <path
                d="M0 1h18"
                stroke={`var(--series-${index % COLOURS})`}
                stroke-width="2"
                stroke-dasharray={DASHES[index % DASHES.length].join()}
              />
            </svg>
            {label} {typeof values[shown] === 'number' && <b>{quantity(values[shown], unit)}</b>}
          </li>
        ))}
      </ul>
    </figure>
  );
}

function dataOf({ xs, lines, logarithmic }: Props): uPlot.AlignedData {
  const plotted = (value: number | null): number | null => (logarithmic ? value || null : value);
  return [[...xs], ...lines.map(({ values }) => values.map(plotted))];
}

function optionsOf(
  props: { readonly current: Props },
  onPoint: (index: number | null) => void,
): Omit<uPlot.Options, 'width' | 'height'> {
  const { unit, lines, logarithmic, discrete, xs } = props.current;
  const axis = { stroke: colour('muted'), font: `11px ${FONT}`, ticks: { show: false }, gap: 4 };
  const grid = { stroke: colour('line'), width: 1 };
  const decades = (least: number, most: number): number[] =>
    Array.from({ length: Math.round(Math.log10(most / least)) + 1 }, (_, i) => least * 10 ** i);
  return {
    legend: { show: false },
    padding: [8, discrete ? 28 : 16, 0, 0],
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: {
        time: false,
        range: (_, min, max) => [...(props.current.xRange ?? [min, max])] as [number, number],
      },
      y: logarithmic
        ? {
            distr: 3,
            range: (_, min, max) => [
              10 ** Math.floor(Math.log10(min ?? 1)),
              10 ** Math.floor(Math.log10(max ?? 1) + 1),
            ],
          }
        : { range: (_, __, max) => [0, (max || 1) * 1.15] },
    },
    axes: [
      {
        ...{ ...axis, grid: { show: false }, size: 22, space: 75 },
        splits: discrete ? () => [...xs] : undefined,
        values: (_, ticks) => ticks.map(props.current.formatX),
      },
      {
        ...{ ...axis, grid, size: 58, space: 28, filter: (_, ticks) => ticks },
        splits: logarithmic ? (_, __, min, max) => decades(min, max) : undefined,
        values: (_, ticks) => ticks.map((tick) => quantity(tick, unit)),
      },
    ],
    series: [
      {},
      ...lines.map((_, index) => ({
        stroke: colour(`series-${index % COLOURS}`),
        width: 1.6,
        dash: DASHES[index % DASHES.length].map((length) => length * devicePixelRatio),
        points: { show: Boolean(discrete), size: 7 },
        spanGaps: discrete,
      })),
    ],
    hooks: {
      draw: [(plot) => drawMarkers(plot, props.current.markers ?? [])],
      setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)],
    },
  };
}

function drawMarkers(plot: uPlot, markers: readonly Marker[]): void {
  const { ctx: pen, bbox } = plot;
  const scale = devicePixelRatio;
  const right = bbox.left + bbox.width;
  /** The stretch that each row's labels take. A label that fits in no row is left out. */
  const rows: [number, number][][] = [[], [], []];
  pen.save();
  pen.font = `${11 * scale}px ${FONT}`;
  pen.textAlign = 'left';
  pen.textBaseline = 'top';
  pen.lineJoin = 'round';
  pen.setLineDash([]);
  pen.strokeStyle = colour('surface');
  pen.lineWidth = 3 * scale;
  for (const { at, until = at, label, isFault } of markers.toReversed()) {
    const [x, end] = [at, until].map((value) =>
      Math.round(Math.min(right, plot.valToPos(value, 'x', true))),
    );
    if (!(x >= bbox.left)) continue;
    pen.fillStyle = colour(isFault ? 'bad' : 'muted');
    pen.globalAlpha = 0.1;
    pen.fillRect(x, bbox.top, end - x, bbox.height);
    pen.globalAlpha = 1;
    pen.fillRect(x, bbox.top, scale, bbox.height);
    const text = label.length > LABEL_LIMIT ? `${label.slice(0, LABEL_LIMIT)}…` : label;
    const width = pen.measureText(text).width + 8 * scale;
    const left = x + width > right ? x - width : x;
    const row = rows.findIndex((taken) =>
      taken.every(([from, to]) => left + width < from || left > to),
    );
    if (row < 0) continue;
    rows[row].push([left, left + width]);
    const place = [left + 4 * scale, bbox.top + (2 + row * 13) * scale] as const;
    pen.strokeText(text, ...place);
    pen.fillText(text, ...place);
  }
  pen.restore();
}
