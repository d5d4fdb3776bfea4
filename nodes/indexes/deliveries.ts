// Rule 27, in the partition that holds the entries. Deliveries may come late, twice and in any order.

import { MAX_ROW_KEY_BYTES } from '../../proto/base/limits.js';
import { NO_BYTES, type wire } from '../../proto/base/wire.js';
import { ROW_KIND } from '../../proto/encoding/keys.js';
import { lastUpdateOf } from '../../proto/encoding/record-format.js';
import {
  keyLength,
  ROW_HEADER_BYTES,
  rowEnd,
  rowKey,
  rowValue,
  valueOffset,
} from '../../proto/encoding/rows.js';
import { malformed } from '../../proto/encoding/unpacker.js';
import type { NodeHost } from '../../proto/host/host.js';
import { tunable } from '../../proto/host/tunable.js';
import { floorAt } from '../records/request-rows.js';
import type { Deliver } from '../records/requests.js';
import type { WriteAnswer } from '../records/writes.js';
import type { Leadership } from '../replication/leadership.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { isOlder, stampTombstone, TOMBSTONE_BYTES } from './global-layout.js';

const STAMP_BYTES = 6;
/** A key of the tombstone queue is a tombstone's stamp and key, so that those below the floor are one range. */
const QUEUE_KEY_BYTES = 1 + STAMP_BYTES;
const QUEUE_START = Buffer.of(ROW_KIND.TOMBSTONE_QUEUE);
const sweepBytes = tunable('tombstone sweep', 256 * 1024);

export const deliver: Deliver = (delivery, leadership) => {
  checkDelivery(delivery);
  return (batch, catalog) => {
    const index = catalog.globalIndexes.find(({ id }) => id === delivery.index);
    if (catalog.version < Math.max(delivery.index, delivery.cleared))
      return later('It has yet to hear of the index, or of its truncation.');
    // The index is gone, or the records behind these entries are being truncated.
    if (!index || index.cleared > delivery.cleared) return {};
    if (delivery.earliestMs < floorAt(batch.timeMs)) return { lateAtMs: batch.timeMs };
    if (delivery.backfills && leadership.full) return later('A node that holds it is full.');
    const { rows, latestMs } = delivery;
    for (let at = 0; at < rows.length; at = rowEnd(rows, at))
      applyEntry(batch, rowKey(rows, at), rowValue(rows, at), latestMs);
    return {};
  };
};

function applyEntry(batch: WriteBatch, key: Buffer, value: Buffer, stampMs: number): void {
  const held = batch.get(key);
  const isOvertaken = held !== undefined && isOlder(value, held);
  if (isOvertaken) return;
  if (value.length === TOMBSTONE_BYTES) {
    const keptMs = Math.max(stampMs, held?.length === TOMBSTONE_BYTES ? lastUpdateOf(held, 0) : 0);
    stampTombstone(value, keptMs);
    batch.put(Buffer.concat([queueKeyAt(keptMs), key]), NO_BYTES);
  }
  batch.put(key, value);
}

/** Deletes the tombstones that the floor has passed. Whatever they kept out is now refused as late. */
export function sweepTombstones(host: NodeHost, leadership: Leadership): void {
  const { store } = host;
  const { partition } = leadership;
  const floorKey = queueKeyAt(floorAt(Math.max(host.now(), leadership.last.timeMs)));
  let isDue = false;
  store.read(partition, QUEUE_START, floorKey, () => {
    isDue = true;
    return false;
  });
  if (!isDue) return;
  const evaluate = (batch: WriteBatch): void => {
    const floorMs = floorAt(batch.timeMs);
    store.read(partition, QUEUE_START, queueKeyAt(floorMs), (rows) => {
      for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
        const key = rowKey(rows, at).subarray(QUEUE_KEY_BYTES);
        const held = batch.get(key);
        if (held?.length === TOMBSTONE_BYTES && lastUpdateOf(held, 0) < floorMs) batch.delete(key);
        batch.delete(rowKey(rows, at));
      }
      return batch.bytes < sweepBytes(host);
    });
  };
  leadership.write({
    evaluate,
    settle: (confirmed) => {
      if (confirmed) host.soon(() => sweepTombstones(host, leadership));
    },
  });
}

function queueKeyAt(stampMs: number): Buffer {
  const key = Buffer.alloc(QUEUE_KEY_BYTES, ROW_KIND.TOMBSTONE_QUEUE);
  key.writeUIntBE(stampMs, 1, STAMP_BYTES);
  return key;
}

function checkDelivery({ rows, latestMs }: wire.IndexDelivery): void {
  if (!(Number.isInteger(latestMs) && latestMs >= 0 && latestMs < 2 ** (8 * STAMP_BYTES)))
    throw malformed();
  for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
    const end = rowEnd(rows, at);
    const isEntry = keyLength(rows, at) > 0 && rows[at + ROW_HEADER_BYTES] === ROW_KIND.INDEX;
    const fits = end <= rows.length && keyLength(rows, at) + QUEUE_KEY_BYTES <= MAX_ROW_KEY_BYTES;
    if (!isEntry || !fits || end - valueOffset(rows, at) < TOMBSTONE_BYTES) throw malformed();
  }
}

function later(message: string): WriteAnswer {
  return { failure: { code: 'PARTITION_UNAVAILABLE', message } };
}
