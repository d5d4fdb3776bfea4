import { unaryRoute } from '../proto/calls.js';
import type { CoordinatorHost } from '../proto/host.js';
import type { Stage } from '../proto/machine.js';
import { COORDINATOR } from '../proto/methods.js';
import type { ClusterShape, Settings } from '../proto/settings.js';
import { CatalogKeeper } from './catalog-keeper.js';
import { Feed } from './feed.js';
import { IndexKeeper } from './index-keeper.js';
import { JobKeeper } from './job-keeper.js';
import { LeadershipRoute } from './leadership-route.js';
import { ModuleKeeper } from './module-keeper.js';
import { Publisher } from './publisher.js';
import { quotaRoute } from './quota-route.js';
import { Reconciler } from './reconciler.js';
import { Roster } from './roster.js';
import { clientRoutes } from './routes.js';
import { sessionRoute } from './sessions.js';
import { isStill, type Status, statusOf } from './status.js';
import { StatusWatchers } from './status-watchers.js';

export interface Coordinator {
  readonly address: string;
  readonly feed: Feed;
}

/** Serves as the coordinator. State that the host has stored wins over `options`. */
export async function startCoordinator(
  host: CoordinatorHost,
  options: { shape: ClusterShape; settings: Settings },
): Promise<Coordinator> {
  const stage: Stage = { host, publish: (transition) => feed.publish(transition) };
  const status = (): Status => statusOf(publisher, roster, reconciler, feed.url);
  // With a partition lost it never settles, and the last migration ends without a new map.
  const outline = (): string =>
    `${publisher.published.version} ${isStill(roster, reconciler)} ${reconciler.migrations.size === 0}`;
  const watchers = new StatusWatchers(host, status, outline);
  const publisher = new Publisher(host, options.shape, options.settings, watchers.update);
  const feed: Feed = new Feed(host, publisher, status);
  const roster: Roster = new Roster(stage, publisher, () => reconciler.rosterChanged());
  const reconciler = new Reconciler(stage, publisher, roster, options.shape.nodes, watchers.update);
  const catalog = new CatalogKeeper(host, publisher);
  const jobs = new JobKeeper(stage, publisher, catalog);
  const indexes = new IndexKeeper(stage, publisher, catalog);
  const parts = { publisher, roster, reconciler, feed };

  const serving = host.serve([
    sessionRoute(parts),
    ...clientRoutes(parts, [jobs, indexes]),
    ...jobs.routes(),
    unaryRoute(COORDINATOR.getStatus, status),
    unaryRoute(COORDINATOR.changeCatalog, (change) => catalog.change(change)),
    ...new ModuleKeeper(host, publisher, catalog).routes(),
    watchers.route(),
    new LeadershipRoute({ term: 1 }).route(),
    quotaRoute(host),
  ]);
  roster.start();
  jobs.start();
  indexes.start();
  const address = await serving;
  host.log('info', 'Started', { address, clusterId: publisher.published.clusterId });
  return { address, feed };
}
