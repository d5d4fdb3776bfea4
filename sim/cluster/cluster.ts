import { badInput } from '../../proto/base/errors.js';
import type { Host } from '../../proto/host/host.js';
import type { Duration } from '../../proto/host/time.js';
import type { Transition } from '../../proto/host/transition.js';
import {
  type ClusterShape,
  changeSettings,
  clusterShape,
  DEFAULT_SETTINGS,
  type SettingsChange,
} from '../../proto/model/settings.js';
import { checkZones } from '../../proto/model/zones.js';
import type { Admin } from '../client/admin/admin.js';
import { Client } from '../client/client.js';
import { type FrontFields, type FrontPorts, frontFields } from '../fronts/registry.js';
import type { Condition } from '../runtime/inject/conditions.js';
import { type Instrumented, instrument } from '../runtime/inject/instrument.js';
import type { FaultState, Runtime } from '../runtime/runtime.js';
import { FaultController, type Gate, type GateHandler } from './fault-controller.js';
import { type Fault, kindOf } from './faults/faults.js';
import { type FaultEvent, type FaultHandle, Injector } from './faults/injector.js';
import { FrontPortPlan, wantedFronts } from './front-ports.js';
import { Listeners, type Subscription } from './listeners.js';
import { type ClusterStatus, withProcesses } from './status.js';
import type { ProcessState } from './supervised-process.js';
import { Supervisor } from './supervisor.js';

interface ClusterClientOptions {
  readonly timeout?: Duration;
  readonly token?: string;
  /** @internal The scenario's workload whose client it is. */
  readonly workload?: string;
}

export interface ClusterOptions extends Partial<ClusterShape>, FrontPorts {
  readonly settings?: SettingsChange;
  /** The first nodes are dealt to these in turn. A partition's copies go to different zones. */
  readonly zones?: readonly string[];
  /** Hears of every transition from the very start. */
  readonly onTransition?: (transition: Transition) => void;
}

/** A process that ended without being told to. */
export interface Crash {
  readonly process: string;
  readonly cause: string;
}

export interface ProcessInfo {
  /** A node's id, or "coordinator". */
  readonly id: string;
  readonly state: ProcessState;
  readonly address: string | undefined;
  /** Undefined once it has ended, and in virtual time. */
  readonly pid: number | undefined;
}

export interface Cluster extends Readonly<FrontFields> {}

/** A running cluster, on real processes or in virtual time. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the constructor defines the fronts' fields.
export class Cluster {
  /** @internal */
  readonly shape: ClusterShape;
  /** Every crash so far. In a correct cluster that nobody else touches, there is none. */
  readonly crashes: Crash[] = [];
  /** The dashboard's URL, if the cluster was started with one. */
  dashboard: string | undefined;
  private readonly crashListeners = new Listeners<Crash>();
  private readonly faultController: FaultController;
  private readonly supervisor: Supervisor;
  private readonly injector: Injector;
  private readonly clientHosts = new Set<Instrumented<Host> & { close(): void }>();
  private readonly clients = new Set<Client>();
  private stopping: Promise<void> | undefined;

  private constructor(
    /** @internal */
    readonly runtime: Runtime,
    options: ClusterOptions,
  ) {
    this.shape = clusterShape(options);
    const settings = changeSettings(DEFAULT_SETTINGS, options.settings ?? {});
    const crashed = (process: string, cause: string): void => {
      this.crashes.push({ process, cause });
      this.crashListeners.tell({ process, cause });
    };
    this.faultController = new FaultController(
      (faultState) => this.broadcast(faultState),
      (error) => crashed('launcher', `A gate's handler failed: ${error}`),
    );
    const zones = checkZones(options.zones ?? [], this.shape.nodes);
    this.supervisor = new Supervisor(
      runtime,
      this.faultController,
      this.shape,
      settings,
      zones,
      new FrontPortPlan(wantedFronts(options)),
      crashed,
    );
    for (const key of Object.keys(this.frontFields()) as (keyof FrontFields)[])
      Object.defineProperty(this, key, { get: () => this.frontFields()[key], enumerable: true });
    this.injector = new Injector((fault) => {
      this.supervisor.running();
      return kindOf(fault.do).apply(fault, this.supervisor);
    });
  }

  /** @internal Resolves once every partition is served. Takes the runtime over, and closes it on failure. */
  static async start(runtime: Runtime, options: ClusterOptions = {}): Promise<Cluster> {
    let cluster: Cluster | undefined;
    try {
      cluster = new Cluster(runtime, options);
      if (options.onTransition) await cluster.onTransition(options.onTransition);
      await cluster.supervisor.start();
      if (runtime.formerNodes && options.settings) await cluster.configure(options.settings);
      for (const { name, runsOn, prepare } of cluster.supervisor.frontPorts.wanted) {
        const client = cluster.client();
        await prepare?.(client);
        client.close();
        if (runsOn === 'gateway') await cluster.supervisor.startGateway(name);
      }
      return cluster;
    } catch (error) {
      await (cluster ? cluster.stop() : runtime.close());
      throw error;
    }
  }

  /** The coordinator's "host:port". It stays the same when the coordinator restarts. */
  get coordinator(): string {
    return this.supervisor.address;
  }

  /** Reaches the coordinator as the launcher, whose calls no fault touches. */
  get admin(): Admin {
    return this.supervisor.admin;
  }

  /** A new client, which may do anything unless it is given a user's `token`. `stop` closes it. */
  client(given: ClusterClientOptions = {}): Client {
    const { token, workload, ...options } = given;
    const client = new Client(this.clientHost(token, workload), {
      ...options,
      coordinator: this.coordinator,
      seeds: this.supervisor.seeds,
    });
    this.clients.add(client);
    return client;
  }

  /** @internal A new host named "client", subject to skew, gates and observation. `stop` closes it. */
  clientHost(token?: string, workload?: string): Host & { close(): void } {
    this.supervisor.running();
    const inner = this.runtime.clientHost(token, workload);
    const entry = {
      ...instrument(inner, this.faultController.current, this.faultController),
      close: (): void => {
        if (this.clientHosts.delete(entry)) inner.close();
      },
    };
    this.clientHosts.add(entry);
    return { ...entry.host, close: entry.close };
  }

  /** The coordinator's view of the cluster, with each node's process. */
  async status(): Promise<ClusterStatus> {
    const status = withProcesses(await this.admin.status(), this.supervisor);
    return { ...status, dashboard: this.dashboard, ...this.frontFields() };
  }

  /** The coordinator, then every node there has been. Works while the coordinator is down. */
  processes(): ProcessInfo[] {
    const { coordinator, nodes } = this.supervisor;
    return [coordinator, ...nodes.values()].map(({ name, state, process }) => ({
      id: name,
      state,
      address: process?.address,
      pid: process?.pid,
    }));
  }

  /**
   * Resolves once the coordinator has noticed every kill, pause and restart, every partition has a
   * primary and its copies, and none is moving. Rejects with PARTITION_LOST or TIMEOUT.
   */
  settled(options: { timeout?: Duration } = {}): Promise<void> {
    return this.supervisor.settled(options.timeout);
  }

  /** Resolves to the new node's id once it has joined, while partitions still move to it. */
  addNode(options: { zone?: string } = {}): Promise<string> {
    return this.supervisor.addNode(true, options.zone);
  }

  /**
   * Moves a node's partitions away, and ends its process once it has left. Resolves then or, with
   * `wait: false`, once draining has begun. `force` gives up on a silent node's data.
   */
  removeNode(id: string, options: { force?: boolean; wait?: boolean } = {}): Promise<void> {
    return this.supervisor.removeNode(id, options.force ?? false, options.wait ?? true);
  }

  /** Ends a node, a gateway or "coordinator" without warning. */
  async kill(id: string): Promise<void> {
    await this.supervisor.child(id).kill();
  }

  /** Freezes a node, a gateway or "coordinator". Its connections stay open and silent. */
  async pause(id: string): Promise<void> {
    await this.supervisor.child(id).pause();
  }

  /** Lets a paused process run again, however often it was paused. */
  async resume(id: string): Promise<void> {
    await this.supervisor.child(id).resume();
  }

  /** Kills the process if it lives, and starts another. An in-memory node comes back empty. */
  async restart(id: string, options: { wipe?: boolean } = {}): Promise<void> {
    if (id === 'coordinator' && options.wipe) {
      throw badInput('Only a node can be wiped. Restart the coordinator without wipe.');
    }
    await this.supervisor.child(id).start(options.wipe);
  }

  /** Accepts the loss of every lost partition, and serves them empty. `older` accepts older copies. */
  revive(options?: { older?: boolean }): ReturnType<Admin['revive']> {
    return this.admin.revive(options);
  }

  /** Changes migration settings on the live cluster. */
  configure(change: SettingsChange): ReturnType<Admin['configure']> {
    return this.admin.configure(change);
  }

  /** Applies a fault, and resolves once it has landed. docs/testing/faults.md lists them. */
  fault(fault: Fault): Promise<FaultHandle> {
    return this.injector.inject(fault);
  }

  /** @internal Resolves, once the condition holds, to a function that lifts it. */
  impose(condition: Condition): Promise<() => Promise<void>> {
    return this.faultController.impose([condition]);
  }

  /** @internal Resolves once all has arrived that the running processes have told so far. */
  catchUp(): Promise<void> {
    return this.faultController.publish();
  }

  /** The faults that have landed and can still be undone, oldest first. */
  activeFaults(): FaultHandle[] {
    return this.injector.active();
  }

  /** Undoes every active fault. */
  heal(): Promise<void> {
    return this.injector.heal();
  }

  onFault(listener: (event: FaultEvent) => void): Subscription {
    return this.injector.events.add(listener);
  }

  onCrash(listener: (crash: Crash) => void): Subscription {
    return this.crashListeners.add(listener);
  }

  /** Hears of transitions in every process, and in this cluster's clients, once it resolves. */
  onTransition(listener: (transition: Transition) => void): Promise<Subscription> {
    return this.faultController.observe(listener);
  }

  /** Once this resolves, each entry into the state has its effects held until `handler` is done. */
  gate(gate: Gate, handler: GateHandler): Promise<Subscription> {
    return this.faultController.arm(gate, handler);
  }

  /** Ends every process and closes every client. May be called again. */
  stop(): Promise<void> {
    this.stopping ??= this.shutDown();
    return this.stopping;
  }

  private frontFields(): FrontFields {
    return frontFields(
      this.supervisor.supervised.map(({ state, latest }) => ({
        state,
        pid: latest?.pid,
        fronts: latest?.fronts,
      })),
    );
  }

  private async shutDown(): Promise<void> {
    for (const client of this.clients) client.close();
    for (const host of this.clientHosts) host.close();
    await this.supervisor.stop();
    await this.runtime.close();
  }

  private async broadcast(faultState: FaultState): Promise<void> {
    for (const host of this.clientHosts) host.applyFaults(faultState);
    await Promise.all(this.supervisor.supervised.map((child) => child.applyFaults(faultState)));
  }
}
