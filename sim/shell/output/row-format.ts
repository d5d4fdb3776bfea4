import type { ShardlabError } from '../../../proto/base/errors.js';
import type { Value } from '../../../proto/encoding/values.js';

/** Values by column. The rows of one result need not have the same columns. */
export type ResultRow = ReadonlyMap<string, Value | null>;

/** Turns one result into text, piece by piece. */
export interface RowFormat {
  /** The text that is ready. The row may be held back. */
  add(row: ResultRow): string;
  /** The text of all that is held back. */
  flush(): string;
  /** Closes the result, which `failure` cut short if it is given. */
  end(failure?: ShardlabError): string;
}

/** Aerospike's result code. It has -1 for what goes wrong in a client. */
export function statusOf(error: ShardlabError): number {
  return error.resultCode ?? -1;
}
