import { badInput, ShardlabError } from '../../proto/base/errors.js';
import type { wire } from '../../proto/base/wire.js';
import { DIGEST_BYTES, digestOffset, partitionOf } from '../../proto/encoding/keys.js';
import {
  checkRecordKey,
  checkRecordRow,
  expiryOf,
  generationOf,
  hasExpired,
  hasKey,
  stampRecord,
  withKeyOf,
  withoutKey,
} from '../../proto/encoding/record-format.js';
import {
  ROW_HEADER_BYTES,
  rowEnd,
  rowKey,
  rowValue,
  valueOffset,
} from '../../proto/encoding/rows.js';
import { malformed } from '../../proto/encoding/unpacker.js';
import { checkExpiry, checkTtl, TTL_DEFAULT, TTL_KEEP } from '../../proto/model/ttl.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { checkHeadKept, checkNotHead, checkNotMember } from './collection-guard.js';
import { checkSortKey, checkWriteBytes } from './defined-set.js';
import { markExpiry } from './expiry.js';
import type { PartitionCatalog } from './partition-catalog.js';
import type { AnswerRow } from './request-rows.js';

/** A client that keeps the cap on expiries by its own clock may be this far ahead of a partition. */
const CLIENT_LEAD_MS = 86_400_000;

export type WriteAnswer = Pick<wire.Response.$Properties, 'failure' | 'write' | 'row' | 'lateAtMs'>;

/** A write whose request has been checked. */
export interface CheckedWrite {
  /** It may need more memory, so a full node refuses it. */
  readonly grows: boolean;
  /** How many records it writes. One, unless given. */
  readonly records?: number;
  /** What it takes in memory while it waits, beside its request's bytes. */
  readonly bytes?: number;
  /** In place of its request's row, for a write that several senders may bring at any time. */
  readonly answerRow?: AnswerRow;
  /** Why it cannot be applied just now, so that its client must try again. Empty if it can. */
  obstacle?(catalog: PartitionCatalog): string;
  /** As `obstacle`, for one that lies in the partition's rows. */
  obstacleIn?(batch: WriteBatch, catalog: PartitionCatalog): string;
  /** Throws a ShardlabError only before its first mutation. */
  apply(batch: WriteBatch, catalog: PartitionCatalog): WriteAnswer;
}

/**
 * A read of several rows, and how many records it went through. It changes nothing, but has the
 * write batch keep its time if it saw an expiry that is later than `committedMs` (rule 25).
 */
export type Read = (
  batch: WriteBatch,
  catalog: PartitionCatalog,
  committedMs: number,
) => WriteAnswer & { readonly records?: number };

/** A request, and how many partitions its cluster has. */
export interface Target {
  readonly partition: number;
  readonly partitions: number;
  readonly policy: wire.WritePolicy | null;
}

export function putOperation(rows: Buffer, target: Target): CheckedWrite {
  if (rows.length === 0) throw malformed();
  let lastExpiryMs = 0;
  let records = 0;
  let hasSortKeys = false;
  for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
    records++;
    checkRow(rows, at, target);
    checkNotHead(rows, at);
    hasSortKeys ||=
      digestOffset(rows, at + ROW_HEADER_BYTES) + DIGEST_BYTES < valueOffset(rows, at);
    lastExpiryMs = Math.max(lastExpiryMs, expiryOf(rows, valueOffset(rows, at)));
  }
  checkTtl(target.policy?.ttl ?? 0);
  if (target.policy?.generation != null && rowEnd(rows, 0) < rows.length) {
    throw badInput('A generation check applies to one record, not to several.');
  }
  return {
    grows: true,
    records,
    obstacle: (catalog) => {
      let obstacle = '';
      if (!catalog.holdsWrites) return obstacle;
      for (let at = 0; at < rows.length; at = rowEnd(rows, at))
        obstacle ||= catalog.obstacle(rowKey(rows, at));
      return obstacle;
    },
    obstacleIn: (batch, catalog) => catalog.lockOnAny(batch, rows),
    apply: (batch, catalog) => {
      checkGivenExpiry(batch, lastExpiryMs);
      let write: wire.WriteResult.$Properties = {};
      const isPlain = !catalog.definesSets && !hasSortKeys;
      const keys = isPlain ? undefined : keysOfPut(batch, catalog, rows, target);
      batch.expect(rows.length + records);
      for (let at = 0, i = 0; at < rows.length; at = rowEnd(rows, at), i++) {
        const key = keys ? keys[i] : rowKey(rows, at);
        const old = recordToChange(batch, key, target.policy);
        write = putRecord(batch, catalog, key, rowValue(rows, at), old, target.policy);
      }
      return { write };
    },
  };
}

export function checkGivenExpiry(batch: WriteBatch, expiryMs: number): void {
  checkExpiry(expiryMs, batch.timeMs + CLIENT_LEAD_MS);
}

/** The rows' keys with their sort keys. Refuses all rows if one does not suit its set. */
function keysOfPut(
  batch: WriteBatch,
  catalog: PartitionCatalog,
  rows: Buffer,
  { policy }: Target,
): Buffer[] {
  const keys: Buffer[] = [];
  let hookBytes = 0;
  for (let at = 0; at < rows.length; at = rowEnd(rows, at)) {
    const given = rowKey(rows, at);
    const value = rowValue(rows, at);
    const set = catalog.setOf(given);
    const key = set?.keyOfPut(given, value) ?? given;
    // A restored record counts as one that was there already, whatever has become of it since.
    if (set)
      hookBytes += set.checkHooks(value, () => (policy?.restores ? value : liveRecord(batch, key)));
    else checkSortKey(set, key);
    keys.push(key);
  }
  if (hookBytes > 0) checkWriteBytes(rows.length + hookBytes);
  return keys;
}

export function removeOperation(key: Buffer, target: Target): CheckedWrite {
  checkKey(key, 0, key.length, target);
  checkNotMember(key, 0);
  return {
    grows: false,
    obstacleIn: (batch, catalog) => catalog.lockOn(batch, key),
    apply: (batch, catalog) => {
      checkSortKey(catalog.setOf(key), key);
      const existed = recordToChange(batch, key, target.policy) !== undefined;
      // An expired record goes too: a global index, by its own clock, may still show its entry.
      if (existed || batch.get(key)) deleteRecord(batch, catalog, key);
      return { write: { existed } };
    },
  };
}

/** The record's value unless it has expired. Reporting an expiry commits the time (rule 25). */
export function liveRecord(batch: WriteBatch, key: Buffer): Buffer | undefined {
  const value = batch.get(key);
  if (!value || !hasExpired(expiryOf(value, 0), batch.timeMs)) return value;
  batch.keepsTime = true;
  return undefined;
}

/** As `liveRecord`, after the policy's generation check. */
export function recordToChange(
  batch: WriteBatch,
  key: Buffer,
  policy: Target['policy'],
): Buffer | undefined {
  const value = liveRecord(batch, key);
  const expected = policy?.generation;
  const generation = value ? generationOf(value, 0) : 0;
  if (expected == null || expected === generation) return value;
  if (expected === 0) throw new ShardlabError('EXISTS', 'The record already exists.');
  const found = value ? `is at generation ${generation}` : 'does not exist';
  throw new ShardlabError(
    'GENERATION',
    `The record ${found}, and generation ${expected} was expected.`,
  );
}

/**
 * Stamps `value` in place as the successor of `old`, and puts it. An expiry in it beats the TTL.
 * Throws, before any mutation, if it does not suit its set's sort key or indexes, or would break a
 * collection.
 */
export function storeRecord(
  batch: WriteBatch,
  catalog: PartitionCatalog,
  key: Buffer,
  value: Buffer,
  old: Buffer | undefined,
  policy: Target['policy'],
): wire.WriteResult.$Properties {
  checkHeadKept(key, value, old);
  const admitted = catalog.setOf(key)?.admit(key, value, old) ?? value;
  return putRecord(batch, catalog, key, admitted, old, policy);
}

/** Every record is deleted through this, but for those of a truncation. */
export function deleteRecord(batch: WriteBatch, catalog: PartitionCatalog, key: Buffer): void {
  catalog.changing(batch, key, undefined);
  batch.delete(key);
}

/** As `storeRecord`, and the record keeps only its digest. */
export function storeWithoutKey(
  ...[batch, catalog, key, value, old, policy]: Parameters<typeof storeRecord>
): void {
  storeRecord(batch, catalog, key, withoutKey(value), old && withoutKey(old), policy);
}

/** Gives a live record a new expiry and keeps its generation, so that no generation check fails for it. */
export function renewRecord(
  batch: WriteBatch,
  catalog: PartitionCatalog,
  key: Buffer,
  old: Buffer,
  expiryMs: number,
): void {
  const value = Buffer.from(old);
  stampRecord(value, 0, generationOf(old, 0), batch.timeMs, expiryMs);
  catalog.changing(batch, key, value);
  batch.put(key, value);
  markExpiry(batch, expiryMs);
}

/** As `storeRecord`, for a record that has been checked. */
export function putRecord(
  batch: WriteBatch,
  catalog: PartitionCatalog,
  key: Buffer,
  value: Buffer,
  old: Buffer | undefined,
  policy: Target['policy'],
): wire.WriteResult.$Properties {
  const generation = old ? (generationOf(old, 0) % 0xffff_ffff) + 1 : 1;
  const given = policy?.ttl ?? TTL_DEFAULT;
  const ttl =
    given === TTL_DEFAULT || (given === TTL_KEEP && !old) ? catalog.defaultTtl(key) : given;
  const kept = ttl === TTL_KEEP && old ? expiryOf(old, 0) : 0;
  const expiryMs = expiryOf(value, 0) || (ttl > 0 ? batch.timeMs + ttl * 1000 : kept);
  stampRecord(value, 0, generation, batch.timeMs, expiryMs);
  // A write by digest must not cost a record its key.
  const stored = old && !hasKey(value) && hasKey(old) ? withKeyOf(old, value) : value;
  catalog.changing(batch, key, stored);
  batch.put(key, stored);
  if (expiryMs > 0) markExpiry(batch, expiryMs);
  return { generation, existed: old !== undefined };
}

export function checkRow(rows: Buffer, at: number, target: Target): void {
  checkRecordRow(rows, at);
  checkKey(rows, at + ROW_HEADER_BYTES, valueOffset(rows, at), target);
  checkNotMember(rows, at + ROW_HEADER_BYTES);
}

export function checkKey(bytes: Buffer, from: number, to: number, target: Target): void {
  const partition = partitionOf(bytes, target.partitions, checkRecordKey(bytes, from, to));
  if (partition !== target.partition) {
    throw badInput(`The record belongs to partition ${partition}, not ${target.partition}.`);
  }
}
