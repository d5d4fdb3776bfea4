// The shape of a scenario file. Nothing here transforms or fills in a value, so a parsed scenario
// can be written back as it stands, and the JSON Schema says exactly what is accepted.

import { z } from 'zod';
import { MAX_NODES, MAX_PARTITIONS, MAX_REPLICAS } from '../../../proto/base/limits.js';
import { VIOLATION_KINDS } from '../../check/findings.js';
import { ZONE } from '../../cluster/faults/fault-kind.js';
import { FRONT_DATA_FIELDS, FRONT_TERMS } from '../../fronts/scenario-parts.js';
import { SYSTEMS } from '../../systems/peers.js';
import { workloadEntry } from '../workloads/workloads.js';
import { AWKWARD } from './awkward-data.js';
import { faultEntry } from './fault-entry.js';
import { namespacesSection } from './namespaces-section.js';
import { poolsSection } from './pools.js';
import { byteRate, chunkSize, duration, percentage, setName } from './quantities.js';
import { reading } from './reading.js';
import { scanSettings } from './settings-section.js';

/** The history keeps every record in memory. */
export const MAX_RECORDS = 2_000_000;
const MAX_COORDINATORS = 5;
const MAX_VARIATIONS = 64;
const MAX_SETS = 64;
const MAX_WORKLOADS = 64;
const MAX_FAULTS = 2000;

export const STORAGES = ['memory', 'disk', 'by-seed'] as const;

const quotaRate = z.int().min(1).max(1e9).optional().describe('Records a second.');

const cluster = z.strictObject({
  system: z
    .enum(SYSTEMS)
    .optional()
    .describe('Real servers from PATH, on processes. Default shardlab.'),
  'slot-migration': z
    .enum(['keys', 'atomic'])
    .optional()
    .describe('How a real cluster moves slots. Default atomic, if its server can do that.'),
  nodes: z.int().min(1).max(MAX_NODES).optional().describe('Default 3.'),
  replicas: z.int().min(1).max(MAX_REPLICAS).optional().describe('All copies. Default 2.'),
  partitions: z.int().min(1).max(MAX_PARTITIONS).optional().describe('A power of 2. Default 4096.'),
  'min-copies': z
    .int()
    .min(1)
    .optional()
    .describe(
      'With fewer in-sync copies a partition refuses writes. Default 2, or 1 while no second node could hold a copy.',
    ),
  'max-clock-skew': duration
    .optional()
    .describe(
      "How far one node's clock can take its partitions from the cluster's time. Default 500ms.",
    ),
  zones: ZONE.array()
    .min(1)
    .max(MAX_NODES)
    .optional()
    .describe("Nodes are dealt to these in turn. A partition's copies go to different ones."),
  storage: z
    .enum(STORAGES)
    .optional()
    .describe('Default memory. by-seed picks either in virtual time, and memory otherwise.'),
  'disk-sync': duration
    .optional()
    .describe('About how long a simulated disk takes to sync. Default 1ms.'),
  coordinators: z
    .int()
    .min(1)
    .max(MAX_COORDINATORS)
    .optional()
    .describe('Several elect a leader. Default 1, which is all that real processes get.'),
  limits: z
    .enum(['usual', 'small'])
    .optional()
    .describe(
      'With small, the seed lowers limits on frames, batches and pages. Virtual time only.',
    ),
  migration: z
    .strictObject({
      'concurrent-copies': z.int().min(1).max(MAX_PARTITIONS).optional(),
      'copy-bandwidth': byteRate.optional().describe('What a node may copy in a second.'),
      'chunk-size': chunkSize.optional().describe('From 64B to 4MB.'),
      'rebuild-delay': duration.optional().describe('How long a node may be down, unreplaced.'),
    })
    .optional(),
  settings: scanSettings.optional(),
  quota: z
    .strictObject({ read: quotaRate, write: quotaRate })
    .refine(({ read, write }) => read || write, { error: 'Give "read", "write" or both.' })
    .optional()
    .describe('The cluster asks for tokens, and the workloads are one user with these quotas.'),
  links: z
    .strictObject({
      latency: duration.optional(),
      jitter: duration.optional(),
      bandwidth: byteRate.optional(),
      'keep-addresses': z.boolean().optional().describe('A restarted node gets its old address.'),
    })
    .optional()
    .describe('The simulated network. Real processes use loopback.'),
});

const data = z.strictObject({
  set: setName,
  generate: z.int().min(0).max(MAX_RECORDS).optional().describe('This many standard records.'),
  file: z
    .string()
    .min(1)
    .optional()
    .describe("A file or a folder that load takes, from this file's folder."),
  awkward: z
    .enum(AWKWARD)
    .optional()
    .describe('Give every third record something that breaks careless code.'),
  key: z.string().optional().describe("The file's key column. Without it, rows are numbered."),
  read: reading.optional().describe('How to read the file. Each field is a flag of load.'),
  ...FRONT_DATA_FIELDS,
});

const violationKind = z.enum([
  ...VIOLATION_KINDS,
  ...FRONT_TERMS.flatMap(({ kinds }) => Object.values(kinds)),
]);

const expect = z.strictObject({
  violation: violationKind.optional().describe('The run passes only if it finds this.'),
  tolerate: violationKind.array().optional().describe('These do not fail the run.'),
  loss: z.boolean().optional().describe('More copies are lost than the cluster can survive.'),
  'finish-unhealed': z
    .boolean()
    .optional()
    .describe(
      'Work finishes, and every partition takes a write, before lasting faults are healed.',
    ),
});

const variation = z.strictObject({
  chance: percentage.describe('The share of the seeds that have it.'),
  cluster: cluster.optional().describe('Each field replaces that of the scenario.'),
  data: data.array().max(MAX_SETS).optional(),
  workloads: workloadEntry.array().max(MAX_WORKLOADS).optional(),
  faults: faultEntry.array().max(MAX_FAULTS).optional(),
});

export const scenarioSchema = z
  .strictObject({
    version: z
      .literal([1, 2], { error: 'This Shardlab reads scenarios of versions 1 and 2 only.' })
      .optional()
      .describe('Default 1. With 2, every size and bandwidth needs its unit.'),
    name: z.string().min(1).max(200).optional().describe("Default: the file's name."),
    description: z.string().optional(),
    seed: z.int().min(0).optional().describe('Used unless the run is given one. Default 1.'),
    duration: duration.optional().describe('The run lasts at least this long.'),
    cluster: cluster.optional(),
    namespaces: namespacesSection.optional(),
    data: data.array().max(MAX_SETS).optional(),
    pools: poolsSection.optional(),
    workloads: workloadEntry.array().max(MAX_WORKLOADS).optional(),
    faults: faultEntry.array().max(MAX_FAULTS).optional(),
    judge: z
      .enum(['everything', 'consumers'])
      .optional()
      .describe('With consumers, the run ends when they do, and the cluster is not inspected.'),
    variations: variation
      .array()
      .max(MAX_VARIATIONS)
      .optional()
      .describe('What only some seeds add to the scenario.'),
    expect: expect.optional(),
  })
  .meta({ title: 'Shardlab scenario' });

/** A scenario, spelled as in its file. docs/testing/ explains each field. */
export type Scenario = z.output<typeof scenarioSchema>;
export type ClusterSection = z.output<typeof cluster>;
export type DataEntry = z.output<typeof data>;

/** The JSON Schema that editors use, as published in docs/scenario.schema.json. */
export function jsonSchema(): object {
  return z.toJSONSchema(scenarioSchema, { target: 'draft-7', io: 'input' });
}
