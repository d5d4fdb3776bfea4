// What was written to, and read from, sets with a sort key. Their records share keys, so they have
// a history of their own. Every sort key in it is a number.

/** As the history's own `Moment`, which cannot be imported without a cycle. */
export interface Moment {
  readonly order: number;
  readonly atMs: number;
}

export interface SortedHistory {
  /** "namespace.set". */
  readonly set: string;
  readonly writes: SortedWrite[];
  readonly reads: SortedRead[];
}

export interface SortedRecord {
  readonly key: number;
  readonly sortKey: number;
}

export interface SortedVersion {
  /** Names the write that made it. */
  readonly write: number;
  /** The sort key of every index. Without it, the record is in none. */
  readonly rank: number | undefined;
}

/** One that failed for certain is left out. One that has not `completed` may apply at any time. */
export interface SortedWrite extends SortedRecord {
  /** Undefined for a delete. */
  readonly version: SortedVersion | undefined;
  readonly invoked: Moment;
  completed: Moment | undefined;
}

/** A query or a scan, across all of its pages and segments. */
export interface SortedRead {
  /** Undefined for a scan. */
  readonly key: number | undefined;
  readonly index: string | undefined;
  /** The sort keys that it asks for, with both ends. */
  readonly range: readonly [number, number];
  readonly descending: boolean;
  /** It was made after the faults were healed and the writes had ended. */
  readonly final?: boolean;
  readonly started: Moment;
  readonly deliveries: (SortedRecord & SortedVersion & Moment)[];
  finished: Moment | undefined;
}
