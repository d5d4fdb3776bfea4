import type { ShardlabError } from '../../../proto/base/errors.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
// The options that take a scan to one key, to an index or to a range of sort keys.

import { badInput } from '../../../proto/base/errors.js';
import { encode, wire } from '../../../proto/base/wire.js';
import { type Key, SetName } from '../../../proto/encoding/keys.js';
import { plainSortKey, plainValue } from '../../../proto/encoding/plain-values.js';
import { placingKey } from '../../../proto/model/global-indexes.js';
import { type KeyCondition, packCondition } from '../../../proto/model/key-conditions.js';

export interface IndexOptions {
  /** Read this index of the set. A record without the index's keys is not in it. */
  readonly index?: string;
  /** Only records whose sort key, in the index if one is named, meets this. */
  readonly sortKey?: KeyCondition;
  /** Give all bins, and not just those that the index projects. */
  readonly allBins?: boolean;
  /** Insist on every write that was acknowledged before. A set and its local indexes always have them, and a global index refuses. */
  readonly consistent?: boolean;
}

/** What `query` adds. */
export interface KeyOptions {
  readonly key?: Key;
  readonly descending?: boolean;
}

export const LOOKUP_OPTIONS = ['index', 'sortKey', 'allBins', 'consistent', 'key', 'descending'];

export interface LookupRequest {
  readonly fields: Pick<
    wire.ScanRequest.$Properties,
    'key' | 'index' | 'condition' | 'descending' | 'allBins' | 'consistent'
  >;
  /** Of the key, if there is one. */
  readonly digest: Buffer | undefined;
  /** The same for options that read the same. */
  readonly identity: string;
}

/** Undefined for a plain scan. */
export function lookupRequestOf(
  { namespace, set }: { namespace: string; set: string },
  options: IndexOptions & KeyOptions & { readonly bins?: unknown },
): LookupRequest | undefined {
  const { key, index, sortKey, descending, allBins, consistent } = options;
  if (descending && key === undefined)
    throw badInput('A scan has no direction. Query one key to read its records in order.');
  if (allBins && options.bins !== undefined) throw badInput('Choose some bins or all, not both.');
  if (key === undefined && index === undefined && sortKey === undefined) return undefined;
  if (set === '') throw badInput('An index or a sort key belongs to one set. Name the set.');
  if (index !== undefined && (typeof index !== 'string' || index === ''))
    throw badInput('Name the index with a string, as in "by-age".');
  const digest =
    key === undefined
      ? undefined
      : new SetName(namespace, set).digest(index ? placingKey(key as SortKey) : key);
  const fields = {
    key:
      key === undefined ? undefined : typeof key === 'number' ? plainSortKey(key) : plainValue(key),
    index,
    condition: sortKey === undefined ? undefined : packCondition(sortKey),
    descending: descending ? true : undefined,
    allBins: allBins ? true : undefined,
  };
  const identity = encode(wire.ScanRequest, fields).toString('base64');
  return { fields: { consistent: consistent ? true : undefined, ...fields }, digest, identity };
}

/** A lookup does not suit its set or its index, so asking again cannot help. */
export function isRefusal({ badInput, code }: ShardlabError): boolean {
  return badInput || code === 'WRONG_TYPE' || code === 'INDEX_NOT_READABLE';
}
