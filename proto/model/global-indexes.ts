// Global indexes as users declare them, and the changes to the catalog's list of them.

import { badInput, ShardlabError } from '../base/errors.js';
import {
  MAX_CLUSTER_GLOBAL_INDEXES,
  MAX_GLOBAL_INDEXES,
  MAX_INDEX_WRITE_RATE,
} from '../base/limits.js';
import { wire } from '../base/wire.js';
import { type Key, SetName } from '../encoding/keys.js';
import { decodeSortKey, encodeSortKey, type SortKey } from '../encoding/sort-keys.js';
import { Double, Typed } from '../encoding/values.js';
import { reservedNamespace } from './reserved-namespaces.js';
import {
  checkKeyBin,
  checkProjection,
  findSet,
  type GlobalIndexEntry,
  type IndexDefinition,
  type IndexState,
  isOfSet,
  type KeyBin,
  type SetEntry,
} from './set-definitions.js';
import { wholeNumber } from './settings.js';

/** Entries a second, with 0 for no limit. Between a `min` and a `max` it follows the lag. */
export type WriteRate = number | { readonly min: number; readonly max: number };

export interface GlobalIndexDefinition extends Omit<IndexDefinition, 'sortKey'> {
  readonly partitionKey: KeyBin;
  readonly sortKey?: KeyBin;
  /** No limit unless given. */
  readonly writeRate?: WriteRate;
}

export type CheckedGlobalIndex = GlobalIndexDefinition &
  Pick<GlobalIndexEntry, 'projection' | 'include'> & { readonly writeRate: WriteRate };

/** The part of the catalog that these changes read. */
interface Listed {
  readonly version: number;
  readonly applied: number;
  readonly sets: readonly SetEntry[];
  readonly globalIndexes: readonly GlobalIndexEntry[];
}

/** Refuses a definition that cannot be, and gives any other as plain data in its one spelling. */
export function checkGlobalIndex(given: GlobalIndexDefinition): CheckedGlobalIndex {
  const { name, projection, include } = checkProjection(given);
  const owner = `the index ${name}`;
  return {
    name,
    partitionKey: checkKeyBin(given.partitionKey, owner, 'partition'),
    ...(given.sortKey && { sortKey: checkKeyBin(given.sortKey, owner) }),
    projection,
    include,
    writeRate: writeRateOf(ratesOf(given.writeRate ?? 0)),
  };
}

export function definitionOf(entry: GlobalIndexEntry): CheckedGlobalIndex {
  const { name, partitionKey, sortKey, projection, include } = entry;
  const keys = { partitionKey, sortKey: sortKey ?? undefined };
  return checkGlobalIndex({ name, ...keys, projection, include, writeRate: writeRateOf(entry) });
}

type Rates = Pick<GlobalIndexEntry, 'rate' | 'minRate' | 'maxRate'>;

/** Refuses a rate that cannot be. One that scales begins at its least. */
export function ratesOf(given: WriteRate): Rates {
  if (typeof given !== 'object' || given === null) {
    const rate = wholeNumber("An index's write rate", given, 0, MAX_INDEX_WRITE_RATE);
    return { rate, minRate: rate, maxRate: rate };
  }
  const minRate = wholeNumber('The least write rate', given.min, 1, MAX_INDEX_WRITE_RATE);
  const maxRate = wholeNumber('The greatest write rate', given.max, minRate, MAX_INDEX_WRITE_RATE);
  return { rate: minRate, minRate, maxRate };
}

function writeRateOf({ minRate: min, maxRate: max }: Rates): WriteRate {
  return min === max ? min : { min, max };
}

/** The state that users are told. An index is active once every partition would let it be read. */
export function stateOf({ state, since }: GlobalIndexEntry, applied: number): IndexState {
  return state === 'active' && since > applied ? 'backfilling' : state;
}

export function isReadable(state: IndexState): boolean {
  return state === 'active' || state === 'updating';
}

/** The key whose digest places the entries with this partition key. 2 and 2.0 have the same. */
export function placingKey(value: SortKey): Key {
  const plain = value instanceof Double ? value.value : value;
  if (plain instanceof Typed) {
    const encoded = encodeSortKey(plain);
    const exact = decodeSortKey(encoded, 0);
    return exact instanceof Typed ? encoded : placingKey(exact);
  }
  if (typeof plain !== 'number' || Number.isSafeInteger(plain)) return plain;
  const encoded = encodeSortKey(plain);
  const exact = decodeSortKey(encoded, 0);
  return typeof exact === 'bigint' ? exact : encoded;
}

/** A message's zeros lie on its prototype, where a spread alone would lose them. */
export function amended(
  entry: Partial<GlobalIndexEntry>,
  fields: Partial<GlobalIndexEntry>,
): GlobalIndexEntry {
  return new wire.GlobalIndexEntry({ ...entry, ...fields }) as GlobalIndexEntry;
}

/** The list in the next version of the catalog. So too in the next two. */
export function withIndex(catalog: Listed, given: GlobalIndexEntry): GlobalIndexEntry[] {
  const name = new SetName(given.namespace, given.set);
  if (reservedNamespace(name.namespace))
    throw badInput(`The sets of the namespace ${name.namespace} take no indexes. Use another.`);
  const { writeRate, ...definition } = definitionOf(given);
  const own = catalog.globalIndexes.filter((index) => isOfSet(index, name));
  const id = catalog.version + 1;
  const entry = amended(definition, {
    ...{ id, namespace: name.namespace, set: name.set, state: 'creating', since: id },
    ...ratesOf(writeRate),
  });
  checkTogether(findSet(catalog.sets, name), [...own.filter(isKept), entry]);
  checkIdle(catalog, name);
  if (own.length >= MAX_GLOBAL_INDEXES) throw tooMany(`${name} has ${own.length}`);
  if (catalog.globalIndexes.length >= MAX_CLUSTER_GLOBAL_INDEXES)
    throw tooMany(`The cluster has ${MAX_CLUSTER_GLOBAL_INDEXES}`);
  return [...catalog.globalIndexes, entry];
}

/** An index that is being built stays in its state, and takes the rate at once. */
export function withRate(catalog: Listed, given: GlobalIndexEntry): GlobalIndexEntry[] {
  const rates = ratesOf(writeRateOf(given));
  const entry = globalIndexOf(catalog, given);
  const state = stateOf(entry, catalog.applied);
  if (state === 'creating' || state === 'backfilling') return replaced(catalog, entry, rates);
  checkIdle(catalog, entry);
  return replaced(catalog, entry, { ...rates, state: 'updating', since: catalog.version + 1 });
}

/** Deleting an index cancels whatever change it is going through. */
export function withoutIndex(catalog: Listed, given: GlobalIndexEntry): GlobalIndexEntry[] {
  const entry = globalIndexOf(catalog, given);
  if (stateOf(entry, catalog.applied) === 'active') checkIdle(catalog, entry);
  const since = isKept(entry) ? catalog.version + 1 : entry.since;
  return replaced(catalog, entry, { state: 'deleting', since });
}

/** What tells an index from any other that has had its name, however often it is built. */
export function identityOf({ firstId, id }: GlobalIndexEntry): number {
  return firstId || id;
}

export function isKept({ state }: GlobalIndexEntry): boolean {
  return state !== 'deleting';
}

/** Refuses indexes of one set that share a name, or give one bin two types. */
export function checkTogether(
  set: SetEntry | undefined,
  globalIndexes: readonly GlobalIndexEntry[],
): void {
  const indexes = [...(set?.localIndexes ?? []), ...globalIndexes];
  const twice = indexes.find(({ name }, i) => indexes.findIndex((one) => one.name === name) < i);
  if (twice) {
    const message = `The set already has an index named ${twice.name}. Use another name.`;
    throw new ShardlabError('INDEX_EXISTS', message);
  }
  const keys = [
    set?.sortKey,
    ...indexes.map(({ sortKey }) => sortKey),
    ...globalIndexes.map(({ partitionKey }) => partitionKey),
  ].flatMap((key) => key ?? []);
  for (const { bin, type } of keys) {
    const other = keys.find((key) => key.bin === bin && key.type !== type);
    if (!other) continue;
    const message = `The bin "${bin}" is a key of the type ${type}, so it cannot be one of the type ${other.type}.`;
    throw new ShardlabError('WRONG_TYPE', message);
  }
}

/** Throws unless the set has a global index of this name. */
export function globalIndexOf(
  catalog: Listed,
  wanted: Pick<GlobalIndexEntry, 'namespace' | 'set' | 'name'>,
): GlobalIndexEntry {
  const name = new SetName(wanted.namespace, wanted.set);
  const own = catalog.globalIndexes.filter((index) => isOfSet(index, name));
  const entry = own.find((index) => index.name === wanted.name);
  if (entry) return entry;
  if (findSet(catalog.sets, name)?.localIndexes.some((index) => index.name === wanted.name))
    throw badInput(`${wanted.name} is a local index, which comes and goes only with its set.`);
  throw noIndex(name, wanted.name, own);
}

export function noIndex(
  set: SetName,
  name: string,
  indexes: readonly { readonly name: string }[],
): ShardlabError {
  const known = indexes.map((each) => each.name).join(', ') || 'none';
  const message = `${set} has no index ${JSON.stringify(name.slice(0, 80))}. It has ${known}.`;
  return new ShardlabError('INDEX_MISSING', message);
}

function checkIdle(
  { globalIndexes, applied }: Listed,
  name: Pick<GlobalIndexEntry, 'namespace' | 'set'>,
): void {
  const busy = globalIndexes.find(
    (index) => isOfSet(index, name) && stateOf(index, applied) !== 'active',
  );
  if (!busy) return;
  throw new ShardlabError(
    'INDEX_BUSY',
    `The index ${busy.name} of ${busy.namespace}.${busy.set} is ${stateOf(busy, applied)}, and a set takes one change at a time. ` +
      'Wait until "shardlab index describe" shows that it is over.',
  );
}

function tooMany(holder: string): ShardlabError {
  const message = `${holder} global indexes, which is the most. Drop one first.`;
  return new ShardlabError('TOO_MANY_INDEXES', message);
}

function replaced(
  { globalIndexes }: Listed,
  entry: GlobalIndexEntry,
  fields: Partial<GlobalIndexEntry>,
): GlobalIndexEntry[] {
  return globalIndexes.map((each) => (each === entry ? amended(entry, fields) : each));
}
