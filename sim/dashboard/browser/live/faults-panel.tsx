import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { View } from '../../live/view.js';
import { timeOfDay } from '../drawing/format.js';
import { Badge, Choice, Panel } from '../drawing/parts.js';
import { ActionButton } from './action-button.js';

/** The faults that hold, and what has happened, latest first. */
export function FaultsPanel({ view }: { view: View }): VNode {
  const { cluster, nodes, faults, events } = view;
  const gateways = cluster.fronts.flatMap(({ name, process }) => (process ? name : []));
  const ends = [
    ...nodes.map(({ id }) => id),
    ...gateways,
    ...(cluster.peer ? [] : ['coordinator']),
    'client',
  ];
  const options = ends.map((end) => [end, end] as const);
  const [chosen, setChosen] = useState<string[]>([]);
  const between = [0, 1].map((side) => (ends.includes(chosen[side]) ? chosen[side] : ends[side]));
  const controls = (
    <>
      {['One end', 'Other end'].map((label, side) => (
        <Choice
          label={label}
          options={options}
          value={between[side]}
          onChange={(end) => setChosen(between.with(side, end))}
        />
      ))}
      <ActionButton action={{ do: 'cut', between }}>Cut link</ActionButton>
    </>
  );
  return (
    <Panel title="Faults" controls={controls}>
      {faults.map(({ id, description }) => (
        <div key={id} class="inset row">
          <p style={{ flex: 1 }}>{description}</p>
          <ActionButton action={{ do: 'heal', id }} label={`Heal: ${description}`}>
            Heal
          </ActionButton>
        </div>
      ))}
      {events.length === 0 && (
        <p class="muted">Nothing has happened since the dashboard was first opened.</p>
      )}
      <ol class="events scrolls" aria-label="Events">
        {events.toReversed().map(({ atMs, text, isFault }) => (
          <li>
            <time class="muted">{timeOfDay(atMs)}</time>
            {isFault ? <Badge tone="bad">{text}</Badge> : text}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
