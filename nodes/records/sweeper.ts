import type { NodeHost } from '../../proto/host.js';
import { keyAfter, prefixEnd, ROW_KIND } from '../../proto/keys.js';
import { expiryOf, hasExpired } from '../../proto/record-format.js';
import { lastRow, rowEnd, rowKey, valueOffset } from '../../proto/rows.js';
import { every } from '../../proto/time.js';
import type { Leadership } from '../replication/leadership.js';
import type { Replicas } from '../replication/replicas.js';
import { FIRST_REQUEST_ROW, floorKeyAt, forgetOldRequests } from './request-rows.js';
import { liveRecord } from './writes.js';

const INTERVAL_MS = 1000;
/** Each partition is looked at once in this many intervals, which spreads the batches. */
const TURNS = 16;
/** Records looked at in one turn of a partition. A larger partition takes several turns. */
const RECORDS_PER_TURN = 4096;
const FIRST_RECORD_ROW = Buffer.of(ROW_KIND.RECORD);

/** Frees old request rows and expired records, in the partitions that this node leads. */
export function startSweeper(host: NodeHost, replicas: Replicas): void {
  const nextKeys = new Map<number, Buffer | undefined>();
  let turn = 0;
  every(host, INTERVAL_MS, () => {
    turn = (turn + 1) % TURNS;
    for (const leadership of replicas.leaderships()) {
      const { partition, last } = leadership;
      if (partition % TURNS !== turn) continue;
      const timeMs = Math.max(host.now(), last.timeMs);
      sweepRequests(host, leadership, timeMs);
      nextKeys.set(partition, sweepRecords(host, leadership, timeMs, nextKeys.get(partition)));
    }
  });
}

function sweepRequests(host: NodeHost, leadership: Leadership, timeMs: number): void {
  let isDue = false;
  host.store.read(leadership.partition, FIRST_REQUEST_ROW, floorKeyAt(timeMs), () => {
    isDue = true;
    return false;
  });
  if (isDue) leadership.write({ evaluate: forgetOldRequests, settle: () => {} });
}

/** Returns the key at which to go on, unless it came to the partition's end. */
function sweepRecords(
  host: NodeHost,
  leadership: Leadership,
  timeMs: number,
  from: Buffer = FIRST_RECORD_ROW,
): Buffer | undefined {
  const expired: Buffer[] = [];
  let left = RECORDS_PER_TURN;
  let next: Buffer | undefined;
  host.store.read(leadership.partition, from, prefixEnd(FIRST_RECORD_ROW), (rows) => {
    for (let at = 0; at < rows.length; at = rowEnd(rows, at), left--) {
      if (hasExpired(expiryOf(rows, valueOffset(rows, at)), timeMs)) {
        expired.push(Buffer.from(rowKey(rows, at)));
      }
    }
    if (left <= 0) next = keyAfter(rowKey(rows, lastRow(rows)));
    return !next;
  });
  if (expired.length === 0) return next;
  leadership.write({
    // A write that is ahead in the queue may renew a record.
    evaluate: (draft) => {
      for (const key of expired) if (!liveRecord(draft, key)) draft.delete(key);
    },
    settle: () => {},
  });
  return next;
}
