import { ROW_KIND } from '../../../proto/encoding/keys.js';
import { ROW_HEADER_BYTES, rowEnd } from '../../../proto/encoding/rows.js';

/** What the rows of a copy's chunk take up beyond their length, if each record has `recordBytes`. */
export function surplusBytes(rows: Buffer | undefined, recordBytes: number | undefined): number {
  if (!rows || recordBytes === undefined) return 0;
  let surplus = 0;
  for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
    if (rows[at + ROW_HEADER_BYTES] === ROW_KIND.RECORD)
      surplus += recordBytes - (rowEnd(rows, at) - at);
  }
  return surplus;
}
