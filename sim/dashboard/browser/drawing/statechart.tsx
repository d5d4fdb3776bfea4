import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Statechart } from '../../statecharts.js';
import { count, shortCount } from './format.js';
import { layOutStatechart, STATE } from './statechart-layout.js';

interface Props {
  readonly chart: Statechart;
  readonly note?: string;
  /** The number to write in each state. */
  readonly states: Readonly<Record<string, number>>;
  /** How often each transition was taken, by "from>to". One that never was is dashed. */
  readonly taken: Readonly<Record<string, number>>;
}

export function StatechartFigure({ chart, note, states, taken }: Props): VNode {
  const { width, height, start, places, arrows } = useMemo(() => layOutStatechart(chart), [chart]);
  const arrow = `arrow-${chart.name}`;
  return (
    <figure class="statechart stack" aria-label={`${chart.name} machine`}>
      <figcaption class="row">
        <h3>{chart.name}</h3>
        <span class="muted">{note}</span>
      </figcaption>
      <div class="scrolls">
        <svg
          viewBox={`0 0 ${width} ${height}`}
          style={{ maxWidth: `${width}px`, minWidth: `${width * 0.8}px` }}
          text-anchor="middle"
        >
          <title>{`The states and transitions of the ${chart.name} machine`}</title>
          <marker
            id={arrow}
            markerUnits="userSpaceOnUse"
            markerWidth="7"
            markerHeight="7"
            refX="7"
            refY="3.5"
            orient="auto"
          >
            <path class="dot" d="M0 0l7 3.5L0 7z" />
          </marker>
          <circle class="dot" cx={start.x} cy={start.y} r="4" />
          {arrows.map(({ key, path, label }) => (
            <g class={`edge ${taken[key] || !label ? 'lit' : ''}`}>
              <path d={path} marker-end={`url(#${arrow})`} />
            </g>
          ))}
          {arrows.map(
            ({ key, label, x, y }) =>
              label && (
                <g class={`edge ${taken[key] ? 'lit' : ''}`}>
                  <text class="label" x={x} y={y + 4}>
                    {label}
                    {taken[key] > 0 && <tspan class="count"> {shortCount(taken[key])}</tspan>}
                  </text>
                </g>
              ),
          )}
          {places.map(({ name, x, y }) => (
            <g class={`state ${states[name] ? 'lit' : ''}`} transform={`translate(${x} ${y})`}>
              <Outline inset={0} />
              {chart.finals.includes(name) && <Outline inset={2.5} />}
              <text y="-3">{name}</text>
              <text y="12" class="count">
                {count(states[name] ?? 0)}
              </text>
            </g>
          ))}
        </svg>
      </div>
    </figure>
  );
}

function Outline({ inset }: { inset: number }): VNode {
  const [width, height] = [STATE.width - 2 * inset, STATE.height - 2 * inset];
  return <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={9 - inset} />;
}
