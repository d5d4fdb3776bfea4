// A table's definition says what should be, and this takes its set there, one step at a time. Any
// request about a table takes up the work again, so a gateway that dies leaves no table stuck.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { sleep } from '../../../../proto/host/time.js';
import type { Catalog } from '../../../../proto/model/catalog.js';
import {
  type GlobalIndexDefinition,
  isKept,
  stateOf,
} from '../../../../proto/model/global-indexes.js';
import {
  findSet,
  isOfSet,
  type KeyBin,
  type SetDefinition,
} from '../../../../proto/model/set-definitions.js';
import {
  bodyOf,
  type Definition,
  EXTENSION,
  type Index,
  type KeyAttribute,
} from '../tables/definition.js';
import { delayed, globalEntryOf } from '../tables/status.js';
import { findTable, setOf, shortName, type Table } from '../tables/table.js';
import type { Call } from './gateway.js';

const POLL_MS = 10;
const KEY_TYPES = { S: 'string', N: 'number', B: 'bytes' } as const;

type Step = () => Promise<unknown>;

/** Fails with GENERATION if the table has changed since `before` was read. */
export async function redefine(
  call: Call,
  name: string,
  before: Table | undefined,
  after: Definition | undefined,
): Promise<void> {
  const swap = {
    extension: EXTENSION,
    name: String(setOf(name)),
    before: before?.body,
    after: after ? bodyOf(after) : NO_BYTES,
  };
  const version = await call.client.admin.catalog.swapEntry(swap).catch(async (error) => {
    if (error.code === 'GENERATION') await seeChanges(call);
    throw error;
  });
  call.gateway.changed = Math.max(call.gateway.changed, version);
}

/** Resolves once nothing is left to do. */
export function settle(call: Call, name: string): Promise<void> {
  const { settling } = call.gateway;
  const work = async (): Promise<void> => {
    for (;;) {
      const { catalog } = await call.map();
      const table = findTable(catalog, name);
      const step = table && nextStep(call, catalog, table);
      if (!step) return void settling.delete(name);
      await step().catch((error) => {
        // Another client has changed the table meanwhile, and the next step takes that in.
        if (
          !['GENERATION', 'INDEX_BUSY', 'INDEX_EXISTS', 'INDEX_MISSING', 'NOT_FOUND'].includes(
            error.code,
          )
        )
          throw error;
        return sleep(call.gateway.host, POLL_MS);
      });
    }
  };
  if (!settling.has(name)) {
    const failed = (error: unknown): never => {
      settling.delete(name);
      throw error;
    };
    settling.set(name, work().catch(failed));
  }
  return settling.get(name) as Promise<void>;
}

/** As `settle`, for a request that does not wait for it. */
export function resume(call: Call, name: string): void {
  settle(call, name).catch((error) => {
    if (!(error instanceof ShardlabError)) throw error;
    if (!error.denied)
      call.gateway.host.log('warn', 'A change to a table is unfinished', {
        table: name,
        cause: error.message,
      });
  });
}

export function setDefinitionOf({ keys, indexes }: Definition): SetDefinition {
  const localIndexes = indexes
    .filter(({ isGlobal }) => !isGlobal)
    .map(({ name, keys, projection, include }) => ({
      name: shortName(name),
      sortKey: keyBinOf(keys[1]),
      projection,
      include,
    }));
  return { sortKey: keyBinOf(keys[1]), localIndexes };
}

export function indexDefinitionOf({
  name,
  keys: [partitionKey, sortKey],
  projection,
  include,
}: Index): GlobalIndexDefinition {
  return {
    name: shortName(name),
    partitionKey: keyBinOf(partitionKey),
    sortKey: sortKey && keyBinOf(sortKey),
    projection,
    include,
  };
}

function nextStep(call: Call, catalog: Catalog, table: Table): Step | undefined {
  const { admin } = call.client;
  const { host } = call.gateway;
  const { name, definition } = table;
  const set = String(table.set);
  const wait: Step = () => sleep(host, POLL_MS);
  const changing =
    (change: Step): Step =>
    () =>
      change().finally(() => seeChanges(call));
  const setEntry = findSet(catalog.sets, table.set);
  const built = catalog.globalIndexes.filter((entry) => isOfSet(entry, table.set));
  const isBusy =
    setEntry?.pending || built.some((entry) => stateOf(entry, catalog.applied) !== 'active');
  const deleteIndex = (index: string): Step =>
    changing(() => admin.indexes.updateTable(set, { delete: index }));

  if (definition.state === 'deleting') {
    if (setEntry && !setEntry.pending) return changing(() => admin.catalog.dropSet(set));
    if (setEntry || !built.every(isKept) || delayed(definition.delay, host.now())) return wait;
    if (built.length > 0)
      return deleteIndex(
        (built.find((entry) => stateOf(entry, catalog.applied) !== 'active') ?? built[0]).name,
      );
    return async () => {
      if (definition.keys.length === 1) await admin.catalog.truncate(set);
      await redefine(call, name, table, undefined);
    };
  }
  if (definition.keys.length > 1 && !setEntry)
    return changing(() => admin.catalog.createSet(set, setDefinitionOf(definition)));
  const deleted = definition.indexes.find(({ isDeleted }) => isDeleted);
  if (deleted) {
    const entry = globalEntryOf(catalog, table, deleted);
    if (entry && isKept(entry)) return deleteIndex(entry.name);
    if (entry || delayed(deleted.delay, host.now())) return wait;
    return () =>
      redefine(call, name, table, {
        ...definition,
        indexes: definition.indexes.filter((each) => each !== deleted),
      });
  }
  if (isBusy) return wait;
  const missing = table.indexes.find(
    (index) => index.isGlobal && !globalEntryOf(catalog, table, index),
  );
  if (missing)
    return changing(() => admin.indexes.updateTable(set, { create: indexDefinitionOf(missing) }));
  return definition.state === 'creating'
    ? () => redefine(call, name, table, { ...definition, state: 'active' })
    : undefined;
}

/** Makes this gateway's next look at the map wait for all that the coordinator has decided. */
async function seeChanges({ gateway, client }: Call): Promise<void> {
  const { version } = await client.routing.currentCatalog();
  gateway.changed = Math.max(gateway.changed, version);
}

function keyBinOf({ name, type }: KeyAttribute): KeyBin {
  return { bin: name, type: KEY_TYPES[type] };
}
