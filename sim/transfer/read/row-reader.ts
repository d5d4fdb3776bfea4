import { DEFAULT_NAMESPACE, type Key } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { Client } from '../../client/client.js';
import type { ReadOptions } from '../text/read-options.js';
import type { StatedExpiry } from './lifetimes.js';

/** A record as read from a file. */
export interface FileRecord extends StatedExpiry {
  key: Key;
  bins: Bins;
  /** Its "namespace.set", in a file that may hold several. */
  set?: string;
}

/** The set of a row that `scan` wrote, which gives no namespace. Unless sets are asked for, all rows are of one. */
export function printedSet(
  name: unknown,
  { takesAllSets, fromSet }: ReadOptions,
): Pick<FileRecord, 'set'> | undefined {
  const isAsked = takesAllSets || fromSet !== undefined;
  return isAsked && typeof name === 'string' ? { set: `${DEFAULT_NAMESPACE}.${name}` } : undefined;
}

/** A row's text or cells, and the line on which it begins, as `Input` counts them. */
export interface Row<Content> {
  line: number;
  content: Content;
  /** Why the parser could not make sense of it. */
  problem?: string;
}

/**
 * One file format. A file is read twice: `survey` sees every row, `settle` fixes the columns'
 * types, then `record` converts the rows that passed. Bad input is thrown as a ShardlabError.
 */
export interface RowReader<Content> {
  rows(): AsyncIterable<Row<Content>[]>;
  /** Returns the key as far as it is known before the types are, and the set if there are several. */
  survey(content: Content, line: number): Pick<FileRecord, 'key' | 'set'>;
  /** Returns each bin's type. */
  settle(): Record<string, string>;
  /** `number` is the key if the file has none. */
  record(content: Content, number: number): FileRecord;
  /** False if the rows are numbered, so that no two can share a key. */
  readonly hasKeys: boolean;
  /** What the file holds beside records. It is complete after the first pass. */
  readonly definitions?: readonly Definition[];
}

/** An index or a module. */
export interface Definition {
  /** Such as "the index by_age". */
  readonly title: string;
  /** The "namespace.set" that it belongs to, if it belongs to one. */
  readonly set?: string;
  /** `rename` gives the "namespace.set" that a set is restored to. The set is empty for all. */
  restore(client: Client, rename: (set: string) => string): Promise<void>;
}
