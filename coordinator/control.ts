import { unaryRoute } from '../proto/calls.js';
import type { CoordinatorHost } from '../proto/host.js';
import type { Stage } from '../proto/machine.js';
import { COORDINATOR } from '../proto/methods.js';
import { CatalogKeeper } from './catalog-keeper.js';
import { catalogRoute } from './catalog-route.js';
import type { Feed } from './feed.js';
import { IndexKeeper } from './index-keeper.js';
import { JobKeeper } from './job-keeper.js';
import { ModuleKeeper } from './module-keeper.js';
import { Permits } from './permits.js';
import type { Publisher } from './publisher.js';
import { quotaRoute } from './quota-route.js';
import { Reconciler } from './reconciler.js';
import { Roster } from './roster.js';
import { clientRoutes } from './routes.js';
import { sessionRoute } from './sessions.js';
import { isStill, type Status, statusOf } from './status.js';
import { StatusWatchers } from './status-watchers.js';

export interface Control {
  status(): Status;
  /** The publisher has a new version. */
  published(): void;
}

/**
 * Starts all that decides: membership, placement, the catalog, jobs and indexes.
 * `onOlderState` hears of a node whose map is newer than the publisher's.
 */
export function startControl(
  host: CoordinatorHost,
  publisher: Publisher,
  feed: Feed,
  foundingNodes: number,
  onOlderState: () => void,
): Control {
  const stage: Stage = { host, publish: (transition) => feed.publish(transition) };
  const status = (): Status => statusOf(publisher, roster, reconciler, feed.url);
  // With a partition lost it never settles, and the last migration ends without a new map.
  const outline = (): string =>
    `${publisher.published.version} ${isStill(roster, reconciler)} ${reconciler.migrations.size === 0}`;
  const watchers = new StatusWatchers(host, status, outline);
  const roster: Roster = new Roster(stage, publisher, () => reconciler.rosterChanged());
  const reconciler = new Reconciler(stage, publisher, roster, foundingNodes, watchers.update);
  const permits = new Permits(host);
  const catalog = new CatalogKeeper(host, publisher);
  const jobs = new JobKeeper(stage, publisher, catalog);
  const indexes = new IndexKeeper(stage, publisher, catalog);
  const parts = { host, publisher, roster, reconciler, feed, permits };

  void host.serve([
    sessionRoute(parts, onOlderState),
    ...clientRoutes(parts, [jobs, indexes]),
    ...jobs.routes(permits),
    unaryRoute(COORDINATOR.getStatus, status),
    permits.route(),
    catalogRoute(host, publisher, catalog, permits),
    ...new ModuleKeeper(host, publisher, catalog).routes(permits),
    watchers.route(),
    quotaRoute(host),
  ]);
  roster.start();
  jobs.start();
  indexes.start();
  return { status, published: watchers.update };
}
