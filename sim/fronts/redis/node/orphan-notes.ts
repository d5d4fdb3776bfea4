import type { WriteBatch } from '../../../../nodes/replication/write-batch.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { prefixEnd } from '../../../../proto/encoding/keys.js';
import { ROWS } from '../layout.js';
import { idBytes } from './members.js';

/** A digest and an id follow. */
export const NOTES = ROWS.NOTES;
export const NOTES_END = prefixEnd(NOTES);

/** Leaves the members of a collection to the reaper. */
export function noteMembers(batch: WriteBatch, digest: Buffer, id: number): void {
  batch.put(Buffer.concat([NOTES, digest, idBytes(id)]), NO_BYTES);
}
