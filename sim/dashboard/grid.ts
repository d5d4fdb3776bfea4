// The partition grid as plain data. The live page's server and the run report both make it.
import type { NamedAssignment } from '../systems/system.js';

/** What is to be said of a partition. A later mark hides an earlier one. */
export const MARKS = ['whole', 'short', 'moving', 'unavailable', 'lost'] as const;
export type Mark = (typeof MARKS)[number];

/** Both are by partition. */
export interface Grid {
  /** The number of the primary's node: 3 for n3, and for its replica n3b in a real cluster. */
  readonly owners: readonly number[];
  /** An index into `MARKS`. */
  readonly marks: readonly number[];
}

/** An assignment, and when it was first seen. */
export interface PartitionStep extends NamedAssignment {
  readonly atMs: number;
  /** Every copy is gone. A step that follows this one without it is a revival. */
  readonly isLost?: boolean;
}

export interface GridFacts {
  readonly replicas: number;
  /** The nodes that do not answer the coordinator. */
  readonly failed: ReadonlySet<string>;
  readonly lost: ReadonlySet<number>;
}

export function nodeNumber(id: string): number {
  return Number.parseInt(id.slice(1), 10) || 0;
}

export function gridOf(assignments: readonly NamedAssignment[], around: GridFacts): Grid {
  return {
    owners: assignments.map(({ primary }) => nodeNumber(primary)),
    marks: assignments.map((assignment) => markOf(assignment, around)),
  };
}

/** An index into `MARKS`. */
export function markOf(assignment: NamedAssignment, around: GridFacts): number {
  return MARKS.indexOf(conditionOf(assignment, around));
}

function conditionOf(
  { partition, inSync, learners }: NamedAssignment,
  { replicas, failed, lost }: GridFacts,
): Mark {
  if (lost.has(partition)) return 'lost';
  if (inSync.some((node) => failed.has(node))) return 'unavailable';
  if (learners.length > 0) return 'moving';
  return inSync.length < replicas ? 'short' : 'whole';
}
