import type { Setting } from '../../proto/model/settings.js';
import type { Scope } from '../systems/scope.js';
import type { BenchSystem } from '../systems/system.js';
import type { Measure, Parameters, Variant } from './result.js';

export type Mode = 'processes' | 'virtual';

/** Something that the user chooses. Its flag is its name in kebab case, unless `flag` is given. */
export interface Parameter {
  readonly flag?: string;
  readonly meaning: string;
  /** How a value is written, or the words that it may be. */
  readonly unit: Setting['unit'] | 'number' | 'text' | 'short time' | 'share' | readonly string[];
  /** Without one, the parameter is absent unless it is given. */
  readonly initial?: number | string;
  /** `initial` holds in this mode only. */
  readonly initialIn?: Mode;
  /** `initial` does not hold if this other parameter is given. */
  readonly givesWayTo?: string;
  readonly least?: number;
  readonly most?: number;
  /** A setting of ours that a running cluster can change. Its values share one loaded cluster. */
  readonly live?: boolean;
  /** It means something in this mode only. */
  readonly mode?: Mode;
}

export type Figure = Pick<Measure, 'label' | 'unit' | 'better' | 'bounds'> & {
  readonly key?: boolean;
  readonly value: number;
};

/** What one run gave. The first figure is the main one. */
export interface Sample extends Pick<Variant, 'timeline' | 'nodes' | 'writePauses'> {
  readonly figures: Readonly<Record<string, Figure>>;
}

/** One way in which one system does the work. A run checks its data, and throws if it is wrong. */
export interface Trial<Given> {
  readonly method?: string;
  /** It shows something other than the work that the rest do, and is not compared with them. */
  readonly apart?: boolean;
  /** `round` counts the repeats from 1, and the warm-ups before that. Without it there is only `once`. */
  run?(parameters: Given, round: number): Promise<Sample>;
  /** Called once, after the repeats, for figures whose measuring would disturb the others. */
  once?(parameters: Given): Promise<Sample>;
}

export interface Context {
  readonly system: BenchSystem;
  /** Closed when the last trial of these parameters has run. */
  readonly scope: Scope;
  readonly mode: Mode;
  /** Which of the benchmark's `switches` are on. */
  readonly switches: Readonly<Record<string, boolean | undefined>>;
}

export interface Benchmark<Given = Parameters> {
  readonly description: string;
  readonly examples: readonly string[];
  readonly parameters: Readonly<Record<string, Parameter>>;
  /** Flags without a value, by name, with their meanings. */
  readonly switches?: Readonly<Record<string, string>>;
  readonly modes: readonly Mode[];
  readonly hasPeers: boolean;
  /** Its own, in place of Redis and Valkey. */
  readonly peers?: Readonly<Record<string, () => BenchSystem>>;
  /** Throws if the parameters cannot work. Called for every point before anything starts. */
  check(parameters: Given, context: Pick<Context, 'mode' | 'switches'>): void;
  /** Does what the repeats can share, such as starting and loading a cluster. */
  prepare(parameters: Given, context: Context): Promise<readonly Trial<Given>[]>;
  notes(mode: Mode, withPeers: boolean, variants: readonly Variant[]): string[];
}

export function rate(label: string, count: number, seconds: number): Figure {
  return { label, unit: '/s', better: 'higher', key: true, value: count / seconds };
}

/** A figure of which less is better. */
export function cost(label: string, unit: Figure['unit'], value: number, key = false): Figure {
  return { label, unit, better: 'lower', key, value };
}

/** The seconds of real time that `work` takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedMs = performance.now();
  await work();
  return (performance.now() - startedMs) / 1000;
}
