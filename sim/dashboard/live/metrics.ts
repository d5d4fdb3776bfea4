import { Counter, Gauge, Registry } from 'prom-client';
import type { wire } from '../../../proto/base/wire.js';
import type { Dashboard } from './dashboard.js';
import type { IndexRow } from './view.js';

type Load = Exclude<keyof wire.NodeLoad.$Properties, '$unknowns' | 'diskFailure'>;

/** A name that ends in "_total" is a counter. */
const NODE_LOADS: readonly [name: string, field: Load, help: string][] = [
  ['records', 'records', 'Records in all of its copies.'],
  ['stored_bytes', 'storedBytes', 'Bytes of rows in all of its copies.'],
  ['memory_bytes', 'memoryBytes', "The process's resident memory."],
  ['full', 'full', '1 if it is at its memory limit, or short of disk space.'],
  ['scans', 'scans', 'Scans that it is serving.'],
  ['reads_total', 'reads', 'Reads since it started.'],
  ['writes_total', 'writes', 'Records written as a primary since it started.'],
  ['scanned_records_total', 'scannedRecords', 'Records sent to scans since it started.'],
  ['copied_records_total', 'copiedRecords', 'Records copied in migrations since it started.'],
  ['copied_bytes_total', 'copiedBytes', 'Bytes copied in migrations since it started.'],
];

const INDEX_FIGURES: readonly [
  name: string,
  read: (index: NonNullable<IndexRow['global']>) => number,
  help: string,
][] = [
  [
    'lag_seconds',
    ({ lagMs }) => lagMs / 1000,
    'The age of the oldest change that it has yet to take.',
  ],
  ['lag_entries', ({ lagEntries }) => lagEntries, 'The changes that it has yet to take.'],
  ['backfill_ratio', ({ share }) => share, 'The share of the partitions whose backfill is done.'],
  ['write_rate', ({ rate }) => rate, 'The entries a second that it may take; 0 for no limit.'],
];

type Reading = readonly [value: number | boolean, labels?: Record<string, string>];

/** The cluster's metrics as they are now. */
export async function metricsOf(dashboard: Dashboard): Promise<Registry> {
  if (!dashboard.peer && dashboard.state.staleSince(Date.now()) === null)
    await dashboard.indexes.refresh();
  const registry = new Registry();
  const add = (name: string, help: string, readings: readonly Reading[]): void => {
    const labelNames = Object.keys(readings[0]?.[1] ?? {});
    const options = { name: `shardlab_${name}`, help, labelNames, registers: [registry] };
    const metric: Counter | Gauge = new (name.endsWith('_total') ? Counter : Gauge)(options);
    metric.remove({});
    for (const [value, labels = {}] of readings) metric.inc(labels, Number(value));
  };
  const { cluster, nodes, machines, indexes, staleSinceMs } = dashboard.view();
  add('coordinator_up', '1 if the coordinator answers. At 0, nothing else is given.', [
    [staleSinceMs === null],
  ]);
  if (staleSinceMs !== null) return registry;

  add('settled', '1 if every partition has its copies, and none is moving.', [[cluster.settled]]);
  add('partitions', 'All partitions.', [[cluster.partitions]]);
  add('partitions_under_replicated', 'Partitions short of copies.', [[cluster.underReplicated]]);
  add('partitions_unavailable', 'Partitions that wait for a silent node.', [[cluster.unavailable]]);
  add('partitions_lost', 'Partitions whose copies are all gone.', [[cluster.lost]]);
  add('migrations', 'Migrations that are queued or under way.', [[cluster.migrations]]);
  add(
    'node_state',
    "1 for the node's state.",
    nodes.map(({ id, state }) => [1, { node: id, state }]),
  );
  add(
    'node_primaries',
    'Partitions that it leads.',
    nodes.map((node) => [node.primaries, { node: node.id }]),
  );
  add(
    'node_copies',
    'Its in-sync copies.',
    nodes.map((node) => [node.copies, { node: node.id }]),
  );
  for (const [name, field, help] of NODE_LOADS) {
    if (dashboard.peer && !['records', 'memoryBytes'].includes(field)) continue;
    const readings = dashboard.state.status.nodes.flatMap(({ id, load, state }): Reading[] =>
      load && state !== 'left' ? [[load[field], { node: id }]] : [],
    );
    add(`node_${name}`, help, readings);
  }
  const globals = indexes.flatMap(({ set, name, global }) =>
    global ? { ...global, labels: { set, index: name } } : [],
  );
  add(
    'index_state',
    "1 for a global index's state.",
    globals.map(({ state, labels }) => [1, { ...labels, state }]),
  );
  for (const [name, read, help] of INDEX_FIGURES)
    add(
      `index_${name}`,
      help,
      globals.map((index) => [read(index), index.labels]),
    );
  const taken = Object.entries(machines).flatMap(([machine, counts]) =>
    Object.entries(counts.taken).map(([edge, count]): Reading => {
      const [from, to] = edge.split('>');
      return [count, { machine, from, to }];
    }),
  );
  add('transitions_total', "The machines' transitions since the dashboard started.", taken);
  return registry;
}
