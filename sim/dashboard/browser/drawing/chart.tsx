import 'uplot/dist/uPlot.min.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import type { Unit } from '../../../bench/result.js';
import { drawMarkers, MARKER_LABELS_HEIGHT, type Marker } from './chart-markers.js';
import { quantity } from './format.js';
import { colour, FONT, useDark, useWidth } from './theme.js';

const COLOURS = 4;
/** Lines differ in their dashes as well as their colours. */
const DASHES = [[], [7, 2], [2, 1.5], [9, 2, 2, 2], [14, 3]];
const BYTE_STEPS = Array.from({ length: 50 }, (_, power) => 2 ** power);

export interface Line {
  readonly label: string;
  readonly values: readonly (number | null)[];
}

interface Props {
  readonly title: string;
  readonly unit: Unit;
  readonly xs: readonly number[];
  readonly lines: readonly Line[];
  readonly markers?: readonly Marker[];
  /** A level line, which the scale always includes. */
  readonly limit?: number;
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
        {props.limit !== undefined && (
          <li>
            <svg width="18" height="2" aria-hidden="true">
              <path d="M0 1h18" stroke="var(--bad)" stroke-width="2" />
            </svg>
            limit of {quantity(props.limit, unit)}
          </li>
        )}
      </ul>
    </figure>
  );
}

function dataOf({ xs, lines, logarithmic, unit }: Props): uPlot.AlignedData {
  // A log scale has no zero. A rate that stops must still be seen to fall, so it rests on 1.
  const floor = unit === '/s' ? 1 : 0;
  const plotted = (value: number | null): number | null =>
    logarithmic && value !== null ? Math.max(floor, value) || null : value;
  return [[...xs], ...lines.map(({ values }) => values.map(plotted))];
}

/** The points that no line would show, because neither neighbour has a value. */
function lonePoints(values: ArrayLike<number | null | undefined>): number[] {
  const has = (index: number): boolean => typeof values[index] === 'number';
  return Array.from({ length: values.length }, (_, index) => index).filter(
    (index) => has(index) && !has(index - 1) && !has(index + 1),
  );
}

function drawLimit(plot: uPlot, limit: number | undefined): void {
  if (limit === undefined) return;
  const { ctx: pen, bbox } = plot;
  const thickness = 1.5 * devicePixelRatio;
  pen.save();
  pen.fillStyle = colour('bad');
  pen.fillRect(bbox.left, plot.valToPos(limit, 'y', true) - thickness / 2, bbox.width, thickness);
  pen.restore();
}

function optionsOf(
  props: { readonly current: Props },
  onPoint: (index: number | null) => void,
): Omit<uPlot.Options, 'width' | 'height'> {
  const { unit, lines, logarithmic, discrete, xs, markers, limit } = props.current;
  const axis = { stroke: colour('muted'), font: `11px ${FONT}`, ticks: { show: false }, gap: 4 };
  const grid = { stroke: colour('line'), width: 1 };
  const decades = (least: number, most: number): number[] =>
    Array.from({ length: Math.round(Math.log10(most / least)) + 1 }, (_, i) => least * 10 ** i);
  return {
    legend: { show: false },
    padding: [markers ? MARKER_LABELS_HEIGHT : 8, 26, 0, 0],
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: {
        time: false,
        range: (_, min, max) => {
          // A point at the very edge would be cut in half, and a lone one has no range.
          const margin = discrete || min === max ? 0.3 : 0;
          return [...(props.current.xRange ?? [min - margin, max + margin])] as [number, number];
        },
      },
      y: logarithmic
        ? {
            distr: 3,
            range: (_, min, max) => [
              10 ** Math.floor(Math.log10(Math.min(min ?? 1, limit || Infinity))),
              10 ** Math.floor(Math.log10(Math.max(max ?? 1, limit ?? 0)) + 1),
            ],
          }
        : { range: (_, __, max) => [0, (Math.max(max, limit ?? 0) || 1) * 1.15] },
    },
    axes: [
      {
        ...{ ...axis, grid: { show: false }, size: 26, gap: 9, space: 75 },
        splits: discrete ? () => [...xs] : undefined,
        values: (_, ticks) => ticks.map(props.current.formatX),
      },
      {
        ...{ ...axis, grid, size: 58, space: 28, filter: (_, ticks) => ticks },
        ...(unit === 'bytes' && { incrs: BYTE_STEPS }),
        splits: logarithmic ? (_, __, min, max) => decades(min, max) : undefined,
        values: (_, ticks) =>
          ticks.map((tick) =>
            logarithmic && unit === '/s' && tick === 1 ? '≤1/s' : quantity(tick, unit),
          ),
      },
    ],
    series: [
      {},
      ...lines.map((_, index) => ({
        stroke: colour(`series-${index % COLOURS}`),
        width: 1.6,
        dash: DASHES[index % DASHES.length].map((length) => length * devicePixelRatio),
        points: discrete
          ? { show: true, size: 7 }
          : {
              show: false,
              size: 6,
              fill: colour(`series-${index % COLOURS}`),
              filter: (plot: uPlot) => lonePoints(plot.data[index + 1]),
            },
        spanGaps: discrete,
      })),
    ],
    hooks: {
      draw: [
        (plot) => drawMarkers(plot, props.current.markers ?? []),
        (plot) => drawLimit(plot, limit),
      ],
      setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)],
    },
  };
}
