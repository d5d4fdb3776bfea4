import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre';
import type { Statechart } from '../../statecharts.js';
import { labelWidth } from './theme.js';

export const STATE = { width: 92, height: 40 };
const START = '(start)';
/** Room beside an event's name for its count. */
const COUNT_WIDTH = 40;

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface StatechartLayout {
  readonly width: number;
  readonly height: number;
  readonly start: Point;
  readonly places: readonly (Point & { readonly name: string })[];
  /** One for each pair of states, whose `key` is "from>to". The point is its label's. */
  readonly arrows: readonly (Point & Record<'key' | 'label' | 'path', string>)[];
}

/** States run down the page in the order in which the machine declares them. */
export function layOutStatechart({ states, edges }: Statechart): StatechartLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 18, edgesep: 4, ranksep: 28, marginx: 8, marginy: 6 });
  graph.setNode(START, { width: 8, height: 8 });
  for (const state of states) graph.setNode(state, { ...STATE });
  for (const { from, to } of edges) {
    const events = edges.filter((edge) => edge.from === from && edge.to === to);
    const label = from && [...new Set(events.map(({ event }) => event))].join(', ');
    const size = label && { width: labelWidth(label) + COUNT_WIDTH, height: 12 };
    const rises = states.indexOf(to) < states.indexOf(from);
    const [upper, lower] = rises ? [to, from] : [from || START, to];
    graph.setEdge(upper, lower, { label, rises, labelpos: 'c', ...size }, `${from}>${to}`);
  }
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const placeOf = (name: string): StatechartLayout['places'][number] => {
    const { x = 0, y = 0 } = graph.node(name);
    return { name, x, y };
  };
  const arrows = graph.edges().map((edge) => {
    const { x = 0, y = 0, points = [], label, rises } = graph.edge(edge);
    const path = curve(rises ? points.toReversed() : points);
    return { key: edge.name ?? '', label: String(label), path, x, y };
  });
  return { width, height, start: placeOf(START), places: states.map(placeOf), arrows };
}

/** A smooth line through the points, upright at all but the first and the last. */
function curve([first, ...rest]: readonly Point[]): string {
  const pieces = rest.map((to, index) => {
    const from = rest[index - 1] ?? first;
    const y = (from.y + to.y) / 2;
    if (index === 0) return `Q${to.x} ${y} ${to.x} ${to.y}`;
    if (index === rest.length - 1) return `Q${from.x} ${y} ${to.x} ${to.y}`;
    return `C${from.x} ${y} ${to.x} ${y} ${to.x} ${to.y}`;
  });
  return `M${first.x} ${first.y}${pieces.join('')}`;
}
