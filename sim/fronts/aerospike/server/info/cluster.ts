// What clients ask to find the nodes, and to follow their partitions.
import { createHash } from 'node:crypto';
import { peersIn } from '../topology.js';
import { type InfoCommands, type InfoContext, pairsText } from './request.js';

/** Clients choose the forms of their requests by this. */
const BUILD = '7.2.0.0';
const EDITION = 'Shardlab';
/** Java's and Go's clients choose by these instead. */
const FEATURES = [
  'batch-any',
  'batch-index',
  'cdt-list',
  'cdt-map',
  'cluster-stable',
  'float',
  'geo',
  'lut-now',
  'peers',
  'pipelining',
  'pquery',
  'pscans',
  'query-show',
  'replicas',
  'sindex-exists',
  'truncate-namespace',
  'udf',
];

const byNetwork = ['clear-std', 'clear-alt', 'tls-std', 'tls-alt'].flatMap(
  (network): [string, InfoCommands[string]][] => [
    [`peers-${network}`, ({ topology }) => topology.peers(network.startsWith('tls'))],
    [`service-${network}`, ({ topology }) => topology.address],
  ],
);

export const CLUSTER: InfoCommands = {
  ...Object.fromEntries(byNetwork),
  node: ({ host, topology }) => topology.nameOf(host.name),
  build: () => BUILD,
  edition: () => EDITION,
  version: () => `${EDITION} build ${BUILD}`,
  features: () => FEATURES.join(';'),
  status: () => 'ok',
  'user-agent-set': () => 'ok',
  'cluster-name': () => 'null',
  service: ({ topology }) => topology.address,
  services: ({ topology }) => topology.others.map(({ address }) => address).join(';'),
  partitions: ({ map }) => map.partitions,
  replicas: ({ topology }) => topology.replicas(),
  'peers-generation': ({ topology }) => topology.peersGeneration,
  'partition-generation': ({ topology }) => topology.partitionGeneration,
  'rebalance-generation': ({ topology }) => topology.partitionGeneration,
  'rack-ids': ({ namespaces }) => namespaces.known.map((namespace) => `${namespace}:0`).join(';'),
  'cluster-stable'(context, request) {
    const size = request.optional('size');
    if (size !== undefined && Number(size) !== peersIn(context.map).length)
      return 'ERROR::cluster-not-specified-size';
    const isUnstable =
      request.optional('ignore-migrations') !== 'true' && migrationsIn(context) > 0;
    return isUnstable ? 'ERROR::unstable-cluster' : clusterKey(context);
  },
  statistics: (context) =>
    pairsText({
      cluster_size: peersIn(context.map).length,
      cluster_key: clusterKey(context),
      cluster_integrity: true,
      migrate_partitions_remaining: migrationsIn(context),
      objects: context.host.store.size.records,
      long_queries_active: context.tasks.scans.size,
    }),
};

function migrationsIn({ map }: InfoContext): number {
  return map.assignments.filter(({ learners }) => learners.length > 0).length;
}

/** The same on all nodes, until a partition changes hands. A query that must not miss a move compares two. */
function clusterKey({ map }: InfoContext): string {
  const epochs = map.assignments.reduce((sum, { epoch }) => sum + epoch, 0);
  return createHash('sha256')
    .update(`${map.clusterId} ${epochs}`)
    .digest('hex')
    .slice(0, 12)
    .toUpperCase();
}
