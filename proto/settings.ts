import { badInput } from './errors.js';
import { MAX_NODES, MAX_PARTITIONS, MAX_REPLICAS } from './limits.js';

/** What is fixed when a cluster is made. */
export interface ClusterShape {
  /** The nodes that must join before partitions are first handed out. */
  readonly nodes: number;
  /** Copies of each partition, the primary included. */
  readonly replicas: number;
  readonly partitions: number;
  /** With fewer in-sync copies than this, a partition refuses writes. */
  readonly minCopies: number;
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
  const minCopies = wholeNumber(
    'min-copies',
    given.minCopies ?? (replicas >= 3 ? 2 : 1),
    1,
    replicas,
  );
  return { nodes, replicas, partitions, minCopies };
}

/** What an operator can change while the cluster runs. map.proto explains each. */
export interface Settings {
  readonly concurrentCopies: number;
  readonly copyBandwidth: number;
  readonly chunkBytes: number;
  readonly rebuildDelayMs: number;
}

export type SettingsChange = { readonly [Name in keyof Settings]?: number | null };

export const DEFAULT_SETTINGS: Settings = {
  concurrentCopies: 128,
  copyBandwidth: 0,
  chunkBytes: 256 * 1024,
  rebuildDelayMs: 1000,
};

export function changeSettings(current: Settings, change: SettingsChange): Settings {
  const pick = (name: keyof Settings, label: string, least: number, most: number): number =>
    wholeNumber(label, change[name] ?? current[name], least, most);
  return {
    concurrentCopies: pick('concurrentCopies', 'concurrent-copies', 1, MAX_PARTITIONS),
    copyBandwidth: pick('copyBandwidth', 'copy-bandwidth, in bytes a second,', 0, 1e12),
    chunkBytes: pick('chunkBytes', 'chunk-size, in bytes,', 64, 4 * 1024 * 1024),
    rebuildDelayMs: pick('rebuildDelayMs', 'rebuild-delay, in milliseconds,', 0, 86_400_000),
  };
}

export function wholeNumber(name: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw badInput(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
  return value;
}
