// What every benchmark gives: plain data, which `bench --json` prints and `--baseline` reads.

export const RESULT_FORMAT = 1;

/** As in "migration" or "scan". benchmarks.ts lists them. */
type BenchmarkName = string;
export const PEERS = ['redis', 'valkey'] as const;
export type PeerName = (typeof PEERS)[number];
export type Unit = 's' | 'ms' | 'ns' | 'bytes' | 'bytes/s' | '/s' | 'count' | 'ratio' | '%';
export type PhaseName = 'before' | 'during' | 'after';
/** Sizes are in bytes, rates per second and durations in milliseconds. */
export type Parameters = Readonly<Record<string, number | string | boolean>>;

export interface BenchResult {
  readonly format: typeof RESULT_FORMAT;
  readonly benchmark: BenchmarkName;
  /** With "virtual", the figures come from a simulation of the protocol. */
  readonly mode: 'processes' | 'virtual';
  readonly command: string;
  /** ISO 8601. */
  readonly startedAt: string;
  readonly hardware: Hardware;
  readonly warmUps: number;
  readonly repeats: number;
  /** The names of the parameters that were given several values. */
  readonly swept: readonly string[];
  /** One for each system, method and point of the sweep. */
  readonly variants: readonly Variant[];
  readonly comparisons: readonly Comparison[];
  /** With `--max-p99`: the fastest variant that keeps to it, or null if none does. */
  readonly choice?: { readonly maxP99Ms: number; readonly variant: string | null };
  /** With `--baseline`. */
  readonly regressions?: readonly Regression[];
  /** What a reader must know to read the figures rightly. */
  readonly notes: readonly string[];
}

export interface Hardware {
  readonly cpu: string;
  readonly cores: number;
  readonly memoryBytes: number;
  readonly system: string;
  readonly node: string;
  /** Over the minute before the start. Near or above `cores`, the machine was busy. */
  readonly loadAverage: number;
}

export interface Variant {
  /** Unique in its result, as in "shardlab, replicas 2" or "valkey (Lua pages)". */
  readonly label: string;
  readonly system: string;
  readonly version: string;
  /** How the work was done, where there are several ways. */
  readonly method?: string;
  readonly parameters: Parameters;
  /** The values of the swept parameters as a user would write them, as in "1MB/s". */
  readonly spelled: Readonly<Record<string, string>>;
  /**
   * By name, in the order in which to show them. The first is the benchmark's main figure.
   * Foreground traffic is named as in "read.during.p99", and a state as in "state.copying.p50".
   */
  readonly measures: Readonly<Record<string, Measure>>;
  /** Of the repeat whose main figure is the median. So is `nodes`. */
  readonly timeline?: Timeline;
  readonly nodes?: readonly NodeBytes[];
  /** The longest time for which each partition that paused took no writes. */
  readonly writePauses?: readonly { readonly partition: number; readonly ms: number }[];
}

export interface Measure {
  readonly label: string;
  readonly unit: Unit;
  /** Absent if neither way is better. */
  readonly better?: 'higher' | 'lower';
  /** A key figure: it is compared with the peers, and `--baseline` guards it. */
  readonly key: boolean;
  readonly median: number;
  readonly min: number;
  readonly max: number;
  /** One for each repeat, in order. */
  readonly samples: readonly number[];
  /** Of a simulated figure: what its sampling and scaling leave open. The model's error is more. */
  readonly bounds?: readonly [number, number];
}

/** From the least to the most that a figure may be, by its repeats and its bounds. */
export function rangeOf({ min, max, bounds = [min, max] }: Measure): [number, number] {
  return [Math.min(min, bounds[0]), Math.max(max, bounds[1])];
}

/** What `--max-p99` judges: the p99 during a change or, with too few operations for one, the worst. */
export function judgedLatency({ measures }: Variant, kind: 'read' | 'write'): Measure | undefined {
  return measures[`${kind}.during.p99`] ?? measures[`${kind}.during.worst`];
}

export interface Timeline {
  /** The start of each interval. In a migration, 0 is when the change begins. */
  readonly seconds: readonly number[];
  readonly series: readonly Series[];
  readonly phases: readonly {
    readonly name: PhaseName;
    readonly from: number;
    readonly to: number;
  }[];
  /** When a node was killed. */
  readonly deathAt?: number;
}

export interface Series {
  /** As in "read.rate", "read.p99", "write.worst", "memory" or "clientMemory". */
  readonly name: string;
  readonly label: string;
  readonly unit: Unit;
  /** One for each of the timeline's `seconds`; null where there was nothing to measure. */
  readonly values: readonly (number | null)[];
}

/** The bytes of rows that a node stores, around a change. */
export interface NodeBytes {
  readonly id: string;
  readonly before: number;
  readonly peak: number;
  readonly after: number;
}

/** The median of `variant` divided by that of `against`: a peer, or the sweep's first point. */
export interface Comparison {
  readonly measure: string;
  readonly variant: string;
  readonly against: string;
  readonly ratio: number;
  /** Absent if neither way is better, or if noise could explain the difference. */
  readonly reading?: 'better' | 'worse';
}

export interface Regression {
  readonly measure: string;
  readonly variant: string;
  readonly baseline: number;
  readonly median: number;
}

/** Half the range, in percent of the median, or in points if the measure is a percentage. */
export function spreadOf(measure: Measure): number {
  const [min, max] = rangeOf(measure);
  return Math.round((50 * (max - min)) / (measure.unit === '%' ? 100 : Math.abs(measure.median)));
}
