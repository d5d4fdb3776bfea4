import { bytesPerSecond, sizeBytes } from '../../../proto/base/byte-rate.js';
import { durationMs } from '../../../proto/host/time.js';
import {
  type ClusterShape,
  clusterShape,
  SETTINGS,
  type SettingsChange,
} from '../../../proto/model/settings.js';
import { peerParts } from '../peer-parts.js';
import type { ClusterSection } from './schema.js';
import { scanSettingsOf } from './settings-section.js';

export function shapeOf(cluster: ClusterSection = {}): ClusterShape {
  const { nodes, replicas, 'min-copies': minCopies } = cluster;
  const partitions = peerParts(cluster)?.partitions ?? cluster.partitions;
  return clusterShape({ nodes, replicas, partitions, minCopies });
}

export function maxClockSkewMsOf(cluster: ClusterSection = {}): number {
  return Math.round(durationMs(cluster['max-clock-skew'] ?? SETTINGS.maxClockSkewMs.initial));
}

export function settingsOf(cluster: ClusterSection = {}): SettingsChange {
  const { migration = {}, settings } = cluster;
  return {
    ...scanSettingsOf(settings),
    maxClockSkewMs: maxClockSkewMsOf(cluster),
    concurrentCopies: migration['concurrent-copies'],
    copyBandwidth: ifGiven(migration['copy-bandwidth'], (rate) => Math.round(bytesPerSecond(rate))),
    chunkBytes: sizeBytes(String(migration['chunk-size'] ?? '')),
    rebuildDelayMs: ifGiven(migration['rebuild-delay'], (delay) => Math.round(durationMs(delay))),
  };
}

function ifGiven<Given>(
  given: Given | undefined,
  read: (given: Given) => number,
): number | undefined {
  return given === undefined ? undefined : read(given);
}
