import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { nodeNumber } from '../../grid.js';
import type { RunReport } from '../../reports/run-report.js';
import { runTime } from '../drawing/format.js';
import { PartitionDetail } from '../drawing/partition-detail.js';
import { PartitionGrid } from '../drawing/partition-grid.js';
import { NodeName, Panel } from '../drawing/parts.js';
import { Lanes, LanesLegend, NAMES_WIDTH } from './lanes.js';
import { changesUntil, gridAfter, historyOf } from './replay.js';

const FRAME_MS = 40;
/** A longer run is played faster, to fit. */
const LONGEST_PLAY_MS = 20_000;

/** Where the report is looking. */
export interface Position {
  readonly atMs: number;
  readonly partition?: number;
}

interface Props {
  readonly report: RunReport;
  readonly position: Position;
  onMove(change: Partial<Position>): void;
}

/** The lanes, and a scrubber that replays the partition grid. */
export function TimelinePanel({ report, position: { atMs, partition }, onMove }: Props): VNode {
  const { endMs, maps, run } = report;
  const [isPlaying, setPlaying] = useState(false);
  const [singled, setSingled] = useState<string | undefined>(undefined);
  useEffect(() => {
    if (!isPlaying) return;
    if (atMs >= endMs) return setPlaying(false);
    const next = Math.min(endMs, atMs + FRAME_MS * Math.max(1, endMs / LONGEST_PLAY_MS));
    const timer = setTimeout(() => onMove({ atMs: next }), FRAME_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, atMs]);
  const changes = changesUntil(maps, atMs);
  const grid = useMemo(() => gridAfter(changes, run.cluster.replicas), [changes.length]);
  const seek = (toMs: number): void => onMove({ atMs: toMs });
  const play = (): void => {
    if (atMs >= endMs) seek(0);
    setPlaying(!isPlaying);
  };
  // The scrubber's own step is a millisecond, which would make the arrow keys too slow.
  const step = (event: KeyboardEvent): void => {
    const times = maps.map((change) => change.atMs);
    const toMs = {
      ArrowLeft: times.findLast((time) => time < atMs && time > 0) ?? 0,
      ArrowRight: times.find((time) => time > atMs) ?? endMs,
    }[event.key];
    if (toMs === undefined) return;
    event.preventDefault();
    seek(toMs);
  };
  return (
    <Panel
      title="Timeline"
      note="Drag to replay. The arrow keys step through each change of the map."
    >
      <LanesLegend />
      <Lanes report={report} atMs={atMs} onSeek={seek} />
      <div class="scrubber" style={{ '--names': `${NAMES_WIDTH}px` }}>
        <button type="button" onClick={play}>
          {isPlaying ? 'Pause' : 'Play'}
        </button>
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={runTime(atMs)}
          max={endMs}
          value={atMs}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
          onKeyDown={step}
        />
      </div>
      <div class="row">
        <h3>Partitions at {runTime(atMs)}</h3>
        <span class="row end">
          {changes.at(-1)?.nodes.map(({ id, state }) => (
            <button
              key={id}
              type="button"
              class="quiet"
              style={{ color: 'inherit' }}
              aria-pressed={id === singled}
              onClick={() => setSingled(id === singled ? undefined : id)}
            >
              <NodeName id={id} /> <span class="muted">{state}</span>
            </button>
          ))}
        </span>
      </div>
      <PartitionGrid
        grid={grid}
        selected={partition}
        isLit={singled ? (each) => grid.owners[each] === nodeNumber(singled) : undefined}
        onSelect={(chosen) => onMove({ partition: chosen })}
      />
      <PartitionDetail
        grid={grid}
        history={historyOf(changes, partition)}
        formatTime={runTime}
        onClose={() => onMove({ partition: undefined })}
      />
    </Panel>
  );
}
