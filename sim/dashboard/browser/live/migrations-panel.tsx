import type { VNode } from 'preact';
import type { View } from '../../live/view.js';
import { count, quantity } from '../drawing/format.js';
import { NodeName, Panel } from '../drawing/parts.js';

interface Props {
  readonly view: View;
  onSelect(partition: number): void;
}

/** The oldest migrations under way. Its height is fixed, so that the page holds still. */
export function MigrationsPanel({ view, onSelect }: Props): VNode {
  const { queued = 0, done = 0, aborted = 0 } = view.machines.migration.states;
  const counts = {
    'under way': Math.max(0, view.cluster.migrations - queued),
    queued,
    done,
    aborted,
  };
  const note = Object.entries(counts).map(([state, total]) => `${count(total)} ${state}`);
  return (
    <Panel title="Migrations" note={note.join(' · ')}>
      <ul class="migrations">
        {view.migrations.map(({ partition, source, target, state, sinceMs }) => (
          <li>
            <button
              type="button"
              class="quiet"
              aria-label={`Partition ${partition}`}
              onClick={() => onSelect(partition)}
            >
              {partition}
            </button>
            <NodeName id={source} /> → <NodeName id={target} />
            {state}
            <span class="muted">
              {quantity(Math.max(0, Math.round(view.nowMs - sinceMs)), 'ms')}
            </span>
          </li>
        ))}
        {view.migrations.length === 0 && <p class="muted">No partition is moving.</p>}
      </ul>
    </Panel>
  );
}
