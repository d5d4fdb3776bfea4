import { hasFailed } from '../../../../proto/model/node-health.js';
import type { MapChange } from '../../../scenario/result.js';
import type { NamedAssignment } from '../../../systems/system.js';
import { type Grid, gridOf, type PartitionStep } from '../../grid.js';

/** The changes up to a time. The first, which holds every partition, is always among them. */
export function changesUntil(maps: readonly MapChange[], atMs: number): readonly MapChange[] {
  return maps.filter((change, index) => index === 0 || change.atMs <= atMs);
}

export function gridAfter(changes: readonly MapChange[], replicas: number): Grid {
  const assignments: NamedAssignment[] = [];
  for (const change of changes) {
    for (const assignment of change.assignments) assignments[assignment.partition] = assignment;
  }
  const { nodes = [], lost = [] } = changes.at(-1) ?? {};
  const failed = new Set(nodes.filter(hasFailed).map(({ id }) => id));
  return gridOf(assignments, { replicas, failed, lost: new Set(lost) });
}

export function historyOf(
  changes: readonly MapChange[],
  partition: number | undefined,
): PartitionStep[] {
  const steps: PartitionStep[] = [];
  for (const change of changes) {
    const atMs = Math.max(0, change.atMs);
    const isLost = change.lost.some((each) => each === partition);
    const held = change.assignments.find((each) => each.partition === partition);
    const before = steps.at(-1);
    const step = held ?? (isLost ? before : undefined);
    if (step && !(isLost && before?.isLost)) steps.push({ ...step, atMs, isLost });
  }
  return steps;
}

export interface StateSpan {
  readonly state: string;
  readonly atMs: number;
  untilMs: number;
}

/** Each node's membership states through the run. */
export function membershipSpans(
  maps: readonly MapChange[],
  endMs: number,
): Map<string, StateSpan[]> {
  const byNode = new Map<string, StateSpan[]>();
  for (const { atMs, nodes } of maps) {
    for (const { id, state } of nodes) {
      const spans = byNode.get(id) ?? [];
      byNode.set(id, spans);
      const last = spans.at(-1);
      if (last?.state === state) continue;
      if (last) last.untilMs = atMs;
      spans.push({ state, atMs, untilMs: endMs });
    }
  }
  return byNode;
}
