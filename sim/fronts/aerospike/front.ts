import type { Front } from '../front.js';
import { ASBACKUP } from './backup-files/format.js';
import { FAULTS } from './faults.js';
import { aerospikeExtension } from './node/extension.js';
import { HOLD_MS } from './server/exchange.js';
import { SECONDARY_INDEXES } from './server/index-changes.js';
import { startListener } from './server/listener.js';

export const PARTITIONS = 4096;

export const aerospike = {
  title: 'Aerospike',
  runsOn: 'node',
  connections: { most: 15_000 },
  timeout: HOLD_MS,
  problem: ({ partitions }) =>
    partitions === PARTITIONS
      ? undefined
      : `Aerospike's clients work only with ${PARTITIONS} partitions, and this cluster has ${partitions}. Give it ${PARTITIONS}.`,
  faults: FAULTS,
  extension: aerospikeExtension,
  files: ASBACKUP,
  secondaryIndexes: SECONDARY_INDEXES,
  start: startListener,
} satisfies Front;
