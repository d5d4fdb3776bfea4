import type { PeerNodeStatus, PeerStatus } from '../../../cluster/peer-cluster.js';
import type { ClusterPlan } from './cluster-plan.io.js';
import { SLOTS } from './node-report.js';
import type { RealNode } from './real-node.io.js';
import type { Topology } from './topology.io.js';

/** As the nodes last told it. */
export function statusOf(
  { binary, replicas }: ClusterPlan,
  topology: Topology,
): Omit<PeerStatus, 'settled' | 'redis'> {
  const { assignments, members } = topology;
  const nodes = members.map((node) => nodeStatus(node, topology));
  const down = new Set(nodes.flatMap(({ id, state }) => (state === 'down' ? id : [])));
  return {
    system: binary.name,
    title: binary.title,
    partitions: SLOTS,
    replicas,
    migrations: assignments.filter(({ learners }) => learners.length > 0).length,
    underReplicated: assignments.filter(({ inSync }) => inSync.length < replicas).length,
    unavailable: assignments.flatMap(({ partition, primary }) =>
      down.has(primary) ? partition : [],
    ),
    nodes,
  };
}

export function stateOf(node: RealNode, { running }: Topology): PeerNodeStatus['state'] {
  const condemning = running.filter(({ report }) =>
    report?.members.some(({ id, flags }) => id === node.id && flags.includes('fail')),
  );
  if (!node.runs || 2 * condemning.length > running.length) return 'down';
  return node.supervised.leaving ? 'draining' : 'active';
}

function nodeStatus(node: RealNode, topology: Topology): PeerNodeStatus {
  const { name, supervised, proxy } = node;
  const report = supervised.process && node.report;
  const { assignments, members } = topology;
  return {
    id: name,
    pid: supervised.process?.pid ?? null,
    state: stateOf(node, topology),
    process: supervised.state,
    address: proxy.address,
    follows: members.find(({ id }) => id === report?.self.follows)?.name ?? null,
    primaries: assignments.filter(({ primary }) => primary === name).length,
    copies: assignments.filter(({ inSync }) => inSync.includes(name)).length,
    records: report?.keys ?? 0,
    memoryBytes: report?.memoryBytes ?? 0,
  };
}
