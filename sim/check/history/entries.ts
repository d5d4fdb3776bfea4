// What was done to entries, in terms of no protocol. An entry is a record, or one of the items that
// share a key: a record under its sort key, or a member of a collection. Each has one writer.

import type { Key } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { ViolationKind } from '../findings.js';
import type { Moment } from './moment.js';

/** The names under which users see the guarantee on some entries, and its violations. */
export interface EntryTerms {
  readonly name: string;
  readonly text: string;
  /** What a run needs for it to be checked, as in "read of a global index". */
  readonly work: string;
  readonly kinds: Readonly<Record<'missing' | 'duplicate' | 'stale', ViolationKind>> &
    Readonly<Partial<Record<'misplaced' | 'miscounted' | 'torn', ViolationKind>>>;
}

export interface EntryHistory {
  readonly terms: EntryTerms;
  /** "namespace.set". With an entry's key, it gives the entry's partition. */
  readonly set: string;
  readonly writes: EntryWrite[];
  readonly reads: EntryRead[];
  readonly additions: Addition[];
  readonly pairs: Pair[];
  readonly comparisons: IndexComparison[];
}

/** Two values that one request or transaction read, and that every write sets alike. */
export interface Pair {
  readonly key: Key;
  /** The key of the second value, if that is another. */
  readonly otherKey?: Key;
  readonly values: readonly unknown[];
  /** Instead, each pipeline raises the first and then the second, and the second was read first. */
  readonly rises?: boolean;
}

export interface EntryId {
  readonly key: Key;
  /** Its sort key, or its name as a member. */
  readonly item?: string | number;
}

/** One that failed for certain is left out. One that has not `completed` may apply at any time. */
export interface Span {
  readonly invoked: Moment;
  completed: Moment | undefined;
}

export interface EntryWrite extends EntryId, Span {
  /** All that it leaves. Undefined for a delete. */
  readonly bins: Bins | undefined;
  /** Seconds, unless the entry never expires. */
  readonly ttl?: number;
}

/** Another way to find entries than by their keys and items. It lacks those without its bins. */
export interface Index {
  readonly name: string;
  /** The bin that takes the place of the key. */
  readonly partitionKey?: string;
  /** The bin that takes the place of the item. */
  readonly sortKey?: string;
  /** The bins that it projects, if not all. */
  readonly bins?: readonly string[];
}

export interface EntryQuestion {
  /** As in "query". */
  readonly method: string;
  readonly index?: Index;
  /** The one key, or partition key of the index, that it asks for. */
  readonly key?: Key;
  /** The items, or sort keys of the index, that it asks for, with both ends. */
  readonly range?: readonly [string | number, string | number];
  /** By sort key, and then by item. Undefined if it promises none. */
  readonly order?: 'ascending' | 'descending';
  /** If it may lag: the moment since which it may show any state. */
  readonly caughtUp?: Moment;
  /** It was made after the faults were healed and the writes had ended. */
  readonly final?: boolean;
}

/** A lookup, a query or a scan, across all of its pages and segments. */
export interface EntryRead extends EntryQuestion {
  readonly started: Moment;
  readonly deliveries: (EntryId & Moment & { readonly bins: Bins })[];
  finished: Moment | undefined;
}

/** A request that adds 1 to something that began at 0, and is answered with the sum. */
export interface Addition extends Span {
  readonly key: Key;
  /** The addition before it in its pipeline. */
  readonly follows: Addition | undefined;
  sum: number | undefined;
}

export interface SeenRecord {
  readonly key: number;
  readonly generation: number;
  readonly expires: boolean;
  readonly bins: Bins;
}

/** All of an index that had caught up, and all of the set, which stood still meanwhile. */
interface IndexComparison {
  readonly index: Index;
  readonly records: readonly SeenRecord[];
  readonly entries: readonly SeenRecord[];
}

export const SORTED_READS: EntryTerms = {
  name: 'sorted-reads',
  text: 'A query or a scan by sort key delivers each unchanged entry once, fresh and in order.',
  work: 'read of a set with a sort key',
  kinds: {
    missing: 'missing-entry',
    duplicate: 'duplicate-entry',
    stale: 'stale-entry',
    misplaced: 'misplaced-entry',
  },
};

export const INDEX_READS: EntryTerms = {
  name: 'index-reads',
  text: 'A read of a global index delivers each unchanged entry once and in order, and none older than its lag allows.',
  work: 'read of a global index',
  kinds: {
    missing: 'index-skips',
    duplicate: 'index-repeats',
    stale: 'index-too-stale',
    misplaced: 'index-misplaces',
  },
};
