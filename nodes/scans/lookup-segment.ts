import { DIGEST_BYTES, keyAfter, prefixEnd } from '../../proto/encoding/keys.js';
import { Packer } from '../../proto/encoding/packer.js';
import { expiryOf, hasExpired } from '../../proto/encoding/record-format.js';
import { packRow, rowEnd, rowKey, valueOffset } from '../../proto/encoding/rows.js';
import type { Store } from '../../proto/host/store.js';
import type { Lookup } from './lookup.js';
import type { SegmentBounds, SegmentRows } from './segment.js';

/** As `readSegment`, for the rows of a lookup. Entries of an index come out as their records. */
export function readLookupSegment(
  store: Store,
  lookup: Lookup,
  bounds: SegmentBounds,
): SegmentRows {
  const { partition, after, filter, examined = Infinity } = bounds;
  const { prefix, descending, recordOf } = lookup;
  const out = new Packer();
  const positions: Buffer[] = [];
  let count = 0;
  let filteredOut = 0;
  let examinedBytes = 0;
  let stop: SegmentRows['stop'] = 'end';
  let last = after;

  const visit = (rows: Buffer, at: number): boolean => {
    const expiry = expiryOf(rows, valueOffset(rows, at));
    const expired = hasExpired(expiry, bounds.committedMs);
    if (count >= bounds.records || examinedBytes >= bounds.bytes) stop = 'bounds';
    else if (count + filteredOut >= examined) stop = 'bounds';
    else if (!expired && hasExpired(expiry, bounds.nowMs)) stop = 'time';
    if (stop !== 'end') return false;
    const end = rowEnd(rows, at);
    const start = out.at;
    last = rowKey(rows, at).subarray(prefix.length);
    const isInRange = !expired && (lookup.digest !== undefined || meetsCondition(lookup, last));
    if (isInRange && recordOf) packRow(out, ...recordOf(partition, rows, at));
    else if (isInRange) out.raw(rows.subarray(at, end));
    examinedBytes += Math.max(end - at, out.at - start);
    if (isInRange && (!filter || filter(out.bytes, start, bounds.nowMs))) {
      count++;
      if (recordOf) positions.push(Buffer.from(last));
    } else {
      out.at = start;
      if (!expired) filteredOut++;
    }
    return true;
  };

  const [from, to] = remainingKeys(lookup, after);
  if (from.compare(to) < 0) {
    store[descending ? 'readBackward' : 'read'](partition, from, to, (rows) => {
      const starts: number[] = [];
      for (let at = 0; at < rows.length; at = rowEnd(rows, at)) starts.push(at);
      return (descending ? starts.reverse() : starts).every((at) => visit(rows, at));
    });
  }
  const rows = lookup.project?.(out.view()) ?? out.view();
  return { rows, positions, count, filteredOut, examinedBytes, to: Buffer.from(last), stop };
}

/** The keys that are left after the position `after`: at least the first, and below the second. */
function remainingKeys({ prefix, digest, range, descending }: Lookup, after: Buffer): Buffer[] {
  const from = digest ? Buffer.concat([prefix, digest, range.from]) : prefix;
  const to = digest ? Buffer.concat([prefix, digest, range.to]) : prefixEnd(prefix);
  if (after.length === 0) return [from, to];
  const passed = Buffer.concat([prefix, after]);
  if (descending) return [from, passed.compare(to) < 0 ? passed : to];
  return [passed.compare(from) < 0 ? from : keyAfter(passed), to];
}

function meetsCondition({ range }: Lookup, position: Buffer): boolean {
  return (
    range.from.compare(position, DIGEST_BYTES) <= 0 && range.to.compare(position, DIGEST_BYTES) > 0
  );
}
