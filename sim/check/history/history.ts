// What clients asked and saw in one run, as plain data. Recorder writes it; the checkers read it.

import type { Key } from '../../../proto/encoding/keys.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import type { Bins, Value } from '../../../proto/encoding/values.js';
import type { FilterParameters } from '../../../proto/filters/tree-builder.js';
import type { Served } from '../../../proto/host/served.js';
import type { Transition } from '../../../proto/host/transition.js';
import type { EntryHistory } from './entries.js';
import type { Moment } from './moment.js';
import type { PeerTraits } from './peer-traits.js';
import type { Aftermath, ProgramTerms, Shown } from './program-history.js';

export interface History {
  readonly version: 1;
  readonly shape: Replication;
  /** If the system is not Shardlab. */
  peer?: PeerTraits;
  /** Records a second for all workloads together. */
  readonly quota?: Quota;
  /** Every record that was loaded, asked for or delivered. Others name it by its index here. */
  readonly records: RecordEntry[];
  /** In the order of their invocations. */
  readonly operations: Operation[];
  readonly scans: ScanHistory[];
  readonly counts: CountSeen[];
  readonly outputs: ConsumerOutput[];
  readonly jobs: JobSeen[];
  readonly entries: EntryHistory[];
  readonly truncations: TruncationSeen[];
  /** What operators asked for, each from just before it was sent. */
  readonly rateChanges: Rate[];
  /** Every assignment seen, oldest first. */
  readonly assignments: AssignmentSeen[];
  /** The data that faults destroyed. */
  readonly storageLosses: StorageLoss[];
  readonly faults: FaultSeen[];
  /** What the nodes had stored when one of them crashed, started or took the lead. */
  readonly copies: CopiesSeen[];
  /** Only stories use these. */
  readonly transitions: TransitionSeen[];
}

export interface Replication {
  readonly partitions: number;
  readonly replicas: number;
  /** Undefined where one copy is enough only if no second node could hold another. */
  readonly minCopies: number | undefined;
  readonly maxClockSkewMs?: number;
}

export interface Quota {
  readonly read?: number;
  readonly write?: number;
}

export interface RecordEntry {
  /** "namespace.set". */
  readonly set: string;
  readonly key: Key;
  readonly sortKey?: SortKey;
  /** What it held when the run began, if it existed. */
  loaded: Version | undefined;
  /** It was loaded with this expiry, which lies beyond the run. */
  expiryMs?: number;
}

/** One state of a record. */
export interface Version {
  readonly generation: number;
  readonly bins: Bins;
}

/** A record as a client is given it. Not every system has generations. */
export type Seen = Pick<Version, 'bins'> & Partial<Version>;

export type BinChange =
  | { readonly op: 'set' | 'add' | 'append'; readonly bin: string; readonly value: Value }
  | { readonly op: 'remove'; readonly bin: string };

/** About when its record expires, in ms since 1970. 0 is never. */
export const EXPIRY_BIN = '_expiry';

/** With `generation`, a write applies only to a record of that generation; 0 is no record. */
export type Request =
  | { readonly type: 'get' }
  | {
      readonly type: 'put';
      readonly bins: Bins;
      readonly generation?: number;
      readonly ttl?: PutTtl;
      /** Seconds, of a TTL that outlasts any run. Its bin `EXPIRY_BIN` says when that ends. */
      readonly lasts?: number;
    }
  | { readonly type: 'delete'; readonly generation?: number }
  | {
      readonly type: 'operate';
      readonly changes: readonly BinChange[];
      readonly keepsTtl?: boolean;
      readonly generation?: number;
    };

/** Seconds, or a special value. A write without this never expires. */
export interface PutTtl {
  readonly given: number;
  /** That of the record's namespace. */
  readonly byDefault: number;
}

/** It is in doubt unless it has `completed`. */
export interface TruncationSeen {
  readonly set: string;
  readonly invoked: Moment;
  completed: Moment | undefined;
  /** When its caller was told that it is in doubt. It must spare what is written afterwards. */
  abandoned?: Moment;
}

/** Records a second for the library's scan with this id. */
interface Rate extends Moment {
  readonly scan: string;
  readonly rps: number;
}

export type Outcome =
  | {
      readonly status: 'ok';
      /** The record's generation afterwards, or 0 if there is none. Unknown after `putMany`. */
      readonly generation: number | undefined;
      /** All the bins for a get, and the touched ones for an operate. */
      readonly bins?: Bins;
      /** Whether a delete found a record. */
      readonly existed?: boolean;
    }
  /** `failed` took no effect. `in-doubt` may take effect at any later time, or never. */
  | { readonly status: 'failed' | 'in-doubt'; readonly code: string };

/** One read or write of one record. A write without an outcome counts as in doubt. */
export interface Operation {
  /** The workload that made it. */
  readonly client: string;
  readonly record: number;
  readonly request: Request;
  readonly invoked: Moment;
  completed: Moment | undefined;
  outcome: Outcome | undefined;
}

/** The options with which a scan asked for less than everything. */
export interface Pushdown {
  readonly where?: string;
  readonly parameters?: FilterParameters;
  readonly match?: string;
  readonly modifiedAfterMs?: number;
  readonly bins?: readonly string[];
  /** As in "0-99,512". */
  readonly partitions?: string;
  readonly segment?: { readonly index: number; readonly total: number };
  /** In hex. */
  readonly afterDigest?: string;
}

/** The answer to a count, at the moment when it came. */
interface CountSeen extends Moment, Pick<ScanHistory, 'name' | 'set' | 'started'> {
  readonly pushdown: Pushdown;
  readonly count: number;
}

/** One scan, across every resumption from its cursors. */
export interface ScanHistory {
  readonly name: string;
  /** "namespace.set", or "namespace." for all of its sets. */
  readonly set: string;
  readonly pushdown?: Pushdown;
  /** The read of everything after faults are healed and writes have ended. */
  readonly final: boolean;
  readonly started: Moment;
  /** Its client's wall clock just before it began, if that was noted. */
  readonly clockMs?: number;
  readonly deliveries: Deliveries;
  readonly marks: ScanMark[];
  /** Of the library's scans, one for each page or resumption. */
  readonly ids: string[];
  /** If it is throttled: the start of each page or resumption, after so many deliveries. */
  readonly stretches: (Rate & { readonly deliveries: number })[];
  /** Every failure, including those that it was resumed from. */
  readonly failures: ScanFailure[];
  end: ScanEnd | undefined;
}

/** A column per field, since a scan may deliver millions. Index i of each is delivery i. */
export interface Deliveries {
  readonly record: number[];
  /** Undefined where the system has none. */
  readonly generation: (number | undefined)[];
  readonly bins: Bins[];
  readonly lastUpdateMs: (number | undefined)[];
  /** Since 1970, or 0 for never. */
  readonly expiryMs: number[];
  readonly order: number[];
  readonly atMs: number[];
}

export interface ScanMark extends Moment {
  /** At `crashed` the consumer forgets all since the last `saved`, and resumes from there. */
  readonly type: 'saved' | 'crashed';
  /** The number of deliveries before it. */
  readonly deliveries: number;
}

interface ScanFailure extends Moment {
  readonly status: 'failed';
  readonly code: string;
  readonly message: string;
  /** The partitions that the error says it lacks. */
  readonly partitions: readonly number[];
}

/** At `stopped` the consumer left early on purpose, as at a limit. */
type ScanEnd = ScanFailure | (Moment & { readonly status: 'finished' | 'stopped' });

/** The records that a user's own consumer reported for a set. */
export interface ConsumerOutput extends ProgramTerms {
  /** It is a program's further attempt, from where an aimed crash left it. */
  readonly isTrial?: boolean;
  readonly name: string;
  readonly set: string;
  readonly pushdown?: Pushdown;
  readonly started: Moment;
  readonly keys: Pick<Deliveries, 'record' | 'order' | 'atMs'> & {
    readonly shown: (Shown | undefined)[];
  };
  /** When it was killed, to be started again, and how many keys it had by then. */
  readonly kills: (Moment & { readonly keys: number; readonly text?: string })[];
  /** What servers sent to it while it ran. They cannot tell one outside program from another. */
  readonly served: (Omit<Served, 'caller'> & { readonly order: number })[];
  /** With `failure` if it threw, or exited with another code than 0. */
  end: (Moment & { readonly failure: string | undefined; readonly excused?: boolean }) | undefined;
  aftermath?: Aftermath;
  /** The aimed crashes that it survived, each in words. */
  readonly survived: string[];
  /** Why it could not be put to the test. */
  readonly doubts: string[];
  /** What its author should know, though it is no fault. */
  readonly remarks: string[];
}

/** A job that adds 1 to `bin` of every record. Without an end it may never have started. */
export interface JobSeen extends Pick<ScanHistory, 'name' | 'set' | 'pushdown' | 'started'> {
  readonly bin: string;
  abortAsked: boolean;
  end: JobEnd | undefined;
}

/** What the job's client was told last. */
export interface JobEnd extends Moment {
  /** "done" or "aborted". */
  readonly state: string;
  readonly examined: number;
  readonly matched: number;
  readonly changed: number;
  readonly failed: number;
  readonly reason: string;
}

/** A node that returns without its data is another replica. */
export interface Replica {
  readonly node: string;
  readonly storageId: number;
}

export interface AssignmentSeen extends Moment {
  readonly partition: number;
  readonly epoch: number;
  /** The epoch at which the partition last began empty. It rises at a revival. */
  readonly origin: number;
  readonly primary: Replica;
  readonly inSync: readonly Replica[];
  readonly learners: readonly Replica[];
}

export interface StorageLoss extends Moment, Replica {}

export interface FaultSeen extends Moment {
  /** Its name in scenario files, such as "kill" or "cut". */
  readonly kind: string;
  /** As in "kill n2" or "cut n1 from n3". */
  readonly text: string;
  /** The processes that it hit. With none, it may concern any partition. */
  readonly targets: readonly string[];
  /** The one partition that it hit, if so. */
  readonly partition?: number;
  /** For a skew: by how much, and a time before it took effect. */
  readonly skew?: { readonly offsetMs: number; readonly fromMs: number };
  undone: Moment | undefined;
}

interface TransitionSeen extends Moment {
  readonly transition: Transition;
}

/** What the runner found once it had healed every fault. What it leaves out is "not checked". */
export interface FinalState {
  /** The work that had not ended by the deadline, each in a few words. */
  readonly unfinished?: readonly string[];
  /** `detail` says what kept it from settling. Lost partitions alone do not count. */
  readonly settled?: {
    readonly ok: boolean;
    readonly detail?: string;
    readonly partitions?: readonly number[];
  };
  /** Processes that ended without a fault's doing. */
  readonly crashes?: readonly { readonly process: string; readonly reason: string }[];
  /** Every in-sync copy of every partition. */
  readonly copies?: readonly CopySummary[];
  /** The partitions that the cluster reports lost at the end. */
  readonly lost?: readonly number[];
  /** The records that the final read lacked, and that a lookup then found. */
  readonly stillStored?: readonly number[];
  /** The scenario means to lose more copies than the cluster is set to survive. */
  readonly expectLoss?: boolean;
}

export interface CopySummary {
  readonly partition: number;
  readonly node: string;
  /** Equal for copies whose rows are equal. */
  readonly checksum: string | number;
  readonly records?: number;
  /** Only where copies differ: a checksum of each row, by its name in words. */
  readonly rows?: Readonly<Record<string, string>>;
}

/** Every undamaged copy of one partition, at one instant. On disk, only what is synced counts. */
export interface CopiesSeen extends Moment {
  /** As in "n2 took the lead". */
  readonly occasion: string;
  readonly partition: number;
  readonly copies: readonly CopySeen[];
}

export interface CopySeen extends Replica, Pick<CopySummary, 'rows'> {
  /** The highest epoch that it has seen. */
  readonly fence: number;
  readonly complete: boolean;
  /** Its last batch. */
  readonly epoch: number;
  readonly seq: number;
}
