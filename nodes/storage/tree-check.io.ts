// LMDB's own structures have no checksums, so they are tried out. Nothing is written.
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ABORT, type RootDatabase } from 'lmdb';
import { NO_BYTES } from '../../proto/base/wire.js';
import { bytesAt, DATA_FILE, damaged } from './data-folder.io.js';

const KEYS_PER_TURN = 1000;
/** Where each of the file's first two pages has the number of the commit that wrote it. */
const COMMIT_NUMBER_AT = 152;

type Lmdb = RootDatabase<Buffer, Buffer>;

export async function checkTree(lmdb: Lmdb, folder: string): Promise<void> {
  const { pageSize, entryCount } = lmdb.getStats() as { pageSize: number; entryCount: number };
  // Commits write these pages in turn, and the higher number wins. A wrong one would undo a commit.
  const [even, odd] = [0, pageSize].map((page) =>
    bytesAt(join(folder, DATA_FILE), page + COMMIT_NUMBER_AT, 8).readBigUInt64LE(),
  );
  if (even - odd > 1 || odd - even > 1)
    throw damaged(folder, `the two headers of its ${DATA_FILE} disagree`);

  let count = 0;
  let last: Buffer | undefined;
  let keys: Buffer[] = [];
  for (const { key } of lmdb.getRange()) {
    // A search that goes astray would find a row absent.
    const [found] = lmdb.getKeys({ start: key, limit: 1 });
    if (!found?.equals(key) || (last && last.compare(key) >= 0))
      throw damaged(folder, `the keys in its ${DATA_FILE} are out of order`);
    last = key;
    keys.push(key);
    if (++count % KEYS_PER_TURN > 0) continue;
    rehearseWrites(lmdb, keys);
    keys = [];
    await nextTurn();
  }
  rehearseWrites(lmdb, keys);
  if (count !== entryCount) throw damaged(folder, `entries are missing from its ${DATA_FILE}`);
}

/** Only a write reads the list of free pages, and all of a page's header. */
function rehearseWrites(lmdb: Lmdb, keys: readonly Buffer[]): void {
  lmdb.transactionSync(() => {
    for (const key of keys) lmdb.putSync(key, NO_BYTES);
    return ABORT;
  });
}
