import { addChecksum, checkedContent, checksumIn, withChecksum } from './checksums.js';
import type { Database } from './database.io.js';
import type { Edit } from './disk-pages.js';
import { decodeStateRow, encodeNumber, isPageKey, partitionOf } from './state-rows.js';

/**
 * Takes a database from format 1 to format 2, in place and a slice at a time, so that it needs
 * little room. An entry that has its checksum is left alone, so after a crash it is run again.
 */
export async function addChecksums(database: Database): Promise<void> {
  const sumOf = new Map<number | undefined, number>();
  for await (const slice of database.slices()) {
    const edits: Edit[] = [];
    for (const { key, value: old } of slice) {
      const partition = partitionOf(key);
      const sum = sumOf.get(partition) ?? 0;
      const isState = partition !== undefined && !isPageKey(key);
      let value = old;
      if (!checkedContent(key, old)) {
        // Every page comes before every state, so the sum is final by then.
        const content = isState ? Buffer.concat([encodeNumber(sum), old]) : old;
        if (isState && !isReadable(content)) continue;
        value = withChecksum(key, content);
        edits.push({ key, value });
      }
      if (isPageKey(key)) sumOf.set(partition, addChecksum(sum, checksumIn(value)));
    }
    await database.write(edits);
    database.refresh();
  }
}

/** One that is not gets no checksum, and so its partition counts as damaged. */
function isReadable(stateRow: Buffer): boolean {
  try {
    decodeStateRow(stateRow);
    return true;
  } catch {
    return false;
  }
}
