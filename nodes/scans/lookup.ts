// Which rows a query, or a scan of an index or with a key condition, goes through.

import { badInput, invariant, ShardlabError } from '../../proto/base/errors.js';
import type { wire } from '../../proto/base/wire.js';
import { DEFAULT_NAMESPACE, DIGEST_BYTES, SetName } from '../../proto/encoding/keys.js';
import { keyOfPlain, valueOfPlain } from '../../proto/encoding/plain-values.js';
import { binChooser } from '../../proto/encoding/row-bins.js';
import { rowKey, rowValue } from '../../proto/encoding/rows.js';
import { someExpression } from '../../proto/filters/expression.js';
import { parseFilter } from '../../proto/filters/parse.js';
import type { Store } from '../../proto/host/store.js';
import type { Catalog } from '../../proto/model/catalog.js';
import { identityOf, isReadable, noIndex, placingKey } from '../../proto/model/global-indexes.js';
import { ALL_SORT_KEYS, conditionRange, type KeyRange } from '../../proto/model/key-conditions.js';
import {
  checkPartitionKey,
  findSet,
  type GlobalIndexEntry,
  isOfSet,
  type Table,
  tableOf,
} from '../../proto/model/set-definitions.js';
import { VERSION_BYTES } from '../indexes/global-layout.js';
import { IndexLayout } from '../indexes/index-layout.js';
import { storedIndex } from '../records/partition-catalog.js';

/** In an index with no sort key a record's digest comes next, and that may begin with any byte. */
const ALL_ENTRIES: KeyRange = { ...ALL_SORT_KEYS, to: Buffer.alloc(DIGEST_BYTES + 1, 0xff) };

/** The rows of a set or of an index. In both, a key is a prefix, a digest and then a sort key. */
export interface Lookup {
  readonly prefix: Buffer;
  /** Tells it from any other of its name. 0 for a set with no sort key. */
  readonly definition: number;
  /** Only the rows with this digest, which are found by seeking. */
  readonly digest: Buffer | undefined;
  readonly range: KeyRange;
  readonly descending: boolean;
  /** For an index: the record that the entry at `at` stands for. */
  readonly recordOf?: (partition: number, rows: Buffer, at: number) => [key: Buffer, value: Buffer];
  /** Cuts records that were fetched for the filter's sake down to what the index projects. */
  readonly project?: (rows: Buffer) => Buffer;
  /** False if the partition knows of the index's end before this node does. */
  readonly isIn?: (partition: number) => boolean;
}

export function needsLookup({ key, index, condition, descending }: wire.ScanRequest): boolean {
  return Boolean(key || index || condition || descending);
}

/** Throws if the request does not suit the set. */
export function lookupOf(store: Store, catalog: Catalog, request: wire.ScanRequest): Lookup {
  const { key, condition, descending, bins, filter, allBins } = request;
  const name = new SetName(request.namespace || DEFAULT_NAMESPACE, request.set);
  const set = tableOf(catalog, name);
  if (descending && !key) throw badInput('Only the records of one key have a direction.');
  const global = catalog.globalIndexes.find(
    (each) => isOfSet(each, name) && each.name === request.index,
  );
  if (global && set && isReadable(global.state)) return globalLookup(store, set, global, request);
  if (global) {
    throw new ShardlabError(
      'INDEX_NOT_READABLE',
      `The index ${global.name} of ${name} is ${global.state}, and only an active one can be read. See "shardlab index describe".`,
    );
  }
  const digest = key ? name.digest(keyOfPlain(key)) : undefined;
  if (request.index === '') {
    if (condition && !set?.sortKey)
      throw badInput(`${name} has no sort key, so it takes no key condition. Use a filter.`);
    const range =
      condition && set?.sortKey
        ? conditionRange(condition, set.sortKey, String(name))
        : ALL_SORT_KEYS;
    const definition = (set?.sortKey && findSet(catalog.sets, name)?.id) ?? 0;
    return { prefix: name.prefix, definition, digest, range, descending };
  }

  const index = set?.localIndexes.find((each) => each.name === request.index);
  if (!set || !index)
    throw noIndex(name, request.index, set ? [...set.localIndexes, ...set.globalIndexes] : []);
  const layout = new IndexLayout(set, index);
  const { prefix, projected } = layout;
  const fetches =
    projected && (allBins || filter !== '' || bins?.names.some((bin) => !projected.includes(bin)));
  return {
    prefix,
    definition: index.id,
    digest,
    range: condition
      ? conditionRange(condition, index.sortKey, `the index ${index.name}`)
      : ALL_SORT_KEYS,
    descending,
    recordOf(partition, rows, at) {
      const recordKey = layout.recordKey(rowKey(rows, at));
      const value = fetches ? store.get(partition, recordKey) : rowValue(rows, at);
      invariant(value, "a local index's entry has its record");
      return [recordKey, value];
    },
    project: fetches && !bins && !allBins ? binChooser(projected) : undefined,
  };
}

function globalLookup(
  store: Store,
  set: Table,
  index: GlobalIndexEntry,
  request: wire.ScanRequest,
): Lookup {
  const { key, condition, descending, consistent } = request;
  const owner = `the index ${index.name}`;
  if (consistent) {
    throw badInput(
      `The index ${index.name} is global and lags behind its set, so it gives no consistent read. Read the set, or a local index.`,
    );
  }
  if (condition && !index.sortKey)
    throw badInput(
      `The index ${index.name} has no sort key, so it takes no key condition. Use a filter.`,
    );
  const layout = new IndexLayout(set, index);
  if (layout.projected) checkProjected(index.name, layout.projected, request);
  const value = key ? checkPartitionKey(index.partitionKey, valueOfPlain(key), owner) : undefined;
  return {
    prefix: layout.prefix,
    definition: identityOf(index),
    digest:
      value === undefined
        ? undefined
        : new SetName(set.namespace, set.set).digest(placingKey(value)),
    range:
      condition && index.sortKey ? conditionRange(condition, index.sortKey, owner) : ALL_ENTRIES,
    descending,
    recordOf: (_, rows, at) => [
      layout.recordKey(rowKey(rows, at)),
      rowValue(rows, at).subarray(0, -VERSION_BYTES),
    ],
    isIn: (partition) => storedIndex(store, partition, index.id) !== undefined,
  };
}

/** The records lie in other partitions, so nothing more can be fetched. */
function checkProjected(
  index: string,
  projected: readonly string[],
  { allBins, bins, filter }: wire.ScanRequest,
): void {
  const wanted = [...(bins?.names ?? [])];
  if (filter !== '') {
    someExpression(parseFilter(filter), (part) => {
      if (part.kind === 'bin') wanted.push(part.name);
      return false;
    });
  }
  const lacking = wanted.find((bin) => !projected.includes(bin));
  if (!allBins && lacking === undefined) return;
  throw badInput(
    `The global index ${index} does not project ${allBins ? 'all bins' : `the bin "${lacking}"`}, and cannot fetch any. ` +
      `It has ${[...new Set(projected)].join(', ')}. Get the rest from the set, by key.`,
  );
}
