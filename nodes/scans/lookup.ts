// Which rows a query, or a scan of an index or with a key condition, goes through.
import { badInput, invariant, ShardlabError } from '../../proto/errors.js';
import { ALL_SORT_KEYS, conditionRange, type KeyRange } from '../../proto/key-conditions.js';
import { DEFAULT_NAMESPACE, SetName } from '../../proto/keys.js';
import { keyOfPlain } from '../../proto/plain-values.js';
import { binChooser } from '../../proto/row-bins.js';
import { rowKey, rowValue } from '../../proto/rows.js';
import { findSet, type SetEntry } from '../../proto/set-definitions.js';
import type { Store } from '../../proto/store.js';
import type { wire } from '../../proto/wire.js';
import { IndexLayout } from '../indexes/index-layout.js';

/** The rows of a set or of an index. In both, a key is a prefix, a digest and then a sort key. */
export interface Lookup {
  readonly prefix: Buffer;
  /** Only the rows with this digest, which are found by seeking. */
  readonly digest: Buffer | undefined;
  readonly range: KeyRange;
  readonly descending: boolean;
  /** For an index: the record that the entry at `at` stands for. */
  readonly recordOf?: (partition: number, rows: Buffer, at: number) => [key: Buffer, value: Buffer];
  /** Cuts records that were fetched for the filter's sake down to what the index projects. */
  readonly project?: (rows: Buffer) => Buffer;
}

export function needsLookup({ key, index, condition, descending }: wire.ScanRequest): boolean {
  return Boolean(key || index || condition || descending);
}

/** Throws if the request does not suit the set. */
export function lookupOf(
  store: Store,
  sets: readonly SetEntry[],
  request: wire.ScanRequest,
): Lookup {
  const { key, condition, descending, bins, filter, allBins } = request;
  const name = new SetName(request.namespace || DEFAULT_NAMESPACE, request.set);
  const found = findSet(sets, name);
  const set = found?.pending ? undefined : found;
  const digest = key ? name.digest(keyOfPlain(key)) : undefined;
  if (descending && !digest) throw badInput('Only the records of one key have a direction.');
  if (request.index === '') {
    if (condition && !set)
      throw badInput(`${name} has no sort key, so it takes no key condition. Use a filter.`);
    const range =
      condition && set ? conditionRange(condition, set.sortKey, String(name)) : ALL_SORT_KEYS;
    return { prefix: name.prefix, digest, range, descending };
  }

  const index = set?.localIndexes.find((each) => each.name === request.index);
  if (!set || !index) {
    const known = set?.localIndexes.map((each) => each.name).join(', ') || 'none';
    throw new ShardlabError(
      'INDEX_MISSING',
      `${name} has no index ${JSON.stringify(request.index.slice(0, 80))}. It has ${known}.`,
    );
  }
  const layout = new IndexLayout(set, index);
  const { prefix, projected } = layout;
  const fetches =
    projected && (allBins || filter !== '' || bins?.names.some((bin) => !projected.includes(bin)));
  return {
    prefix,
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
