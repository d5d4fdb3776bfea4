// The live page.
import '../drawing/base.css';
import './live.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRunning } from '../../live/scan-list.js';
import type { Statechart } from '../../statecharts.js';
import { Panel, showPage } from '../drawing/parts.js';
import { StatechartFigure } from '../drawing/statechart.js';
import { ShowFailure } from './action-button.js';
import { useView } from './connection.js';
import { FaultsPanel } from './faults-panel.js';
import { Header } from './header.js';
import { IndexesPanel } from './indexes-panel.js';
import { JobsPanel } from './jobs-panel.js';
import { MigrationsPanel } from './migrations-panel.js';
import { NodesPanel } from './nodes-panel.js';
import { Notices } from './notices.js';
import { PartitionsPanel } from './partitions-panel.js';
import { ScansPanel } from './scans-panel.js';
import { TrafficPanel } from './traffic-panel.js';

/** With this many nodes, a panel moves to the left column to keep the two level. */
const TALL_NODES = 9;

function LivePage({ data: statecharts }: { data: readonly Statechart[] }): VNode {
  const { view, isCutOff } = useView();
  const [failure, setFailure] = useState('');
  const [selected, setSelected] = useState<number | undefined>(undefined);
  const [chosenNode, setChosenNode] = useState<string | undefined>(undefined);
  const [choice, setChoice] = useState({ id: '', follow: false });
  if (!view)
    return <p class="top muted">{isCutOff ? 'The dashboard does not answer.' : 'Connecting…'}</p>;

  const { scans, nodes, cluster, machines } = view;
  const isStale = isCutOff || view.staleSinceMs !== null;
  const singled = nodes.find(({ id }) => id === chosenNode)?.id;
  // The grid shows the newest running scan, unless the user has said otherwise.
  const followed =
    scans.find(({ id }) => choice.follow && id === choice.id) ??
    scans.find((scan) => isRunning(scan) && scan.id !== choice.id);
  const onFollow = (id: string, follow: boolean): void => {
    setChoice({ id, follow });
    setChosenNode(undefined);
  };
  const isOwn = !cluster.peer;
  const migrations = isOwn && <MigrationsPanel view={view} onSelect={setSelected} />;
  const isTall = nodes.length >= TALL_NODES;
  return (
    <ShowFailure.Provider value={setFailure}>
      <Header view={view} isStale={isStale} />
      <main class={`stack ${isStale ? 'stale' : ''}`}>
        <div class="columns">
          <div class="stack">
            <PartitionsPanel {...{ view, selected, singled, followed }} onSelect={setSelected} />
            {isOwn && <TrafficPanel view={view} />}
            {isTall && migrations}
          </div>
          <div class="stack">
            <NodesPanel
              nodes={nodes}
              cluster={cluster}
              singled={singled}
              onSingle={setChosenNode}
            />
            {isOwn && (
              <ScansPanel {...{ scans, followed, onFollow }} partitions={cluster.partitions} />
            )}
            {!isTall && migrations}
            <FaultsPanel view={view} />
          </div>
        </div>
        {isOwn && (
          <>
            <JobsPanel view={view} />
            <IndexesPanel view={view} />
            <Panel
              title="Machines"
              note="A state shows how many are in it now, and an arrow how often it has been taken"
            >
              <div class="statecharts">
                {statecharts.map((chart) => (
                  <StatechartFigure key={chart.name} chart={chart} {...machines[chart.name]} />
                ))}
              </div>
            </Panel>
          </>
        )}
      </main>
      <Notices {...{ view, isCutOff, failure }} onDismiss={() => setFailure('')} />
    </ShowFailure.Provider>
  );
}

showPage(LivePage);
