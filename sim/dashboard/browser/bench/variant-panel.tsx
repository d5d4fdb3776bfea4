import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Series, Timeline, Unit, Variant } from '../../../bench/result.js';
import { Chart } from '../drawing/chart.js';
import type { Marker } from '../drawing/chart-markers.js';
import { count, quantity } from '../drawing/format.js';
import { Choice, NodeName, Panel, Table } from '../drawing/parts.js';

const TITLES: Partial<Record<Unit, string>> = {
  '/s': 'Throughput',
  bytes: 'Memory',
  'bytes/s': 'Bandwidth',
};
const PAUSES_SHOWN = 5;

interface Props {
  readonly variants: readonly Variant[];
  readonly maxP99Ms?: number;
}

/** One variant's median repeat, second by second. */
export function VariantPanel({ variants, maxP99Ms }: Props): VNode | null {
  const timed = variants.filter(({ timeline }) => timeline);
  const [chosen, setChosen] = useState(0);
  if (timed.length === 0) return null;
  const { label, timeline, nodes = [], writePauses = [] } = timed[chosen];
  const options = timed.map((variant, index) => [index, variant.label] as const);
  const longest = writePauses.toSorted((one, other) => other.ms - one.ms).slice(0, PAUSES_SHOWN);
  return (
    <Panel
      title="Over time"
      note="the repeat with the median result"
      controls={
        timed.length > 1 && (
          <Choice label="Variant" options={options} value={chosen} onChange={setChosen} />
        )
      }
    >
      {timeline && <Charts key={label} timeline={timeline} maxP99Ms={maxP99Ms} />}
      <div class="tiles" style={{ '--tile': '460px' }}>
        {nodes.length > 0 && (
          <Table
            headings={['Bytes stored on', '#Before', '#At the peak', '#After']}
            rows={nodes.map(({ id, before, peak, after }) => [
              <NodeName id={id} />,
              ...[before, peak, after].map((bytes) => quantity(bytes, 'bytes')),
            ])}
          />
        )}
        {longest.length > 0 && (
          <Table
            headings={[`Longest of ${count(writePauses.length)} write pauses`, '#Pause']}
            rows={longest.map(({ partition, ms }) => [
              `partition ${partition}`,
              quantity(ms, 'ms'),
            ])}
          />
        )}
      </div>
    </Panel>
  );
}

function Charts({ timeline, maxP99Ms }: { timeline: Timeline; maxP99Ms?: number }): VNode {
  const { seconds, series, phases, deathAt } = timeline;
  const markers: Marker[] = phases
    .filter(({ name }) => name === 'during')
    .map(({ from, to }) => ({ at: from, until: to, label: 'during' }));
  if (deathAt !== undefined) markers.push({ at: deathAt, label: 'kill', isFault: true });
  return (
    <div class="tiles" style={{ '--tile': '340px' }}>
      {[...new Set(series.map(titleOf))].map((title) => {
        const lines = series.filter((each) => titleOf(each) === title);
        const [{ name, unit }] = lines;
        return (
          <Chart
            {...{
              title,
              unit,
              lines,
              markers,
              xs: seconds,
              logarithmic: unit === 'ms',
              limit: unit === 'ms' && /^(read|write)\./.test(name) ? maxP99Ms : undefined,
              height: 220,
            }}
            formatX={(at) => quantity(at, 's')}
          />
        );
      })}
    </div>
  );
}

/** The chart that a series belongs in. Each kind of request has one for its latencies. */
function titleOf({ name, label, unit }: Series): string {
  return unit === 'ms' ? `Latency of ${name.split('.')[0]}s` : (TITLES[unit] ?? label);
}
