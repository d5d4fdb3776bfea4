import type { Transition } from '../../proto/host/transition.js';
import type { ClusterShape } from '../../proto/model/settings.js';
import type {
  CheckOutcome,
  CheckResult,
  OutputCounts,
  ScanCounts,
  Violation,
} from '../check/findings.js';
import type { JobEnd } from '../check/history/history.js';
import type { Fault } from '../cluster/faults/faults.js';
import type { NamedMapUpdate } from '../systems/system.js';
import type { ConsumerFault } from './file/consumer-faults.js';
import type { FaultEntry } from './file/fault-entry.js';

export type Mode = 'virtual' | 'processes';

/** `inconclusive`: nothing went wrong, but a fault never fired or met no work, or something could not be judged. */
export type Verdict = 'pass' | 'fail' | 'inconclusive';

/** A violation, or the lack of one that the scenario expects. */
export interface Failure extends Omit<Violation, 'kind'> {
  readonly kind: Violation['kind'] | 'expected-violation-missing';
}

/** What one run of a scenario showed. Plain data, which `run --json` prints. */
export interface RunSummary {
  readonly scenario: string;
  /** As in "Valkey 9.1.0", if it did not run on Shardlab's own cluster. */
  readonly system?: string;
  readonly mode: Mode;
  readonly seed: number;
  readonly cluster: ClusterShape & { readonly storage: 'memory' | 'disk' };
  readonly verdict: Verdict;
  /** Equal for equal scenarios and seeds. Null on real processes, whose timing never repeats. */
  readonly traceHash: string | null;
  readonly simulatedSeconds: number;
  readonly wallSeconds: number;
  readonly faultsFired: number;
  /** What fails the run: the first few of each kind, the gravest first. */
  readonly violations: readonly Failure[];
  /** Violations of the kinds that the scenario expects. */
  readonly expected: readonly Violation[];
  /** What that system does not promise. It does not fail the run. */
  readonly known: CheckResult['known'];
  /** Why the run proves less than it was meant to. */
  readonly doubts: readonly string[];
  /** How many violations of each kind there are in all, expected or not. */
  readonly counts: CheckResult['counts'];
  readonly scans: readonly (ScanCounts & { readonly resumes: number })[];
  /** One for each of the user's own consumers. */
  readonly outputs: readonly OutputCounts[];
  /** What each job reported. */
  readonly jobs: readonly JobOutcome[];
  readonly operations: { readonly ok: number; readonly failed: number; readonly inDoubt: number };
  readonly checks: readonly CheckOutcome[];
  /** The partitions that lost more copies than the cluster was set to survive. */
  readonly lostPartitions: readonly number[];
  /** The folder of the processes' logs, which is kept when a run on real processes fails. */
  readonly logs: string | null;
  /** The strategy of its scans, if that is one of those that are known to be wrong. */
  readonly strategy?: string;
  /** The command that runs this again. Null if the scenario has no file or has a consumer function. */
  readonly replay: string | null;
}

interface JobOutcome extends Pick<JobEnd, 'state' | 'examined' | 'changed' | 'failed'> {
  readonly name: string;
}

/** A summary, and all that a report or the shrinker needs. */
export interface RunResult extends RunSummary {
  /** The scenario's faults, with what `chaos` drew in its place. */
  readonly faults: readonly FaultEntry[];
  readonly timeline: Timeline;
  /** The features that met on one record, as in "backup + ttl". */
  readonly pairs: readonly string[];
  /** @internal */
  readonly shares: Shares;
}

/** How much of its set the first consumer was sent by scans, read by key and wrote. 1 is all of it. */
export type Shares = Readonly<Record<'scanned' | 'fetched' | 'written', number>>;

export function summaryOf(run: RunResult): RunSummary {
  const { faults, timeline, pairs, shares, ...summary } = run;
  return summary;
}

/** What happened when. Times count from the end of loading, so the earliest are negative. */
export interface Timeline {
  readonly faults: FaultSpan[];
  readonly transitions: TimedTransition[];
  /** The first holds every partition, and later ones what changed. */
  readonly maps: MapChange[];
  readonly scans: ScanProgress[];
}

/** One firing of a fault. */
export interface FaultSpan {
  /** The index of its entry in `RunResult.faults`. */
  readonly entry: number;
  /** With node ids in place of roles. */
  readonly fault: Fault | ConsumerFault;
  /** The nodes that `fail-zone` hit. */
  readonly nodes?: readonly string[];
  readonly description: string;
  readonly atMs: number;
  /** When it was undone. For a fault that cannot be undone, when it had landed. */
  untilMs: number | undefined;
}

export interface TimedTransition extends Transition {
  /** On the runner's clock, which no fault skews. */
  readonly atMs: number;
}

export interface MapChange extends NamedMapUpdate {
  readonly atMs: number;
}

export interface ScanProgress {
  readonly atMs: number;
  /** As in "scan" or "scan 2". */
  readonly workload: string;
  readonly delivered: number;
  /** From 0 to 1. */
  readonly progress: number;
}
