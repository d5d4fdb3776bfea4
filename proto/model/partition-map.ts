import type { wire } from '../base/wire.js';
import { type Catalog, EMPTY_CATALOG } from './catalog.js';
import { changeSettings, DEFAULT_SETTINGS, SETTING_KEYS, type Settings } from './settings.js';

export { hasFailed } from './node-health.js';

/** map.proto explains the fields of both. */
export type Assignment = Readonly<Required<Omit<wire.Assignment.$Properties, '$unknowns'>>>;
export type NodeEntry = Readonly<
  Required<
    Omit<wire.NodeEntry.$Properties, '$unknowns' | 'zone' | 'fronts' | 'durable' | 'outdated'>
  > &
    Pick<wire.NodeEntry.$Properties, 'zone' | 'fronts' | 'durable' | 'outdated'>
>;

/** Stands in an in-sync set for a last copy that was damaged. No node has this storage id. */
export const NOBODY = 0;

export interface MapUpdate {
  readonly clusterId: string;
  readonly version: number;
  readonly baseVersion: number;
  readonly era: number;
  readonly partitions: number;
  readonly replicas: number;
  readonly minCopies: number;
  readonly nodes: NodeEntry[];
  readonly assignments: Assignment[];
  readonly settings: wire.Settings.$Properties | null;
  readonly watched: boolean;
  readonly summarised: boolean;
  readonly catalog?: Catalog | wire.Catalog | null;
}

/** Who holds what, as far as this process has heard. */
export class PartitionMap {
  clusterId = '';
  /** 0 until the first update. */
  version = 0;
  era = 0;
  partitions = 0;
  replicas = 0;
  minCopies = 0;
  settings: Settings = DEFAULT_SETTINGS;
  catalog = EMPTY_CATALOG;
  watched = false;
  summarised = false;
  nodes: readonly NodeEntry[] = [];
  /** By partition. Empty until partitions are first handed out. */
  readonly assignments: Assignment[] = [];
  private byStorage = new Map<number, NodeEntry>();

  /** Takes an update unless it is older, is of another cluster or follows one that was missed. */
  apply(update: MapUpdate): boolean {
    if (this.clusterId !== '' && update.clusterId !== this.clusterId) return false;
    if (update.version < this.version || update.baseVersion > this.version) return false;
    this.clusterId = update.clusterId;
    this.version = update.version;
    this.era = update.era;
    this.partitions = update.partitions;
    this.replicas = update.replicas;
    this.minCopies = update.minCopies;
    const { settings } = update;
    if (!settings || SETTING_KEYS.some((key) => settings[key] !== this.settings[key]))
      this.settings = changeSettings(DEFAULT_SETTINGS, settings ?? {});
    // The coordinator has checked what the message's types leave open, such as a sort key's type.
    this.catalog = (update.catalog as Catalog | null | undefined) ?? this.catalog;
    this.watched = update.watched;
    this.summarised = update.summarised;
    this.nodes = update.nodes;
    this.byStorage = new Map();
    for (const node of update.nodes) this.byStorage.set(node.storageId, node);
    for (const assignment of update.assignments)
      this.assignments[assignment.partition] = assignment;
    return true;
  }

  /** The update that brings a holder of `knownVersion` up to date: the whole map, or nothing new. */
  updateFor(knownVersion = 0): MapUpdate {
    const isNews = knownVersion < this.version;
    return {
      clusterId: this.clusterId,
      version: this.version,
      baseVersion: isNews ? 0 : this.version,
      era: this.era,
      partitions: this.partitions,
      replicas: this.replicas,
      minCopies: this.minCopies,
      nodes: [...this.nodes],
      assignments: isNews ? [...this.assignments] : [],
      settings: this.settings,
      watched: this.watched,
      summarised: this.summarised,
      catalog: isNews && this.catalog.version > 0 ? this.catalog : null,
    };
  }

  /** The node that holds a storage, unless that storage has been replaced. */
  nodeOf(storageId: number): NodeEntry | undefined {
    return this.byStorage.get(storageId);
  }

  /** The node to ask about a partition. Undefined if the partition is lost. */
  primaryOf(partition: number): NodeEntry | undefined {
    const node = this.nodeOf(this.assignments[partition].primary);
    return node?.gone ? undefined : node;
  }

  /** Every in-sync copy is gone for good. */
  isLost(partition: number): boolean {
    return this.assignments[partition].inSync.every((member) => this.nodeOf(member)?.gone ?? true);
  }
}
