import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TrafficSample, View } from '../../live/view.js';
import { Chart, type Line } from '../drawing/chart.js';
import { timeOfDay } from '../drawing/format.js';
import { Panel } from '../drawing/parts.js';
import { ActionButton } from './action-button.js';

const MIN_SECONDS = 30;

/** A chart has room for about two words. */
function brief(event: string): string {
  return event
    .replace(/the link between (\S+) and (\S+)/, '$1–$2')
    .replace(/ partitions?| empty/g, '');
}

export function TrafficPanel({ view: { samples, events, work } }: { view: View }): VNode {
  const xs = useMemo(() => samples.map(({ atMs }) => atMs / 1000), [samples]);
  const markers = useMemo(
    () =>
      events.map(({ atMs, text, isFault }) => ({ at: atMs / 1000, label: brief(text), isFault })),
    [events],
  );
  const line = (label: string, field: keyof TrafficSample): Line => ({
    label,
    values: samples.map((sample) => sample[field]),
  });
  const now = xs.at(-1) ?? Date.now() / 1000;
  const shared = {
    ...{ xs, markers, live: true, logarithmic: true, height: 200 },
    xRange: [Math.min(xs[0] ?? now, now - MIN_SECONDS), now] as const,
    formatX: (seconds: number) => timeOfDay(seconds * 1000),
  };
  const toggle = (
    <ActionButton action={{ do: 'traffic', on: !work.traffic }}>
      {work.traffic ? 'Stop' : 'Start'} reads and writes
    </ActionButton>
  );
  return (
    <Panel title="Traffic" note="second by second, on log scales" controls={toggle}>
      <div class="tiles">
        <Chart
          {...shared}
          title="Throughput, in records"
          unit="/s"
          lines={[
            line('read', 'reads'),
            line('written', 'writes'),
            line('scanned', 'scannedRecords'),
            line('copied', 'copiedRecords'),
          ]}
        />
        <Chart
          {...shared}
          title="Latency of the dashboard’s requests"
          unit="ms"
          lines={[
            line('median read', 'readMedianMs'),
            line('worst write', 'writeWorstMs'),
            line('worst read', 'readWorstMs'),
          ]}
        />
      </div>
    </Panel>
  );
}
