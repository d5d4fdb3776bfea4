import { prefixEnd, ROW_KIND } from '../../proto/encoding/keys.js';
import { NO_BYTES } from '../../proto/wire.js';
import type { Draft } from '../replication/draft.js';
import { idBytes } from './members.js';

/** A digest and an id follow. */
export const NOTES = Buffer.of(ROW_KIND.REDIS, 1);
export const NOTES_END = prefixEnd(NOTES);

/** Leaves the members of a collection to the reaper. */
export function noteMembers(draft: Draft, digest: Buffer, id: number): void {
  draft.put(Buffer.concat([NOTES, digest, idBytes(id)]), NO_BYTES);
}
