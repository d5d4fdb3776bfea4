import { keyAfter, prefixEnd } from '../../proto/encoding/keys.js';
import type { Packer } from '../../proto/encoding/packer.js';
import { expiryOf, hasExpired } from '../../proto/encoding/record-format.js';
import { ROW_HEADER_BYTES, rowEnd, valueOffset } from '../../proto/encoding/rows.js';
import type { RowFilter } from '../../proto/filters/compile.js';
import type { Store } from '../../proto/host/store.js';

/** What one read of a partition may see and take. */
export interface SegmentBounds {
  readonly partition: number;
  /** What the keys of the scanned rows begin with. A position is the rest of a key. */
  readonly prefix: Buffer;
  readonly after: Buffer;
  /** Row keys to read from and up to, in place of all that follow `after`. */
  readonly range?: readonly [from: Buffer, to: Buffer];
  readonly descending?: boolean;
  /** Stop once this many bytes have been looked at. */
  readonly bytes: number;
  readonly records: number;
  /** The most records to look at, those that the filter drops included. */
  readonly examined?: number;
  /** The partition's time, and the primary's clock. */
  readonly committedMs: number;
  readonly nowMs: number;
  readonly filter?: RowFilter;
  /** Where the rows are put, in place of a new buffer. */
  readonly into?: Packer;
  /** Is given each match just after the filter, in place of a copy in `rows`. */
  take?(rows: Buffer, at: number): void;
  /** For a reader that cannot resume at every row. `isFull` says that a limit above is reached. */
  stopsBefore?(rows: Buffer, at: number, isFull: boolean): boolean;
}

export interface SegmentRows {
  readonly rows: Buffer;
  /** Each row's position, if that is not the rest of its key. */
  readonly positions?: Buffer[];
  readonly count: number;
  readonly filteredOut: number;
  readonly examinedBytes: number;
  /** The position of the last row looked at. */
  readonly to: Buffer;
  /** "time": the next record has expired by the clock, but not yet by the partition's time. */
  readonly stop: 'end' | 'bounds' | 'time';
}

/**
 * The scan of a partition, for gRPC and for every extension. It copies the next live rows as they
 * are stored, and only a filter looks past their headers.
 */
export function readSegment(store: Store, bounds: SegmentBounds): SegmentRows {
  const { prefix, after, filter, take, stopsBefore, examined = Infinity } = bounds;
  const runs: Buffer[] = [];
  let count = 0;
  let filteredOut = 0;
  let examinedBytes = 0;
  let stop: SegmentRows['stop'] = 'end';
  let lastRun: Buffer | undefined;
  let lastAt = 0;

  readRuns(store, bounds, (rows) => {
    let start = 0;
    let at = 0;
    while (at < rows.length) {
      const expiry = expiryOf(rows, valueOffset(rows, at));
      const expired = hasExpired(expiry, bounds.committedMs);
      const isFull =
        count >= bounds.records || examinedBytes >= bounds.bytes || count + filteredOut >= examined;
      if (stopsBefore ? stopsBefore(rows, at, isFull) : isFull) stop = 'bounds';
      else if (!expired && hasExpired(expiry, bounds.nowMs)) stop = 'time';
      if (stop !== 'end') break;
      const end = rowEnd(rows, at);
      const matches = !expired && (!filter || filter(rows, at, bounds.nowMs));
      if (matches) count++;
      else if (!expired) filteredOut++;
      if (matches) take?.(rows, at);
      if (!matches || take) {
        if (at > start) runs.push(rows.subarray(start, at));
        start = end;
      }
      examinedBytes += end - at;
      lastRun = rows;
      lastAt = at;
      at = end;
    }
    if (at > start) runs.push(at - start === rows.length ? rows : rows.subarray(start, at));
    return stop === 'end';
  });

  const to = lastRun
    ? Buffer.from(
        lastRun.subarray(lastAt + ROW_HEADER_BYTES + prefix.length, valueOffset(lastRun, lastAt)),
      )
    : after;
  const rows = bounds.into?.join(runs) ?? Buffer.concat(runs);
  return { rows, count, filteredOut, examinedBytes, to, stop };
}

/** Rows ascend within a run, so a descending read hands them over one by one. */
function readRuns(store: Store, bounds: SegmentBounds, take: (rows: Buffer) => boolean): void {
  const { partition, prefix, after, range, descending } = bounds;
  const [from, to] = range ?? [
    after.length > 0 ? keyAfter(Buffer.concat([prefix, after])) : prefix,
    prefixEnd(prefix),
  ];
  if (from.compare(to) >= 0) return;
  if (!descending) store.read(partition, from, to, take);
  else
    store.readBackward(partition, from, to, (rows) => {
      const each: Buffer[] = [];
      for (let at = 0; at < rows.length; at = rowEnd(rows, at))
        each.push(rows.subarray(at, rowEnd(rows, at)));
      return each.reverse().every(take);
    });
}
