import type { VNode } from 'preact';
import { outdatedFolder } from '../../../../proto/model/node-health.js';
import type { View } from '../../live/view.js';
import { count, counted, timeOfDay } from '../drawing/format.js';
import { ActionButton } from './action-button.js';

interface Props {
  readonly view: View;
  readonly isCutOff: boolean;
  /** Why the last action failed. */
  readonly failure: string;
  onDismiss(): void;
}

/** What needs the user's attention. It stands at the window's foot, so that no button moves. */
export function Notices({ view, isCutOff, failure, onDismiss }: Props): VNode {
  const { cluster, staleSinceMs, refusal } = view;
  const awaited = view.nodes.filter((node) => node.awaited > 0 && !node.outdated);
  const isPaused = cluster.coordinatorProcess === 'paused';
  const cause = { paused: 'is paused', ended: 'is down' }[cluster.coordinatorProcess];
  return (
    <div class="notices" role="alert">
      {isCutOff && (
        <div class="notice row warn">
          <p>
            <b>This page is stale.</b> It has heard nothing since {timeOfDay(view.nowMs)}, and keeps
            trying. The cluster may have stopped.
          </p>
        </div>
      )}
      {!isCutOff && refusal && (
        <div class="notice row bad">
          <p>
            <b>This page is stale.</b> {refusal}
          </p>
        </div>
      )}
      {!isCutOff && !refusal && !cluster.peer && staleSinceMs !== null && (
        <div class="notice row warn">
          <p>
            <b>This page is stale.</b> The coordinator {cause ?? 'does not answer'}
            {staleSinceMs > 0 && `, and last spoke at ${timeOfDay(staleSinceMs)}`}. Reads and writes
            go on, but nothing fails over or moves.
          </p>
          <ActionButton action={{ do: isPaused ? 'resume' : 'restart', node: 'coordinator' }}>
            {isPaused ? 'Resume' : 'Restart'} coordinator
          </ActionButton>
        </div>
      )}
      {awaited.length > 0 && (
        <div class="notice row bad">
          <p>
            <b>{counted(cluster.unavailable, 'partition')} unavailable.</b> These nodes' disks could
            bring them back:{' '}
            {awaited.map(({ id, awaited }) => `${id} holds ${count(awaited)}`).join(', ')}.
          </p>
        </div>
      )}
      {view.nodes.map(
        ({ id, diskFailure }) =>
          diskFailure && (
            <div key={id} class="notice row bad">
              <p>{diskFailure}</p>
            </div>
          ),
      )}
      {view.nodes.map(
        ({ id, outdated }) =>
          outdated && (
            <div key={id} class="notice row bad">
              <p>{outdatedFolder(id)}</p>
            </div>
          ),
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
  );
}
