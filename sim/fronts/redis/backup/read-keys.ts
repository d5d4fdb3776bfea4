// A scan reads a collection's key and its members at different times. So a backup takes only the
// names of collections from its scan, and reads each one anew, as it was at one moment.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { RecordReader, type StoredRecord } from '../../../../proto/encoding/record-reader.js';
import type { CallOptions } from '../../../client/routing.js';
import type { ClusterContext } from '../../../transfer/backup/whole-keys.js';
import { isCollection, REDIS_KEYS, REDIS_MEMBERS, redisNameOf } from '../layout.js';
import { askKey } from '../wire/ask.js';
import { MAX_HELD_COPY_BYTES } from '../wire/limits.js';

const KEYS_AT_ONCE = 32;
const HELD_ATTEMPTS = 10;

/** A scan's batch, with each collection's key followed by its members. */
export async function* withWholeKeys(
  context: ClusterContext,
  batch: readonly StoredRecord[],
  options: () => CallOptions,
): AsyncGenerator<StoredRecord[]> {
  const names: Buffer[] = [];
  const others: StoredRecord[] = [];
  for (const record of batch) {
    const name =
      record.set === REDIS_KEYS.set && isCollection(record.bins) && redisNameOf(record.key);
    if (name) names.push(name);
    else if (record.set !== REDIS_MEMBERS.set) others.push(record);
  }
  yield others;
  const reader = new RecordReader(true);
  while (names.length > 0) {
    const some = names.splice(0, KEYS_AT_ONCE);
    const copies = await Promise.all(some.map((key) => readKey(context, key, false, options)));
    for (const [i, copy] of copies.entries()) {
      // One at a time, so that each has all the room that its node sets aside.
      const pages = copy ?? (await readBusyKey(context, some[i], options));
      for (const rows of pages) yield reader.read(rows, 0, 0);
    }
  }
}

async function readBusyKey(
  context: ClusterContext,
  key: Buffer,
  options: () => CallOptions,
): Promise<Buffer[]> {
  for (let attempt = 0; attempt < HELD_ATTEMPTS; attempt++) {
    const pages = await readKey(context, key, true, options);
    if (pages) return pages;
  }
  throw new ShardlabError(
    'TIMEOUT',
    `The Redis key ${JSON.stringify(key.toString('utf8', 0, 100))} changed each time that it was read, ` +
      `and a node sets aside at most ${MAX_HELD_COPY_BYTES / 2 ** 20} MiB of such keys. Pause the writes to it.`,
  );
}

/** The key's row, and then pages of its members' rows. Undefined if it changed in between. */
async function readKey(
  context: ClusterContext,
  key: Buffer,
  hold: boolean,
  options: () => CallOptions,
): Promise<Buffer[] | undefined> {
  let page = await askKey(context, { key, copy: { hold } }, options());
  const { head } = page;
  const pages = [head, page.members];
  while (page.after.length > 0) {
    page = await askKey(context, { key, copy: { head, after: page.after } }, options());
    pages.push(page.members);
  }
  return page.outdated ? undefined : pages;
}
