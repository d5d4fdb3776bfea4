import { COORDINATOR } from '../proto/base/methods.js';
import type { CoordinatorHost } from '../proto/host/host.js';
import type { Stage } from '../proto/host/machine.js';
import { unaryRoute } from '../proto/rpc/calls.js';
import { catalogRoute } from './api/catalog-route.js';
import type { Feed } from './api/feed.js';
import { quotaRoute } from './api/quota-route.js';
import { clientRoutes } from './api/routes.js';
import { sessionRoute } from './api/sessions.js';
import { isStill, type Status, statusOf } from './api/status.js';
import { type StatusOutline, StatusWatchers } from './api/status-watchers.js';
import { CatalogController } from './catalog/catalog-controller.js';
import { IndexController } from './catalog/index-controller.js';
import { JobController } from './catalog/job-controller.js';
import { ModuleController } from './catalog/module-controller.js';
import { Roster } from './membership/roster.js';
import { Reconciler } from './rebalance/reconciler.js';
import { CommitMarks } from './state/commit-marks.js';
import { Permits } from './state/permits.js';
import type { Publisher } from './state/publisher.js';

export interface Control {
  status(): Status;
  /** The publisher has a new version. */
  published(): void;
  /** Stores how far each node's disk has got, for an orderly stop (rule 32). */
  storeMarks(): Promise<void>;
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
  const outline = (): StatusOutline => {
    const { version, nodes, catalog } = publisher.published;
    // With a partition lost it never settles, and the last migration ends without a new map.
    const isMoving = reconciler.migrations.size > 0;
    const states = nodes.map(({ storageId, state, gone }) => [storageId, state, gone]);
    const landmarks = `${isStill(roster, reconciler)} ${isMoving} ${catalog.applied} ${states}`;
    return { version, landmarks, isMoving };
  };
  const watchers = new StatusWatchers(host, status, outline);
  const roster: Roster = new Roster(stage, publisher, () => reconciler.rosterChanged());
  const reconciler = new Reconciler(stage, publisher, roster, foundingNodes, watchers.update);
  const permits = new Permits(host, publisher);
  const catalog = new CatalogController(host, publisher);
  const jobs = new JobController(stage, publisher, catalog);
  const indexes = new IndexController(stage, publisher, catalog);
  const marks = new CommitMarks(host, publisher);
  const parts = { host, publisher, roster, reconciler, feed, permits, marks };
  const storeMarks = (): Promise<void> => {
    const live = roster.members.filter(({ durable, health }) => durable && health === 'ready');
    return marks.storeNow(live.map(({ storageId }) => storageId));
  };

  void host.serve([
    sessionRoute(parts, onOlderState),
    ...clientRoutes(parts, [jobs, indexes]),
    ...jobs.routes(permits),
    unaryRoute(COORDINATOR.getStatus, status),
    unaryRoute(COORDINATOR.storeMarks, () => storeMarks().then(() => ({}))),
    permits.route(),
    catalogRoute(host, publisher, catalog, permits),
    ...new ModuleController(host, publisher, catalog).routes(permits),
    watchers.route(),
    quotaRoute(host),
  ]);
  roster.start();
  jobs.start();
  indexes.start();
  return { status, published: watchers.update, storeMarks };
}
