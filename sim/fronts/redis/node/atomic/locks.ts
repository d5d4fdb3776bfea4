// A key that a transaction has locked has a lock row, and draft rows with what it will change.
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import { encode } from '../../../../../proto/base/wire.js';
import { prefixEnd } from '../../../../../proto/encoding/keys.js';
import { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import { ROWS } from '../../layout.js';
import { idBytes } from '../members.js';

const LOCKS_END = prefixEnd(ROWS.LOCKS);

const lockRow = (digest: Buffer): Buffer => Buffer.concat([ROWS.LOCKS, digest]);

export function lockOf(batch: WriteBatch, digest: Buffer): redisWire.Lock | undefined {
  const row = batch.get(lockRow(digest));
  return row && redisWire.Lock.decode(Buffer.from(row));
}

export function putLock(batch: WriteBatch, digest: Buffer, lock: redisWire.Lock.$Properties): void {
  batch.put(lockRow(digest), encode(redisWire.Lock, lock));
}

export function deleteLock(batch: WriteBatch, digest: Buffer): void {
  batch.delete(lockRow(digest));
}

/** The partition's locks, by the digests of their keys. */
export function allLocks(batch: WriteBatch): [Buffer, redisWire.Lock][] {
  const locks: [Buffer, redisWire.Lock][] = [];
  batch.read(ROWS.LOCKS, LOCKS_END, false, (row, key) => {
    const digest = Buffer.from(key.subarray(ROWS.LOCKS.length));
    return locks.push([digest, redisWire.Lock.decode(Buffer.from(row))]) > 0;
  });
  return locks;
}

/** Call when a catalog of this version deletes all keys. What was drafted for them goes too. */
export function dropLocks(batch: WriteBatch, version: number): void {
  batch.deleteRange(ROWS.LOCKS, prefixEnd(ROWS.DRAFTS));
  batch.put(ROWS.EMPTIED, idBytes(version));
}

export function emptiedAt(batch: WriteBatch): number {
  return batch.get(ROWS.EMPTIED)?.readDoubleBE() ?? 0;
}
