import type { ShardlabError } from '../proto/base/errors.js';
import { RECORDS } from '../proto/base/methods.js';
import type { NodeHost } from '../proto/host/host.js';
import type { StorageIdentity } from '../proto/host/store.js';
import { PartitionMap } from '../proto/model/partition-map.js';
import { unaryRoute } from '../proto/rpc/calls.js';
import { ClusterClock } from './cluster-clock.js';
import { watchForDamage } from './damage.js';
import { DiskFailure } from './disk-failure.js';
import { Extensions, type NodeExtension } from './extensions/extension.js';
import { deliver, sweepTombstones } from './indexes/deliveries.js';
import { localIndexHooks, truncateIndexes } from './indexes/local-indexes.js';
import { NodeIndexes } from './indexes/node-indexes.js';
import { clearGlobalIndexes, outboxHooks } from './indexes/outbox.js';
import { forgetEndedJobs } from './jobs/job-rows.js';
import { NodeJobs } from './jobs/node-jobs.js';
import { knownMap, storeMap } from './known-map.js';
import { NodeQuotas } from './quotas/node-quotas.js';
import { gatherRoute } from './records/gather-route.js';
import { NodeRouter } from './records/node-router.js';
import { PartitionCatalogs, truncateSets } from './records/partition-catalog.js';
import { Requests } from './records/requests.js';
import { recordRoutes } from './records/routes.js';
import { startSweeper } from './records/sweeper.js';
import { Commits } from './replication/commits.js';
import { CopyLinks } from './replication/copy-links.js';
import { Replicas } from './replication/replicas.js';
import { Rounds } from './replication/rounds.js';
import { scanRoute } from './scans/route.js';
import { ScanTable } from './scans/scan-table.js';
import { ScanScheduler } from './scans/scheduler.js';
import { steeringRoutes } from './scans/steering-routes.js';
import { CoordinatorSession } from './session.js';
import { NodeUdfs } from './udf/node-udfs.js';

export interface NodeOptions {
  readonly coordinator: string;
  readonly zone?: string;
  /** Where this process listens for other protocols. The map tells everyone. */
  readonly fronts?: Readonly<Record<string, string>>;
  readonly extensions?: Readonly<Record<string, NodeExtension>>;
  /** Hears why a session ended. The node opens another in any case. */
  onHangUp?(error: ShardlabError, hasJoined: boolean): void;
}

export interface RunningNode {
  readonly address: string;
  readonly storageId: number;
  readonly map: PartitionMap;
}

/** Serves as the node `host.name`, and joins the cluster of `coordinator`. */
export async function startNode(own: NodeHost, options: NodeOptions): Promise<RunningNode> {
  const { store } = own;
  const { storageId, clusterId } = store.identity ?? (await newIdentity(own));
  const map = new PartitionMap();
  map.clusterId = clusterId;
  const clock = new ClusterClock(own, map);
  const host: NodeHost = { ...own, now: () => clock.now() };
  const commits = new Commits(store, map);
  const session = new CoordinatorSession(own, map, options.coordinator, clock, commits);
  const copyLinks = new CopyLinks(host, map);
  const diskFailure = new DiskFailure(host, () => replicas.resign());
  const damaged = watchForDamage(host, (error) => diskFailure.hear(error));
  const replicas: Replicas = new Replicas(
    {
      host,
      storageId,
      map,
      copyLinks,
      commits,
      rounds: new Rounds(host, map),
      report: (kind, partition, epoch, members) => session.report(kind, partition, epoch, members),
      failed: (error) => diskFailure.hear(error),
      publish: (transition) => session.publish(transition),
    },
    damaged,
  );
  const udfs = new NodeUdfs(host, map, options.coordinator);
  const router = new NodeRouter(host, map);
  const extensions = new Extensions(host, { map, router, udfs }, options.extensions);
  const effects = extensions.all.flatMap(({ catalogEffect }) => catalogEffect ?? []);
  const catalogs = new PartitionCatalogs(
    map,
    [truncateSets, truncateIndexes, clearGlobalIndexes, ...effects, forgetEndedJobs(store)],
    [localIndexHooks, outboxHooks((index, partition) => indexes.wake(index, partition))],
    extensions.all.flatMap(({ watcher }) => watcher ?? []),
  );
  const indexes: NodeIndexes = new NodeIndexes({ host, map, replicas, catalogs }, router);
  const quotas = new NodeQuotas({ host, map, coordinator: options.coordinator });
  const requests = new Requests(host, map, replicas, catalogs, diskFailure, quotas, {
    execute: (request, target) => udfs.operation(request, target),
    deliver,
    extensions,
  });
  const scanLoad = { scannedRecords: 0 };
  const scheduler = new ScanScheduler(host, map);
  const table = new ScanTable(host, map, scheduler, quotas);
  const jobs = new NodeJobs(
    { host, map, replicas, catalogs, scheduler, quotas },
    {
      udf: (call) => udfs.change(call),
      extension: (work) => extensions.job(work),
    },
  );

  const address = await host.serve([
    unaryRoute(RECORDS.getMap, ({ knownVersion }) => map.updateFor(knownVersion)),
    scanRoute({ host, map, replicas, scheduler, table, load: scanLoad }),
    ...steeringRoutes(table),
    ...recordRoutes(host, map, requests),
    gatherRoute(host, map, replicas, catalogs),
    jobs.route(),
    indexes.route(),
    ...udfs.routes(),
    ...replicas.routes(),
  ]);
  startSweeper(host, replicas, catalogs, (leadership) => {
    sweepTombstones(host, leadership);
    for (const extension of extensions.all) extension.sweep?.(leadership);
  });
  let joined = clusterId !== '';
  session.start({
    hello: (withMap) => {
      const known = knownMap(store, map);
      return {
        id: host.name,
        address,
        storageId,
        clusterId: map.clusterId,
        durable: store.durable || null,
        zone: options.zone,
        fronts: options.fronts,
        damaged,
        mapEra: known?.era,
        mapVersion: known?.version,
        knownMap: withMap ? known : null,
      };
    },
    hungUp: (error) => options.onHangUp?.(error, map.version > 0),
    load: () => ({
      records: store.size.records,
      storedBytes: store.size.bytes,
      memoryBytes: host.memoryBytes(),
      full: store.full,
      diskFailure: diskFailure.error?.message,
      copiedRecords: copyLinks.budget.sent.records,
      copiedBytes: copyLinks.budget.sent.bytes,
      ...requests.served,
      ...scanLoad,
      scans: scheduler.activities,
    }),
    mapChanged: ({ assignments, catalog }) => {
      if (!joined)
        store
          .saveIdentity({ storageId, clusterId: map.clusterId })
          .catch((error) => diskFailure.hear(error));
      joined = true;
      if (store.durable) storeMap(store, map).catch((error) => diskFailure.hear(error));
      if (catalog) udfs.catalogChanged();
      jobs.mapChanged();
      indexes.mapChanged(Boolean(catalog));
      router.mapChanged();
      replicas.apply(assignments);
    },
  });
  host.log('info', clusterId === '' ? 'Started empty' : 'Started with its data', {
    address,
    storageId,
  });
  return { address, storageId, map };
}

async function newIdentity(host: NodeHost): Promise<StorageIdentity> {
  const identity = { storageId: 1 + Math.floor(host.random() * 2 ** 30), clusterId: '' };
  await host.store.saveIdentity(identity);
  return identity;
}
