import type { VNode } from 'preact';
import type { View } from '../../live/view.js';
import { count, counted, timeOfDay } from '../drawing/format.js';
import { Badge, type Tone } from '../drawing/parts.js';
import { ActionButton } from './action-button.js';

interface Props {
  readonly view: View;
  readonly isCutOff: boolean;
  /** Why the last action failed. */
  readonly failure: string;
  onDismiss(): void;
}

/** The cluster's health in a word, and whatever needs the user's attention. */
export function Header({ view, isCutOff, failure, onDismiss }: Props): VNode {
  const { cluster, nodes, staleSinceMs } = view;
  const [tone, health] = healthOf(view, isCutOff);
  const isPaused = cluster.coordinatorProcess === 'paused';
  const cause = { paused: 'is paused', ended: 'is down' }[cluster.coordinatorProcess];
  return (
    <>
      <header class="top row">
        <h1>Shardlab</h1>
        <span role="status">
          <Badge tone={tone} pill>
            {health}
          </Badge>
        </span>
        <p class="muted">
          {counted(nodes.length, 'node')} · {counted(cluster.partitions, 'partition')} ·{' '}
          {counted(cluster.replicas, 'replica')} · coordinator <code>{cluster.coordinator}</code>
        </p>
        <a class="end" href="/metrics">
          Metrics
        </a>
      </header>
      <div class="notices" role="alert">
        {isCutOff && (
          <div class="notice row warn">
            <p>
              <b>This page is stale.</b> It has heard nothing since {timeOfDay(view.nowMs)}, and
              keeps trying. The cluster may have stopped.
            </p>
          </div>
        )}
        {!isCutOff && staleSinceMs !== null && (
          <div class="notice row warn">
            <p>
              <b>This page is stale.</b> The coordinator {cause ?? 'does not answer'}
              {staleSinceMs > 0 && `, and last spoke at ${timeOfDay(staleSinceMs)}`}. Reads and
              writes go on, but nothing fails over or moves.
            </p>
            <ActionButton action={{ do: isPaused ? 'resume' : 'restart', node: 'coordinator' }}>
              {isPaused ? 'Resume' : 'Restart'} coordinator
            </ActionButton>
          </div>
        )}
        {cluster.lost > 0 && (
          <div class="notice row bad">
            <p>
              <b>{counted(cluster.lost, 'partition')} lost.</b> Every copy is gone. Reviving accepts
              the loss, and serves them empty.
            </p>
            <ActionButton action={{ do: 'revive' }}>Revive</ActionButton>
          </div>
        )}
        {failure && (
          <div class="notice row bad">
            <p>{failure}</p>
            <button type="button" onClick={onDismiss}>
              Dismiss
            </button>
          </div>
        )}
      </div>
    </>
  );
}

function healthOf({ cluster, staleSinceMs }: View, isCutOff: boolean): [Tone, string] {
  if (isCutOff || staleSinceMs !== null) return ['muted', 'Stale'];
  if (cluster.lost > 0) return ['bad', 'Data lost'];
  if (cluster.unavailable > 0) return ['bad', `${count(cluster.unavailable)} unavailable`];
  if (cluster.settled) return ['good', 'Settled'];
  return ['warn', cluster.migrations > 0 ? 'Rebalancing' : 'Not settled'];
}
