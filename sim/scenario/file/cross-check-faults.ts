import { edgesOf } from '../../../proto/host/machine.js';
import { durationMs } from '../../../proto/host/time.js';
import { type FaultName, faultProblem, kindOf, needsServer } from '../../cluster/faults/faults.js';
import { MACHINES } from '../../cluster/machines.js';
import { peerParts } from '../peer-parts.js';
import { workloadOf } from '../workloads/workloads.js';
import { shapeOf } from './cluster-options.js';
import {
  type FaultEntry,
  faultOf,
  isConsumerFault,
  isHeld,
  namesIn,
  ROLES,
} from './fault-entry.js';
import { gatewaysOf } from './fronts-used.js';
import { quoted, suggestWord } from './nearest-word.js';
import type { Problem } from './problems.js';
import { refusalOf } from './quantities.js';
import type { Scenario } from './schema.js';

/** The machines whose transitions name each role. */
const ROLE_MACHINES: Record<string, readonly string[]> = {
  source: ['migration'],
  target: ['migration'],
  subject: ['membership', 'replica', 'stream'],
};
const PARTITION_MACHINES = ['migration', 'replica'];

interface Setting {
  readonly nodes: readonly string[];
  readonly gateways: readonly string[];
  readonly zones: readonly string[];
  readonly partitions: number;
  readonly hasConsumer: boolean;
  readonly hasProgram: boolean;
  readonly hasProgress: boolean;
  readonly hasDuration: boolean;
}

export function* faultProblems(scenario: Scenario): Iterable<Problem> {
  const { faults = [], workloads = [] } = scenario;
  const shape = shapeOf(scenario.cluster);
  const added = faults.reduce(
    (sum, entry) => sum + (entry.do === 'add-node' ? (entry.times ?? (entry.every ? 100 : 1)) : 0),
    0,
  );
  const setting = {
    nodes: Array.from({ length: shape.nodes + added }, (_, index) => index + 1).flatMap(
      (number) => peerParts(scenario.cluster)?.nodeNames(number, shape.replicas) ?? `n${number}`,
    ),
    gateways: gatewaysOf(scenario),
    zones: [
      ...(scenario.cluster?.zones ?? []),
      ...faults.flatMap((entry) => (entry.do === 'add-node' && entry.zone) || []),
    ],
    partitions: shape.partitions,
    hasConsumer: workloads.some((entry) => workloadOf(entry).kind.consumes),
    hasProgram: workloads.some((entry) => workloadOf(entry).kind.needsProcesses),
    hasProgress: workloads.some((entry) => workloadOf(entry).kind.progresses),
    hasDuration: scenario.duration !== undefined,
  };
  for (const [index, entry] of faults.entries()) {
    if (entry.do === 'chaos') {
      if (
        entry.for !== undefined ||
        durationMs(scenario.duration ?? 0) > durationMs(entry.at ?? 0)
      ) {
        continue;
      }
      const message =
        'Say how long chaos lasts: give it "for", or the scenario a later "duration".';
      yield { path: ['faults', index], message };
      continue;
    }
    for (const check of [
      triggerProblems,
      stateProblems,
      targetProblems,
      zoneProblems,
      effectProblems,
    ]) {
      for (const { path, message } of check(entry, setting)) {
        yield { path: ['faults', index, ...path], message };
      }
    }
  }
}

function* triggerProblems(entry: FaultEntry, setting: Setting): Iterable<Problem> {
  const { at, when, times, every } = entry;
  if (at === undefined && when === undefined) {
    yield { path: [], message: 'Say when it fires, as in "at: 2s" or "when: { scan: 50% }".' };
  }
  if (when === undefined && (times ?? 1) > 1 && every === undefined) {
    yield { path: ['times'], message: 'Say how far apart the firings are, as in "every: 2s".' };
  }
  if (every !== undefined && durationMs(every) < 1) {
    yield { path: ['every'], message: '"every" must be at least 1ms.' };
  }
  if (every !== undefined && times === undefined && !setting.hasDuration) {
    const message = 'This would repeat for ever. Give it "times", or the scenario a "duration".';
    yield { path: ['every'], message };
  }
  if (when === undefined) return;
  const isByProgress = when.scan !== undefined || isHeld(entry);
  if (isByProgress ? Object.keys(when).length > 1 : when.machine === undefined) {
    const message =
      '"when" takes either "scan: 50%" alone, "served", "scanned", "written" or "fetched" alone, or a "machine" and its "state".';
    yield { path: ['when'], message };
  } else if (isHeld(entry) && !setting.hasProgram) {
    yield {
      path: ['when'],
      message: 'Only a program is held. Add an "exec" workload, or use "scan".',
    };
  } else if (isHeld(entry) && (times ?? every ?? at) !== undefined) {
    yield { path: ['when'], message: 'A program is held once. Remove "at", "times" and "every".' };
  } else if (when.scan !== undefined && !setting.hasConsumer && !setting.hasProgress) {
    yield { path: ['when', 'scan'], message: 'No workload scans. Add a scan to "workloads".' };
  }
}

function* stateProblems({ when = {} }: FaultEntry, setting: Setting): Iterable<Problem> {
  const { machine, state, partition, node } = when;
  const definition = Object.entries(MACHINES).find(([name]) => name === machine)?.[1];
  if (machine === undefined || definition === undefined) return;
  const states = [...new Set(edgesOf(definition).flatMap(({ from, to }) => [from, to]))].filter(
    Boolean,
  );
  if (state === undefined) {
    const message = `"state" is missing. The states of ${machine} are ${states.join(', ')}.`;
    yield { path: ['when'], message };
  } else if (!states.includes(state)) {
    const message = `${machine} has no state ${quoted(state)}. ${suggestWord(state, states)}`;
    yield { path: ['when', 'state'], message };
  }
  if (node !== undefined && !setting.nodes.includes(node)) {
    const message = `There is no node ${quoted(node)}. ${suggestWord(node, setting.nodes)}`;
    yield { path: ['when', 'node'], message };
  }
  if (partition !== undefined && !PARTITION_MACHINES.includes(machine)) {
    const message = `A ${machine} machine belongs to no partition. Remove "partition".`;
    yield { path: ['when', 'partition'], message };
  }
  yield* partitionProblems(['when', 'partition'], partition, setting);
}

function* targetProblems(entry: FaultEntry, setting: Setting): Iterable<Problem> {
  const machine = entry.when?.machine ?? '';
  const needsNode = ['drain', 'move', 'damage', 'fill-disk'].includes(entry.do);
  for (const { field, name } of namesIn(entry)) {
    const noClient = field === 'node' && needsServer(entry.do as FaultName);
    const others = needsNode
      ? []
      : ['coordinator', ...setting.gateways, ...(noClient ? [] : ['client'])];
    const valid = [...others, ...ROLES, ...setting.nodes];
    if (!valid.includes(name)) {
      const hint = name === 'client' ? 'To crash a consumer, use "do: crash-consumer".' : '';
      const cause = `${quoted(name)} is not something that "${entry.do}" can hit.`;
      yield { path: [field], message: `${cause} ${hint || suggestWord(name, valid)}` };
    } else if (name === 'subject' && isHeld(entry)) {
      // It is the server that holds the program.
    } else if (name in ROLE_MACHINES && !ROLE_MACHINES[name].includes(machine)) {
      const machines = ROLE_MACHINES[name].join(' or ');
      yield { path: [field], message: `"${name}" needs a "when" whose machine is ${machines}.` };
    } else if (name === 'primary' || name === 'backup') {
      if (entry.partition !== undefined || PARTITION_MACHINES.includes(machine)) continue;
      yield { path: [field], message: `Say whose ${name} is meant, as in "partition: 0".` };
    }
  }
  yield* partitionProblems(['partition'], entry.partition, setting);
}

function* zoneProblems(entry: FaultEntry, { zones }: Setting): Iterable<Problem> {
  if (entry.do !== 'fail-zone') return;
  if (!zones.includes(entry.zone)) {
    const fix = zones.length > 0 ? suggestWord(entry.zone, zones) : 'Give the cluster "zones".';
    yield { path: ['zone'], message: `There is no zone ${quoted(entry.zone)}. ${fix}` };
  }
  if (entry.safe) {
    const message = '"safe" judges the loss of one node, not of a zone. Remove it.';
    yield { path: ['safe'], message };
  }
}

function* effectProblems(entry: FaultEntry, setting: Setting): Iterable<Problem> {
  const fault = faultOf(entry);
  if (fault.do === 'race') {
    if (!isHeld(entry) || entry.for !== undefined)
      yield {
        path: [],
        message: 'A race needs a held program. Give it "when: { served: 20% }", and no "for".',
      };
    return;
  }
  if (isConsumerFault(fault)) {
    if (setting.hasConsumer) return;
    yield { path: ['do'], message: 'There is no consumer. Add a scan to "workloads".' };
    return;
  }
  const unitless = 'by' in fault && typeof fault.by === 'number' ? String(fault.by) : '0s';
  const message = refusalOf(() => durationMs(unitless)) ?? faultProblem(fault);
  if (message) yield { path: [], message };
  if (entry.for !== undefined && !kindOf(fault.do).lasting) {
    const fix = fault.do === 'restart' ? 'To keep it down, use "do: kill".' : 'Remove "for".';
    yield { path: ['for'], message: `"${fault.do}" happens once and cannot be undone. ${fix}` };
  }
}

function* partitionProblems(
  path: Problem['path'],
  partition: number | undefined,
  { partitions }: Setting,
): Iterable<Problem> {
  if (partition === undefined || partition < partitions) return;
  yield { path, message: `There is no partition ${partition}. They are 0 to ${partitions - 1}.` };
}
