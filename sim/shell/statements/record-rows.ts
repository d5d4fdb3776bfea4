import { Digest } from '../../../proto/encoding/keys.js';
import type { StoredRecord } from '../../../proto/encoding/record-reader.js';
import type { Value } from '../../../proto/encoding/values.js';
import type { Statement } from '../language/statement.js';
import type { Options } from '../options.js';
import { METADATA_COLUMNS } from '../output/printer.js';
import type { ResultRow } from '../output/row-format.js';

/** A bin that could be taken for another column is titled in backquotes. */
const AMBIGUOUS = /^(?:PK$|[{`])/;

/** How a SELECT shows each of its records. */
export function recordRows(
  { target, bins: chosen }: Statement<'select'>,
  { OUTPUT, NO_BINS, RECORD_PRINT_METADATA }: Options,
): (record: StoredRecord) => ResultRow {
  return ({ key: stored, bins, digest, set, ttl, generation }) => {
    const key = stored instanceof Digest ? null : stored;
    const columns = NO_BINS ? [null] : (chosen ?? [null, ...Object.keys(bins)]);
    const row = new Map<string, Value | null>();
    for (const name of columns) {
      if (name === null) row.set('PK', key);
      else {
        const title = AMBIGUOUS.test(name) ? `\`${name}\`` : name;
        row.set(title, Object.hasOwn(bins, name) ? bins[name] : null);
      }
    }
    if (RECORD_PRINT_METADATA && OUTPUT === 'JSON') {
      const pk = row.delete('PK') ? { PK: key } : {};
      const metadata = { ...pk, edigest: digest, set, ttl, gen: generation };
      return new Map(Object.entries({ ...metadata, bins: Object.fromEntries(row) }));
    }
    if (RECORD_PRINT_METADATA) {
      for (const [index, value] of [digest, set, ttl, generation].entries())
        row.set(METADATA_COLUMNS[index], value);
    } else if (typeof target !== 'string') row.set('{set}', set);
    return row;
  };
}
