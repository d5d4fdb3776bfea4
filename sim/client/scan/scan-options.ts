import { badInput } from '../../../proto/base/errors.js';
import { SetName, scanPrefix } from '../../../proto/encoding/keys.js';
import { binNameBytes } from '../../../proto/encoding/record-format.js';
import { FILTER_OPTIONS, type FilterOptions, filterText } from '../../../proto/filters/options.js';
import { type Duration, durationMs } from '../../../proto/host/time.js';
import type { Priority, ScanChange } from '../../../proto/model/scan-terms.js';
import { wholeNumber } from '../../../proto/model/settings.js';
import { checkOptionNames } from '../option-names.js';
import { type CursorSpec, specName } from './cursor.js';
import {
  type IndexOptions,
  type KeyOptions,
  LOOKUP_OPTIONS,
  type LookupRequest,
  lookupRequestOf,
} from './lookup-options.js';
import { PartitionSelection, type SelectionOptions } from './partition-selection.js';
import type { ExecutorPool } from './pools/executor-pool.js';
import { type PoolChoice, poolOf } from './pools/executor-pools.js';

/** "set", "namespace.set", or all sets of a namespace. */
export type ScanTarget = string | { readonly namespace: string };

export const STRATEGIES = ['per-partition', 'per-node', 'restart'] as const;

/** Only `per-partition` is exactly-once. The others are how other systems scan, for comparison. */
export type Strategy = (typeof STRATEGIES)[number];

export interface ScanOptions extends SelectionOptions, FilterOptions, IndexOptions {
  /** Only these bins. With none, records have only their key, digest and metadata. */
  readonly bins?: readonly string[];
  /** Stop after this many records. */
  readonly limit?: number;
  /** Records per second, for the whole scan. */
  readonly rps?: number;
  /** While a node reads for it, scans of lower priority are suspended. "medium" unless given. */
  readonly priority?: Priority;
  /** At a node's limit of scans or workers, wait for room instead of failing with FORBIDDEN. */
  readonly wait?: boolean;
  /** Fail, with a cursor, if the scan has not ended this long after it began. */
  readonly timeout?: Duration;
  /** Resume from what `cursor()` gave, in any process. */
  readonly cursor?: string;
  readonly signal?: AbortSignal;
  readonly strategy?: Strategy;
  /** Run in this executor pool. The client's own unless given. */
  readonly pool?: PoolChoice;
  /** Give doubles as `Double`, so that writing a record back keeps 2.0 a double. */
  readonly keepDoubles?: boolean;
}

export interface QueryOptions extends Omit<ScanOptions, keyof SelectionOptions | 'strategy'> {
  /** From the highest sort key down. */
  readonly descending?: boolean;
}

/** A scan's target and options, checked. Infinity stands for no bound. */
export interface ScanSpec extends CursorSpec {
  readonly namespace: string;
  /** Empty for all sets. */
  readonly set: string;
  /** The part of a row's key that comes before its position. */
  readonly prefixBytes: number;
  /** The part of each request that says which records are wanted, and how much of them. */
  readonly pushdown: {
    readonly filter: string;
    readonly bins?: { names: string[] };
    countOnly?: boolean;
  };
  readonly lookup: LookupRequest | undefined;
  readonly limit: number;
  /** The rate and the priority that it starts with. */
  readonly rps: number;
  readonly priority: Priority | undefined;
  /** It waits at a node's limit even before it has begun. */
  readonly waits: boolean;
  readonly timeoutMs: number;
  readonly strategy: Strategy;
  readonly pool: ExecutorPool | undefined;
  readonly signal: AbortSignal | undefined;
}

const MAX_CHOSEN_BINS = 1000;

const OPTION_NAMES = [
  ...FILTER_OPTIONS,
  ...LOOKUP_OPTIONS,
  'bins',
  'partitions',
  'segment',
  'totalSegments',
  'afterDigest',
  'limit',
  'rps',
  'priority',
  'wait',
  'timeout',
  'cursor',
  'signal',
  'strategy',
  'pool',
  'keepDoubles',
];

const SCAN_ONLY = ['partitions', 'segment', 'totalSegments', 'afterDigest', 'strategy'];
const QUERY_OPTION_NAMES = OPTION_NAMES.filter((name) => !SCAN_ONLY.includes(name));

/** Whether the options leave out no record, but for those past a limit. */
export function choosesAll(options: ScanOptions): boolean {
  const { rps, priority, wait, timeout, limit, strategy, pool, ...shaping } = options;
  const { bins, keepDoubles, ...pushdown } = shaping;
  return Object.values(pushdown).every((value) => value === undefined);
}

/** The set is empty for all sets. */
export function namesOf(target: ScanTarget): { namespace: string; set: string } {
  if (typeof target !== 'object' || typeof target?.namespace !== 'string')
    return SetName.parse(target as string);
  // Ignoring a set beside the namespace would scan, or truncate, all of the others too.
  const other = Object.keys(target).find((name) => name !== 'namespace');
  if (other !== undefined) {
    throw badInput(
      `{ namespace } stands for all of its sets, and takes no "${other}". ` +
        'Name one set as text, as in "shop.users".',
    );
  }
  return { namespace: target.namespace, set: '' };
}

export function specOf(target: ScanTarget, options: ScanOptions & KeyOptions): ScanSpec {
  const { limit, rps, timeout, cursor, signal, strategy = 'per-partition' } = options;
  const { namespace, set } = namesOf(target);
  if (options.key === undefined) checkOptionNames('A scan', options, OPTION_NAMES);
  else checkOptionNames('A query', options, QUERY_OPTION_NAMES);
  if (!STRATEGIES.includes(strategy)) {
    throw badInput(`There is no strategy "${strategy}". Choose from ${STRATEGIES.join(', ')}.`);
  }
  if (strategy === 'per-node' && cursor !== undefined) throw noCursor();
  if (strategy !== 'per-partition' && options.pool)
    throw badInput(
      `A ${strategy} scan cannot run in a pool. Use the default strategy, or no pool.`,
    );
  if (rps !== undefined && !(rps > 0))
    throw badInput(`rps must be above 0, not ${rps}. Leave it out for no limit.`);
  if (set === '' && options.afterDigest !== undefined)
    throw badInput('A digest is a place in one set. Name the set to start after it.');
  const lookup = lookupRequestOf({ namespace, set }, options);
  const selection = new PartitionSelection(options, lookup?.digest);
  const filter = filterText(options);
  const bins = options.bins === undefined ? undefined : { names: binNames(options.bins) };
  const wanted = filter === '' && !bins ? '' : JSON.stringify([filter, bins?.names]);
  return {
    namespace,
    set,
    name: specName(namespace, set, selection.identity + wanted + (lookup?.identity ?? '')),
    lookup,
    selection,
    pushdown: { filter, bins },
    prefixBytes: scanPrefix(namespace, set).length,
    limit: limit === undefined ? Infinity : wholeNumber('limit', limit, 1, Number.MAX_SAFE_INTEGER),
    rps: rps ?? Infinity,
    priority: options.priority,
    waits: options.wait === true || cursor !== undefined,
    timeoutMs: timeout === undefined ? Infinity : durationMs(timeout),
    strategy,
    pool: poolOf(options.pool),
    signal,
  };
}

export function checkChange(change: ScanChange): ScanChange {
  checkOptionNames('A change to a scan', change, ['rps', 'priority']);
  return change;
}

function binNames(bins: readonly string[]): string[] {
  if (!Array.isArray(bins) || bins.some((name) => typeof name !== 'string'))
    throw badInput('Give the bins as an array of names, as in ["name", "age"].');
  if (bins.length > MAX_CHOSEN_BINS)
    throw badInput(
      `A scan can choose at most ${MAX_CHOSEN_BINS} bins. Leave out the list for all.`,
    );
  for (const name of bins) binNameBytes(name);
  return [...new Set(bins)].sort();
}

export function noCursor(): Error {
  return badInput('A per-node scan has no cursor. Use the default strategy.');
}
