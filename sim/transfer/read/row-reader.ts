import type { Key } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { StatedExpiry } from './lifetimes.js';

/** A record as read from a file. */
export interface FileRecord extends StatedExpiry {
  key: Key;
  bins: Bins;
}

/** A row's text or cells, and the line on which it begins. */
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
  survey(content: Content, line: number): void;
  /** Returns each bin's type. */
  settle(): Record<string, string>;
  /** `number` is the key if the file has none. */
  record(content: Content, number: number): FileRecord;
  /** False if the rows are numbered, so that no two can share a key. */
  readonly hasKeys: boolean;
}
