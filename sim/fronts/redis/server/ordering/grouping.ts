import { type KeyCall, writes } from '../../wire/key-commands.js';

export const PIPELINE_BYTES = 4 * 1024 * 1024;
/** A node remembers the replies of the reads that stand before a write in a journal's lane. */
const READS_BEFORE_WRITE = 4;

/** A command in a pipeline. */
export interface Entry extends KeyCall {
  readonly key: Buffer;
  /** The key as Latin-1. */
  readonly id: string;
  readonly bytes: number;
  /** It shares its group with no other key. */
  isAlone?: boolean;
  /** The `stateOf` its last answer, even if that was discarded. */
  state?: string;
}

/**
 * The first entries that can run side by side. While another gateway writes, a read of several keys
 * may have to be repeated, so `keepsReadsApart` from writes, which cannot be.
 */
export function nextGroup(entries: readonly Entry[], keepsReadsApart: boolean): Entry[] {
  const [first] = entries;
  const reads = new Map<string, number>();
  let [spans, mixes] = [false, false];
  const end = entries.findIndex((entry) => {
    const count = reads.get(entry.id) ?? 0;
    if (!writes(entry)) reads.set(entry.id, count + 1);
    spans ||= entry.id !== first.id;
    mixes ||= writes(entry) !== writes(first);
    if (writes(entry) && count > READS_BEFORE_WRITE) return true;
    if (entry !== first && Math.max(first.bytes, entry.bytes) > PIPELINE_BYTES) return true;
    return spans && (first.isAlone || (mixes && keepsReadsApart));
  });
  return entries.slice(0, end < 0 ? undefined : end);
}
