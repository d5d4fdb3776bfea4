import { totalmem } from 'node:os';
import { checkStorage, type Storage } from '../../nodes/storage/open-store.io.js';
import { badInput } from '../../proto/base/errors.js';
import {
  type ClusterShape,
  clusterShape,
  DEFAULT_SETTINGS,
  wholeNumber,
} from '../../proto/model/settings.js';
import { checkZones } from '../../proto/model/zones.js';
import { checkOptionNames } from '../client/option-names.js';
import type { ClusterOptions } from '../cluster/cluster.js';
import { wantedFronts } from '../cluster/front-ports.js';
import { type FrontPorts, fronts } from '../fronts/registry.js';
import type { ServerAccessOptions } from '../runtime/processes/access-options.io.js';
import type { SystemName } from '../systems/peers.js';

const MIN_BYTES = 2 ** 20;
const MAX_BYTES = 2 ** 50;

export interface StartOptions extends ClusterOptions, ServerAccessOptions {
  /** Starts real servers from PATH in place of Shardlab's own. */
  readonly system?: SystemName;
  /** How a real cluster moves slots. By default atomic, if its server can do that. */
  readonly slotMigration?: 'keys' | 'atomic';
  /** Holds the logs, and lets commands find the cluster. By default a temporary folder. */
  readonly dir?: string;
  /** The coordinator's port. By default a free one. */
  readonly port?: number;
  /** Serve the dashboard, at `cluster.dashboard`. */
  readonly dashboard?: boolean;
  /** By default a free one. */
  readonly dashboardPort?: number;
  /** A node that stores this much refuses writes. In memory they share half the machine by default. */
  readonly memoryLimitBytes?: number;
  /** By default memory, unless `dir` holds a cluster on disk, which is then started again. */
  readonly storage?: Storage;
  /** Lets a cluster on disk start without the TLS or the users that it last had. */
  readonly insecure?: boolean;
}

const OPTIONS: Record<Exclude<keyof StartOptions, keyof FrontPorts>, true> = {
  system: true,
  slotMigration: true,
  nodes: true,
  replicas: true,
  partitions: true,
  minCopies: true,
  zones: true,
  storage: true,
  settings: true,
  memoryLimitBytes: true,
  dir: true,
  port: true,
  dashboard: true,
  dashboardPort: true,
  onTransition: true,
  tlsCert: true,
  tlsKey: true,
  tlsCa: true,
  users: true,
  insecure: true,
};

/** Refuses a misspelt option, which would start another cluster than the one that was meant. */
export function checkStartOptionNames(options: StartOptions): void {
  const ports = fronts().map(({ name }) => `${name}Port`);
  checkOptionNames('startCluster', options, [...Object.keys(OPTIONS), ...ports]);
  checkOptionNames('"settings"', options.settings ?? {}, Object.keys(DEFAULT_SETTINGS));
}

/** Fills in the defaults, and refuses bad options before anything is started or written. */
export function checkStartOptions(options: StartOptions): {
  shape: ClusterShape;
  storage: Storage;
  port: number;
  dashboardPort: number;
  memoryLimitBytes: number;
} {
  const { port = 0, memoryLimitBytes } = options;
  if (options.slotMigration)
    throw badInput(
      'Only a real cluster has slots. Add --system valkey, or leave --slot-migration out.',
    );
  const storage = checkStorage(options.storage ?? 'memory');
  const shape = clusterShape(options);
  checkZones(options.zones ?? [], shape.nodes);
  wantedFronts(options, shape);
  const machineBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  // Leaves room for one more node to join.
  const shareBytes = Math.floor(machineBytes / 2 / (shape.nodes + 1));
  return {
    shape,
    storage,
    port: wholeNumber('port', port, 0, 65_535),
    dashboardPort: wholeNumber('dashboard-port', options.dashboardPort ?? 0, 0, 65_535),
    memoryLimitBytes: wholeNumber(
      'memory-limit, in bytes,',
      memoryLimitBytes ?? (storage === 'disk' ? MAX_BYTES : shareBytes),
      MIN_BYTES,
      MAX_BYTES,
    ),
  };
}
