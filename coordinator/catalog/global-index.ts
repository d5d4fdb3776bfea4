import type { Timer } from '../../proto/host/host.js';
import { Lifecycle, type Stage } from '../../proto/host/machine.js';
import { every, sleep } from '../../proto/host/time.js';
import { amended, globalIndexOf } from '../../proto/model/global-indexes.js';
import type { GlobalIndexEntry, IndexState } from '../../proto/model/set-definitions.js';
import { gatherIndexProgress, lagMsOf } from '../../proto/rpc/index-progress.js';
import type { Publisher } from '../state/publisher.js';
import type { CatalogController } from './catalog-controller.js';
import { type IndexEffects, indexMachine } from './index-machine.js';

const BACKFILL_POLL_MS = 100;
const SCALE_MS = 1000;
/** A rate that scales doubles above this lag. */
const BEHIND_MS = 1000;
/** It halves once the lag has been below this so many times in a row. */
const CALM_MS = 250;
const CALM_TURNS = 10;

/** The event that leads to each stored state. */
const EVENT_INTO = {
  creating: 'create',
  backfilling: 'obeyed',
  active: 'built',
  updating: 'update',
  deleting: 'delete',
} as const;

export function indexName({ namespace, set, name }: GlobalIndexEntry): string {
  return `${namespace}.${set}/${name}`;
}

/** One run of the index machine, its effects, and the scaling of the index's rate. */
export class GlobalIndex implements IndexEffects {
  private readonly lifecycle: Lifecycle<typeof indexMachine>;
  private readonly scaler: Timer;
  /** The partitions whose backfill is delivered, while the machine watches one. */
  private built: Set<number> | undefined;
  private isScaling = false;
  private calmTurns = 0;

  constructor(
    private readonly stage: Stage,
    private readonly publisher: Publisher,
    private readonly catalog: CatalogController,
    private readonly first: GlobalIndexEntry,
  ) {
    const { host } = stage;
    this.scaler = every(host, SCALE_MS, () => this.scale().catch((error) => host.crash(error)));
    this.lifecycle = new Lifecycle(stage, indexMachine, () => ({ id: indexName(first) }), this);
  }

  /** As decided, which may be ahead of the map's. */
  private get entry(): GlobalIndexEntry {
    return globalIndexOf(this.publisher.catalog, this.first);
  }

  start(): void {
    this.lifecycle.start();
    this.send(EVENT_INTO[this.first.state]);
  }

  send(type: (typeof EVENT_INTO)[IndexState] | 'revived'): void {
    this.lifecycle.send({ type });
  }

  checkObeyed(): void {
    if (!this.lifecycle.isHeld && this.publisher.catalog.applied >= this.entry.since)
      this.send('obeyed');
  }

  allowBackfill(): void {
    this.amend({ state: 'backfilling' });
  }

  watchBackfill(): void {
    this.built = new Set();
    this.askUntilBuilt(this.built).catch((error) => this.stage.host.crash(error));
  }

  stopWatching(): void {
    this.built = undefined;
  }

  allowReads(): void {
    const version = this.publisher.catalog.version + 1;
    this.store([amended(this.entry, { state: 'active', since: version })], version);
  }

  endUpdate(): void {
    this.amend({ state: 'active' });
  }

  forget(): void {
    this.scaler.cancel();
    this.store([]);
  }

  /** Changes what only nodes need to hear, in the same version of the catalog. */
  private amend(fields: Partial<GlobalIndexEntry>): void {
    this.store([amended(this.entry, fields)]);
  }

  private store(replacement: GlobalIndexEntry[], version = this.publisher.catalog.version): void {
    const { catalog } = this.publisher;
    const own = this.entry;
    const globalIndexes = catalog.globalIndexes.flatMap((entry) =>
      entry === own ? replacement : entry,
    );
    void this.catalog.adopt({ ...catalog, version, globalIndexes });
  }

  private async askUntilBuilt(built: Set<number>): Promise<void> {
    const { host } = this.stage;
    const map = this.publisher.published;
    while (built === this.built) {
      const open = [...map.assignments.keys()].filter((partition) => !built.has(partition));
      const progress = await gatherIndexProgress(host, map, { index: this.entry.id }, open);
      for (const partition of progress.built) built.add(partition);
      if (built === this.built && built.size === map.partitions) this.send('built');
      else await sleep(host, BACKFILL_POLL_MS);
    }
  }

  private async scale(): Promise<void> {
    const { host } = this.stage;
    const map = this.publisher.published;
    if (this.isScaling || this.entry.minRate === this.entry.maxRate) return;
    this.isScaling = true;
    const lagMs = lagMsOf(await gatherIndexProgress(host, map, { index: this.entry.id }));
    this.isScaling = false;
    const { state } = this.lifecycle;
    if (state !== 'active' && state !== 'backfilling') return;
    const { rate, minRate, maxRate } = this.entry;
    const isBehind = lagMs > BEHIND_MS || state === 'backfilling';
    this.calmTurns = isBehind || lagMs >= CALM_MS ? 0 : this.calmTurns + 1;
    const isCalm = this.calmTurns > 0 && this.calmTurns % CALM_TURNS === 0;
    const wanted = isBehind ? 2 * rate : isCalm ? Math.floor(rate / 2) : rate;
    const next = Math.max(minRate, Math.min(maxRate, wanted));
    if (next !== rate) this.amend({ rate: next });
  }
}
