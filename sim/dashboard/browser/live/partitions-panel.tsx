import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { nodeNumber } from '../../grid.js';
import type { ScanRow, View } from '../../live/view.js';
import { count, timeOfDay } from '../drawing/format.js';
import { PartitionDetail } from '../drawing/partition-detail.js';
import { PartitionGrid } from '../drawing/partition-grid.js';
import { Choice, Panel } from '../drawing/parts.js';
import { ActionButton } from './action-button.js';
import { useHistory } from './connection.js';
import { finishedBy } from './scans-panel.js';

const SIZES = [20_000, 100_000, 1_000_000].map((size) => [size, `${count(size)} records`] as const);

interface Props {
  readonly view: View;
  readonly selected: number | undefined;
  readonly singled: string | undefined;
  readonly followed: ScanRow | undefined;
  onSelect(partition: number | undefined): void;
}

export function PartitionsPanel({
  view: { grid, work, cluster },
  selected,
  singled,
  followed,
  onSelect,
}: Props): VNode {
  const [records, setRecords] = useState(100_000);
  const history = useHistory(selected, grid);
  const isLit = useMemo(() => {
    if (singled) return (partition: number) => grid.owners[partition] === nodeNumber(singled);
    const finished = followed && finishedBy(followed);
    return finished && ((partition: number) => finished.has(partition));
  }, [singled && grid, singled, followed?.finished]);
  const loaded = work.loaded + work.lost > 0 ? ` · ${count(work.loaded)} loaded` : '';
  const lost = work.lost > 0 ? `, ${count(work.lost)} more lost` : '';
  const note = singled
    ? `those that ${cluster.peer ? 'the shard of ' : ''}${singled} leads`
    : followed
      ? 'faint until the scan has finished them'
      : `coloured by ${cluster.peer ? 'shard' : 'primary'}${loaded}${lost}`;
  const controls = (
    <>
      <Choice label="Sample size" options={SIZES} value={records} onChange={setRecords} />
      <ActionButton action={{ do: 'load', records }} disabled={work.loading}>
        {work.loading ? 'Loading…' : 'Load sample data'}
      </ActionButton>
    </>
  );
  return (
    <Panel
      title={cluster.peer ? 'Slots' : 'Partitions'}
      note={note}
      controls={cluster.peer ? undefined : controls}
    >
      <PartitionGrid grid={grid} selected={selected} isLit={isLit} onSelect={onSelect} />
      <PartitionDetail
        grid={grid}
        history={history}
        formatTime={timeOfDay}
        onClose={() => onSelect(undefined)}
      />
    </Panel>
  );
}
