import type { Host } from '../../proto/host/host.js';
import type { Served } from '../../proto/host/served.js';
import type { Transition } from '../../proto/host/transition.js';
import type { ClusterShape, Settings } from '../../proto/model/settings.js';
import type { FrontAddresses } from '../fronts/registry.js';
import type { PortChoices } from '../fronts/start-fronts.js';
import type { Conditions } from './inject/conditions.js';

/** Where a cluster's processes run: on the operating system, or in virtual time. */
export interface Runtime {
  readonly mode: 'processes' | 'virtual';
  /** A node's data outlives its process. Otherwise it is in memory only. */
  readonly durable?: boolean;
  /** If the cluster has run before: every node that it has had, in order. */
  readonly formerNodes?: readonly FormerNode[];
  readonly snapshots: Snapshots;
  /** Only virtual time has this. */
  readonly simulation?: Simulation;
  /** Named "launcher". Faults never touch its clock or its calls. */
  readonly host: Host;
  /** A new host named "client". Closing it frees its connections. By default it has the launcher's token. */
  clientHost(token?: string, workload?: string): Host & { close(): void };
  /**
   * Resolves once the process serves. The coordinator keeps its address and its state from one
   * start to the next. A node keeps its data only if the storage is durable and `wipe` is unset.
   */
  start(spec: ProcessSpec, listener: ProcessListener): Promise<ClusterProcess>;
  /** Ends whatever the runtime still holds. */
  close(): Promise<void>;
}

/** What faults can do to simulated disks, and to the simulated store of coordinators. */
export interface Simulation {
  /** With more than one, they elect a leader. */
  readonly coordinators: number;
  /** The name of the coordinator that won the latest term. */
  leader(): string | undefined;
  /** The leader hears of it only once what this returns is called. Undefined if none has a lease. */
  revokeLease(): (() => void) | undefined;
  /** Flips a bit of a page, or loses it. False if the node has no rows of the partition on a disk. */
  damage(node: string, partition: number, loses?: boolean): boolean;
  isDamaged(storageId: number, partition: number): boolean;
  /** Resolves just before the process's next sync of data ends, or else after `timeoutMs`. */
  unsynced(name: string, timeoutMs: number): Promise<void>;
}

/** One copy for each process of what it has stored: a node's data, or the coordinator's state. */
export interface Snapshots {
  /** Call while the process is paused or has ended. */
  take(name: string): void;
  has(name: string): boolean;
  /** Call while the process has ended. */
  putBack(name: string): void;
}

export interface FormerNode {
  readonly id: string;
  readonly zone?: string;
  readonly left: boolean;
  readonly leaving: boolean;
  /** Its data has been given up. */
  readonly wipe: boolean;
}

export type ProcessSpec = { readonly name: string; readonly faultState: FaultState } & (
  | {
      readonly role: 'coordinator';
      /** Counts from 0, among several coordinators. */
      readonly seat?: number;
      readonly shape: ClusterShape;
      readonly settings: Settings;
    }
  | {
      readonly role: 'node';
      readonly coordinator: string;
      readonly wipe: boolean;
      readonly zone?: string;
      readonly ports: PortChoices;
    }
  | {
      readonly role: 'gateway';
      readonly coordinator: string;
      readonly seeds: readonly string[];
      readonly ports: PortChoices;
    }
);

/** What the launcher wants of a process. Plain data, sent over a channel that faults never cut. */
export interface FaultState {
  readonly conditions: Conditions;
  /** Tell `ProcessListener.transition` of every transition. */
  readonly observe: boolean;
  /** Hold these states' effects until `ProcessListener.gate` has resolved. */
  readonly gates: readonly { readonly machine: string; readonly state: string }[];
}

export interface ProcessListener {
  transition(transition: Transition): void;
  gate(transition: Transition): Promise<void>;
  /** It has sent records to a reader. Told along with the transitions. */
  served?(served: Served): void;
  /** A fault has dropped or failed a call of this method. */
  spoiled?(method: string): void;
  /** The process has ended. `crash` says why, unless the launcher ended it. */
  exit(crash?: string): void;
}

export interface ClusterProcess {
  readonly address: string;
  /** Undefined in virtual time. */
  readonly pid: number | undefined;
  readonly fronts?: FrontAddresses;
  /** A node's storage id. */
  readonly storageId: number | undefined;
  /** Replaces the fault state. Resolves once it holds; at once if the process is paused. */
  applyFaults(faultState: FaultState): Promise<void>;
  /** Ends it without warning, even if paused. Resolves once it has ended. */
  kill(): Promise<void>;
  pause(): void;
  resume(): void;
}
