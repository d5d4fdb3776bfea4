import { badInput } from '../../../../proto/base/errors.js';
import { wholeNumber } from '../../../../proto/model/settings.js';

/** HBql's six settings. docs/data/pools.md says what each governs. */
export interface PoolSettings {
  /** Scans that run at once. Others wait, in the order in which they came. */
  readonly maxExecutorPoolSize: number;
  /** Workers that a scan starts with, at least. */
  readonly minThreadCount: number;
  /** Workers that a scan grows to while its consumer waits for results. */
  readonly maxThreadCount: number;
  /** How long an executor keeps its workers above the minimum for the next scan. */
  readonly keepAliveSecs: number;
  /** True: results come as workers read them. False: they come in order. */
  readonly threadsReadResults: boolean;
  /** Results, or open scanners, that may wait for the consumer before workers stop. */
  readonly completionQueueSize: number;
}

export const DEFAULT_POOL_SETTINGS: PoolSettings = {
  maxExecutorPoolSize: 5,
  minThreadCount: 1,
  maxThreadCount: 10,
  keepAliveSecs: Infinity,
  threadsReadResults: true,
  completionQueueSize: 25,
};

const MAX_EXECUTORS = 10_000;
const MAX_WORKERS = 1024;
const MAX_QUEUE_SIZE = 100_000;

type Name = keyof PoolSettings;
const NAMES = Object.keys(DEFAULT_POOL_SETTINGS) as Name[];

/** As in "max-thread-count". */
export function settingName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/**
 * Checks settings, and fills in the defaults. A name may be spelled maxThreadCount,
 * max-thread-count or MAX_THREAD_COUNT, and a value may be text.
 */
export function poolSettingsOf(entries: Iterable<readonly [string, unknown]>): PoolSettings {
  const given: Partial<Record<Name, unknown>> = {};
  for (const [spelling, value] of entries) {
    const name = nameOf(spelling);
    if (name in given) throw badInput(`${settingName(name)} is given twice. Give it once.`);
    if (value !== undefined) given[name] = typeof value === 'string' ? valueOfText(value) : value;
  }
  const settings = { ...DEFAULT_POOL_SETTINGS, ...given } as PoolSettings;
  const check = (name: Name, least: number, most: number): number =>
    wholeNumber(settingName(name), settings[name] as number, least, most);
  const least = check('minThreadCount', 1, MAX_WORKERS);
  if (!('maxThreadCount' in given))
    Object.assign(settings, { maxThreadCount: Math.max(least, settings.maxThreadCount) });
  check('maxThreadCount', least, MAX_WORKERS);
  check('maxExecutorPoolSize', 1, MAX_EXECUTORS);
  check('completionQueueSize', 1, MAX_QUEUE_SIZE);
  const { keepAliveSecs, threadsReadResults } = settings;
  if (typeof keepAliveSecs !== 'number' || !(keepAliveSecs >= 0))
    throw badInput(`keep-alive-secs must be 0 or more seconds, not ${keepAliveSecs}.`);
  if (typeof threadsReadResults !== 'boolean')
    throw badInput(`threads-read-results must be true or false, not ${threadsReadResults}.`);
  return Object.freeze(settings);
}

function nameOf(spelling: string): Name {
  const letters = spelling.trim().replace(/[-_]/g, '').toLowerCase();
  const name = NAMES.find((known) => known.toLowerCase() === letters);
  if (name) return name;
  throw badInput(
    `A pool has no setting "${spelling}". It has ${NAMES.map(settingName).join(', ')}.`,
  );
}

function valueOfText(text: string): unknown {
  const word = text.trim().toLowerCase();
  if (word === 'true' || word === 'false') return word === 'true';
  return /^\d+(\.\d+)?$/.test(word) ? Number(word) : JSON.stringify(text);
}
