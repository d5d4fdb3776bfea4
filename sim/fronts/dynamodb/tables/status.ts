// The states that clients are told, which follow from a table's definition and from its set.

import type { Catalog } from '../../../../proto/model/catalog.js';
import { stateOf } from '../../../../proto/model/global-indexes.js';
import {
  findSet,
  type GlobalIndexEntry,
  isOfSet,
} from '../../../../proto/model/set-definitions.js';
import type { Delay, Index } from './definition.js';
import { shortName, type Table } from './table.js';

export type Status = Delay['status'];

/** Undefined once it is ACTIVE. */
export function passingStatus(catalog: Catalog, table: Table, nowMs: number): Status | undefined {
  const { state, delay, keys } = table.definition;
  if (state === 'deleting') return 'DELETING';
  const lacksSet = keys.length > 1 && (findSet(catalog.sets, table.set)?.pending ?? true);
  return state === 'creating' || lacksSet ? 'CREATING' : delayed(delay, nowMs);
}

/** Of a global index. Undefined once it is ACTIVE. */
export function indexStatus(
  catalog: Catalog,
  table: Table,
  index: Index,
  nowMs: number,
): Status | undefined {
  if (index.isDeleted) return 'DELETING';
  const entry = globalEntryOf(catalog, table, index);
  const state = entry && stateOf(entry, catalog.applied);
  return state === 'active' || state === 'updating' ? delayed(index.delay, nowMs) : 'CREATING';
}

export function globalEntryOf(
  catalog: Catalog,
  { set }: Table,
  { name }: Pick<Index, 'name'>,
): GlobalIndexEntry | undefined {
  return catalog.globalIndexes.find(
    (entry) => isOfSet(entry, set) && entry.name === shortName(name),
  );
}

export function delayed(delay: Delay | undefined, nowMs: number): Status | undefined {
  return delay && nowMs < delay.untilMs ? delay.status : undefined;
}
