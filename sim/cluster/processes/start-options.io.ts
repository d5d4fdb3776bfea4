import { totalmem } from 'node:os';
import { badInput } from '../../../proto/errors.js';
import {
  type ClusterShape,
  clusterShape,
  DEFAULT_SETTINGS,
  wholeNumber,
} from '../../../proto/settings.js';
import { checkOptionNames } from '../../client/option-names.js';
import type { ClusterOptions } from '../cluster.js';

const LEAST_MEMORY_BYTES = 2 ** 20;
const MOST_MEMORY_BYTES = 2 ** 40;

export interface StartOptions extends ClusterOptions {
  /** Holds the logs, and lets commands find the cluster. By default a temporary folder. */
  readonly dir?: string;
  /** The coordinator's port. By default a free one. */
  readonly port?: number;
  /** Serve the dashboard, at `cluster.dashboard`. */
  readonly dashboard?: boolean;
  /** By default a free one. */
  readonly dashboardPort?: number;
  /** A node that stores this much refuses writes. By default the nodes share half the machine. */
  readonly memoryLimitBytes?: number;
  readonly storage?: 'memory';
}

const OPTIONS: Record<keyof StartOptions, true> = {
  nodes: true,
  replicas: true,
  partitions: true,
  minCopies: true,
  storage: true,
  settings: true,
  memoryLimitBytes: true,
  dir: true,
  port: true,
  dashboard: true,
  dashboardPort: true,
  onTransition: true,
};

/** Refuses a misspelt option, which would start another cluster than the one that was meant. */
export function checkStartOptionNames(options: StartOptions): void {
  checkOptionNames('startCluster', options, Object.keys(OPTIONS));
  checkOptionNames('"settings"', options.settings ?? {}, Object.keys(DEFAULT_SETTINGS));
}

/** Fills in the defaults, and refuses bad options before anything is started or written. */
export function checkStartOptions(options: StartOptions): {
  shape: ClusterShape;
  port: number;
  dashboardPort: number;
  memoryLimitBytes: number;
} {
  const { storage = 'memory', port = 0, memoryLimitBytes } = options;
  if (storage !== 'memory') {
    throw badInput(`There is no ${storage} storage: this version keeps data in memory only.`);
  }
  const shape = clusterShape(options);
  const machineBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  // Leaves room for one more node to join.
  const shareBytes = Math.floor(machineBytes / 2 / (shape.nodes + 1));
  return {
    shape,
    port: wholeNumber('port', port, 0, 65_535),
    dashboardPort: wholeNumber('dashboard-port', options.dashboardPort ?? 0, 0, 65_535),
    memoryLimitBytes: wholeNumber(
      'memory-limit, in bytes,',
      memoryLimitBytes ?? shareBytes,
      LEAST_MEMORY_BYTES,
      MOST_MEMORY_BYTES,
    ),
  };
}
