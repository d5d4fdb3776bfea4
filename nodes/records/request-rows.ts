// A partition remembers the answer to each recent write in a row of the write's own batch, so
// that a retry finds it on whichever node leads by then (rules 11 and 26).

import { badInput } from '../../proto/base/errors.js';
import { REQUEST_MEMORY_MS } from '../../proto/base/limits.js';
import type { wire } from '../../proto/base/wire.js';
import { ROW_KIND } from '../../proto/encoding/keys.js';
import type { WriteBatch } from '../replication/write-batch.js';

const CLIENT_BYTES = 8;
const STAMP_BYTES = 6;
const STALE =
  "The request is stamped more than 60 s before its partition's time. Check the clocks.";

export const FIRST_REQUEST_ROW = Buffer.of(ROW_KIND.REQUEST);

/** Where the answer to a write is remembered. */
export interface AnswerRow {
  readonly key: Buffer;
  /** The write's refusal, if it may have been applied and its row deleted since. */
  forgotten(batch: WriteBatch): wire.Failure.$Properties | undefined;
}

export function requestRow(id: wire.RequestId): AnswerRow {
  return {
    key: requestRowKey(id),
    forgotten: ({ timeMs }) =>
      id.stampMs < floorAt(timeMs) ? { code: 'STALE_REQUEST', message: STALE, timeMs } : undefined,
  };
}

/** Rows sort by stamp, so that those below the floor are one range. */
function requestRowKey({ client, sequence, stampMs }: wire.RequestId): Buffer {
  if (client.length !== CLIENT_BYTES || !(stampMs >= 0 && stampMs < 2 ** (8 * STAMP_BYTES))) {
    throw badInput(
      'A request id needs a client of 8 bytes and a stamp in milliseconds since 1970.',
    );
  }
  const key = Buffer.allocUnsafe(1 + STAMP_BYTES + CLIENT_BYTES + 4);
  key[0] = ROW_KIND.REQUEST;
  key.writeUIntBE(Math.floor(stampMs), 1, STAMP_BYTES);
  key.set(client, 1 + STAMP_BYTES);
  key.writeUInt32BE(sequence, 1 + STAMP_BYTES + CLIENT_BYTES);
  return key;
}

/** The floor follows the partition's time, so it is replicated with it and never falls. */
export function floorAt(timeMs: number): number {
  return Math.max(0, timeMs - REQUEST_MEMORY_MS);
}

/** The key below which request rows are forgotten. */
export function floorKeyAt(timeMs: number): Buffer {
  const key = Buffer.alloc(1 + STAMP_BYTES, ROW_KIND.REQUEST);
  key.writeUIntBE(floorAt(timeMs), 1, STAMP_BYTES);
  return key;
}

export function forgetOldRequests(batch: WriteBatch): void {
  batch.deleteRange(FIRST_REQUEST_ROW, floorKeyAt(batch.timeMs));
}
