// What "set create" declares, as users give it and as the catalog holds it.

import { badInput, ShardlabError } from '../base/errors.js';
import {
  MAX_DEFINED_SETS,
  MAX_INCLUDED_BINS,
  MAX_KEY_BYTES,
  MAX_LOCAL_INDEXES,
} from '../base/limits.js';
import { NO_BYTES, type wire } from '../base/wire.js';
import { SetName } from '../encoding/keys.js';
import { binNameBytes } from '../encoding/record-format.js';
import {
  encodeSortKey,
  SORT_KEY_TYPES,
  type SortKey,
  type SortKeyType,
  sortKeyType,
} from '../encoding/sort-keys.js';
import { reservedNamespace } from './reserved-namespaces.js';

export const PROJECTIONS = ['ALL', 'KEYS_ONLY', 'INCLUDE'] as const;
export type Projection = (typeof PROJECTIONS)[number];

/** A bin whose value orders rows. */
export interface KeyBin {
  readonly bin: string;
  readonly type: SortKeyType;
}

export interface IndexDefinition {
  readonly name: string;
  readonly sortKey: KeyBin;
  /** Which bins an entry holds beside the keys. "INCLUDE" if `include` is given, and else "ALL". */
  readonly projection?: Projection;
  readonly include?: readonly string[];
}

export interface SetDefinition {
  readonly sortKey: KeyBin;
  readonly localIndexes?: readonly IndexDefinition[];
}

/** catalog.proto explains the fields of both. */
export interface IndexEntry extends Required<IndexDefinition> {
  readonly id: number;
  readonly include: string[];
}

export interface SetEntry {
  readonly id: number;
  readonly namespace: string;
  readonly set: string;
  readonly sortKey: KeyBin;
  readonly localIndexes: IndexEntry[];
  readonly pending: boolean;
}

export type IndexState = 'creating' | 'backfilling' | 'active' | 'updating' | 'deleting';

/** catalog.proto explains the fields. */
export interface GlobalIndexEntry extends Omit<IndexEntry, 'sortKey'> {
  readonly namespace: string;
  readonly set: string;
  readonly partitionKey: KeyBin;
  readonly sortKey: KeyBin | null;
  readonly state: IndexState;
  readonly since: number;
  readonly cleared: number;
  readonly rate: number;
  readonly minRate: number;
  readonly maxRate: number;
  readonly firstId: number;
}

/** All that the catalog asks of one set's records. */
export interface Table {
  readonly namespace: string;
  readonly set: string;
  readonly sortKey: KeyBin | undefined;
  readonly localIndexes: readonly IndexEntry[];
  /** Without those that are being deleted. */
  readonly globalIndexes: readonly GlobalIndexEntry[];
}

interface Names {
  readonly namespace: string;
  readonly set: string;
}

/** Undefined for a set with neither a sort key nor an index. */
export function tableOf(
  catalog: { sets: readonly SetEntry[]; globalIndexes: readonly GlobalIndexEntry[] },
  { namespace, set }: Names,
): Table | undefined {
  const found = findSet(catalog.sets, { namespace, set });
  const { sortKey, localIndexes = [] } = found && !found.pending ? found : {};
  const globalIndexes = catalog.globalIndexes.filter(
    (index) => isOfSet(index, { namespace, set }) && index.state !== 'deleting',
  );
  if (!sortKey && globalIndexes.length === 0) return undefined;
  return { namespace, set, sortKey, localIndexes, globalIndexes };
}

export function isOfSet(one: Names, other: Names): boolean {
  return one.namespace === other.namespace && one.set === other.set;
}

export function findSet(sets: readonly SetEntry[], name: Names): SetEntry | undefined {
  return sets.find((entry) => isOfSet(entry, name));
}

/** The entry for a definition. It takes the id `id`, and its indexes those that follow. */
export function setEntryOf(name: SetName, given: SetDefinition, id = 0): SetEntry {
  const { sortKey, localIndexes } = checkDefinition(given);
  return {
    id,
    namespace: name.namespace,
    set: name.set,
    sortKey,
    localIndexes: localIndexes.map((index, i) => ({ ...index, id: id + 1 + i })),
    pending: true,
  };
}

/** Refuses a definition that cannot be, and gives any other as plain data in its one spelling. */
export function checkDefinition(given: SetDefinition): {
  sortKey: KeyBin;
  localIndexes: Omit<IndexEntry, 'id'>[];
} {
  const sortKey = checkKeyBin(given?.sortKey, 'the set');
  const indexes = given.localIndexes ?? [];
  if (!Array.isArray(indexes)) throw badInput('Give the local indexes as an array.');
  if (indexes.length > MAX_LOCAL_INDEXES) {
    throw new ShardlabError(
      'TOO_MANY_INDEXES',
      `A set can have ${MAX_LOCAL_INDEXES} local indexes, not ${indexes.length}. Leave some out.`,
    );
  }
  const localIndexes = indexes.map(checkIndex).sort((a, b) => (a.name < b.name ? -1 : 1));
  const types = new Map([[sortKey.bin, sortKey.type]]);
  localIndexes.forEach(({ name, sortKey: { bin, type } }, i) => {
    if (localIndexes[i + 1]?.name === name)
      throw new ShardlabError('INDEX_EXISTS', `Two indexes are named ${name}. Rename one.`);
    if ((types.get(bin) ?? type) !== type)
      throw badInput(`The bin "${bin}" is a key of two types, which no record could meet.`);
    types.set(bin, type);
  });
  return { sortKey, localIndexes };
}

/** `sets` with one more, or as they are if they have this very definition. */
export function withSet(sets: SetEntry[], given: wire.SetEntry, id: number): SetEntry[] {
  const name = new SetName(given.namespace, given.set);
  const entry = setEntryOf(name, given as SetDefinition, id);
  const reserved = reservedNamespace(name.namespace);
  if (
    reserved &&
    !(name.set === reserved.members.set && isSameDefinition(entry, reserved.membersDefinition))
  )
    throw badInput(
      `The sets of the namespace ${name.namespace} take no sort keys or indexes. Use another.`,
    );
  const known = findSet(sets, name);
  if (known && isSameDefinition(known, entry)) return sets;
  if (known) {
    throw new ShardlabError(
      'EXISTS',
      `${name} has another sort key or other local indexes, and those cannot change. ` +
        'Use another name, or "shardlab set drop" it with its records.',
    );
  }
  if (sets.length >= MAX_DEFINED_SETS)
    throw badInput(`${MAX_DEFINED_SETS} sets have a sort key, which is the most. Drop one first.`);
  return [...sets, entry];
}

export function isSameDefinition(one: SetDefinition, other: SetDefinition): boolean {
  return JSON.stringify(checkDefinition(one)) === JSON.stringify(checkDefinition(other));
}

/** Encodes a value of the key bin of `owner`, such as "the index by-age". Refuses another type. */
export function encodeKeyBin({ bin, type }: KeyBin, value: unknown, owner: string): Buffer {
  checkType({ bin, type }, value, 'sort', owner);
  return encodeSortKey(value as SortKey);
}

/** Refuses a value that cannot be the partition key of `owner`. */
export function checkPartitionKey(key: KeyBin, value: unknown, owner: string): SortKey {
  checkType(key, value, 'partition', owner);
  const content = value as string | Uint8Array;
  if (content.length > MAX_KEY_BYTES / 4 && Buffer.byteLength(content) > MAX_KEY_BYTES)
    throw badInput(
      `The bin "${key.bin}" is the partition key of ${owner}, and is longer than 8 KiB.`,
    );
  return value as SortKey;
}

function checkType({ bin, type }: KeyBin, value: unknown, role: string, owner: string): void {
  if (sortKeyType(value) === type) return;
  const found = sortKeyType(value) ?? (typeof value === 'boolean' ? 'boolean' : 'list, map or NaN');
  throw new ShardlabError(
    'WRONG_TYPE',
    `The bin "${bin}" is the ${role} key of ${owner}, and has the type ${type}, not ${found}.`,
  );
}

export function lacksSortKey(set: string, { bin }: KeyBin): ShardlabError {
  return badInput(`Each record of ${set} needs the bin "${bin}", which is its sort key.`);
}

/** Throws what a node would, for a record with these bins. Gives any sort key, encoded. */
export function checkKeyBins(
  entry: Omit<Table, 'globalIndexes'> & Partial<Table>,
  bins: Readonly<Record<string, unknown>>,
): Buffer {
  const name = `${entry.namespace}.${entry.set}`;
  const of = ({ bin }: KeyBin): unknown => (Object.hasOwn(bins ?? {}, bin) ? bins[bin] : undefined);
  if (entry.sortKey && of(entry.sortKey) == null) throw lacksSortKey(name, entry.sortKey);
  for (const { name, sortKey } of [...entry.localIndexes, ...(entry.globalIndexes ?? [])])
    if (sortKey && of(sortKey) != null) encodeKeyBin(sortKey, of(sortKey), `the index ${name}`);
  for (const { name, partitionKey: key } of entry.globalIndexes ?? [])
    if (of(key) != null) checkPartitionKey(key, of(key), `the index ${name}`);
  return entry.sortKey ? encodeKeyBin(entry.sortKey, of(entry.sortKey), name) : NO_BYTES;
}

function checkIndex(given: IndexDefinition): Omit<IndexEntry, 'id'> {
  const { name, projection, include } = checkProjection(given);
  return { name, sortKey: checkKeyBin(given.sortKey, `the index ${name}`), projection, include };
}

/** What local and global indexes have in common. */
export function checkProjection(
  given: Omit<IndexDefinition, 'sortKey'>,
): Omit<IndexEntry, 'id' | 'sortKey'> {
  const name = given?.name;
  if (typeof name !== 'string' || !/^[\w.-]{1,63}$/.test(name))
    throw badInput("An index's name has 1 to 63 letters, digits, dots, dashes and underscores.");
  const include = given.include ?? [];
  if (!Array.isArray(include) || include.length > MAX_INCLUDED_BINS)
    throw badInput(`The index ${name} can include an array of up to ${MAX_INCLUDED_BINS} bins.`);
  const projection = given.projection || (include.length > 0 ? 'INCLUDE' : 'ALL');
  if (!PROJECTIONS.includes(projection))
    throw badInput(
      `There is no projection "${projection}". Choose from ${PROJECTIONS.join(', ')}.`,
    );
  if ((projection === 'INCLUDE') !== include.length > 0)
    throw badInput(`The index ${name} must name bins to include with INCLUDE, and with no other.`);
  return { name, projection, include: [...new Set(include.map(checkBinName))].sort() };
}

export function checkKeyBin(given: KeyBin | undefined, owner: string, role = 'sort'): KeyBin {
  if (!given || !SORT_KEY_TYPES.includes(given.type)) {
    throw badInput(
      `The ${role} key of ${owner} needs a bin and a type, which is one of ${SORT_KEY_TYPES.join(', ')}.`,
    );
  }
  return { bin: checkBinName(given.bin), type: given.type };
}

function checkBinName(name: string): string {
  if (typeof name !== 'string') throw badInput("Give a bin's name as a string.");
  binNameBytes(name);
  return name;
}
