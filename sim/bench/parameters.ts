// The parameters that several benchmarks share.
import { MAX_NODES, MAX_REPLICAS } from '../../proto/base/limits.js';
import { clusterShape } from '../../proto/model/settings.js';
import type { ClusterSize } from '../systems/system.js';
import type { Parameter } from './benchmark.js';
import type { DataParameters } from './steps/data-set.js';

export type LoadedParameters = ClusterSize & DataParameters;

export const SHAPE_PARAMETERS = {
  nodes: { meaning: 'nodes', unit: 'count', initial: 3, least: 1, most: MAX_NODES },
  replicas: {
    meaning: 'copies of each record, all told',
    unit: 'count',
    initial: 2,
    least: 1,
    most: MAX_REPLICAS,
  },
  partitions: { meaning: 'a power of two', unit: 'count', initial: 4096 },
  storage: {
    meaning: 'where nodes keep data, by default in memory',
    unit: ['memory', 'disk'],
    mode: 'processes',
  },
} satisfies Record<string, Parameter>;

export const DATA_PARAMETERS = {
  records: {
    meaning: 'records to load',
    unit: 'count',
    initial: 100_000,
    least: 1,
    most: 100_000_000,
    mode: 'processes',
  },
  recordSize: {
    meaning: "the size of a record's payload bin",
    unit: 'bytes',
    initial: 64,
    least: 1,
    most: 1024 * 1024,
    mode: 'processes',
  },
  skew: {
    meaning: "the Zipf exponent of the partitions' sizes; 0 makes them even",
    unit: 'number',
    initial: 0,
    least: 0,
    most: 2,
    mode: 'processes',
  },
} satisfies Record<string, Parameter>;

export function checkShape(shape: ClusterSize): void {
  clusterShape(shape);
}
