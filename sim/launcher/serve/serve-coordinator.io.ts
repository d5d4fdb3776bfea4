import '../../fronts/namespaces.js';
import { serveFeed } from '../../../coordinator/api/feed-server.io.js';
import { type Coordinator, startCoordinator } from '../../../coordinator/coordinator.js';
import { Candidate } from '../../../coordinator/failover/candidate.js';
import type { ElectionOptions } from '../../../coordinator/failover/etcd-election.io.js';
import { decodeState } from '../../../coordinator/state/stored-state.js';
import { badInput } from '../../../proto/base/errors.js';
import type { CoordinatorHost } from '../../../proto/host/host.js';
import { type ClusterShape, clusterShape, type Settings } from '../../../proto/model/settings.js';
import { hostInFolder } from '../../runtime/processes/folder/folder-host.io.js';
import { DashboardProcess } from '../dashboard-process.io.js';
import { lockForCoordinator } from '../folder-lock.io.js';
import { Service, type ServiceOptions } from './service.io.js';

export interface CoordinatorOptions extends ServiceOptions {
  /** The folder for its state, unless that is in etcd. */
  readonly data: string;
  readonly etcd?: ElectionOptions;
  /** Only what the user gave. */
  readonly shape: Partial<ClusterShape>;
  readonly settings: Settings;
  readonly feedPort: number;
  /** Without one there is no dashboard. */
  readonly dashboardPort?: number;
}

type Lead = (host: CoordinatorHost) => Promise<Coordinator & { close(): void }>;

/** Makes this process a coordinator, until it is told to stop. */
export function serveCoordinator(options: CoordinatorOptions): Promise<void> {
  const { endpoint, etcd, settings, dashboardPort } = options;
  const shape = clusterShape(options.shape);
  const service = new Service('coordinator', options);
  const lead: Lead = async (host) => {
    const coordinator = await startCoordinator(host, { shape, settings });
    coordinator.feed.isStalled = () => service.health().state === 'stalled';
    const server = await serveFeed(
      coordinator.feed,
      options.feedPort,
      endpoint,
      service.host.guard,
    );
    service.lastWork = coordinator.storeMarks;
    const close = (): void => {
      service.lastWork = async () => {};
      server.close();
    };
    return { ...coordinator, close };
  };
  return service.run(async () => {
    const dashboard = new DashboardProcess(undefined, endpoint, options.access);
    service.onStop(() => dashboard.close());
    const url = dashboardPort === undefined ? undefined : await dashboard.listen(dashboardPort);
    const address = await (etcd
      ? standForElection(service, options, etcd, lead)
      : leadAlone(service, options, lead));
    dashboard.show({ coordinator: address, followsLeader: etcd !== undefined });
    return { address, dashboard: url };
  });
}

async function leadAlone(
  service: Service,
  { data, shape }: CoordinatorOptions,
  lead: Lead,
): Promise<string> {
  await lockForCoordinator(data);
  const host = await hostInFolder(service.host, data, clusterShape(shape));
  checkShape(host.loadState(), shape);
  const { address } = await lead(host);
  service.health = () => {
    const cause = host.stall()?.message;
    return cause ? { ready: false, state: 'stalled', cause } : { ready: true, state: 'leading' };
  };
  return address;
}

async function standForElection(
  service: Service,
  { shape }: CoordinatorOptions,
  etcd: ElectionOptions,
  lead: Lead,
): Promise<string> {
  const { EtcdElection } = await import('../../../coordinator/failover/etcd-election.io.js');
  const election = new EtcdElection(service.host, etcd, (state) => checkShape(state, shape));
  const candidate = new Candidate(service.host, election, lead);
  service.onStop(() => election.resign());
  service.health = () => {
    const { state, stall } = candidate;
    return { ready: state === 'leading' || state === 'standby', state, cause: stall };
  };
  return candidate.start();
}

/** A cluster keeps the shape that it was founded with. */
function checkShape(state: Buffer | undefined, given: Partial<ClusterShape>): void {
  if (!state) return;
  const { map } = decodeState(state);
  const flags = { partitions: 'partitions', replicas: 'replicas', minCopies: 'min-copies' };
  for (const key of ['partitions', 'replicas', 'minCopies'] as const) {
    if (given[key] === undefined || given[key] === map[key]) continue;
    // Only min-copies can be 0, which stands for its default.
    const stored = map[key] || 'left at its default';
    throw badInput(
      `The cluster was founded with --${flags[key]} ${stored}, not ${given[key]}. Leave the flag out.`,
    );
  }
}
