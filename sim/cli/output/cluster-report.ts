import bytes from 'bytes';
import { describePartitions, formatPartitions } from '../../../proto/base/partition-list.js';
import { outdatedFolder } from '../../../proto/model/node-health.js';
import type { Admin } from '../../client/admin/admin.js';
import { type FrontFields, frontFieldsIn, fronts } from '../../fronts/registry.js';
import { formatCount, formatTable, paint, print, printJson } from './output.js';

type CoordinatorStatus = Awaited<ReturnType<Admin['status']>>;

/** What only a local cluster's launcher knows of a process. */
export interface LocalProcess {
  readonly pid?: number;
  readonly process?: string;
}

export interface ClusterReport extends Omit<CoordinatorStatus, 'nodes'>, FrontFields {
  readonly coordinator: string;
  readonly coordinatorPid?: number;
  readonly dashboard?: string;
  readonly nodes: readonly (CoordinatorStatus['nodes'][number] & LocalProcess)[];
}

/** Prints a cluster's status, as `up` and `status` do. */
export function printReport(report: ClusterReport, json: boolean | undefined): void {
  const nodes = report.nodes
    .filter((node) => node.state !== 'left')
    .map((node) => ({
      id: node.id,
      pid: node.pid ?? null,
      state: node.state,
      primaries: node.primaries,
      copies: node.copies,
      address: node.address,
      ...node.fronts,
      zone: node.zone ?? null,
      process: node.process ?? null,
      records: node.load?.records ?? 0,
      storedBytes: node.load?.storedBytes ?? 0,
      memoryBytes: node.load?.memoryBytes ?? 0,
      full: node.load?.full ?? false,
      diskFailure: node.load?.diskFailure ?? null,
      awaited: node.awaited,
      outdated: node.outdated,
      damaged: node.damaged,
    }));
  const { coordinator, feed, settled, clusterId, partitions, replicas, minCopies } = report;
  const { migrations, underReplicated, unavailable, lost, dashboard } = report;
  if (json) {
    printJson({
      ...{ coordinator, coordinatorPid: report.coordinatorPid ?? null, dashboard, feed, clusterId },
      ...frontFieldsIn(report),
      ...{ partitions, replicas, minCopies, settled, migrations, underReplicated },
      ...{ unavailable, lost, nodes },
    });
    return;
  }
  if (dashboard) print(`Dashboard    ${paint('bold', dashboard)}`);
  print(`Coordinator  ${coordinator}`);
  for (const { name, title } of fronts())
    if (report[name]) print(`${title.padEnd(12)} ${report[name]}`);
  print(`Event feed   ${feed}`);
  print(`Partitions   ${formatCount(partitions)} × ${replicas} replicas, ${health(report)}\n`);
  const hasZones = nodes.some(({ zone }) => zone);
  const rows = nodes.map((node) => {
    const remarks = [node.process !== 'running' && node.process, node.full && 'full'].filter(
      Boolean,
    );
    const state = remarks.length > 0 ? `${node.state} (${remarks.join(', ')})` : node.state;
    const memory = bytes.format(node.memoryBytes, { decimalPlaces: 0, unitSeparator: ' ' }) ?? '';
    const { id, pid, address, primaries, copies, records } = node;
    return [
      id,
      ...(hasZones ? [node.zone ?? '-'] : []),
      state,
      String(pid ?? '-'),
      address,
      primaries,
      copies,
      records,
      memory,
    ];
  });
  print(
    formatTable(
      [
        'NODE',
        ...(hasZones ? ['ZONE'] : []),
        'STATE',
        'PID',
        'ADDRESS',
        'PRIMARIES',
        'COPIES',
        'RECORDS',
        'MEMORY',
      ],
      rows,
    ),
  );
  const zones = new Set(
    nodes.filter(({ copies }) => copies > 0).map(({ id, zone }) => zone ?? ` ${id}`),
  );
  if (hasZones && zones.size > 0 && zones.size < replicas)
    print('\nThere are fewer zones than replicas, so some copies of a partition share a zone.');
  if (unavailable.length > 0) {
    print(
      `\nUnavailable until a silent node returns or is replaced: ${formatPartitions(unavailable)}`,
    );
  }
  for (const { id, awaited, diskFailure, outdated, damaged } of nodes) {
    if (damaged.length > 0)
      print(
        `\n${id} found its copy of ${describePartitions(damaged)} damaged when it started, and has not used it. Check its disk.`,
      );
    if (outdated) print(`\n${paint('red', outdatedFolder(id))}`);
    else if (awaited.length > 0)
      print(
        `The disk of ${id} holds ${formatCount(awaited.length)} of them. Start or reconnect ${id} to bring them back.`,
      );
    if (diskFailure) print(`\n${paint('red', diskFailure)}`);
  }
  if (lost.length > 0) {
    print(`\n${paint('red', 'Lost partitions:')} ${formatPartitions(lost)}`);
    print(
      'Every copy of these is gone or damaged. "shardlab revive" accepts that, and serves them empty.',
    );
  }
}

export function health({
  settled,
  migrations,
  underReplicated,
  unavailable,
  lost,
}: Pick<ClusterReport, 'settled' | 'migrations' | 'underReplicated'> &
  Record<'unavailable' | 'lost', readonly number[]>): string {
  const counts = {
    moving: migrations,
    'short of copies': underReplicated,
    unavailable: unavailable.length,
    lost: lost.length,
  };
  const troubles = Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? `${formatCount(count)} ${what}` : [],
  );
  const colour = settled && troubles.length === 0 ? 'green' : 'yellow';
  return [paint(colour, settled ? 'settled' : 'not settled'), ...troubles].join(', ');
}
