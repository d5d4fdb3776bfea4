import { badInput } from '../base/errors.js';
import { MAX_NODES, MAX_PARTITIONS, MAX_REPLICAS } from '../base/limits.js';

/** What is fixed when a cluster is made. */
export interface ClusterShape {
  /** The nodes that must join before partitions are first handed out. */
  readonly nodes: number;
  /** Copies of each partition, the primary included. */
  readonly replicas: number;
  readonly partitions: number;
  /**
   * With fewer in-sync copies than this, a partition refuses writes. Undefined is the default at
   * two replicas: two copies, or one while no second node could hold the partition.
   */
  readonly minCopies: number | undefined;
}

/** The copies that a write needs while there are nodes enough. A map spells undefined as 0. */
export function copiesNeeded({ minCopies }: Pick<ClusterShape, 'minCopies'>): number {
  return minCopies || 2;
}

/** Fills in the defaults, and refuses a shape that cannot work. */
export function clusterShape(given: Partial<ClusterShape>): ClusterShape {
  const nodes = wholeNumber('nodes', given.nodes ?? 3, 1, MAX_NODES);
  const replicas = wholeNumber('replicas', given.replicas ?? Math.min(2, nodes), 1, MAX_REPLICAS);
  if (replicas > nodes) {
    throw badInput(
      `${replicas} replicas need at least ${replicas} nodes, and there would be ${nodes}. ` +
        'Add nodes or lower the replicas.',
    );
  }
  const partitions = given.partitions ?? 4096;
  if (!Number.isInteger(Math.log2(partitions)) || partitions < 1 || partitions > MAX_PARTITIONS) {
    throw badInput(
      `partitions must be a power of two from 1 to ${MAX_PARTITIONS}, not ${partitions}.`,
    );
  }
  const minCopies = given.minCopies ?? (replicas === 2 ? undefined : Math.min(2, replicas));
  if (minCopies !== undefined) wholeNumber('min-copies', minCopies, 1, replicas);
  return { nodes, replicas, partitions, minCopies };
}

export interface Setting {
  /** As commands spell it. */
  readonly name: string;
  /** An older name, which commands take too. */
  readonly alias?: string;
  readonly unit: 'count' | 'bytes' | 'bytes a second' | 'milliseconds';
  readonly initial: number;
  readonly least: number;
  readonly most: number;
  readonly meaning: string;
}

/** What an operator can change while the cluster runs. Each is a field of map.proto's Settings. */
export const SETTINGS = {
  concurrentCopies: {
    name: 'concurrent-copies',
    unit: 'count',
    initial: 128,
    least: 1,
    most: MAX_PARTITIONS,
    meaning: 'partitions that one node may send, and receive, at once',
  },
  copyBandwidth: {
    name: 'copy-bandwidth',
    unit: 'bytes a second',
    initial: 0,
    least: 0,
    most: 1e12,
    meaning: 'what one node may send as copies in a second; 0 for no limit',
  },
  chunkBytes: {
    name: 'chunk-size',
    unit: 'bytes',
    initial: 256 * 1024,
    least: 64,
    most: 4 * 1024 * 1024,
    meaning: 'rows in one chunk of a copy',
  },
  rebuildDelayMs: {
    name: 'rebuild-delay',
    unit: 'milliseconds',
    initial: 1000,
    least: 0,
    most: 86_400_000,
    meaning: 'how long a node stays down before its copies are rebuilt',
  },
  singleQueryThreads: {
    name: 'single-query-threads',
    alias: 'single-scan-threads',
    unit: 'count',
    initial: 4,
    least: 1,
    most: 128,
    meaning: 'workers for one scan on one node',
  },
  queryThreadsLimit: {
    name: 'query-threads-limit',
    alias: 'scan-threads-limit',
    unit: 'count',
    initial: 128,
    least: 1,
    most: 100_000,
    meaning: 'workers for all scans on one node; at the limit a new scan is forbidden',
  },
  scanMaxActive: {
    name: 'scan-max-active',
    unit: 'count',
    initial: 100,
    least: 0,
    most: 10_000,
    meaning: 'scans that one node runs at once; one more is forbidden',
  },
  queryMaxDone: {
    name: 'query-max-done',
    unit: 'count',
    initial: 100,
    least: 0,
    most: 10_000,
    meaning: 'ended scans that a node keeps for listing, and ended jobs that the coordinator keeps',
  },
  backgroundQueryMaxRps: {
    name: 'background-query-max-rps',
    alias: 'background-scan-max-rps',
    unit: 'count',
    initial: 10_000,
    least: 1,
    most: 100_000_000,
    meaning: 'records a second for a job that names no rate, and the most that one may name',
  },
  scanMaxUdfTransactions: {
    name: 'scan-max-udf-transactions',
    unit: 'count',
    initial: 32,
    least: 1,
    most: 1024,
    meaning: 'records that one UDF job has in flight in one partition',
  },
  maxClockSkewMs: {
    name: 'max-clock-skew',
    unit: 'milliseconds',
    initial: 500,
    least: 0,
    most: 3650 * 86_400_000,
    meaning: "furthest that a node's own clock may take its partitions from the cluster's time",
  },
} as const satisfies Record<string, Setting>;

export type SettingKey = keyof typeof SETTINGS;
export type Settings = { readonly [Key in SettingKey]: number };
export type SettingsChange = { readonly [Key in SettingKey]?: number | null };

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

/** The setting with this name, or this older name. */
export function settingNamed(spelled: string): SettingKey | undefined {
  return SETTING_KEYS.find((key) => {
    const { name, alias }: Setting = SETTINGS[key];
    return spelled === name || spelled === alias;
  });
}

function settingsOf(pick: (key: SettingKey) => number): Settings {
  return Object.fromEntries(SETTING_KEYS.map((key) => [key, pick(key)])) as Settings;
}

export const DEFAULT_SETTINGS = settingsOf((key) => SETTINGS[key].initial);

export function changeSettings(current: Settings, change: SettingsChange): Settings {
  return settingsOf((key) => {
    const { name, unit, least, most }: Setting = SETTINGS[key];
    const label = unit === 'count' ? name : `${name}, in ${unit},`;
    return wholeNumber(label, change[key] ?? current[key], least, most);
  });
}

export function wholeNumber(name: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw badInput(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
  return value;
}
