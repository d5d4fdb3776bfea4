import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { COORDINATOR } from '../../../proto/base/methods.js';
import { describePartitions } from '../../../proto/base/partition-list.js';
import { backOffMs, isTransient } from '../../../proto/base/retry.js';
import type { wire } from '../../../proto/base/wire.js';
import { SetName } from '../../../proto/encoding/keys.js';
import type { Host } from '../../../proto/host/host.js';
import { type Duration, durationMs, sleep } from '../../../proto/host/time.js';
import type { Catalog } from '../../../proto/model/catalog.js';
import {
  type CheckedGlobalIndex,
  checkGlobalIndex,
  definitionOf,
  type GlobalIndexDefinition,
  globalIndexOf,
  ratesOf,
  stateOf,
  type WriteRate,
} from '../../../proto/model/global-indexes.js';
import type { PartitionMap } from '../../../proto/model/partition-map.js';
import {
  checkDefinition,
  findSet,
  type GlobalIndexEntry,
  type IndexEntry,
  type IndexState,
  isOfSet,
  type KeyBin,
} from '../../../proto/model/set-definitions.js';
import { gatherIndexProgress, lagMsOf } from '../../../proto/rpc/index-progress.js';
import { aborted } from '../../../proto/rpc/router.js';
import { checkOptionNames } from '../option-names.js';
import type { CoordinatorCalls } from './command.js';

const CALL_TIMEOUT_MS = 10_000;
/** A wait outlasts a coordinator's restart, but not its end. */
const SILENCE_MS = 30_000;
const INDEX_FIELDS = ['name', 'partitionKey', 'sortKey', 'projection', 'include', 'writeRate'];

/** One change to a set's global indexes. */
export type TableChange =
  | { readonly create: GlobalIndexDefinition }
  | { readonly update: { readonly name: string; readonly writeRate: WriteRate } }
  | { readonly delete: string };

export interface GlobalIndexStatus extends CheckedGlobalIndex {
  readonly state: IndexState;
  /** Entries a second that it may take just now; 0 for no limit. */
  readonly currentRate: number;
  readonly backfill: {
    readonly partitions: number;
    readonly partitionsDone: number;
    /** An estimate from 0 to 1, which counts the partitions that are begun too. */
    readonly share: number;
    readonly examined: number;
    /** Records that it left out, since a key bin has the wrong type or is too long. */
    readonly skipped: number;
  };
  /** The changes that have yet to reach the index, and the age of the oldest. */
  readonly lag: { readonly entries: number; readonly ms: number };
  /** Partitions that are lost or did not answer, and so are in none of these figures. */
  readonly unreached: number;
}

export interface TableDescription {
  readonly namespace: string;
  readonly set: string;
  readonly sortKey?: KeyBin;
  readonly localIndexes: Omit<IndexEntry, 'id'>[];
  readonly globalIndexes: GlobalIndexStatus[];
}

export interface IndexWaitOptions {
  /** No limit unless given. */
  readonly timeout?: Duration;
  readonly signal?: AbortSignal;
}

/** Changes and shows the indexes of sets. */
export class IndexAdmin {
  /** @internal */
  constructor(
    private readonly host: Host,
    private readonly admin: CoordinatorCalls,
  ) {}

  /** Begins a change, and resolves once that is on disk. With `wait`, resolves once it is over. */
  async updateTable(
    set: string,
    change: TableChange,
    { wait = false, ...options }: IndexWaitOptions & { readonly wait?: boolean } = {},
  ): Promise<void> {
    checkOptionNames('updateTable', options, ['wait', 'timeout', 'signal']);
    if (options.timeout !== undefined) durationMs(options.timeout); // Refuses a bad one.
    const request = catalogChangeOf(SetName.parse(set), change);
    const [{ name }] = Object.values(request);
    await this.admin.command(COORDINATOR.changeCatalog, request, CALL_TIMEOUT_MS);
    if (!wait) return;
    await this.waitForIndex(set, name, options).catch((error: ShardlabError) => {
      if (!request.deleteIndex || error.code !== 'INDEX_MISSING') throw error;
    });
  }

  /** Any set has a description, even one with no sort key, no index and no record. */
  async describeTable(set: string): Promise<TableDescription> {
    const name = SetName.parse(set);
    return this.describe(await this.admin.confirmedMap(), name);
  }

  /** The sets that have an index. */
  async list(): Promise<TableDescription[]> {
    const map = await this.admin.map();
    const { sets, globalIndexes } = map.catalog;
    const indexed = [
      ...sets.filter((set) => !set.pending && set.localIndexes.length > 0),
      ...globalIndexes,
    ];
    const names = new Set(indexed.map(({ namespace, set }) => `${namespace}.${set}`));
    return Promise.all([...names].sort().map((name) => this.describe(map, SetName.parse(name))));
  }

  /**
   * Resolves once a global index is active, and holds every write that was acknowledged before the
   * call. Rejects with INDEX_MISSING once there is no such index.
   */
  async waitForIndex(set: string, name: string, options: IndexWaitOptions = {}): Promise<void> {
    checkOptionNames('waitForIndex', options, ['timeout', 'signal']);
    const { host } = this;
    const { timeout, signal } = options;
    const { namespace, set: setName } = SetName.parse(set);
    const hasIndex = ({ globalIndexes }: Catalog): boolean =>
      globalIndexes.some(
        (index) => isOfSet(index, { namespace, set: setName }) && index.name === name,
      );
    const deadline = host.elapsed() + (timeout === undefined ? Infinity : durationMs(timeout));
    /** The partitions whose outbox may hold such a write, and the last batch that could have made one. */
    let owed: { readonly index: number; readonly seqs: Map<number, number> } | undefined;
    let trouble = '';
    let heardAt = host.elapsed();
    for (let polls = 0; ; polls++) {
      if (signal?.aborted) throw aborted();
      const map = await this.admin.mapWith(hasIndex).catch((error: ShardlabError) => {
        if (!isTransient(error) || host.elapsed() - heardAt > SILENCE_MS) throw error;
        trouble = error.message;
      });
      if (map) {
        heardAt = host.elapsed();
        const entry = globalIndexOf(map.catalog, { namespace, set: setName, name: String(name) });
        const state = stateOf(entry, map.catalog.applied);
        trouble = `It is ${state}.`;
        if (state !== 'deleting') checkNoneLost(map, name);
        if (state === 'active' && map.catalog.applied >= entry.cleared) {
          if (owed?.index !== entry.id)
            owed = {
              index: entry.id,
              seqs: new Map(map.assignments.map((_, partition) => [partition, Infinity])),
            };
          if (owed.seqs.size === 0) return;
          await this.strikeOff(map, entry.id, owed.seqs);
          // A truncation empties outboxes too, and only a later map shows that none is under way.
          if (owed.seqs.size === 0) continue;
          trouble = `It lags behind ${describePartitions([...owed.seqs.keys()])}.`;
        }
      }
      if (host.elapsed() >= deadline)
        throw new ShardlabError('TIMEOUT', `Gave up waiting for the index ${name}. ${trouble}`);
      await sleep(host, backOffMs(polls));
    }
  }

  private async strikeOff(
    map: PartitionMap,
    index: number,
    seqs: Map<number, number>,
  ): Promise<void> {
    const progress = await gatherIndexProgress(
      this.host,
      map,
      { index, confirm: true },
      seqs.keys(),
    );
    const backlogs = new Map(progress.backlogs.map((backlog) => [backlog.partition, backlog]));
    for (const partition of progress.partitions) {
      const backlog = backlogs.get(partition);
      const seq = seqs.get(partition) ?? 0;
      if (!backlog || backlog.firstSeq > seq) seqs.delete(partition);
      else seqs.set(partition, Math.min(seq, backlog.lastSeq));
    }
  }

  private async describe(map: PartitionMap, name: SetName): Promise<TableDescription> {
    const entry = findSet(map.catalog.sets, name);
    const own = map.catalog.globalIndexes.filter((index) => isOfSet(index, name));
    return {
      namespace: name.namespace,
      set: name.set,
      ...(entry && !entry.pending ? checkDefinition(entry) : { localIndexes: [] }),
      globalIndexes: await Promise.all(own.map((index) => this.statusOf(map, index))),
    };
  }

  private async statusOf(map: PartitionMap, entry: GlobalIndexEntry): Promise<GlobalIndexStatus> {
    const { partitions } = map;
    const asked = entry.state === 'deleting' ? [] : [...map.assignments.keys()];
    const progress = await gatherIndexProgress(this.host, map, { index: entry.id }, asked);
    const { built, passed, examined, skipped, backlogs } = progress;
    return {
      ...definitionOf(entry),
      state: stateOf(entry, map.catalog.applied),
      currentRate: entry.rate,
      backfill: {
        partitions,
        partitionsDone: built.length,
        share: passed / partitions,
        examined,
        skipped,
      },
      lag: {
        entries: backlogs.reduce((sum, { entries }) => sum + entries, 0),
        ms: lagMsOf(progress),
      },
      unreached: asked.length - progress.partitions.length,
    };
  }
}

type IndexChange = Partial<
  Record<
    'createIndex' | 'updateIndex' | 'deleteIndex',
    wire.GlobalIndexEntry.$Properties & { name: string }
  >
>;

function catalogChangeOf({ namespace, set }: SetName, change: TableChange): IndexChange {
  checkOptionNames('A change to a table', change ?? {}, ['create', 'update', 'delete']);
  if (Object.keys(change ?? {}).length !== 1)
    throw badInput('A table takes one change at a time: { create }, { update } or { delete }.');
  if ('create' in change) {
    checkOptionNames('A global index', change.create ?? {}, INDEX_FIELDS);
    const { writeRate, ...definition } = checkGlobalIndex(change.create);
    return { createIndex: { namespace, set, ...definition, ...ratesOf(writeRate) } };
  }
  const name = 'delete' in change ? change.delete : change.update?.name;
  if (typeof name !== 'string') throw badInput('Name the index with a string, as in "by-age".');
  if ('delete' in change) return { deleteIndex: { namespace, set, name } };
  checkOptionNames('An update of an index', change.update, ['name', 'writeRate']);
  return { updateIndex: { namespace, set, name, ...ratesOf(change.update.writeRate) } };
}

function checkNoneLost(map: PartitionMap, name: string): void {
  const partitions = [...map.assignments.keys()].filter((partition) => map.isLost(partition));
  if (partitions.length === 0) return;
  throw new ShardlabError(
    'PARTITION_LOST',
    `All copies of ${describePartitions(partitions)} are gone. "shardlab revive" accepts the loss, and builds the index ${name} anew.`,
    { partitions },
  );
}
