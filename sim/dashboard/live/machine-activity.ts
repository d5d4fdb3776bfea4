import type { Transition } from '../../../proto/transition.js';
import { STATECHARTS } from '../statecharts.js';
import type { ClusterState } from './cluster-state.js';
import type { MachineCounts, MigrationRow, ScanRow } from './view.js';

const UNDER_WAY = ['copying', 'handoff', 'cleanup'];

/**
 * What the machines are doing. The feed tells only of changes, and may skip some, so whatever the
 * map and the status can say is taken from them, and transitions fill in the rest.
 */
export class MachineActivity {
  /** By machine, then by "from>to". */
  readonly taken = new Map<string, Record<string, number>>(
    STATECHARTS.map(({ name }) => [name, {}]),
  );
  /** Those that are under way, by partition. */
  private readonly migrations = new Map<number, MigrationRow>();
  /** The partitions whose primary is recovering. */
  private readonly recovering = new Set<number>();
  /** Each stream's state, by "scan/node". */
  private readonly streams = new Map<string, string>();

  constructor(private readonly state: ClusterState) {}

  take(transition: Transition): void {
    const { machine, id, from, to, at, partition = 0, source = '', target = '' } = transition;
    const taken = this.taken.get(machine);
    if (taken) taken[`${from}>${to}`] = (taken[`${from}>${to}`] ?? 0) + 1;
    if (machine === 'migration' && UNDER_WAY.includes(to)) {
      const sinceMs = (to !== 'copying' && this.migrations.get(partition)?.sinceMs) || at;
      this.migrations.set(partition, { partition, source, target, state: to, sinceMs });
    } else if (machine === 'migration') this.migrations.delete(partition);
    else if (machine === 'stream') this.streams.set(id, to);
    else if (to === 'recovering') this.recovering.add(partition);
    else if (from === 'recovering') this.recovering.delete(partition);
  }

  /** The feed has begun anew. A coordinator that restarts forgets its migrations. */
  reconnected(): void {
    this.migrations.clear();
    this.recovering.clear();
    for (const { partition, primary, learners, atMs } of this.state.assignments) {
      for (const target of learners) {
        const row = { partition, source: primary, target, state: 'copying', sinceMs: atMs };
        this.migrations.set(partition, row);
      }
    }
  }

  /** Forgets what the status and the list of scans show to be over. */
  prune(running: readonly ScanRow[]): void {
    const { settled, migrations } = this.state.status;
    if (migrations === 0) this.migrations.clear();
    if (settled) this.recovering.clear();
    const ids = new Set(running.map(({ id }) => id));
    for (const id of this.streams.keys()) if (!ids.has(id.split('/')[0])) this.streams.delete(id);
  }

  /** Oldest first. */
  underWay(): MigrationRow[] {
    return [...this.migrations.values()];
  }

  counts(running: readonly ScanRow[]): Record<string, MachineCounts> {
    const { status } = this.state;
    const states: Record<string, Record<string, number>> = {
      membership: tally(status.nodes.map(({ state }) => state)),
      migration: {
        ...tally(this.underWay().map(({ state }) => state)),
        queued: Math.max(0, status.migrations - this.migrations.size),
      },
      replica: this.replicas(),
      scan: tally(running.map(({ state }) => state)),
      stream: tally([...this.streams.values()]),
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
    const learner = sum(this.state.assignments.map(({ learners }) => learners.length));
    const recovering = Math.min(leaders, this.recovering.size);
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

function tally(states: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const state of states) counts[state] = (counts[state] ?? 0) + 1;
  return counts;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
