import { z } from 'zod';
import { FRONT_WORKLOADS } from '../../fronts/scenario-parts.js';
import { backup } from './backup/backup.js';
import { churn } from './churn.js';
import { exec } from './exec/exec.js';
import { expiring } from './expiring.js';
import { gets } from './gets.js';
import { indexed } from './indexed/indexed.js';
import { job } from './job/job.js';
import { configure, steer, truncate } from './operator.js';
import { reads } from './reads.js';
import { count } from './scan/count.js';
import { scan } from './scan/scan.js';
import { sorted } from './sorted.js';
import type { WorkloadKind } from './workload.js';
import { writes } from './writes.js';

/** Every workload, by its name in scenario files. */
const WORKLOADS = {
  scan,
  count,
  writes,
  churn,
  reads,
  gets,
  expiring,
  sorted,
  indexed,
  backup,
  job,
  steer,
  configure,
  truncate,
  exec,
  ...FRONT_WORKLOADS,
};

type Name = keyof typeof WORKLOADS;

/** One entry of a scenario's `workloads`: a single name, and that workload's options. */
export type WorkloadEntry = { [Each in Name]?: z.output<(typeof WORKLOADS)[Each]['schema']> };

const NAMES = Object.keys(WORKLOADS) as Name[];

export const workloadEntry = z
  .strictObject(Object.fromEntries(NAMES.map((name) => [name, WORKLOADS[name].schema.optional()])))
  .refine((entry) => Object.keys(entry).length === 1, {
    error: `Each workload is one of ${NAMES.join(', ')}. Begin each with its own "-".`,
  }) as z.ZodType<WorkloadEntry>;

export function workloadOf(entry: WorkloadEntry): {
  name: Name;
  kind: WorkloadKind<unknown>;
  options: unknown;
  /** The set that the entry names, if it does. */
  set: string | undefined;
} {
  const [name] = Object.keys(entry) as Name[];
  const options = entry[name];
  const set = options && 'set' in options ? options.set : undefined;
  return { name, kind: WORKLOADS[name], options, set };
}
