// What a scenario may ask of a real cluster.

import { isRedisSet } from '../../../fronts/redis/scenario/data.js';
import { namesIn } from '../../../scenario/file/fault-entry.js';
import type { Problem } from '../../../scenario/file/problems.js';
import type { Scenario } from '../../../scenario/file/schema.js';
import { noSuchFault, REAL_FAULTS } from '../cluster/fault-kinds.js';

type Entry = NonNullable<Scenario['faults']>[number];

const WORKLOADS = ['scan', 'reads', 'writes', 'churn', 'exec'];
/** As on Shardlab's real processes, `links` is for virtual time alone. The slots are always 16,384. */
const CLUSTER_FIELDS = [
  'system',
  'nodes',
  'replicas',
  'storage',
  'slot-migration',
  'partitions',
  'links',
];
const SCAN_FIELDS = ['set', 'match', 'rps', 'strategy', 'start', 'repeat', 'page', 'save-every'];
const FAULTS: readonly string[] = [...REAL_FAULTS, 'slow-consumer', 'crash-consumer', 'race'];

export function* problemsOf(scenario: Scenario): Iterable<Problem> {
  const { cluster = {}, data = [], workloads = [], faults = [], expect } = scenario;
  const lacks = (path: string[]): Problem => ({
    path,
    message: `A real ${cluster.system} cluster has no "${path.at(-1)}". Remove it.`,
  });
  for (const field of fieldsBeyond(cluster, CLUSTER_FIELDS)) yield lacks(['cluster', field]);
  for (const section of ['namespaces', 'pools'] as const)
    if (scenario[section]) yield lacks([section]);
  if (expect?.loss) yield lacks(['expect', 'loss']);
  const hasKeys = data.some(({ set }) => isRedisSet(set));
  const other = data.findIndex(({ set }) => !isRedisSet(set));
  if (hasKeys && other >= 0) {
    const message =
      'In a real cluster redis.keys is every key, so there can be no other set beside it.';
    yield { path: ['data', other, 'set'], message };
  }
  for (const [index, entry] of workloads.entries()) {
    const [name] = Object.keys(entry);
    const path = ['workloads', index, name];
    const { scan, writes, exec } = entry;
    if (!WORKLOADS.includes(name))
      yield {
        path,
        message: `"${name}" needs Shardlab's own cluster. A real one takes ${WORKLOADS.join(', ')}.`,
      };
    for (const field of fieldsBeyond(scan ?? {}, SCAN_FIELDS))
      yield {
        path: [...path, field],
        message: `The scans of a real cluster have no "${field}". Remove it.`,
      };
    if (scan?.strategy === 'restart')
      yield {
        path: [...path, 'strategy'],
        message: 'Give per-node for a SCAN of each primary, or per-partition for CLUSTERSCAN.',
      };
    if (writes?.mix?.['checked-put'])
      yield {
        path: [...path, 'mix'],
        message: 'A real cluster has no generations. Remove "checked-put".',
      };
    if (exec && (!hasKeys || (!Array.isArray(exec) && (exec.via ?? 'redis') !== 'redis')))
      yield {
        path,
        message:
          'A program reaches a real cluster as a Redis client. Give "data" the set redis.keys, and no other "via" than redis.',
      };
  }
  for (const [index, entry] of faults.entries()) {
    const message = faultProblem(entry);
    if (message) yield { path: ['faults', index], message };
  }
}

export function faultProblem(entry: Entry): string | undefined {
  const kinds = entry.do === 'chaos' ? (entry.kinds ?? []) : [entry.do];
  const unknown = kinds.find((kind) => !FAULTS.includes(kind));
  if (unknown) return noSuchFault(unknown);
  if (entry.do === 'chaos') return undefined;
  if (entry.when?.machine)
    return 'A real cluster does not show its states. Fire the fault with "at" or "when: { scan: 50% }".';
  if (namesIn(entry).some(({ name }) => name === 'coordinator'))
    return 'A real cluster has no coordinator.';
  return entry.do === 'add-node' && entry.zone ? 'A real cluster has no zones.' : undefined;
}

/** Those that chaos draws from, unless it is told which. */
export const CHAOS_KINDS = FAULTS;

function fieldsBeyond(section: object, known: readonly string[]): string[] {
  return Object.entries(section).flatMap(([field, value]) =>
    value === undefined || known.includes(field) ? [] : field,
  );
}
