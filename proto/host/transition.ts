/** What a run of a machine is about, so that faults and stories can refer to it. */
export interface Subject {
  /** Tells this run of the machine from others in its process. */
  readonly id: string;
  readonly partition?: number;
  /** The node that a membership, a replica or a scan's stream concerns. */
  readonly node?: string;
  /** The nodes between which a migration copies. */
  readonly source?: string;
  readonly target?: string;
}

/** How far a scan has come. coordinator.proto explains the fields. */
export interface ScanReport {
  readonly id: string;
  readonly target: string;
  readonly state: string;
  readonly delivered: number;
  readonly resumes: number;
  readonly finished: string;
}

/** How often each of a machine's transitions was taken, by "from>to". */
export type TransitionCounts = Record<string, number>;

export function countTransition(counts: TransitionCounts, { from, to }: Transition): void {
  const edge = `${from}>${to}`;
  counts[edge] = (counts[edge] ?? 0) + 1;
}

export function addCounts(counts: TransitionCounts, more: TransitionCounts): void {
  for (const edge of Object.keys(more)) counts[edge] = (counts[edge] ?? 0) + more[edge];
}

/** A state machine's step, as the event feed shows it. */
export interface Transition extends Subject {
  /** `Host.now()` of `process`. */
  readonly at: number;
  readonly process: string;
  readonly machine: string;
  /** Empty when the machine starts. */
  readonly from: string;
  readonly to: string;
  /** The event's type, "start", or "after NAME" for a delay. */
  readonly event: string;
}
