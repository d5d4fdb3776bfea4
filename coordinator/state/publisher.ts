import { ShardlabError } from '../../proto/base/errors.js';
import { preEncoded, wire } from '../../proto/base/wire.js';
import type { CoordinatorHost } from '../../proto/host/host.js';
import { coalesced } from '../../proto/host/time.js';
import { type Catalog, EMPTY_CATALOG } from '../../proto/model/catalog.js';
import {
  type Assignment,
  type MapUpdate,
  type NodeEntry,
  PartitionMap,
} from '../../proto/model/partition-map.js';
import { type ClusterShape, changeSettings, type Settings } from '../../proto/model/settings.js';
import { type Era, FIRST_ERA, haveMade, withEra } from './eras.js';
import { decodeState, StateEncoder } from './stored-state.js';

export interface Subscriber {
  /** False while it lags. It is then skipped, and gets the whole map at `catchUp`. */
  readonly writable: boolean;
  /** `encoded` is the same, for a subscriber that only passes it to a stream. */
  send(update: MapUpdate, encoded?: MapUpdate): void;
}

/** Holds the map as decided, and shows the world only what is on disk (rule 1). */
export class Publisher {
  /** What has been persisted and sent. */
  readonly published = new PartitionMap();
  /** What has been decided, by partition. It runs ahead of `published`. */
  readonly assignments: Assignment[];
  settings: Settings;
  catalog: Catalog;
  /** Stored with the next change, and never published. */
  endedJobs: wire.JobReport[];
  /** Likewise: by storage id, the highest commit that each node has reported. */
  readonly commits: Map<number, number>;
  /** The map as this process found it. */
  readonly loaded: MapUpdate;
  private readonly era: number;
  private eras: Era[];
  private nextVersion: number;
  private isStoreDue = false;
  private nodes: NodeEntry[];
  private changed: Set<number> | undefined;
  private saving: 'a version' | 'unpublished' | undefined;
  private waiting: (() => void)[] = [];
  private readonly versionOf = new Map<Subscriber, number>();
  private readonly encoder = new StateEncoder();
  private readonly saveSoon: () => void;

  constructor(
    private readonly host: CoordinatorHost,
    shape: ClusterShape,
    settings: Settings,
    private readonly onPublished: () => void,
  ) {
    const bytes = host.loadState();
    const state = bytes && decodeState(bytes);
    const stored = state?.map;
    this.endedJobs = state?.endedJobs ?? [];
    this.published.apply(
      stored ?? {
        ...this.published.updateFor(),
        ...shape,
        minCopies: shape.minCopies ?? 0,
        nodes: [],
        settings,
        clusterId: newId(host),
      },
    );
    this.commits = new Map(Object.entries(state?.commits ?? {}).map(([id, mark]) => [+id, mark]));
    this.loaded = this.published.updateFor();
    this.era = 1 + Math.floor(host.random() * (2 ** 32 - 1));
    this.nextVersion = this.published.version + 1;
    this.eras = withEra(state?.eras.length ? state.eras : [FIRST_ERA], {
      id: this.era,
      firstVersion: this.nextVersion,
    });
    this.published.watched = false;
    this.published.summarised = false;
    // A decoded message keeps a zero on its prototype, where a spread would lose partition 0.
    this.assignments = this.published.assignments.map((held, partition) => ({
      ...held,
      partition,
      alone: held.alone,
    }));
    this.nodes = [...this.published.nodes];
    this.settings = this.published.settings;
    this.catalog = this.published.catalog;
    this.saveSoon = coalesced(host, () => this.save().catch((error) => host.crash(error)));
    if (!stored) this.change();
  }

  /** All that has been decided has been published. */
  get isCurrent(): boolean {
    return !this.changed && this.saving !== 'a version';
  }

  /** Whether the map of this era and version came from this state (rule 33). */
  hasMade(era: number, version: number): boolean {
    return version <= this.published.version && haveMade(this.eras, era, version);
  }

  /** Goes on from another map, as if it had made that and all before it. */
  replace(map: MapUpdate): Promise<void> {
    for (const assignment of map.assignments) {
      this.assignments[assignment.partition] = assignment;
      this.change().add(assignment.partition);
    }
    this.nodes = map.nodes;
    this.settings = changeSettings(this.settings, map.settings ?? {});
    this.catalog = (map.catalog as Catalog | null) ?? EMPTY_CATALOG;
    this.nextVersion = map.version;
    this.eras = [{ id: this.era, firstVersion: map.version }];
    return this.flushed();
  }

  /** Saves what is never published, and makes no new version for it. */
  storeUnpublished(): void {
    this.isStoreDue = true;
    this.saveSoon();
  }

  /** Every change raises the epoch, which this returns. */
  assign(assignment: Omit<Assignment, 'epoch'>): number {
    const { partition } = assignment;
    const epoch = (this.assignments[partition]?.epoch ?? 0) + 1;
    const { primary, inSync, learners, staleReplicas, silent, alone, origin } = assignment;
    const holders = { primary, inSync, learners, staleReplicas, silent };
    this.assignments[partition] = { partition, epoch, alone, origin, ...holders };
    this.change().add(partition);
    return epoch;
  }

  setNodes(nodes: NodeEntry[]): void {
    this.nodes = nodes;
    this.change();
  }

  configure(change: wire.Settings): void {
    this.settings = changeSettings(this.settings, change);
    this.change();
  }

  setCatalog(catalog: Catalog): void {
    this.catalog = catalog;
    this.change();
  }

  /** Not persisted: it only tells nodes and clients whether and how to send their transitions. */
  setWatched(watched: boolean, summarised: boolean): void {
    this.published.watched = watched;
    this.published.summarised = summarised;
    this.broadcast(this.published.updateFor(this.published.version));
  }

  /** Resolves once all that has been decided so far has been published. */
  flushed(): Promise<void> {
    this.change();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Resolves once all that has been decided is stored, by a coordinator that still led (rule 35). */
  async confirmed(): Promise<void> {
    const { candidacy } = this.host;
    if (this.isCurrent && !candidacy) return;
    if (candidacy?.stall) throw new ShardlabError('FORBIDDEN', candidacy.stall);
    this.storeUnpublished();
    await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  /** Runs `decide`, and holds back its refusal until the state that it rests on is confirmed. */
  async confirmingRefusal<Answer>(decide: () => Answer | Promise<Answer>): Promise<Answer> {
    try {
      return await decide();
    } catch (error) {
      // Lateness is no matter of state, and its caller is about to give up.
      if (error instanceof ShardlabError && error.code !== 'STALE_REQUEST') await this.confirmed();
      throw error;
    }
  }

  /** Subscribes if need be, and sends the whole map unless the subscriber is up to date. */
  catchUp(subscriber: Subscriber): void {
    const { version } = this.published;
    const known = this.versionOf.get(subscriber) ?? 0;
    this.versionOf.set(subscriber, version);
    if (known < version) subscriber.send(this.published.updateFor());
  }

  unsubscribe(subscriber: Subscriber): void {
    this.versionOf.delete(subscriber);
  }

  private change(): Set<number> {
    this.saveSoon();
    this.changed ??= new Set();
    return this.changed;
  }

  /** One write covers all changes since the last, however many partitions they touch. */
  private async save(): Promise<void> {
    const { changed, published, waiting } = this;
    if (this.saving || !(changed || this.isStoreDue)) return;
    this.saving = changed ? 'a version' : 'unpublished';
    this.isStoreDue = false;
    this.changed = undefined;
    this.waiting = [];
    const update = {
      ...published.updateFor(published.version),
      ...(changed && { version: this.nextVersion++, era: this.era }),
      nodes: this.nodes,
      assignments: [...(changed ?? [])].map((partition) => this.assignments[partition]),
      settings: this.settings,
      catalog: this.catalog === published.catalog ? null : this.catalog,
    };
    await this.host.saveState(this.encode(update));
    this.saving = undefined;
    if (this.changed || this.isStoreDue) this.saveSoon();
    for (const resolve of waiting) resolve();
    if (!changed) return;
    const current = { ...update, watched: published.watched, summarised: published.summarised };
    published.apply(current);
    this.broadcast(current);
    this.onPublished();
  }

  private encode(update: MapUpdate): Buffer {
    const { catalog, endedJobs, eras } = this;
    for (const storageId of this.commits.keys())
      if (!this.nodes.some((node) => node.storageId === storageId)) this.commits.delete(storageId);
    const unpublished = { endedJobs, eras, commits: Object.fromEntries(this.commits) };
    return this.encoder.encode({ ...update, catalog }, this.assignments, unpublished);
  }

  private broadcast(update: MapUpdate): void {
    const encoded = preEncoded(wire.MapUpdate, update);
    for (const [subscriber, version] of this.versionOf) {
      if (!subscriber.writable) continue;
      this.versionOf.set(subscriber, update.version);
      if (version === update.baseVersion) subscriber.send(update, encoded);
      else subscriber.send(this.published.updateFor());
    }
  }
}

function newId(host: CoordinatorHost): string {
  return Array.from({ length: 12 }, () => Math.floor(host.random() * 16).toString(16)).join('');
}
