import type { TransitionSummary } from '../../../coordinator/api/feed-summary.js';
import {
  addCounts,
  countTransition,
  type Transition,
  type TransitionCounts,
} from '../../../proto/host/transition.js';
import { STATECHARTS } from '../statecharts.js';
import type { FeedState } from './cluster-state.js';
import type { IndexRow, MachineCounts, ScanRow } from './view.js';

/**
 * What the machines are doing. The feed tells only of changes, and may skip some, so whatever the
 * map and the status can say is taken from them, and transitions fill in the rest.
 */
export class MachineActivity {
  /** By machine. */
  private readonly taken = new Map<string, TransitionCounts>(
    STATECHARTS.map(({ name }) => [name, {}]),
  );
  /** The latest. */
  activity: TransitionSummary = { taken: {}, underWay: {}, oldest: [], recovering: 0 };
  /** Each stream's state, by "scan/node". */
  private readonly streams = new Map<string, string>();

  constructor(private readonly state: FeedState) {}

  takeTransition(transition: Transition): void {
    const { machine, id, to } = transition;
    countTransition(this.taken.get(machine) ?? {}, transition);
    if (machine === 'stream') this.streams.set(id, to);
  }

  takeActivity(activity: TransitionSummary): void {
    this.activity = activity;
    for (const [machine, counts] of this.taken) addCounts(counts, activity.taken[machine] ?? {});
  }

  /** Forgets the streams of scans that are over. */
  prune(running: readonly ScanRow[]): void {
    const ids = new Set(running.map(({ id }) => id));
    for (const id of this.streams.keys()) if (!ids.has(id.split('/')[0])) this.streams.delete(id);
  }

  counts(
    running: readonly ScanRow[],
    jobStates: readonly string[],
    indexes: readonly IndexRow[],
  ): Record<string, MachineCounts> {
    const { status } = this.state;
    const { underWay } = this.activity;
    const states: Record<string, Record<string, number>> = {
      membership: countByState(status.nodes.map(({ state }) => state)),
      migration: {
        ...underWay,
        queued: Math.max(0, status.migrations - sum(Object.values(underWay))),
      },
      replica: this.replicas(),
      scan: countByState(running.map(({ state }) => state)),
      stream: countByState([...this.streams.values()]),
      job: countByState(jobStates),
      index: countByState(indexes.flatMap(({ global }) => global?.state ?? [])),
    };
    return Object.fromEntries(
      STATECHARTS.map(({ name, finals }) => {
        const taken = this.taken.get(name) ?? {};
        const reached = finals.map((final) => [final, arrivals(taken, final)]);
        return [name, { states: { ...states[name], ...Object.fromEntries(reached) }, taken }];
      }),
    );
  }

  private replicas(): Record<string, number> {
    const { nodes, partitions } = this.state.status;
    const present = nodes.filter(({ state, gone }) => !gone && state !== 'left');
    const leaders = sum(present.map(({ primaries }) => primaries));
    const copies = sum(present.map(({ copies }) => copies));
    const learner = this.state.learners;
    const recovering = Math.min(leaders, this.activity.recovering);
    return {
      absent: Math.max(0, present.length * partitions - copies - learner),
      learner,
      backup: copies - leaders,
      recovering,
      primary: leaders - recovering,
    };
  }
}

function arrivals(taken: Record<string, number>, state: string): number {
  return sum(
    Object.entries(taken).map(([edge, count]) => (edge.endsWith(`>${state}`) ? count : 0)),
  );
}

function countByState(states: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const state of states) counts[state] = (counts[state] ?? 0) + 1;
  return counts;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
