import { badInput } from '../../proto/errors.js';
import { SetName, scanPrefix } from '../../proto/keys.js';
import type { Priority } from '../../proto/scan-terms.js';
import { wholeNumber } from '../../proto/settings.js';
import { type Duration, durationMs } from '../../proto/time.js';
import { type CursorQuery, queryName } from './cursor.js';
import { PartitionSelection, type SelectionOptions } from './partition-selection.js';

/** "set", "namespace.set", or all sets of a namespace. */
export type ScanTarget = string | { readonly namespace: string };

export const STRATEGIES = ['per-partition', 'per-node', 'restart'] as const;

/** Only `per-partition` is exactly-once. The others are how other systems scan, for comparison. */
export type Strategy = (typeof STRATEGIES)[number];

export interface ScanOptions extends SelectionOptions {
  /** Stop after this many records. */
  readonly limit?: number;
  /** Records per second, for the whole scan. */
  readonly rps?: number;
  /** While it runs, scans of lower priority are suspended. "medium" unless given. */
  readonly priority?: Priority;
  /** At a node's limit of scans or workers, wait for room instead of failing with FORBIDDEN. */
  readonly wait?: boolean;
  /** Fail, with a cursor, if the scan has not ended this long after it began. */
  readonly timeout?: Duration;
  /** Resume from what `cursor()` gave, in any process. */
  readonly cursor?: string;
  readonly signal?: AbortSignal;
  readonly strategy?: Strategy;
  /** Give doubles as `Double`, so that writing a record back keeps 2.0 a double. */
  readonly keepDoubles?: boolean;
}

/** A scan's target and options, checked. Infinity stands for no bound. */
export interface Query extends CursorQuery {
  readonly namespace: string;
  /** Empty for all sets. */
  readonly set: string;
  /** The part of a row's key that comes before its position. */
  readonly prefixBytes: number;
  readonly limit: number;
  /** The rate and the priority that it starts with. */
  readonly rps: number;
  readonly priority: Priority | undefined;
  /** It waits at a node's limit even before it has begun. */
  readonly waits: boolean;
  readonly timeoutMs: number;
  readonly strategy: Strategy;
  readonly signal: AbortSignal | undefined;
}

const OPTION_NAMES = [
  'partitions',
  'segment',
  'afterDigest',
  'limit',
  'rps',
  'priority',
  'wait',
  'timeout',
  'cursor',
  'signal',
  'strategy',
  'keepDoubles',
];

export function queryOf(target: ScanTarget, options: ScanOptions): Query {
  const { limit, rps, timeout, cursor, signal, strategy = 'per-partition' } = options;
  const { namespace, set } =
    typeof target === 'object' && typeof target?.namespace === 'string'
      ? { namespace: target.namespace, set: '' }
      : SetName.parse(target as string);
  const unknown = Object.entries(options).find(
    ([name, value]) => value !== undefined && !OPTION_NAMES.includes(name),
  );
  if (unknown)
    throw badInput(`A scan has no option "${unknown[0]}". It has ${OPTION_NAMES.join(', ')}.`);
  if (!STRATEGIES.includes(strategy)) {
    throw badInput(`There is no strategy "${strategy}". Choose from ${STRATEGIES.join(', ')}.`);
  }
  if (strategy === 'per-node' && cursor !== undefined) throw noCursor();
  if (rps !== undefined && !(rps > 0))
    throw badInput(`rps must be above 0, not ${rps}. Leave it out for no limit.`);
  if (set === '' && options.afterDigest !== undefined)
    throw badInput('A digest is a place in one set. Name the set to start after it.');
  const selection = new PartitionSelection(options);
  return {
    namespace,
    set,
    name: queryName(namespace, set, selection.identity),
    selection,
    prefixBytes: scanPrefix(namespace, set).length,
    limit: limit === undefined ? Infinity : wholeNumber('limit', limit, 1, Number.MAX_SAFE_INTEGER),
    rps: rps ?? Infinity,
    priority: options.priority,
    waits: options.wait === true || cursor !== undefined,
    timeoutMs: timeout === undefined ? Infinity : durationMs(timeout),
    strategy,
    signal,
  };
}

export function noCursor(): Error {
  return badInput('A per-node scan has no cursor. Use the default strategy.');
}
