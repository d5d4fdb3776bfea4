// However a collection's key goes, be it by DEL, by expiry or by a job, the same batch leaves a
// note. Its members are then out of every command's sight, and are removed a few at a time.

import type { CatalogEffect, RecordWatcher } from '../../../../nodes/records/partition-catalog.js';
import type { Leadership } from '../../../../nodes/replication/leadership.js';
import type { WriteBatch } from '../../../../nodes/replication/write-batch.js';
import { DIGEST_BYTES, prefixEnd } from '../../../../proto/encoding/keys.js';
import type { NodeHost } from '../../../../proto/host/host.js';
import { tunable } from '../../../../proto/host/tunable.js';
import { REDIS_KEYS, REDIS_MEMBERS, REDIS_NAMESPACE } from '../layout.js';
import { dropLocks, lockOf } from './atomic/locks.js';
import { idOfRecord } from './head.js';
import { dropIdleCopies } from './key-copy.js';
import { collectionPrefix } from './members.js';
import { NOTES, NOTES_END, noteMembers } from './orphan-notes.js';
import { dropStaged, sweepStaged } from './staged-key.js';

const STEP_NOTES = 32;
const stepBytes = tunable('redis reap step', 128 * 1024);
const PAUSE_MS = 2;

export const noteOrphans: RecordWatcher = {
  prefix: REDIS_KEYS.prefix,
  changing(batch, key, value) {
    const id = idOfRecord(batch.get(key));
    if (id === undefined || id === idOfRecord(value)) return;
    noteMembers(batch, key.subarray(-DIGEST_BYTES), id);
  },
};

/** Keys and members make no sense apart, so to truncate one set is to truncate both. */
export const truncateRedis: CatalogEffect = (batch, { truncations }, version) => {
  const sets = [REDIS_KEYS, REDIS_MEMBERS];
  const due = truncations.filter(
    ({ id, namespace, set }) =>
      id > version &&
      namespace === REDIS_NAMESPACE &&
      (set === '' || sets.some((name) => name.set === set)),
  );
  if (due.length === 0) return;
  for (const { prefix } of sets) batch.deleteRange(prefix, prefixEnd(prefix));
  dropStaged(batch);
  dropLocks(batch, Math.max(...due.map(({ id }) => id)));
};

/** What the sweeper calls with each partition. */
export function reaper(host: NodeHost): (leadership: Leadership) => void {
  const busy = new WeakSet<Leadership>();
  const reap = (leadership: Leadership): void => {
    busy.delete(leadership);
    if (leadership.ended) return;
    host.store.read(leadership.partition, NOTES, NOTES_END, () => !busy.add(leadership));
    if (!busy.has(leadership)) return;
    let goesOn = false;
    leadership.write({
      evaluate: (batch) => {
        goesOn = reapStep(host, batch);
      },
      settle: (confirmed) => {
        if (confirmed && goesOn) host.after(PAUSE_MS, () => reap(leadership));
        else busy.delete(leadership);
      },
    });
  };
  return (leadership) => {
    const timeMs = Math.max(host.now(), leadership.last.timeMs);
    dropIdleCopies(host.store, timeMs);
    sweepStaged(host.store, leadership, timeMs);
    if (!busy.has(leadership)) reap(leadership);
  };
}

/** Returns whether there was work. A transaction may yet give a locked key the members of its notes. */
function reapStep(host: NodeHost, batch: WriteBatch): boolean {
  const digestOf = (note: Buffer): Buffer =>
    note.subarray(NOTES.length, NOTES.length + DIGEST_BYTES);
  const notes: Buffer[] = [];
  batch.read(
    NOTES,
    NOTES_END,
    false,
    (_, note) =>
      Boolean(lockOf(batch, digestOf(note))) || notes.push(Buffer.from(note)) < STEP_NOTES,
  );
  let bytes = 0;
  for (const note of notes) {
    const digest = digestOf(note);
    const id = note.readDoubleBE(NOTES.length + DIGEST_BYTES);
    // In a stored cluster, a key that was put back may have its old id.
    if (idOfRecord(batch.get(REDIS_KEYS.rowKey(digest))) !== id) {
      const from = collectionPrefix(digest, id);
      let rest: Buffer | undefined;
      let found = false;
      batch.read(from, prefixEnd(from), false, (record, key) => {
        if (bytes >= stepBytes(host)) rest = Buffer.from(key);
        else found = true;
        bytes += key.length + record.length;
        return !rest;
      });
      if (found) batch.deleteRange(from, rest ?? prefixEnd(from));
      if (rest) return true;
    }
    batch.delete(note);
  }
  return notes.length > 0;
}
