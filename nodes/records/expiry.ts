// A partition with expiring records has one more row, its mark, which says when the first of them
// may be due. The sweep looks at nothing else until then, and never at a partition without one.
// The mark changes in the same batches as the records, so it outlasts moves and failovers.

import { NO_BYTES } from '../../proto/base/wire.js';
import { RECORDS_END, RECORDS_START, ROW_KIND } from '../../proto/encoding/keys.js';
import { expiryOf, hasExpired } from '../../proto/encoding/record-format.js';
import { rowEnd, rowKey, valueOffset } from '../../proto/encoding/rows.js';
import type { NodeHost } from '../../proto/host/host.js';
import type { Store } from '../../proto/host/store.js';
import { tunable } from '../../proto/host/tunable.js';
import type { WriteBatch } from '../replication/write-batch.js';

const MARK_ROW = Buffer.of(ROW_KIND.EXPIRY);
const TIME_BYTES = 6;
const NEVER = 2 ** (8 * TIME_BYTES) - 1;
/** One batch of a sweep looks at this much. */
const stepBytes = tunable('expiry step', 512 * 1024);
/** Or less, if the set's indexes make its deletes come to this much. */
const BATCH_BYTES = 4 * 1024 * 1024;

/** Drafts whose own records the store does not show, and the mark has forgotten. */
const unreadable = new WeakSet<WriteBatch>();

interface Mark {
  /** No record expires sooner, but for those that a sweep under way has yet to reach. */
  readonly earliestMs: number;
  /** The key at which that sweep goes on. Empty if there is none. */
  readonly position: Buffer;
}

/** Call with the expiry of every record that is put, unless it has none. */
export function markExpiry(batch: WriteBatch, expiryMs: number): void {
  const { earliestMs, position } = markOf(batch.get(MARK_ROW));
  if (expiryMs < earliestMs) putMark(batch, { earliestMs: expiryMs, position });
}

export function isSweepDue(store: Store, partition: number, timeMs: number): boolean {
  const row = store.get(partition, MARK_ROW);
  return row !== undefined && isDue(markOf(row), timeMs);
}

/** Has the next expired records removed, if any are due. Returns whether the sweep must go on. */
export function sweepExpired(
  host: Pick<NodeHost, 'store' | 'tune'>,
  batch: WriteBatch,
  remove: (key: Buffer) => void,
): boolean {
  let mark = markOf(batch.get(MARK_ROW));
  if (!isDue(mark, batch.timeMs)) return false;
  if (mark.position.length === 0) {
    mark = { earliestMs: NEVER, position: RECORDS_START };
    if (batch.bytes > 0) unreadable.add(batch);
  }
  if (unreadable.has(batch)) return putMark(batch, mark);
  let { earliestMs } = mark;
  let position = NO_BYTES;
  let examinedBytes = 0;
  host.store.read(batch.partition, Buffer.from(mark.position), RECORDS_END, (rows) => {
    if (examinedBytes >= stepBytes(host) || batch.bytes >= BATCH_BYTES) {
      position = rowKey(rows, 0);
      return false;
    }
    examinedBytes += rows.length;
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
      const expiryMs = expiryOf(rows, valueOffset(rows, at));
      if (hasExpired(expiryMs, batch.timeMs)) removeIfExpired(batch, rowKey(rows, at), remove);
      else if (expiryMs > 0) earliestMs = Math.min(earliestMs, expiryMs);
    }
    return true;
  });
  return putMark(batch, { earliestMs, position });
}

/** The write batch may have written the record anew. */
function removeIfExpired(batch: WriteBatch, key: Buffer, remove: (key: Buffer) => void): void {
  const value = batch.get(key);
  if (value && hasExpired(expiryOf(value, 0), batch.timeMs)) remove(key);
}

function isDue({ earliestMs, position }: Mark, timeMs: number): boolean {
  return earliestMs <= timeMs || position.length > 0;
}

function markOf(row: Buffer | undefined): Mark {
  if (!row) return { earliestMs: NEVER, position: NO_BYTES };
  const position = row.length > TIME_BYTES ? row.subarray(TIME_BYTES) : NO_BYTES;
  return { earliestMs: row.readUIntBE(0, TIME_BYTES), position };
}

/** Returns whether a sweep is under way. */
function putMark(batch: WriteBatch, { earliestMs, position }: Mark): boolean {
  const row = Buffer.allocUnsafe(TIME_BYTES + position.length);
  row.writeUIntBE(earliestMs, 0, TIME_BYTES);
  row.set(position, TIME_BYTES);
  if (earliestMs === NEVER && position.length === 0) batch.delete(MARK_ROW);
  else batch.put(MARK_ROW, row);
  return position.length > 0;
}
