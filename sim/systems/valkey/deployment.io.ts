import type { Bins } from '../../../proto/encoding/values.js';
import type { PeerAssignment } from '../../cluster/peer-cluster.js';
import { Holds } from '../holds.js';
import type { Scope } from '../scope.js';
import type { Deployment, Observer, Placement } from '../system.js';
import { KeyClient } from './client/key-client.io.js';
import { binsOf, KeyLayout } from './client/key-layout.js';
import type { RealCluster } from './cluster/real-cluster.io.js';
import { stateOf } from './cluster/status.js';
import { Inspector } from './inspector.io.js';
import { traitsOf } from './promises.js';
import { walksOf } from './walks.io.js';

const SCAN_TIMEOUT_MS = 5000;
const DEFAULT_MEMBERS = 10;

/** One run's use of a real cluster, which ends when the scope closes. */
export function realDeployment(
  cluster: RealCluster,
  observer: Observer | undefined,
  scope: Scope,
): Deployment {
  const { topology, plan, faultController } = cluster;
  const inspector = new Inspector(cluster);
  const clients = [inspector.client];
  /** It crosses the link faults of "client", and no hold. */
  const connect = (timeoutMs?: number): KeyClient => {
    const client = new KeyClient({
      timeoutMs,
      seeds: () => topology.members.map(({ proxy }) => proxy.address),
      portOf: async (address) =>
        topology.members.find(({ proxy }) => proxy.address === address)?.proxy.portFor('client'),
    });
    clients.push(client);
    return client;
  };
  const holds = new Holds();
  const placement = new SlotPlacement(cluster, observer);
  const subscriptions = [
    cluster.onChange(() => placement.update()),
    cluster.wipes.add((node) => observer?.storageLost(node, placement.idOf(node))),
    cluster.proxies.serving.add((served) => {
      observer?.served(served);
      holds.served(served);
    }),
  ];
  scope.defer(() => {
    for (const subscription of subscriptions) subscription.cancel();
    for (const client of clients) client.close();
    return holds.releaseAll();
  });
  const load: Deployment['load'] = async (data) => {
    for (const batch of data.batches()) await inspector.client.putMany(data.set, batch);
    await inspector.replicated();
  };
  return {
    host: cluster.host,
    durable: plan.durable,
    load,
    faults: {
      placement,
      apply: (fault) => cluster.fault(fault),
      hold: (terms) =>
        holds.impose(
          { impose: (condition) => faultController.impose([condition]) },
          plan.shards,
          terms,
          (keys) =>
            topology.running.filter(
              ({ report }) => report && !report.self.follows && report.keys >= keys,
            ).length,
        ),
    },
    store: { client: (_, timeoutMs) => connect(timeoutMs), read: (set) => inspector.read(set) },
    inspection: {
      crashes: cluster.crashes,
      settle: () => inspector.settle(),
      readBack: (set, recording) => inspector.readBack(set, recording),
      copies: () => inspector.copies(),
      probe: (timeoutMs) => inspector.probe(connect(timeoutMs)),
    },
    peer: {
      traits: traitsOf(plan.binary.title, plan.isAtomic),
      frontAddress: () => cluster.redis,
      stored(entry, records) {
        const layout = new KeyLayout(entry.set);
        const collection = collectionOf(entry);
        return records.map(({ key, bins, expiry }) => ({
          key: layout.keyOf(layout.nameOf(key)) ?? key,
          bins: binsOf(layout.contentOf(collection ?? bins)),
          expiry,
        }));
      },
      walks: (options) => walksOf(connect(SCAN_TIMEOUT_MS), plan.binary, options),
    },
  };
}

/** What each generated key holds, if the entry asks for a type. It is the same as behind the gateway. */
function collectionOf({
  type = 'string',
  members = DEFAULT_MEMBERS,
}: {
  set: string;
  type?: string;
  members?: number;
}): Bins | undefined {
  const names = Array.from({ length: members }, (_, place) => `member:${place}`);
  if (type === 'string') return undefined;
  if (type === 'hash') return Object.fromEntries(names.map((name, place) => [name, place]));
  return {
    [type]: type === 'zset' ? names.flatMap((name, place) => [String(place), name]) : names,
  };
}

/** The slots as a history keeps them. A node's storage id is its place among all there have been. */
class SlotPlacement implements Placement {
  readonly assignments: Placement['assignments'][number][] = [];
  readonly destroyed = new Set<number>();
  private readonly told: PeerAssignment[] = [];
  private version = 0;

  constructor(
    private readonly cluster: RealCluster,
    private readonly observer: Observer | undefined,
  ) {
    this.update();
  }

  nameOf = (storageId: number): string => [...this.cluster.topology.nodes.keys()][storageId - 1];

  idOf(node: string): number {
    return [...this.cluster.topology.nodes.keys()].indexOf(node) + 1;
  }

  update(): void {
    const { topology } = this.cluster;
    const ids = new Map([...topology.nodes.keys()].map((name, place) => [name, place + 1]));
    const idOf = (name: string): number => ids.get(name) as number;
    const changed = topology.assignments.filter((each) => each !== this.told[each.partition]);
    const assignments = changed.map((each) => {
      const { partition, epoch, primary, inSync, learners } = each;
      this.told[partition] = each;
      this.assignments[partition] = {
        ...{ partition, epoch, origin: 1, primary: idOf(primary) },
        ...{ inSync: inSync.map(idOf), learners: learners.map(idOf) },
      };
      return this.assignments[partition];
    });
    const nodes = [...topology.nodes.values()].map((node) => ({
      id: node.name,
      storageId: idOf(node.name),
      state: node.supervised.state === 'removed' ? 'left' : stateOf(node, topology),
    }));
    this.observer?.map(
      { nodes, assignments },
      { version: ++this.version, nodes, lost: [], assignments: changed },
    );
  }
}
