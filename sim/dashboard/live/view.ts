// What the dashboard's server tells its page. Times are milliseconds since 1970.
import type { MigrationUnderWay } from '../../../coordinator/api/feed-summary.js';
import type { ScanReport } from '../../../proto/host/transition.js';
import type { Grid } from '../grid.js';

/** A message to the page holds the parts that have changed. A part is replaced, never altered. */
export interface View {
  readonly nowMs: number;
  /** When the coordinator's feed last spoke, if that is too long ago. */
  readonly staleSinceMs: number | null;
  /** Why the coordinator gives no status, if it has said. */
  readonly refusal: string;
  readonly cluster: ClusterSummary;
  readonly grid: Grid;
  readonly nodes: readonly NodeRow[];
  readonly migrations: readonly MigrationUnderWay[];
  readonly scans: readonly ScanRow[];
  readonly jobs: JobsSummary;
  readonly indexes: readonly IndexRow[];
  readonly samples: readonly TrafficSample[];
  readonly events: readonly TimedEvent[];
  /** The faults that hold, apart from kills and pauses, which `nodes` shows. */
  readonly faults: readonly { readonly id: number; readonly description: string }[];
  readonly machines: Readonly<Record<string, MachineCounts>>;
  readonly work: Work;
}

/** What the page's buttons have set going. */
interface Work {
  /** The sample's set, and its records that are there and that went with lost partitions. */
  readonly set: string;
  readonly loaded: number;
  readonly lost: number;
  readonly loading: boolean;
  readonly traffic: boolean;
}

export interface ClusterSummary {
  /** As in "Valkey 9.1.0", if it is a real cluster. Then only nodes, the grid and faults are shown. */
  readonly peer?: string;
  readonly coordinator: string;
  readonly coordinatorProcess: string;
  /** Where outside clients connect. A gateway also has a process of its own, named `name`. */
  readonly fronts: readonly {
    name: string;
    title: string;
    address: string;
    process?: string;
    connections?: number;
  }[];
  /** Each once, however many copies it has. Null while they cannot be counted. */
  readonly records: number | null;
  readonly partitions: number;
  readonly replicas: number;
  /** Every partition is served and has all of its copies, and none is moving. */
  readonly settled: boolean;
  readonly migrations: number;
  readonly underReplicated: number;
  readonly unavailable: number;
  readonly lost: number;
}

export interface NodeRow {
  readonly zone?: string;
  readonly id: string;
  /** What the coordinator believes. */
  readonly state: string;
  /** What the launcher knows: running, paused or ended. */
  readonly process: string;
  readonly primaries: number;
  readonly copies: number;
  readonly records: number;
  readonly memoryBytes: number;
  readonly full: boolean;
  /** How many unavailable partitions its disk could bring back. */
  readonly awaited: number;
  /** Empty unless its disk has failed. */
  readonly diskFailure: string;
  /** It is kept out, since its data folder is an older copy. */
  readonly outdated: boolean;
}

export interface ScanRow extends ScanReport {
  /** Only for a scan that the dashboard runs. */
  readonly check?: ScanCheck;
}

interface ScanCheck {
  readonly strategy: string;
  readonly expected: number;
  readonly duplicates: number;
  /** Records not delivered so far. They are missing once the scan is done. */
  readonly outstanding: number;
  /** The node that was made to join while it ran. */
  readonly joined?: string;
  readonly failure?: string;
}

export interface JobsSummary {
  readonly rows: readonly JobRow[];
  /** The jobs that have no row, and those of them that were aborted or have failures. */
  readonly more: number;
  readonly moreUnsuccessful: number;
  /** The coordinator has not answered for a while. */
  readonly isStale: boolean;
}

/** `JobStatus` explains the fields that it shares. */
export interface JobRow {
  readonly id: number;
  readonly target: string;
  readonly action: string;
  readonly filter: string;
  readonly dryRun: boolean;
  /** In words, as in "done with failures". */
  readonly state: string;
  readonly succeeded: boolean;
  /** Of the partitions, those that are done. */
  readonly share: number;
  readonly examined: number;
  readonly matched: number;
  readonly changed: number;
  readonly failed: number;
  readonly reason: string;
  readonly errors: readonly { readonly record: string; readonly message: string }[];
}

export interface IndexRow {
  /** "namespace.set". */
  readonly set: string;
  readonly name: string;
  readonly keys: string;
  readonly projection: string;
  /** Absent for a local index. */
  readonly global?: {
    readonly state: string;
    /** Of the partitions, those whose backfill is done. */
    readonly share: number;
    readonly examined: number;
    readonly lagMs: number;
    readonly lagEntries: number;
    /** 0 for no limit. */
    readonly rate: number;
    readonly rateText: string;
    readonly warnings: readonly string[];
  };
}

/** One second. The rates are the nodes' own; the latencies are those of the dashboard's probe. */
export interface TrafficSample {
  readonly atMs: number;
  readonly reads: number | null;
  readonly writes: number | null;
  readonly scannedRecords: number | null;
  readonly copiedRecords: number | null;
  readonly readMedianMs: number | null;
  readonly readWorstMs: number | null;
  readonly writeWorstMs: number | null;
}

/** A fault, a repair or a change of membership. */
export interface TimedEvent {
  readonly atMs: number;
  readonly text: string;
  readonly isFault: boolean;
}

export interface MachineCounts {
  /** The runs that are in each state; for a final state, those that have reached it. */
  readonly states: Readonly<Record<string, number>>;
  /** How often each transition was taken, by "from>to". */
  readonly taken: Readonly<Record<string, number>>;
}
