import type { Transition } from '../../../proto/host/transition.js';
import type { Fault } from '../../cluster/faults/faults.js';
import type { Placement } from '../../systems/system.js';
import type { ConsumerFault } from '../file/consumer-faults.js';
import { type FaultEntry, faultOf, namesIn, PROCESS_FIELDS, ROLES } from '../file/fault-entry.js';

/** The entry's fault with a node in place of each role, or undefined if a role has no node now. */
export function resolveRoles(
  entry: FaultEntry,
  transition: Transition | undefined,
  map: Placement,
): Fault | ConsumerFault | undefined {
  const assignment = map.assignments[entry.partition ?? transition?.partition ?? -1];
  const backup = assignment?.inSync.find((member) => member !== assignment.primary);
  const resolved: Record<string, string | undefined> = {
    source: transition?.source,
    target: transition?.target,
    subject: transition?.node ?? transition?.process,
    primary: assignment && map.nameOf(assignment.primary),
    backup: backup === undefined ? undefined : map.nameOf(backup),
  };
  const isRole = (name: string): boolean => ROLES.some((role) => role === name);
  if (namesIn(entry).some(({ name }) => isRole(name) && !resolved[name])) return undefined;
  const node = (name: string): string | undefined => (isRole(name) ? resolved[name] : name);
  const fault = faultOf(entry);
  const fields = fault as Record<string, unknown>;
  for (const field of PROCESS_FIELDS) {
    const named = fields[field] as string | string[] | undefined;
    if (named !== undefined) fields[field] = Array.isArray(named) ? named.map(node) : node(named);
  }
  return fault;
}

/** Whether a transition is one that the entry waits for, given that machine and state are. */
export function concerns({ when = {} }: FaultEntry, transition: Transition): boolean {
  const { partition, node, source, target } = transition;
  return (
    (when.partition === undefined || when.partition === partition) &&
    (when.node === undefined || [node, source, target].includes(when.node))
  );
}
