import { tunable } from '../../../../proto/host/tunable.js';
import type { ClusterContext, RestorePace } from '../../../transfer/backup/whole-keys.js';
import { COLLECTIONS, type CollectionType } from '../layout.js';
import { askKey } from '../wire/ask.js';

/** One step stores about this much. */
const stepBytes = tunable('redis restore step', 256 * 1024);
/** What a member's row takes beside its key and its words. */
const MEMBER_BYTES = 100;

export type Word = string | Uint8Array;

/** Sends each member's words, in steps. The key stays as it is until the last, which replaces it. */
export async function writeKey(
  context: ClusterContext,
  { key, type, expiryMs }: { key: Buffer; type: CollectionType; expiryMs: number },
  members: readonly (readonly Word[])[],
  pace: RestorePace,
): Promise<void> {
  for (let next = 0, id = 0; next < members.length; ) {
    const first = next;
    const words: Buffer[] = [];
    for (let bytes = 0; next < members.length && next - first < pace.slice; next++) {
      const own = members[next].map((word) => Buffer.from(word));
      bytes += own.reduce((sum, { length }) => sum + length, key.length + MEMBER_BYTES);
      if (next > first && bytes > stepBytes(context.clock)) break;
      words.push(...own);
    }
    const stage = { id, expiryMs, last: next === members.length };
    const commands = [{ name: COLLECTIONS[type].adds, words }];
    await pace.keepRate(next - first + Number(stage.last));
    ({ id } = await askKey(context, { key, commands, writes: true, stage }, pace.options));
  }
}
