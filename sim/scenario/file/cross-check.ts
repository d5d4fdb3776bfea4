// What a schema cannot see: whether the parts of a scenario fit each other.

import { SetName } from '../../../proto/encoding/keys.js';
import { checkZones } from '../../../proto/model/zones.js';
import { covers } from '../../check/history/targets.js';
import { fronts } from '../../fronts/registry.js';
import { FRONT_PARTS, frontHolding, sortBinOf } from '../../fronts/scenario-parts.js';
import { PEER_FAULTS } from '../../systems/peers.js';
import { peerParts } from '../peer-parts.js';
import type { Mode } from '../result.js';
import { workloadOf } from '../workloads/workloads.js';
import { shapeOf } from './cluster-options.js';
import { faultProblems } from './cross-check-faults.js';
import { quoted, suggestWord } from './nearest-word.js';
import { poolProblems } from './pools.js';
import type { Problem } from './problems.js';
import { refusalOf } from './quantities.js';
import { type DataEntry, MAX_RECORDS, type Scenario } from './schema.js';

export function crossCheck(scenario: Scenario, mode: Mode): Problem[] {
  const message = refusalOf(() =>
    checkZones(scenario.cluster?.zones ?? [], shapeOf(scenario.cluster).nodes),
  );
  if (message) {
    const field = ['partitions', 'min-copies'].find((name) => message.startsWith(name));
    return [
      { path: ['cluster', field ?? (message.includes(' zone') ? 'zones' : 'replicas')], message },
    ];
  }
  const ofSystem = [...systemProblems(scenario, mode)];
  if (ofSystem.length > 0) return ofSystem;
  return [
    ...dataProblems(scenario),
    ...workloadProblems(scenario, mode),
    ...jobProblems(scenario),
    ...namespaceProblems(scenario),
    ...taskProblems(scenario),
    ...sortKeyProblems(scenario),
    ...lastingTtlProblems(scenario),
    ...quotaProblems(scenario),
    ...poolProblems(scenario.pools, scenario.workloads),
    ...faultProblems(scenario),
  ];
}

function* systemProblems(scenario: Scenario, mode: Mode): Iterable<Problem> {
  const { cluster, faults = [] } = scenario;
  const peer = peerParts(cluster);
  const fix = 'Add "system: valkey" to "cluster".';
  if (peer && mode === 'virtual')
    yield {
      path: ['cluster', 'system'],
      message: 'Real servers cannot run in virtual time. Leave out --mode.',
    };
  if (peer) return yield* peer.problemsOf(scenario);
  if (cluster?.['slot-migration'])
    yield { path: ['cluster', 'slot-migration'], message: `Only a real cluster has slots. ${fix}` };
  for (const [index, fault] of faults.entries())
    if (Object.hasOwn(PEER_FAULTS, fault.do))
      yield {
        path: ['faults', index, 'do'],
        message: `"${fault.do}" is a fault of a real cluster. ${fix}`,
      };
}

function* dataProblems({ data = [] }: Scenario): Iterable<Problem> {
  for (const [index, entry] of data.entries()) {
    const { generate, file, key } = entry;
    for (const { field, message } of FRONT_PARTS.flatMap(({ data }) => data?.problem(entry) ?? []))
      yield { path: ['data', index, ...(field ? [field] : [])], message };
    if ((generate === undefined) === (file === undefined)) {
      yield { path: ['data', index], message: 'Give either "generate: COUNT" or "file: PATH".' };
    } else if (key !== undefined && file === undefined) {
      const message = '"key" names a column of a file. Generated records are keyed by their id.';
      yield { path: ['data', index, 'key'], message };
    }
  }
  if (data.reduce((sum, entry) => sum + recordsOf(entry), 0) > MAX_RECORDS) {
    yield { path: ['data'], message: `A scenario holds at most ${MAX_RECORDS} records in all.` };
  }
}

/** The checkers know an expiry by the generation that a put gave it, which a job would raise. */
function* jobProblems({ workloads = [] }: Scenario): Iterable<Problem> {
  const sets = workloads.flatMap(({ expiring }) => (expiring ? fullName(expiring.set) : []));
  for (const [index, { job }] of workloads.entries()) {
    if (!job || !sets.some((set) => covers(job.set ? fullName(job.set) : `${job.namespace}.`, set)))
      continue;
    const message = 'A job cannot be checked on records that expire. Give "expiring" another set.';
    yield { path: ['workloads', index, 'job'], message };
  }
}

function* namespaceProblems({ workloads = [] }: Scenario): Iterable<Problem> {
  const all = workloads.map(workloadOf);
  for (const [index, { name, options }] of all.entries()) {
    const { namespace } = options as { namespace?: string };
    const owner = namespace && all.find(({ kind }) => kind.ownsSetIn === namespace);
    if (!owner) continue;
    const message = `"${owner.name}" keeps a set of its own in this namespace. Give "set" instead.`;
    yield { path: ['workloads', index, name, 'namespace'], message };
  }
}

/** The history lacks a program's own writes, so these would be blamed for them. */
function* taskProblems({ data = [], workloads = [] }: Scenario): Iterable<Problem> {
  const changed = workloads.flatMap(({ exec }) => {
    if (!exec || Array.isArray(exec)) return [];
    const own = exec.deletes || exec.adds || exec.sets ? (exec.set ?? data.at(0)?.set) : undefined;
    return exec['copies-to'] ?? own ?? [];
  });
  for (const [index, { count, job, truncate }] of workloads.entries()) {
    const other: { set?: string; namespace?: string } | undefined = count ?? job ?? truncate;
    const target = other?.set ? fullName(other.set) : `${other?.namespace}.`;
    if (!other || !changed.some((set) => covers(target, fullName(set)))) continue;
    const message =
      'This cannot be checked on a set that your program changes. Give it another set.';
    yield { path: ['workloads', index], message };
  }
}

/** The other workloads name a record by its key alone. */
function* sortKeyProblems({ data = [], workloads = [] }: Scenario): Iterable<Problem> {
  const sorted = data.flatMap((entry) =>
    sortBinOf(entry) === undefined ? [] : fullName(entry.set),
  );
  for (const [index, { name, set, options }] of workloads.map(workloadOf).entries()) {
    const target = set ? fullName(set) : `${(options as { namespace?: string }).namespace}.`;
    if (['exec', 'churn'].includes(name) || !sorted.some((each) => covers(target, each))) continue;
    const message = 'Only "exec" and "churn" can use a table with a sort key. Give it another set.';
    yield { path: ['workloads', index, name], message };
  }
}

/** An increment keeps a TTL only if it is told to, and then takes the default if it finds no record. */
function* lastingTtlProblems({ workloads = [], namespaces = {} }: Scenario): Iterable<Problem> {
  for (const [index, { writes }] of workloads.entries()) {
    if (!writes?.['lasting-ttl']) continue;
    const path = ['workloads', index, 'writes', 'lasting-ttl'];
    const others = workloads.flatMap((entry) => entry.writes ?? []);
    if (
      others.some((other) => fullName(other.set) === fullName(writes.set) && !other['lasting-ttl'])
    )
      yield { path, message: 'Give "lasting-ttl" to all "writes" of this set, or to none.' };
    if (SetName.parse(writes.set).namespace in namespaces)
      yield { path, message: '"lasting-ttl" needs a namespace without a default TTL.' };
  }
}

function* quotaProblems({ cluster, workloads = [] }: Scenario): Iterable<Problem> {
  const { read = Infinity, write = Infinity } = cluster?.quota ?? {};
  for (const [index, entry] of workloads.entries()) {
    const { name, options } = workloadOf(entry);
    const { rps = 0 } = options as { rps?: number };
    const most = name === 'job' ? Math.min(read, write) : read;
    if (rps <= most) continue;
    const message = `The cluster refuses a rate above the quota. Give at most ${most}, or no "rps".`;
    yield { path: ['workloads', index, name, 'rps'], message };
  }
}

function recordsOf(entry: DataEntry): number {
  return (entry.generate ?? 0) * (frontHolding(entry)?.data?.sizeOf(entry) ?? 1);
}

function fullName(set: string): string {
  return SetName.parse(set).toString();
}

function* workloadProblems(scenario: Scenario, mode: Mode): Iterable<Problem> {
  const { cluster, data = [], workloads = [] } = scenario;
  const sets = data.map(({ set }) => set);
  for (const [index, entry] of workloads.entries()) {
    const { name, kind, set, options } = workloadOf(entry);
    if (kind.needsProcesses && mode === 'virtual') {
      const message = `"${name}" runs a real program, so it needs real processes. Add --mode processes.`;
      yield { path: ['workloads', index, name], message };
    }
    const front = fronts().find((each) => each.name === (options as { via?: string }).via);
    const problem = kind.problem?.(sets) ?? front?.problem?.(shapeOf(cluster));
    if (problem) yield { path: ['workloads', index, name], message: problem };
    if (set === undefined || sets.map(fullName).includes(fullName(set))) continue;
    const fix = `For an empty set, add "{ set: ${set}, generate: 0 }" to data.`;
    yield {
      path: ['workloads', index, name, 'set'],
      message: `"data" has no set ${quoted(set)}. ${suggestWord(set, sets)} ${fix}`,
    };
  }
}
