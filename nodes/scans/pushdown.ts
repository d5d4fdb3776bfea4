import type { wire } from '../../proto/base/wire.js';
import { plainRecords } from '../../proto/encoding/plain-values.js';
import { binChooser } from '../../proto/encoding/row-bins.js';
import { compileFilter, type RowFilter } from '../../proto/filters/compile.js';
import { parseFilter } from '../../proto/filters/parse.js';

/** A scan sends its filter with each request, and a paged one makes thousands. */
const KEPT_FILTERS = 16;
const filters = new Map<string, RowFilter>();

/** Which records a scan request asks for, and how much of each. */
export interface Pushdown {
  readonly filter: RowFilter | undefined;
  /** What a segment carries for these matching rows. */
  contentOf(rows: Buffer): Pick<wire.Segment.$Properties, 'rows' | 'records'>;
}

/** Throws PARAMETER for a wrong filter or bin name. */
export function pushdownOf({ filter, bins, countOnly, packed }: wire.ScanRequest): Pushdown {
  const choose = bins ? binChooser(bins.names) : (rows: Buffer): Buffer => rows;
  return {
    filter: filter === '' ? undefined : filterOf(filter),
    contentOf(rows) {
      if (countOnly) return {};
      return packed ? { rows: choose(rows) } : { records: plainRecords(choose(rows)) };
    },
  };
}

function filterOf(text: string): RowFilter {
  const filter = filters.get(text) ?? compileFilter(parseFilter(text));
  filters.delete(text);
  filters.set(text, filter);
  const [leastRecent] = filters.keys();
  if (filters.size > KEPT_FILTERS) filters.delete(leastRecent);
  return filter;
}
