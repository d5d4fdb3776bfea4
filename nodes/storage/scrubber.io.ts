import { keyAfter } from '../../proto/encoding/keys.js';
import { checkedContent } from './checksums.js';
import type { Database } from './database.io.js';
import { partitionOf } from './state-rows.js';

const SCRUB_MS = 1000;

/**
 * Checks one slice of the database a second, round and round. Nobody reads a backup's copy, so its
 * damage would otherwise show only once it is the last copy.
 */
export function startScrubber(
  database: Database,
  found: (partition: number) => void,
): NodeJS.Timeout {
  let from: Buffer | undefined;
  const scrub = (): void => {
    const slice = database.slice(from);
    for (const { key, value } of slice) {
      const partition = partitionOf(key);
      if (partition !== undefined && !checkedContent(key, value)) found(partition);
    }
    const last = slice.at(-1);
    from = last && keyAfter(last.key);
  };
  return setInterval(scrub, SCRUB_MS).unref();
}
