import { startCoordinator } from '../../../coordinator/coordinator.js';
import { Candidate } from '../../../coordinator/failover/candidate.js';
import { badInput } from '../../../proto/base/errors.js';
import type { CoordinatorHost, Host, NodeHost } from '../../../proto/host/host.js';
import { clientCaller } from '../../../proto/host/served.js';
import type { Store } from '../../../proto/host/store.js';
import { type Duration, durationMs, sleep } from '../../../proto/host/time.js';
import { startGateway, startNodeWithFronts } from '../../fronts/start-fronts.js';
import { instrument } from '../inject/instrument.js';
import { luaBinary } from '../lua-binary.io.js';
import type {
  ClusterProcess,
  ProcessListener,
  ProcessSpec,
  Runtime,
  Simulation,
  Snapshots,
} from '../runtime.js';
import { VirtualStorage } from './disks/storage.js';
import { Driver } from './driver.io.js';
import { VirtualElection } from './election.js';
import type { VirtualOptions } from './options.js';
import { seededRandom } from './seeded-random.js';
import { type Booted, VirtualProcess } from './virtual-process.js';
import type { Traffic } from './wires.js';
import { World } from './world.js';

const DEFAULT_LIMIT_MS = 3_600_000;
const MIN_START_MS = 5;
const START_SPREAD_MS = 45;

type Spec<Role> = Extract<ProcessSpec, { role: Role }>;

/**
 * Runs the unchanged coordinator, nodes and clients in one thread, in simulated time. One seed
 * gives one run. Time passes only within `run`:
 *
 * ```ts
 * const runtime = new VirtualRuntime({ seed: 7 });
 * await runtime.run(async () => {
 *   const cluster = await Cluster.start(runtime, { nodes: 3, partitions: 16 });
 *   await cluster.fault({ do: 'kill', node: 'n2' });
 *   await cluster.settled();
 *   await cluster.stop();
 * });
 * ```
 */
export class VirtualRuntime implements Runtime {
  readonly mode = 'virtual';
  readonly durable: boolean;
  readonly host: Host;
  readonly storage: VirtualStorage;
  readonly simulation: Simulation;
  private readonly world: World;
  private readonly driver: Driver;
  private readonly startRandom: () => number;
  /** The latest process of each name. */
  private readonly processes = new Map<string, VirtualProcess>();
  private readonly election: VirtualElection;
  private forLauncher: (() => void)[] = [];

  constructor(readonly options: VirtualOptions = {}) {
    const { storage = 'memory' } = options;
    if (storage !== 'memory' && storage !== 'disk') {
      throw badInput(`storage must be memory or disk, not "${storage}".`);
    }
    this.durable = storage === 'disk';
    this.storage = new VirtualStorage(options);
    this.world = new World(options);
    this.driver = new Driver(this.world.scheduler);
    this.startRandom = this.random('starts');
    this.host = this.world.spawn('launcher', (error) => this.driver.fail(error)).host;
    this.election = new VirtualElection(this.host);
    const damageRandom = this.random('damage');
    this.simulation = {
      coordinators: options.coordinators ?? 1,
      leader: () => this.election.leader,
      revokeLease: () => this.election.revoke(),
      damage: (node, partition, loses = false) =>
        this.storage.damage(node, partition, loses, damageRandom),
      isDamaged: (storageId, partition) => this.storage.isDamaged(storageId, partition),
      unsynced: (name, timeoutMs) => this.unsynced(name, timeoutMs),
    };
  }

  /**
   * Lets time pass until `work` settles. Rejects with TIMEOUT on a deadlock, or past `limit` of
   * simulated time (an hour unless given); and with any error that escapes the launcher or a client.
   */
  async run<Result>(
    work: PromiseLike<Result> | (() => Result | PromiseLike<Result>),
    options: { limit?: Duration } = {},
  ): Promise<Result> {
    const limitMs = durationMs(options.limit ?? DEFAULT_LIMIT_MS);
    return this.driver.run(typeof work === 'function' ? work : () => work, limitMs);
  }

  /** Makes time stand still until what this returns is called. */
  hold(): () => void {
    return this.driver.hold();
  }

  /** Awaits real I/O while time stands still. `work` must not wait for the cluster. */
  async outside<Result>(work: () => Result | PromiseLike<Result>): Promise<Result> {
    const release = this.hold();
    try {
      return await work();
    } finally {
      release();
    }
  }

  sleep(duration: Duration): Promise<void> {
    return sleep(this.host, durationMs(duration));
  }

  /** Uniform numbers in [0, 1) that depend only on the seed and `purpose`. */
  random(purpose: string): () => number {
    return seededRandom(this.world.seed, purpose);
  }

  /** Simulated time so far. */
  get elapsedMs(): number {
    return this.world.scheduler.nowMs;
  }

  /** The timers, deliveries and syncs run so far. */
  get events(): number {
    return this.world.scheduler.events;
  }

  /** Covers the time, the ends and the bytes of every delivery so far. */
  traceHash(): string {
    return this.world.wires.trace.digest();
  }

  /** The bytes that a node, "coordinator" or "client" has sent and received. */
  traffic(name: string): Traffic {
    return { ...this.world.network.traffic(name) };
  }

  /** To read, by node id: the store of each living node, and what each dead one has on disk. */
  stores(): Map<string, Omit<Store, 'commit' | 'saveIdentity'>> {
    return this.storage.stores();
  }

  get snapshots(): Snapshots {
    return this.storage;
  }

  clientHost(token?: string, workload?: string): Host & { close(): void } {
    const { host, disconnect } = this.world.spawn(
      clientCaller(workload),
      (error) => this.driver.fail(error),
      token,
    );
    return { close: disconnect, ...host };
  }

  async start(spec: ProcessSpec, listener: ProcessListener): Promise<ClusterProcess> {
    const process = new VirtualProcess(this.world, spec, listener, this.inLauncher);
    this.processes.set(spec.name, process);
    const boot =
      spec.role === 'coordinator'
        ? this.coordinator(spec, process)
        : spec.role === 'node'
          ? this.node(spec, process)
          : () => this.gateway(spec, process);
    await process.start(MIN_START_MS + START_SPREAD_MS * this.startRandom(), boot);
    return process;
  }

  async close(): Promise<void> {
    await Promise.all([...this.processes.values()].map((process) => process.kill()));
  }

  private node(spec: Spec<'node'>, process: VirtualProcess): () => Promise<Booted> {
    const store = this.storage.open(spec.name, process.inhabitant, spec.wipe);
    const inner: NodeHost = {
      ...process.inhabitant.host,
      store,
      memoryBytes: () => store.size.bytes,
      luaBinary,
    };
    return async () => {
      const { host, applyFaults, forFronts } = instrument(inner, spec.faultState, process.watcher);
      const { callerWith } = process.inhabitant;
      const node = await startNodeWithFronts(host, { ...spec, ...forFronts, callerWith });
      return { ...node, applyFaults };
    };
  }

  private async gateway(spec: Spec<'gateway'>, process: VirtualProcess): Promise<Booted> {
    const { host: inner, callerWith } = process.inhabitant;
    const { host, applyFaults, forFronts } = instrument(inner, spec.faultState, process.watcher);
    return { ...(await startGateway(host, { ...spec, ...forFronts, callerWith })), applyFaults };
  }

  private coordinator(spec: Spec<'coordinator'>, process: VirtualProcess): () => Promise<Booted> {
    const { shape, settings } = spec;
    const storeIf = (isWanted: () => boolean): Omit<CoordinatorHost, keyof Host> => ({
      loadState: (part = 'state') => {
        const stored = this.storage.coordinatorState.get(part);
        return stored && Buffer.from(stored);
      },
      saveState: (state, part = 'state') => {
        const copy = Buffer.from(state);
        return process.inhabitant.disk.write(0, () => {
          if (isWanted()) this.storage.coordinatorState.set(part, copy);
        });
      },
    });
    const inner: CoordinatorHost = { ...process.inhabitant.host, ...storeIf(() => true) };
    return async () => {
      const { host, applyFaults } = instrument(inner, spec.faultState, process.watcher);
      if (this.simulation.coordinators === 1)
        return {
          address: (await startCoordinator(host, { shape, settings })).address,
          applyFaults,
        };
      const election = this.election.seenBy(spec.name, host, storeIf);
      const candidate = new Candidate(host, election, async (leading) => {
        await startCoordinator(leading, { shape, settings });
        return { close: () => {} };
      });
      return { address: await candidate.start(), applyFaults };
    };
  }

  private unsynced(name: string, timeoutMs: number): Promise<void> {
    const { host, disk } = this.processes.get(name)?.inhabitant ?? {};
    const isCoordinator = host?.name === 'coordinator';
    return new Promise((resolve) => {
      if (!disk || !(this.durable || isCoordinator)) return resolve();
      this.host.after(timeoutMs, resolve);
      // A node's commits without rows hold only a fence or a map.
      disk.beforeSynced(isCoordinator ? 0 : 1, () => this.inLauncher(resolve));
    });
  }

  /** A failover makes thousands of transitions at once, so they share one event. */
  private readonly inLauncher = (run: () => void): void => {
    if (this.forLauncher.push(run) > 1) return;
    this.host.soon(() => {
      for (const each of this.forLauncher.splice(0)) each();
    });
  };
}
