import { DIGEST_BYTES, keyAfter, prefixEnd } from '../../proto/encoding/keys.js';
import { Packer } from '../../proto/encoding/packer.js';
import { packRow, rowEnd, rowKey } from '../../proto/encoding/rows.js';
import type { Store } from '../../proto/host/store.js';
import type { Lookup } from './lookup.js';
import { readSegment, type SegmentBounds, type SegmentRows } from './segment.js';

/** As `readSegment`, for the rows of a lookup. Entries of an index come out as their records. */
export function readLookupSegment(
  store: Store,
  lookup: Lookup,
  bounds: SegmentBounds,
): SegmentRows {
  const { partition, after, filter } = bounds;
  const { prefix, digest, descending, recordOf } = lookup;
  const out = new Packer();
  const positions: Buffer[] = [];
  /** A small entry may stand for a large record, whose bytes count too. */
  let fetchedBytes = 0;
  const own: Partial<SegmentBounds> = {
    prefix,
    range: remainingKeys(lookup, after),
    descending,
    stopsBefore: (_rows, _at, isFull) => isFull || fetchedBytes >= bounds.bytes,
    filter(rows, at, nowMs) {
      if (!digest && !meetsCondition(lookup, rowKey(rows, at).subarray(prefix.length)))
        return false;
      const start = out.at;
      if (recordOf) packRow(out, ...recordOf(partition, rows, at));
      else out.raw(rows.subarray(at, rowEnd(rows, at)));
      fetchedBytes += out.at - start;
      if (!filter || filter(out.bytes, start, nowMs)) return true;
      out.at = start;
      return false;
    },
    take: (rows, at) =>
      recordOf && positions.push(Buffer.from(rowKey(rows, at).subarray(prefix.length))),
  };
  const segment = readSegment(store, Object.assign({}, bounds, own));
  const rows = lookup.project?.(out.view()) ?? out.view();
  const examinedBytes = Math.max(segment.examinedBytes, fetchedBytes);
  return { positions, ...segment, rows, examinedBytes };
}

/** The keys that are left after the position `after`: at least the first, and below the second. */
function remainingKeys(
  { prefix, digest, range, descending }: Lookup,
  after: Buffer,
): [Buffer, Buffer] {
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
