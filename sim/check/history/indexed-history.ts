// What was done to a set with global indexes, and what was read from them.
import type { Moment } from './sorted-history.js';

export interface IndexedHistory {
  /** "namespace.set". */
  readonly set: string;
  readonly writes: IndexedWrite[];
  /** Each deletes every record, at some point of its own. */
  readonly truncations: Span[];
  readonly reads: IndexedRead[];
  readonly comparisons: IndexComparison[];
}

/** One that failed for certain is left out. One that has not `completed` may apply at any time. */
export interface Span {
  readonly invoked: Moment;
  completed: Moment | undefined;
}

/** The bins of a record. Every index is placed by `group`, and a sorted one ordered by `rank`. */
export interface IndexedVersion {
  /** Names the write that made it. */
  readonly write: number;
  readonly group?: number;
  readonly rank?: number;
}

export interface IndexedWrite extends Span {
  readonly key: number;
  /** Undefined for a delete. */
  readonly version: IndexedVersion | undefined;
  /** Seconds, unless the record never expires. */
  readonly ttl: number | undefined;
}

export interface IndexShape {
  readonly name: string;
  readonly isSorted: boolean;
  /** The bins that it projects. Undefined for all. */
  readonly bins: readonly string[] | undefined;
}

/** A query or a scan, across all of its pages and segments. */
export interface IndexedRead {
  readonly index: IndexShape;
  /** Undefined for a scan. */
  readonly group: number | undefined;
  /** The ranks that it asks for, with both ends. */
  readonly range: readonly [number, number];
  readonly descending: boolean;
  /** The start of the last wait for the index that had ended before the read began. */
  readonly caughtUp: Moment;
  readonly started: Moment;
  readonly deliveries: (IndexedVersion & Moment & { readonly key: number })[];
  finished: Moment | undefined;
}

export interface SeenRecord {
  readonly key: number;
  readonly generation: number;
  readonly expires: boolean;
  readonly bins: Readonly<Record<string, unknown>>;
}

/** All of an index that had caught up, and all of the set, which stood still meanwhile. */
interface IndexComparison {
  readonly index: IndexShape;
  readonly records: readonly SeenRecord[];
  readonly entries: readonly SeenRecord[];
}
