import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { COORDINATOR } from '../../../proto/base/methods.js';
import { describePartitions } from '../../../proto/base/partition-list.js';
import type { wire } from '../../../proto/base/wire.js';
import { DEFAULT_NAMESPACE, SetName, scanPrefix } from '../../../proto/encoding/keys.js';
import type { Host } from '../../../proto/host/host.js';
import { type Duration, durationMs, sleep } from '../../../proto/host/time.js';
import type { Catalog, SetCount } from '../../../proto/model/catalog.js';
import {
  checkDefinition,
  findSet,
  isSameDefinition,
  type SetDefinition,
  setEntryOf,
} from '../../../proto/model/set-definitions.js';
import { TTL_KEEP, TTL_NEVER, type Ttl, ttlSeconds } from '../../../proto/model/ttl.js';
import { type Gathered, gatherPartitions, sumSets } from '../../../proto/rpc/scatter-gather.js';
import { checkOptionNames } from '../option-names.js';
import { namesOf, type ScanTarget } from '../scan/scan-options.js';
import type { CoordinatorCalls } from './command.js';

export const DEFAULT_TIMEOUT = '30s';
const POLL_MS = 25;

/** A set with a sort key, with every default of its definition filled in. */
export type SetDescription = ReturnType<typeof checkDefinition> & {
  readonly namespace: string;
  readonly set: string;
};

export interface NamespaceStatus {
  readonly name: string;
  /** Seconds, or -1 for never. */
  readonly defaultTtl: number;
  readonly sets: number;
  readonly records: number;
}

export interface TimeoutOptions {
  /** How long to wait for nodes, and for partitions that are not served. 30 s unless given. */
  readonly timeout?: Duration;
}

/** Namespaces and sets. Each exists once it is written to. Only a set with a sort key must be created. */
export class CatalogAdmin {
  /** @internal */
  constructor(
    private readonly host: Host,
    private readonly admin: CoordinatorCalls,
  ) {}

  /** Those with records or a default TTL, and "test". */
  async namespaces(options: TimeoutOptions = {}): Promise<NamespaceStatus[]> {
    const sets = await this.sets(options);
    const { namespaces } = (await this.admin.map()).catalog;
    const names = [...namespaces.map(({ name }) => name), ...sets.map((set) => set.namespace)];
    return [...new Set([DEFAULT_NAMESPACE, ...names])].sort().map((name) => {
      const own = sets.filter(({ namespace }) => namespace === name);
      return {
        name,
        defaultTtl: namespaces.find((entry) => entry.name === name)?.defaultTtl ?? TTL_NEVER,
        sets: own.length,
        records: own.reduce((sum, { records }) => sum + records, 0),
      };
    });
  }

  /** Every set with live records. The counts are exact while nothing is written. */
  async sets({ timeout = DEFAULT_TIMEOUT }: TimeoutOptions = {}): Promise<SetCount[]> {
    const { sets, lacking } = await this.countSets(timeout);
    if (lacking.length === 0) return sumSets(sets);
    const map = await this.admin.map();
    throw new ShardlabError(
      lacking.every((partition) => map.isLost(partition)) ? 'PARTITION_LOST' : 'TIMEOUT',
      `The records of ${describePartitions(lacking)} could not be counted. See "shardlab status".`,
      { partitions: lacking },
    );
  }

  /** For writes that give no TTL, from when this resolves. Records that exist keep their expiry. */
  async setDefaultTtl(namespace: string, ttl: Ttl, options: TimeoutOptions = {}): Promise<void> {
    scanPrefix(namespace, ''); // Refuses a bad name.
    const seconds = ttlSeconds(ttl);
    if (seconds === TTL_KEEP) throw badInput('A default TTL is a time, or "never".');
    const entry = { name: namespace, defaultTtl: Math.max(seconds, 0) };
    await this.change({ namespace: entry }, options);
  }

  /** Deletes every record that was written before the call, and none written after it resolves or rejects. */
  async truncate(target: ScanTarget, options: TimeoutOptions = {}): Promise<void> {
    const { timeout = DEFAULT_TIMEOUT } = options;
    await this.applied(await this.decideTruncation(target, timeout), timeout);
  }

  /** @internal Resolves to the catalog version that truncates, which partitions apply a little later. */
  async decideTruncation(target: ScanTarget, timeout: Duration = DEFAULT_TIMEOUT): Promise<number> {
    const { namespace, set } = namesOf(target);
    scanPrefix(namespace, set); // Refuses a bad name.
    const change = { truncate: { namespace, set } };
    return (await this.admin.command(COORDINATOR.changeCatalog, change, timeout)).version;
  }

  /**
   * Gives a set a sort key and local indexes. Rejects with EXISTS, and changes nothing, if the set
   * has records or another definition. Creating the same again does no harm.
   */
  async createSet(
    set: string,
    definition: SetDefinition,
    options: TimeoutOptions = {},
  ): Promise<SetDescription> {
    const name = SetName.parse(set);
    checkOptionNames('A set', definition ?? {}, ['sortKey', 'localIndexes', 'namespace', 'set']);
    const createSet = setEntryOf(name, definition);
    for (const index of definition.localIndexes ?? [])
      checkOptionNames('An index', index, ['name', 'sortKey', 'projection', 'include']);
    const { timeout = DEFAULT_TIMEOUT } = options;
    const deadline = this.host.elapsed() + durationMs(timeout);
    const hasRecords = new ShardlabError(
      'EXISTS',
      `${name} has records, and a sort key can only be given to an empty set. ` +
        'Back it up, truncate it, create it and restore the backup, or use another name.',
    );
    // The coordinator's own count holds up the set's writes, which this spares a set in use.
    if (!findSet((await this.admin.map()).catalog.sets, name)) {
      const counted = await this.countSets(timeout);
      const isInUse = counted.sets.some(
        (count) => count.namespace === name.namespace && count.set === name.set,
      );
      if (isInUse && !findSet((await this.catalogWith(name)).sets, name)) throw hasRecords;
    }
    await this.change({ createSet }, options);
    for (; this.host.elapsed() < deadline; await sleep(this.host, POLL_MS)) {
      const catalog = await this.catalogWith(name).catch(() => undefined);
      const entry = catalog && findSet(catalog.sets, name);
      if (!catalog || entry?.pending) continue;
      if (!entry || !isSameDefinition(entry, createSet)) throw hasRecords;
      await this.applied(catalog.version, timeout);
      return { namespace: name.namespace, set: name.set, ...checkDefinition(entry) };
    }
    throw new ShardlabError(
      'IN_DOUBT',
      `${name} is created once every partition is served, if it has no records. See "shardlab status".`,
    );
  }

  /** Undefined for a set with no sort key. */
  async describeSet(set: string): Promise<SetDescription | undefined> {
    const name = SetName.parse(set);
    const entry = findSet((await this.catalogWith(name)).sets, name);
    if (!entry || entry.pending) return undefined;
    return { namespace: name.namespace, set: name.set, ...checkDefinition(entry) };
  }

  /** Deletes the records of a set with a sort key, as `truncate` does, and its definition with them. */
  async dropSet(set: string, options: TimeoutOptions = {}): Promise<void> {
    const name = SetName.parse(set);
    await this.change({ dropSet: { namespace: name.namespace, set: name.set } }, options);
  }

  private async catalogWith(name: SetName): Promise<Catalog> {
    return (await this.admin.mapWith(({ sets }) => findSet(sets, name))).catalog;
  }

  private countSets(timeout: Duration): Promise<Gathered> {
    const { host, admin } = this;
    return gatherPartitions(host, () => admin.map(), { countSets: true }, durationMs(timeout));
  }

  /** @internal Resolves to the catalog version that holds it, which nodes hear of a little later. */
  async swapEntry(
    swapEntry: wire.EntrySwap.$Properties,
    { timeout = DEFAULT_TIMEOUT }: TimeoutOptions = {},
  ): Promise<number> {
    return (await this.admin.command(COORDINATOR.changeCatalog, { swapEntry }, timeout)).version;
  }

  private async change(
    change: wire.CatalogChange.$Properties,
    { timeout = DEFAULT_TIMEOUT }: TimeoutOptions,
  ): Promise<void> {
    const { version } = await this.admin.command(COORDINATOR.changeCatalog, change, timeout);
    await this.applied(version, timeout);
  }

  /** @internal Waits for every partition to apply a version of the catalog. */
  async applied(version: number, timeout: Duration): Promise<void> {
    await this.admin
      .until(({ catalogApplied }) => catalogApplied >= version, timeout)
      .catch(({ message, partitions }: ShardlabError) => {
        const recorded = 'The change is recorded, and reaches each partition once it is served.';
        throw new ShardlabError('IN_DOUBT', `${recorded} ${message}`, { partitions });
      });
  }
}
