import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Statechart } from '../../statecharts.js';
import { count } from './format.js';

const STATE = { width: 84, height: 40 };
const START = { width: 8, height: 8 };
const START_NAME = '(start)';
const LETTER_WIDTH = 5.6;
/** Room beside an event's name for its count. */
const COUNT_WIDTH = 30;

interface Point {
  readonly x: number;
  readonly y: number;
}

type Layout = Graph<GraphLabel, NodeLabel, EdgeLabel>;

interface Props {
  readonly chart: Statechart;
  readonly note?: string;
  /** The number to write in each state. */
  readonly states: Readonly<Record<string, number>>;
  /** How often each transition was taken, by "from>to". One that never was is dashed. */
  readonly taken: Readonly<Record<string, number>>;
}

export function StatechartFigure({ chart, note, states, taken }: Props): VNode {
  const graph = useMemo(() => layOut(chart), [chart]);
  const { width = 0, height } = graph.graph();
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
          {graph.edges().map((edge) => (
            <g class={`edge ${taken[`${edge.v}>${edge.w}`] || edge.v === START_NAME ? 'lit' : ''}`}>
              <path d={curve(graph.edge(edge).points ?? [])} marker-end={`url(#${arrow})`} />
            </g>
          ))}
          {graph.edges().map((edge) => {
            const { x, y = 0, label } = graph.edge(edge);
            const times = taken[`${edge.v}>${edge.w}`];
            return (
              label && (
                <g class={`edge ${times ? 'lit' : ''}`}>
                  <text class="label" x={x} y={y + 4}>
                    {label}
                    {times > 0 && <tspan class="count"> {count(times)}</tspan>}
                  </text>
                </g>
              )
            );
          })}
          {graph.nodes().map((name) => {
            const { x, y } = graph.node(name);
            if (name === START_NAME) return <circle class="dot" cx={x} cy={y} r="4" />;
            return (
              <g class={`state ${states[name] ? 'lit' : ''}`} transform={`translate(${x} ${y})`}>
                <Outline inset={0} />
                {chart.finals.includes(name) && <Outline inset={2.5} />}
                <text y="-3">{name}</text>
                <text y="12" class="count">
                  {count(states[name] ?? 0)}
                </text>
              </g>
            );
          })}
        </svg>
      </div>
    </figure>
  );
}

function Outline({ inset }: { inset: number }): VNode {
  const [width, height] = [STATE.width - 2 * inset, STATE.height - 2 * inset];
  return <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={9 - inset} />;
}

function layOut({ edges }: Statechart): Layout {
  const graph: Layout = new Graph();
  graph.setGraph({ rankdir: 'TB', nodesep: 22, edgesep: 6, ranksep: 26, marginx: 6, marginy: 6 });
  for (const { from, to } of edges) {
    graph.setNode(from || START_NAME, { ...(from ? STATE : START) });
    graph.setNode(to, { ...STATE });
    const events = edges.filter((edge) => edge.from === from && edge.to === to);
    const label = from && [...new Set(events.map(({ event }) => event))].join(', ');
    const size = label && { width: label.length * LETTER_WIDTH + COUNT_WIDTH, height: 12 };
    graph.setEdge(from || START_NAME, to, { label, labelpos: 'c', ...size });
  }
  layout(graph);
  return graph;
}

/** A smooth line from the first point to the last, bent towards those between. */
function curve([first, ...rest]: readonly Point[]): string {
  const bends = rest.slice(0, -1).map((point, index) => {
    const next = rest[index + 1];
    const share = index === rest.length - 2 ? 1 : 0.5;
    return `Q${point.x} ${point.y} ${point.x + (next.x - point.x) * share} ${point.y + (next.y - point.y) * share}`;
  });
  return `M${first.x} ${first.y}${bends.join('')}`;
}
