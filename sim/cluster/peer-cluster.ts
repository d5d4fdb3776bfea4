// A cluster of another system's real servers, as the launcher and the library hold it.

import type { Duration } from '../../proto/host/time.js';
import type { Cluster, ProcessInfo } from './cluster.js';
import type { Subscription } from './listeners.js';
import type { ProcessState } from './supervised-process.js';

export interface PeerOptions {
  /** Primaries. Each has `replicas` - 1 servers that copy it. */
  readonly nodes?: number;
  readonly replicas?: number;
  /** With memory, a server that restarts is empty. */
  readonly storage?: 'memory' | 'disk';
  /** By default atomic, if the server can do that. */
  readonly slotMigration?: 'keys' | 'atomic';
  /** The port of the first node. By default a free one. */
  readonly redisPort?: number;
}

type Shared = 'crashes' | 'dashboard' | 'redis' | 'stop' | 'onCrash' | 'settled';
type OfNodes = 'addNode' | 'removeNode' | 'kill' | 'pause' | 'resume' | 'restart';
type OfFaults = 'fault' | 'activeFaults' | 'heal' | 'onFault';

/** What can be done to a cluster of any system. */
export type Operable = Pick<Cluster, Shared | OfNodes | OfFaults>;

/** A running cluster of real Valkey or Redis servers. Reach its data with that system's own client. */
export interface PeerCluster extends Operable {
  status(): Promise<PeerStatus>;
  /** Every node there has been. */
  processes(): ProcessInfo[];
  /** Resolves once every slot has a primary that runs, all agree on that, and none is moving. */
  settled(options?: { timeout?: Duration }): Promise<void>;
  /** @internal By partition. An assignment that has not changed stays the same object. */
  readonly assignments: readonly PeerAssignment[];
  /** @internal Hears when a process, a node's state or an assignment has changed. */
  onChange(listener: () => void): Subscription;
  /** @internal `stop` runs this once the servers have ended, and waits for it. */
  onStop(cleanUp: () => Promise<void>): void;
}

export interface PeerAssignment {
  readonly partition: number;
  /** Counts the changes that have been seen. */
  readonly epoch: number;
  readonly primary: string;
  /** The primary, and the replicas that follow it. */
  readonly inSync: readonly string[];
  /** The node to which it is moving. */
  readonly learners: readonly string[];
}

export interface PeerStatus {
  readonly system: string;
  /** As in "Valkey 9.1.0". */
  readonly title: string;
  /** A node that runs, as "host:port". */
  readonly redis: string;
  readonly dashboard?: string;
  readonly partitions: number;
  readonly replicas: number;
  readonly settled: boolean;
  readonly migrations: number;
  readonly underReplicated: number;
  /** The partitions whose primary is dead, frozen or held to have failed. */
  readonly unavailable: readonly number[];
  readonly nodes: readonly PeerNodeStatus[];
}

export interface PeerNodeStatus {
  readonly id: string;
  readonly pid: number | null;
  readonly state: 'active' | 'draining' | 'down';
  readonly process: ProcessState;
  readonly address: string;
  /** The primary that it copies. Null if it is one. */
  readonly follows: string | null;
  /** Partitions that it leads, and that it holds. */
  readonly primaries: number;
  readonly copies: number;
  readonly records: number;
  readonly memoryBytes: number;
}
