import bytes from 'bytes';
import { formatPartitions } from '../../../proto/base/partition-list.js';
import type { PeerStatus } from '../../cluster/peer-cluster.js';
import { health } from './cluster-report.js';
import { formatCount, formatTable, paint, print, printJson } from './output.js';

/** Prints a real cluster's status, as `up` and `status` do. */
export function printPeerReport(status: PeerStatus, json: boolean | undefined): void {
  if (json) {
    printJson(status);
    return;
  }
  const { dashboard, title, redis, partitions, replicas, unavailable, nodes } = status;
  if (dashboard) print(`Dashboard    ${paint('bold', dashboard)}`);
  print(`System       ${title}`);
  print(`Redis        ${redis}`);
  print(
    `Slots        ${formatCount(partitions)} × ${replicas} replicas, ${health({ ...status, lost: [] })}\n`,
  );
  const rows = nodes.map((node) => [
    node.id,
    node.process === 'running' ? node.state : `${node.state} (${node.process})`,
    node.process === 'dead' ? '-' : node.follows ? `replica of ${node.follows}` : 'primary',
    String(node.pid ?? '-'),
    node.address,
    node.primaries,
    node.records,
    bytes.format(node.memoryBytes, { decimalPlaces: 0, unitSeparator: ' ' }) ?? '',
  ]);
  print(formatTable(['NODE', 'STATE', 'ROLE', 'PID', 'ADDRESS', 'SLOTS', 'KEYS', 'MEMORY'], rows));
  if (unavailable.length > 0)
    print(
      `\nUnavailable until their primary returns or a replica takes over: ${formatPartitions(unavailable)}`,
    );
}
