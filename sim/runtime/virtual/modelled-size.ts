import { ROW_KIND } from '../../../proto/encoding/keys.js';
import { ROW_HEADER_BYTES, rowEnd } from '../../../proto/encoding/rows.js';

/** The records among the rows of a copy's chunk. */
export function recordsIn(rows: Buffer | undefined): number {
  let records = 0;
  for (let at = 0; rows && at < rows.length; at = rowEnd(rows, at))
    if (rows[at + ROW_HEADER_BYTES] === ROW_KIND.RECORD) records++;
  return records;
}
