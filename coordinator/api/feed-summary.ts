import { addCounts, countTransition, type TransitionCounts } from '../../proto/host/transition.js';
import type { Catalog } from '../../proto/model/catalog.js';
import type { MapUpdate } from '../../proto/model/partition-map.js';
import type { FeedEvent } from './feed-event.js';

const MIGRATIONS_LISTED = 8;

/** A migration that has left the queue, and has not ended. */
export interface MigrationUnderWay {
  readonly partition: number;
  readonly source: string;
  readonly target: string;
  readonly state: string;
  /** When its copy began. */
  readonly sinceMs: number;
}

/** What stands for the transitions of replicas and migrations in a summary. */
export interface TransitionSummary {
  /** How often each transition was taken since the last activity, by machine. */
  readonly taken: Readonly<Record<string, TransitionCounts>>;
  /** The migrations under way, by state. */
  readonly underWay: Readonly<Record<string, number>>;
  readonly oldest: readonly MigrationUnderWay[];
  /** The partitions whose primary is recovering. */
  readonly recovering: number;
}

export type SummaryEvent = FeedEvent | ({ readonly type: 'activity' } & TransitionSummary);

/**
 * The feed for a viewer that only draws it. A rebalance takes about ten transitions and a few maps
 * for each copy that moves, so those are folded into one map and one activity before each status.
 */
export class FeedSummary {
  private maps: MapUpdate[] = [];
  private taken = noneTaken();
  private recovering = 0;

  constructor(
    private readonly migrations: ReadonlyMap<number, MigrationUnderWay>,
    private readonly listener: (event: SummaryEvent) => void,
  ) {}

  take(event: FeedEvent): void {
    if (event.type === 'map') this.maps.push(event);
    else if (event.type === 'transition' && Object.hasOwn(this.taken, event.machine))
      countTransition(this.taken[event.machine], event);
    else {
      if (event.type === 'status') this.flush(event.settled === true);
      this.listener(event);
    }
  }

  takeReplicaCounts(counts: TransitionCounts): void {
    addCounts(this.taken.replica, counts);
  }

  private flush(isSettled: boolean): void {
    const { maps, taken } = this;
    this.maps = [];
    this.taken = noneTaken();
    if (maps.length > 0) this.listener({ type: 'map', ...joined(maps) });
    // A node that dies while it recovers never says that it has stopped.
    this.recovering = isSettled
      ? 0
      : Math.max(0, this.recovering + gain(taken.replica, 'recovering'));
    const migrations = [...this.migrations.values()];
    const underWay: Record<string, number> = {};
    for (const { state } of migrations) underWay[state] = (underWay[state] ?? 0) + 1;
    const oldest = migrations.slice(0, MIGRATIONS_LISTED);
    this.listener({ type: 'activity', taken, underWay, oldest, recovering: this.recovering });
  }
}

function noneTaken(): TransitionSummary['taken'] {
  return { migration: {}, replica: {} };
}

/** How many more have entered `state` than have left it. */
function gain(counts: TransitionCounts, state: string): number {
  let gained = 0;
  for (const [edge, count] of Object.entries(counts)) {
    if (edge.endsWith(`>${state}`)) gained += count;
    if (edge.startsWith(`${state}>`)) gained -= count;
  }
  return gained;
}

/** It keeps every assignment, in order, and every truncation, since a viewer follows both. */
function joined(maps: readonly MapUpdate[]): MapUpdate {
  const catalogs = maps.flatMap(({ catalog }) => (catalog as Catalog | null | undefined) ?? []);
  const truncations = new Map(
    catalogs.flatMap((catalog) => catalog.truncations.map((entry) => [entry.id, entry] as const)),
  );
  const catalog = catalogs.at(-1);
  return {
    ...maps[maps.length - 1],
    baseVersion: maps[0].baseVersion,
    assignments: maps.flatMap(({ assignments }) => assignments),
    catalog: catalog && {
      ...catalog,
      applied: catalog.applied,
      truncations: [...truncations.values()],
    },
  };
}
