import { mkdirSync } from 'node:fs';
import { startCoordinator } from '../../../coordinator/coordinator.js';
import { serveFeed } from '../../../coordinator/feed-server.io.js';
import { decodeState } from '../../../coordinator/stored-state.js';
import { badInput } from '../../../proto/errors.js';
import { type ClusterShape, clusterShape, type Settings } from '../../../proto/settings.js';
import { stateInFolder } from '../processes/coordinator-role.io.js';
import { DashboardProcess } from '../processes/dashboard-process.io.js';
import { Service, type ServiceOptions } from './service.io.js';

export interface CoordinatorOptions extends ServiceOptions {
  /** The folder for its state. */
  readonly data: string;
  /** Only what the user gave. */
  readonly shape: Partial<ClusterShape>;
  readonly settings: Settings;
  readonly feedPort: number;
  /** Without one there is no dashboard. */
  readonly dashboardPort?: number;
}

/** Makes this process a coordinator, until it is told to stop. */
export function serveCoordinator(options: CoordinatorOptions): Promise<void> {
  const { endpoint, data, settings, dashboardPort } = options;
  const shape = clusterShape(options.shape);
  const service = new Service('coordinator', options);
  return service.run(async () => {
    makeFolder(data);
    const host = { ...service.host, ...stateInFolder(data) };
    checkShape(host.loadState(), options.shape);
    const { address, feed } = await startCoordinator(host, { shape, settings });
    await serveFeed(feed, options.feedPort, endpoint, service.host.guard);
    service.health = () => ({ ready: true, state: 'leading' });
    if (dashboardPort === undefined) return { address, feed: feed.url };
    const dashboard = new DashboardProcess(undefined, endpoint, options.access);
    service.onStop(() => dashboard.close());
    const url = await dashboard.listen(dashboardPort);
    dashboard.show({ coordinator: address }, feed.url);
    return { address, feed: feed.url, dashboard: url };
  });
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw badInput(`Cannot keep the state in ${folder} (${code}). Give another --data.`);
  }
}

/** A cluster keeps the shape that it was founded with. */
function checkShape(state: Buffer | undefined, given: Partial<ClusterShape>): void {
  if (!state) return;
  const { map } = decodeState(state);
  const flags = { partitions: 'partitions', replicas: 'replicas', minCopies: 'min-copies' };
  for (const key of ['partitions', 'replicas', 'minCopies'] as const) {
    if (given[key] === undefined || given[key] === map[key]) continue;
    throw badInput(
      `The cluster was founded with --${flags[key]} ${map[key]}, not ${given[key]}. Leave the flag out.`,
    );
  }
}
