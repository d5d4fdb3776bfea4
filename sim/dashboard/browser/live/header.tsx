import type { VNode } from 'preact';
import type { View } from '../../live/view.js';
import { count, counted } from '../drawing/format.js';
import { Badge, type Tone } from '../drawing/parts.js';

/** The cluster's health in a word, and its shape. */
export function Header({ view, isStale }: { view: View; isStale: boolean }): VNode {
  const { cluster, nodes } = view;
  const [tone, health] = isStale ? (['muted', 'Stale'] as const) : healthOf(view);
  document.title = `${health} · Shardlab`;
  return (
    <header class="top row">
      <h1>Shardlab</h1>
      <span role="status">
        <Badge tone={tone} pill>
          {health}
        </Badge>
      </span>
      <p class="muted">
        {counted(nodes.length, 'node')} ·{' '}
        {counted(cluster.partitions, cluster.peer ? 'slot' : 'partition')} ·{' '}
        {counted(cluster.replicas, 'replica')} ·{' '}
        {cluster.peer ?? (
          <>
            {cluster.records === null ? 'records not counted' : counted(cluster.records, 'record')}{' '}
            · coordinator <code>{cluster.coordinator}</code>
          </>
        )}
        {cluster.fronts.map(({ name, title, address, process = 'running', connections }) => (
          <span key={name}>
            {` · ${title} `}
            <code>{address}</code>
            {process === 'running' &&
              connections !== undefined &&
              ` (${counted(connections, 'client')})`}
            {process !== 'running' && ` (${process})`}
          </span>
        ))}
      </p>
      <a class="end" href="/metrics">
        Metrics
      </a>
    </header>
  );
}

function healthOf({ cluster }: View): [Tone, string] {
  if (cluster.lost > 0) return ['bad', 'Data lost'];
  if (cluster.unavailable > 0) return ['bad', `${count(cluster.unavailable)} unavailable`];
  if (cluster.settled) return ['good', 'Settled'];
  if (cluster.migrations > 0) return ['warn', 'Rebalancing'];
  const { underReplicated } = cluster;
  return [
    'warn',
    underReplicated > 0 ? `${count(underReplicated)} short of copies` : 'Not settled',
  ];
}
