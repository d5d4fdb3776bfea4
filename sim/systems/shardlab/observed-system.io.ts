import { invariant } from '../../../proto/base/errors.js';
import { Client } from '../../client/client.js';
import { Cluster, type ClusterOptions } from '../../cluster/cluster.js';
import type { FrontName } from '../../fronts/registry.js';
import type { Runtime } from '../../runtime/runtime.js';
import { Holds } from '../holds.js';
import type { Scope } from '../scope.js';
import type { Deployment, Observer, System } from '../system.js';
import { CopyWatch } from './copy-watch.js';
import { ShardlabDeployment } from './deployment.js';
import {
  compareCopies,
  isStored,
  probePartitions,
  readBack,
  settle,
  TIMEOUT_MS,
} from './final-state.js';
import { SHARDLAB } from './identity.io.js';
import { WatchedPlacement } from './placement.js';
import { Renewal, runningNodes } from './renewal.js';
import {
  type Backend,
  processBackend,
  type RuntimeOptions,
  virtualBackend,
} from './runtimes.io.js';
import { watchingServers } from './server-watch.js';

interface Options extends RuntimeOptions, Pick<ClusterOptions, 'zones' | 'settings'> {
  readonly mode: Runtime['mode'];
  readonly fronts?: readonly FrontName[];
}

/** Shardlab for one run, in either mode, with every fault and all that can be seen of it. */
export async function observedSystem(options: Options, scope: Scope): Promise<System> {
  const backend =
    options.mode === 'virtual' ? virtualBackend(options) : await processBackend(options);
  const { virtualTime, clearUp } = backend;
  let cluster: Cluster | undefined;
  let renewal: Renewal | undefined;
  /** That of the run which is under way. */
  let observer: Observer | undefined;
  scope.defer(() => {
    observer = undefined;
    return cluster?.stop() ?? backend.runtime.close();
  });
  const { host } = backend.runtime;
  const destroyed = new Set<number>();
  const holds = new Holds();
  const copies =
    backend.storage && new CopyWatch(host, backend.storage, (seen) => observer?.copies(seen));
  const runtime = watchingServers(backend.runtime, {
    changed: (node, change) => observer && copies?.[change](node),
    lost: (node, storageId) => {
      destroyed.add(storageId);
      observer?.storageLost(node, storageId);
    },
    spoiled: (method) => observer?.spoiled(method),
    served: (served) => {
      observer?.served(served);
      holds.served(served);
    },
  });
  return {
    ...SHARDLAB,
    virtualTime,
    clearUp,
    async start(size, inner, given = {}) {
      observer = given.observer;
      cluster ??= await Cluster.start(runtime, {
        ...options.shape,
        ...size,
        ...Object.fromEntries((options.fronts ?? []).map((name) => [`${name}Port`, 0])),
        zones: options.zones,
        settings: options.settings,
        onTransition: (each) => {
          observer?.transition(each, host.elapsed());
          if (observer) copies?.transition(each);
        },
      });
      if (options.mode === 'processes') renewal ??= await Renewal.of(cluster);
      return observe(cluster, backend, { destroyed, holds }, observer, inner);
    },
    async renew(processes) {
      observer = undefined;
      await holds.releaseAll();
      return renewal?.renew(processes) ?? false;
    },
  };
}

async function observe(
  cluster: Cluster,
  { runtime: { host, simulation }, token, copiesOn }: Backend,
  { destroyed, holds }: { destroyed: ReadonlySet<number>; holds: Holds },
  observer: Observer | undefined,
  scope: Scope,
): Promise<Deployment> {
  const { coordinator } = cluster;
  // Closing a client closes its host, and the cluster may outlast this run.
  const inspector = new Client({ ...host, close: undefined }, { coordinator, timeout: TIMEOUT_MS });
  const placement = new WatchedPlacement(
    host,
    coordinator,
    destroyed,
    observer,
    simulation?.isDamaged,
  );
  const clients = [inspector];
  const connect = (workload: string, timeout?: number): Client => {
    const client = cluster.client({ timeout, token, workload });
    clients.push(client);
    return client;
  };
  scope.defer(() => {
    for (const client of clients) client.close();
    placement.watcher.close();
  });
  await placement.ready;
  const parts: Pick<Deployment, 'faults' | 'inspection' | 'library' | 'store'> = {
    faults: {
      placement,
      apply: (fault) => cluster.fault(fault),
      gate: (gate, handler) => cluster.gate(gate, handler),
      hold: (terms) => holds.impose(cluster, runningNodes(cluster).length, terms),
      catchUp: () => cluster.catchUp(),
    },
    store: {
      client: connect,
      unheld: inspector,
      async read(set) {
        const records = [];
        for await (const record of inspector.scan(set, { wait: true })) records.push(record);
        return records;
      },
      sets: async () =>
        (await inspector.admin.catalog.sets()).map(({ namespace, set }) => `${namespace}.${set}`),
    },
    inspection: {
      crashes: cluster.crashes,
      settle: () => settle(cluster),
      readBack: (set, recording) => readBack(inspector, set, recording),
      isStored: (...record) => isStored(inspector, ...record),
      copies: (lost) => compareCopies(cluster, placement, lost, copiesOn),
      probe: (timeoutMs, lost) => probePartitions(cluster, timeoutMs, lost),
    },
    library: {
      coordinator,
      token,
      inspector,
      frontAddress(name) {
        const address = cluster[name as FrontName];
        invariant(address, 'a run starts each front that its scenario uses');
        return address;
      },
      connect,
    },
  };
  return Object.assign(new ShardlabDeployment(cluster, inspector), parts);
}
