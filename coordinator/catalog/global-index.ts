import type { Timer } from '../../proto/host/host.js';
import { Lifecycle, type Stage } from '../../proto/host/machine.js';
import { every } from '../../proto/host/time.js';
import type { Catalog } from '../../proto/model/catalog.js';
import { globalIndexOf } from '../../proto/model/global-indexes.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import type { GlobalIndexEntry, IndexState } from '../../proto/model/set-definitions.js';
import { gatherIndexProgress, lagMsOf } from '../../proto/rpc/index-progress.js';
import { indexMachine } from './index-machine.js';

const REVIEW_MS = 100;
const SCALE_MS = 1000;
/** A rate that scales doubles above this lag. */
const BEHIND_MS = 1000;
/** It halves once the lag has been below this so many times in a row. */
const CALM_MS = 250;
const CALM_TURNS = 10;

/** The event that takes a new machine to each stored state. */
const RESUME = {
  creating: 'create',
  backfilling: 'obeyed',
  active: 'built',
  updating: 'update',
  deleting: 'delete',
} as const;

/** What an index needs of its controller. */
export interface IndexContext extends Stage {
  readonly map: PartitionMap;
  /** As decided, which may be ahead of the map's. */
  catalog(): Catalog;
  /** Changes what only nodes need to hear, in the same version of the catalog. */
  amend(fields: Partial<GlobalIndexEntry>): void;
  /** Enters a state in a new version, which is then seen into every partition. */
  announce(state: IndexState): void;
  forget(): void;
}

export function indexName({ namespace, set, name }: GlobalIndexEntry): string {
  return `${namespace}.${set}/${name}`;
}

/** Tells one index's machine what operators and partitions have done, and scales its rate. */
export class GlobalIndex {
  private readonly lifecycle: Lifecycle<typeof indexMachine>;
  private readonly timers: Timer[];
  /** Of the build that the machine follows. */
  private id: number;
  private readonly built = new Set<number>();
  private isAsking = false;
  private isScaling = false;
  private calmTurns = 0;

  constructor(
    private readonly context: IndexContext,
    private readonly first: GlobalIndexEntry,
  ) {
    const { host } = context;
    this.id = first.id;
    this.timers = [
      every(host, REVIEW_MS, () => this.review()),
      every(host, SCALE_MS, () => this.scale().catch((error) => host.crash(error))),
    ];
    this.lifecycle = new Lifecycle(context, indexMachine, () => ({ id: indexName(first) }), {
      backfill: () => {
        if (this.isStill('creating')) context.amend({ state: 'backfilling' });
      },
      activate: () => {
        if (this.isStill('backfilling')) context.announce('active');
        else if (this.isStill('updating') && this.isApplied) context.amend({ state: 'active' });
      },
      forget: () => {
        for (const timer of this.timers) timer.cancel();
        context.forget();
      },
    });
    this.lifecycle.start();
  }

  private get entry(): GlobalIndexEntry {
    return globalIndexOf(this.context.catalog(), this.first);
  }

  private get isApplied(): boolean {
    return this.context.catalog().applied >= this.entry.since;
  }

  review(): void {
    for (let event = this.nextEvent(); event; event = this.nextEvent())
      this.lifecycle.send({ type: event });
    if (this.lifecycle.state === 'backfilling' && !this.isAsking)
      this.ask().catch((error) => this.context.host.crash(error));
  }

  private nextEvent(): (typeof RESUME)[IndexState] | 'revived' | undefined {
    const { state, isHeld } = this.lifecycle;
    if (isHeld || state === 'deleted') return undefined;
    const { entry } = this;
    const isRevived = entry.id !== this.id;
    if (isRevived) this.built.clear();
    this.id = entry.id;
    if (state === 'absent') return RESUME[entry.state];
    if (entry.state === 'deleting' && state !== 'deleting') return 'delete';
    if (isRevived && state !== 'creating' && state !== 'deleting') return 'revived';
    if (state === 'active') return entry.state === 'updating' ? 'update' : undefined;
    if (state !== 'backfilling') return this.isApplied ? 'obeyed' : undefined;
    return this.built.size === this.context.map.partitions ? 'built' : undefined;
  }

  /** An operator may have changed the index while the machine waited at a gate. */
  private isStill(state: IndexState): boolean {
    return this.entry.id === this.id && this.entry.state === state;
  }

  private async ask(): Promise<void> {
    const { host, map } = this.context;
    const index = this.id;
    const open = [...map.assignments.keys()].filter((partition) => !this.built.has(partition));
    this.isAsking = true;
    const { built } = await gatherIndexProgress(host, map, { index }, open);
    this.isAsking = false;
    if (index === this.id) for (const partition of built) this.built.add(partition);
    if (built.length > 0 && this.built.size === map.partitions) this.review();
  }

  private async scale(): Promise<void> {
    const { host, map } = this.context;
    if (this.isScaling || this.entry.minRate === this.entry.maxRate) return;
    this.isScaling = true;
    const lagMs = lagMsOf(await gatherIndexProgress(host, map, { index: this.id }));
    this.isScaling = false;
    const { state } = this.lifecycle;
    if (state !== 'active' && state !== 'backfilling') return;
    const { rate, minRate, maxRate } = this.entry;
    const isBehind = lagMs > BEHIND_MS || state === 'backfilling';
    this.calmTurns = isBehind || lagMs >= CALM_MS ? 0 : this.calmTurns + 1;
    const isCalm = this.calmTurns > 0 && this.calmTurns % CALM_TURNS === 0;
    const wanted = isBehind ? 2 * rate : isCalm ? Math.floor(rate / 2) : rate;
    const next = Math.max(minRate, Math.min(maxRate, wanted));
    if (next !== rate) this.context.amend({ rate: next });
  }
}
