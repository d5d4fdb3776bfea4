import type { VNode } from 'preact';
import type { ClusterSummary, NodeRow } from '../../live/view.js';
import { count, quantity } from '../drawing/format.js';
import { Badge, NodeName, Panel, type Tone } from '../drawing/parts.js';
import { ActionButton } from './action-button.js';

interface Props {
  readonly nodes: readonly NodeRow[];
  readonly cluster: ClusterSummary;
  /** The node whose partitions stand out in the grid. */
  readonly singled: string | undefined;
  onSingle(node: string | undefined): void;
}

export function NodesPanel({ nodes, cluster, singled, onSingle }: Props): VNode {
  const hasZones = nodes.some(({ zone }) => zone);
  const others = cluster.peer
    ? []
    : [{ name: 'coordinator', process: cluster.coordinatorProcess }, ...cluster.fronts];
  return (
    <Panel
      title="Nodes"
      controls={<ActionButton action={{ do: 'add-node' }}>Add node</ActionButton>}
    >
      <table class="nodes">
        <thead>
          <tr>
            <th>Node</th>
            {hasZones && <th>Zone</th>}
            <th>State</th>
            <th class="number">Primaries</th>
            <th
              class="number"
              title="Records on the node, with its copies of those that others lead"
            >
              Copies
            </th>
            <th class="number">Memory</th>
            <td class="actions" />
          </tr>
        </thead>
        <tbody>
          {nodes.map((node) => {
            const { id } = node;
            const [tone, state] = stateOf(node);
            return (
              <tr key={id} aria-label={id}>
                <th scope="row">
                  <button
                    type="button"
                    class="quiet"
                    title={`Show only the partitions that ${id} leads`}
                    aria-pressed={id === singled}
                    onClick={() => onSingle(id === singled ? undefined : id)}
                  >
                    <NodeName id={id} />
                  </button>
                </th>
                {hasZones && <td>{node.zone ?? '–'}</td>}
                <td title={`The coordinator holds it to be ${node.state}`}>
                  <Badge tone={tone}>{state}</Badge>
                </td>
                <td class="number" title={`${count(node.copies)} copies in all`}>
                  {count(node.primaries)}
                </td>
                <td class="number">{count(node.records)}</td>
                <td class="number">
                  {node.memoryBytes ? quantity(node.memoryBytes, 'bytes') : '–'}
                </td>
                <Actions {...node} isPeer={Boolean(cluster.peer)} />
              </tr>
            );
          })}
          {others.map(
            ({ name, process }) =>
              process && (
                <tr key={name} aria-label={name} class="other">
                  <th scope="row" colSpan={hasZones ? 2 : 1}>
                    {name}
                  </th>
                  <td colSpan={4}>
                    <Badge
                      tone={process === 'running' ? 'good' : process === 'ended' ? 'bad' : 'warn'}
                    >
                      {process === 'ended' ? 'dead' : process}
                    </Badge>
                  </td>
                  <Actions id={name} process={process} />
                </tr>
              ),
          )}
        </tbody>
      </table>
    </Panel>
  );
}

/** Only a node has a `state`, and can leave. */
function Actions({
  id,
  process,
  state,
  isPeer,
}: {
  id: string;
  process: string;
  state?: string;
  isPeer?: boolean;
}): VNode {
  const isDead = process === 'ended';
  const buttons = [
    ...(state
      ? [
          !isPeer && (isDead || state === 'down')
            ? ['remove', 'Remove', state !== 'down']
            : ['drain', 'Drain', state === 'draining'],
        ]
      : []),
    process === 'paused' ? ['resume', 'Resume', false] : ['pause', 'Pause', isDead],
    ['restart', 'Restart', false],
    ['kill', 'Kill', isDead],
  ] as ['drain' | 'remove' | 'pause' | 'resume' | 'kill' | 'restart', string, boolean][];
  return (
    <td class="actions">
      {buttons.map(([verb, text, disabled]) => (
        <ActionButton
          class={`quiet ${verb}`}
          action={{ do: verb, node: id }}
          label={`${text} ${state ? '' : 'the '}${id}`}
          disabled={disabled}
        >
          {text}
        </ActionButton>
      ))}
    </td>
  );
}

function stateOf({ state, process, full }: NodeRow): [Tone, string] {
  if (process === 'ended') return ['bad', 'dead'];
  if (process === 'paused') return ['warn', 'paused'];
  if (state === 'active') return full ? ['warn', 'full'] : ['good', state];
  return [state === 'down' ? 'bad' : 'warn', state];
}
