// The one way in which scenarios and benchmarks reach a cluster, of Shardlab or of another kind.
// A system leaves out what it cannot do or show, and the checks that need it read "not checked".

import type { Key } from '../../proto/encoding/keys.js';
import type { SortKey } from '../../proto/encoding/sort-keys.js';
import type { Bins } from '../../proto/encoding/values.js';
import type { Host } from '../../proto/host/host.js';
import type { Served } from '../../proto/host/served.js';
import type { Transition } from '../../proto/host/transition.js';
import type { CopiesSeen, CopySummary, FinalState } from '../check/history/history.js';
import type { PeerTraits } from '../check/history/peer-traits.js';
import type { RecordClient } from '../check/history/record-client.js';
import type { MapSeen } from '../check/history/recorder.js';
import type { ScanRecorder } from '../check/history/scan-recorder.js';
import type { Client } from '../client/client.js';
import type { Cluster, Crash } from '../cluster/cluster.js';
import type { FrontName } from '../fronts/registry.js';
import type { Scope } from './scope.js';

/** The set that `get`, `put` and the scans of a deployment work on. */
export const SET = 'bench';
export const PAGE_RECORDS = 100;
/** Whose token `Library` gives, if the cluster has users. */
export const WORKLOADS_USER = 'workloads';

export interface System {
  readonly name: string;
  readonly version: string;
  readonly virtualTime?: VirtualTime;
  /** Resolves once all of it serves. It stops when the scope closes. */
  start(size: ClusterSize, scope: Scope, options?: StartOptions): Promise<Deployment>;
  /**
   * After a run: heals and empties its cluster, for the next `start` to take over. False if it
   * cannot, as when one of these `processes` has gone.
   */
  renew?(processes: readonly string[]): Promise<boolean>;
  /** Starts the least of it that speaks a front's protocol to any client. Resolves to the address. */
  serve?(front: FrontName, size: ClusterSize, scope: Scope): Promise<string>;
  /** Removes what it left on disk. Gives the logs' folder if that is kept. */
  clearUp?(options: { keepLogs: boolean }): string | null;
}

export interface ClusterSize {
  readonly nodes: number;
  readonly replicas: number;
  readonly partitions: number;
  /** Where Shardlab keeps data. Another system keeps it in memory. */
  readonly storage?: 'memory' | 'disk';
}

export interface StartOptions {
  /** A system that is slow to notice a failure gets its short timeout. */
  readonly willFail?: boolean;
  readonly observer?: Observer;
  /** Shardlab also serves this protocol. */
  readonly front?: FrontName;
}

export interface VirtualTime {
  /** Time passes only within this. */
  run<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Keeps time from passing until what this returns is called. */
  hold(): () => void;
  traceHash(): string;
}

/** Hears what happens within a cluster, as far as its system can tell. */
export interface Observer {
  /** `elapsedMs` is by the deployment's host. */
  transition(transition: Transition, elapsedMs: number): void;
  /** Every partition at first, and then those that changed. */
  map(seen: MapSeen, update: NamedMapUpdate): void;
  storageLost(node: string, storageId: number): void;
  /** A fault has dropped or failed a call of this method. */
  spoiled(method: string): void;
  served(served: Served): void;
  copies(seen: Omit<CopiesSeen, 'order' | 'atMs'>): void;
}

export interface NamedMapUpdate {
  readonly version: number;
  readonly nodes: readonly { readonly id: string; readonly state: string }[];
  /** Every partition whose in-sync copies are all gone. */
  readonly lost: readonly number[];
  readonly assignments: readonly NamedAssignment[];
}

/** An assignment with node ids in place of storage ids. */
export interface NamedAssignment {
  readonly partition: number;
  readonly epoch: number;
  readonly primary: string;
  readonly inSync: readonly string[];
  readonly learners: readonly string[];
}

export interface DataRecord {
  readonly key: Key;
  /** As a set with a sort key gives it back. It is among the bins too. */
  readonly sortKey?: SortKey;
  readonly bins: Bins;
  readonly expiry?: Date;
}

export interface Batches {
  readonly set: string;
  batches(): IterableIterator<readonly DataRecord[]>;
}

/** Calls `take` with the bins of every record. */
export type ScanAll = (take: (bins: Bins) => void) => Promise<void>;
export type Failure = 'kill' | 'pause';
/** Makes a change whose processes already run, and resolves once the cluster has settled. */
export type Resizing = () => Promise<void>;

/** A running cluster of one system, with a client in this process. */
export interface Deployment {
  /** No fault touches its clock. */
  readonly host: Host;
  /** A node's data outlives its process. */
  readonly durable: boolean;
  readonly faults?: Faults;
  readonly inspection?: Inspection;
  readonly store?: RecordStore;
  /** Only Shardlab has this. */
  readonly library?: Library;
  /** Only another system has this. */
  readonly peer?: Peer;
  /** Resolves once every copy has them. By the fastest method, unless one is named. */
  load(data: Batches, method?: string): Promise<void>;
}

/** What benchmarks need beyond that. */
export interface BenchSystem extends System {
  /** The names of its ways to load, the fastest last. */
  readonly loadMethods: readonly string[];
  start(size: ClusterSize, scope: Scope, options?: StartOptions): Promise<BenchDeployment>;
}

export interface BenchDeployment extends Deployment {
  /** By the name of the method, the fastest first. */
  readonly scans: Readonly<Record<string, ScanAll>>;
  /** How it moves data, where it has a name for that. */
  readonly moveMethod?: string;
  /** Of every server process that runs, by name. */
  pids(): Map<string, number>;
  /** The records that each server process holds, by name. */
  holdings(): Promise<Map<string, number>>;
  get(key: Key): Promise<Bins | undefined>;
  put(record: DataRecord): Promise<unknown>;
  /** Reads the next page of an endless scan, and resolves to the number of its records. */
  scanPage(): Promise<number>;
  prepareGrowth(nodes: number): Promise<Resizing>;
  prepareShrinkage(nodes: number): Promise<Resizing>;
  /** Kills or freezes one node. */
  fail(failure: Failure): Promise<void>;
  /** As `put`, but it gets through a failover as soon as any client could. */
  putThroughFailover(record: DataRecord): Promise<unknown>;
  /** Readies a new node to take the place of one that will have failed by then. */
  prepareReplacement(): Promise<Resizing>;
  /**
   * Has one node killed once `share` of the coming change, which ends at `nodes` nodes, is done.
   * Call what it returns after the change. That resolves once all data has its copies again.
   */
  prepareDeath(share: number, nodes: number): Promise<() => Promise<Death>>;
}

/** What the death of a node in the middle of a change has cost. */
export interface Death {
  /** By the deployment's host. */
  readonly atMs: number;
  /** How long some data had too few copies. */
  readonly shortMs: number;
  /** The share of the data that had too few. */
  readonly shortShare: number;
  /** Shardlab's: the node, and the share of one copy of all data that it had sent in the change. */
  readonly victim?: { readonly id: string; readonly sentShare: number };
  /** Another system's: what it sent to make up for the death. */
  readonly bytesAgain?: number;
}

/** The faults of scenarios. */
export interface Faults {
  /** What a role such as "primary" names, and what decides whether a fault is safe. */
  readonly placement: Placement;
  /** Rejects with a ShardlabError, before anything is done, if the system has no such fault. */
  readonly apply: Cluster['fault'];
  readonly gate?: Cluster['gate'];
  /** Resolves once the servers count what they serve to a user's program. */
  hold?(terms: HoldTerms): Promise<Hold>;
  /** Resolves once the observer has heard of all that was served, if that can come late. */
  catchUp?(): Promise<void>;
}

/** A hold begins once the program has been served about this many records, or writes. At 0 it holds the first reply, whatever its size. */
export interface HoldTerms {
  readonly of: 'records' | 'scans' | 'writes' | 'gets';
  readonly records: number;
  /** Of a real cluster: every primary must have served its share, and not just the first. */
  readonly everywhere?: boolean;
}

export interface Hold {
  /** Resolves to the name of a server that keeps a reply from the program, and takes no request. */
  readonly reached: Promise<string>;
  release(): Promise<void>;
}

/** A set's records, whatever the protocol. None of this counts as a user's program's reading. */
export interface RecordStore {
  /** A new client for that workload. It is closed when the cluster stops. */
  client(workload: string, timeoutMs?: number): RecordClient;
  /** One that gets through while the servers hold a program, if those of `client` do not. */
  readonly unheld?: RecordClient;
  read(set: string): Promise<DataRecord[]>;
  /** Each "namespace.set" that holds records. */
  sets?(): Promise<string[]>;
}

export interface Placement {
  /** By partition. */
  readonly assignments: MapSeen['assignments'];
  /** The storage ids whose data is gone. */
  readonly destroyed: ReadonlySet<number>;
  /** Whether a fault has damaged this storage's copy, which its node may not know yet. */
  readonly isDamaged?: (storageId: number, partition: number) => boolean;
  /** The id of the node that has, or had, this storage. */
  nameOf(storageId: number): string;
}

/** What can be learnt of a cluster once the workloads have ended. */
export interface Inspection {
  /** The processes that ended without a fault's doing. */
  readonly crashes?: readonly Crash[];
  settle?(): Promise<Pick<FinalState, 'settled' | 'lost'>>;
  /** Reads a whole set into the history. */
  readBack?(set: string, recording: ScanRecorder): Promise<void>;
  /** Looks for one record by its key, and not by a scan. */
  isStored?(set: string, key: Key, sortKey?: SortKey): Promise<boolean>;
  /** Every in-sync copy of every partition that is not lost. */
  copies?(lost: readonly number[]): Promise<CopySummary[]>;
  /** Writes and reads each partition as an ordinary client. Resolves to what did not finish. */
  probe?(timeoutMs: number, lost?: readonly number[]): Promise<string[]>;
}

/** How Shardlab's own client library reaches the cluster. */
export interface Library {
  readonly coordinator: string;
  /** That of the workloads' user, if the cluster has users. */
  readonly token: string | undefined;
  /** Where a front that the cluster serves listens. For one on nodes, that is a live node. */
  frontAddress(name: string): string;
  /** A client that no fault or quota touches. */
  readonly inspector: Client;
  /** A new client of the workloads' user. It is closed when the cluster stops. */
  connect(workload: string, timeoutMs?: number): Client;
}

/** What stands for the library on a system that is not Shardlab. */
export interface Peer {
  readonly traits: PeerTraits;
  /** Where a user's program finds the cluster. */
  frontAddress(name: string): string;
  /** The records of an entry of a scenario's `data`, as the system will give them back. */
  stored(entry: { readonly set: string }, records: readonly DataRecord[]): DataRecord[];
  /** Its ways to go through a set, on a new client. */
  walks(options: WalkOptions): Walk[];
}

export interface WalkOptions {
  readonly set: string;
  readonly match?: string;
  /** About how many records a page has. */
  readonly count: number;
  /** Only the way that is most like this one of ours. */
  readonly strategy?: string;
}

export interface Walk {
  readonly name: string;
  /** The first page is asked for with no cursor, and the last has none. After an error, ask again. */
  page(cursor?: string): Promise<{ records: DataRecord[]; cursor: string | undefined }>;
}
