// A partition with expiring records has one more row, its mark, which says when the first of them
// may be due. The sweep looks at nothing else until then, and never at a partition without one.
// The mark changes in the same batches as the records, so it outlasts moves and failovers.
import { RECORDS_END, RECORDS_START, ROW_KIND } from '../../proto/encoding/keys.js';
import { expiryOf, hasExpired } from '../../proto/encoding/record-format.js';
import { rowEnd, rowKey, valueOffset } from '../../proto/encoding/rows.js';
import type { Store } from '../../proto/store.js';
import { NO_BYTES } from '../../proto/wire.js';
import type { Draft } from '../replication/draft.js';

const MARK_ROW = Buffer.of(ROW_KIND.EXPIRY);
const TIME_BYTES = 6;
const NEVER = 2 ** (8 * TIME_BYTES) - 1;
/** One batch of a sweep looks at this much. */
const STEP_BYTES = 512 * 1024;
/** Or less, if the set's indexes make its deletes come to this much. */
const BATCH_BYTES = 4 * 1024 * 1024;

/** Drafts whose own records the store does not show, and the mark has forgotten. */
const unreadable = new WeakSet<Draft>();

interface Mark {
  /** No record expires sooner, but for those that a sweep under way has yet to reach. */
  readonly earliestMs: number;
  /** The key at which that sweep goes on. Empty if there is none. */
  readonly position: Buffer;
}

/** Call with the expiry of every record that is put, unless it has none. */
export function markExpiry(draft: Draft, expiryMs: number): void {
  const { earliestMs, position } = markOf(draft.get(MARK_ROW));
  if (expiryMs < earliestMs) putMark(draft, { earliestMs: expiryMs, position });
}

export function isSweepDue(store: Store, partition: number, timeMs: number): boolean {
  const row = store.get(partition, MARK_ROW);
  return row !== undefined && isDue(markOf(row), timeMs);
}

/** Has the next expired records removed, if any are due. Returns whether the sweep must go on. */
export function sweepExpired(store: Store, draft: Draft, remove: (key: Buffer) => void): boolean {
  let mark = markOf(draft.get(MARK_ROW));
  if (!isDue(mark, draft.timeMs)) return false;
  if (mark.position.length === 0) {
    mark = { earliestMs: NEVER, position: RECORDS_START };
    if (draft.bytes > 0) unreadable.add(draft);
  }
  if (unreadable.has(draft)) return putMark(draft, mark);
  let { earliestMs } = mark;
  let position = NO_BYTES;
  let examinedBytes = 0;
  store.read(draft.partition, Buffer.from(mark.position), RECORDS_END, (rows) => {
    if (examinedBytes >= STEP_BYTES || draft.bytes >= BATCH_BYTES) {
      position = rowKey(rows, 0);
      return false;
    }
    examinedBytes += rows.length;
    for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
      const expiryMs = expiryOf(rows, valueOffset(rows, at));
      if (hasExpired(expiryMs, draft.timeMs)) removeIfExpired(draft, rowKey(rows, at), remove);
      else if (expiryMs > 0) earliestMs = Math.min(earliestMs, expiryMs);
    }
    return true;
  });
  return putMark(draft, { earliestMs, position });
}

/** The draft may have written the record anew. */
function removeIfExpired(draft: Draft, key: Buffer, remove: (key: Buffer) => void): void {
  const value = draft.get(key);
  if (value && hasExpired(expiryOf(value, 0), draft.timeMs)) remove(key);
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
function putMark(draft: Draft, { earliestMs, position }: Mark): boolean {
  const row = Buffer.allocUnsafe(TIME_BYTES + position.length);
  row.writeUIntBE(earliestMs, 0, TIME_BYTES);
  row.set(position, TIME_BYTES);
  if (earliestMs === NEVER && position.length === 0) draft.delete(MARK_ROW);
  else draft.put(MARK_ROW, row);
  return position.length > 0;
}
