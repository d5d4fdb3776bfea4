// A cursor is a partition and a place among its digests. Neither changes when the partition moves
// or fails over, so a scan that follows its cursors passes each key once.

import { clientCaller } from '../../../../proto/host/served.js';
import { tunable } from '../../../../proto/host/tunable.js';
import { CURSOR_DIGEST_BITS } from '../layout.js';
import { stringsOf } from '../wire/reply.js';
import type { ScanWords } from '../wire/words.js';
import type { Gathering } from './gathering.js';
import type { Keyspace } from './keyspace.js';
import type { Asked } from './read-ahead.js';

/** A place from here on stands for the partition's start, and its other bits are random. */
const PLACES = 2 ** CURSOR_DIGEST_BITS;
const PARTITION_SPAN = 2 * PLACES;
/** Redis's is 10, but here each page costs a trip to the nodes, and redis-cli 7.0 sends no COUNT. */
const DEFAULT_COUNT = 100;
const RANDOM_COUNT = 16;
const PAGE_PARTITIONS = 1024;
const pageBytes = tunable('redis page', 1024 * 1024);
/** What is asked for at once, at most. A message costs as much as hundreds of keys. */
const AT_ONCE = { partitions: 256, keys: 12_000 };

export interface KeyPage {
  /** 0 at the end. */
  cursor: number;
  found: number;
  /** Bulk strings, end to end. */
  readonly keys: Buffer[];
  bytes: number;
}

/** One of the many cursors, none of them 0, for the start of this cursor's partition. */
export function partitionStart(cursor: number, random: number): number {
  return cursor - (cursor % PARTITION_SPAN) + PLACES + Math.floor(random * PLACES);
}

/** Examines about `count` keys, in as many partitions at once as are likely to hold them. */
export async function scanKeys(
  keyspace: Keyspace,
  gathering: Gathering,
  cursor: number,
  { count: wanted = DEFAULT_COUNT, match, type }: ScanWords,
): Promise<KeyPage> {
  const limit = keyspace.host.pageLimit?.(clientCaller()) ?? Infinity;
  const count = Math.min(
    wanted,
    Math.ceil(pageBytes(keyspace.host) / keyspace.keyBytes),
    Math.max(1, limit),
  );
  await gathering.reserve(count * keyspace.keyBytes);
  const { host, readAhead, writes } = keyspace;
  const partitions = await keyspace.client.routing.partitions();
  const page: KeyPage = { cursor: 0, found: 0, keys: [], bytes: 0 };
  const terms = JSON.stringify([wanted, type, match?.toString('latin1')]);
  const { asked = [] as Asked[], streak = 0 } = readAhead.take(cursor, terms) ?? {};
  let partition = Math.floor(cursor / PARTITION_SPAN);
  let from = cursor % PARTITION_SPAN < PLACES ? cursor % PARTITION_SPAN : 0;
  const askFor = (keys: number): void => {
    const { density } = keyspace;
    const first = partition + asked.length;
    const width = Math.min(Math.ceil(keys / density) || 1, AT_ONCE.partitions, partitions - first);
    const most = Math.min(count, Math.ceil(2 * density) + 16);
    for (let i = 0; i < width; i++) {
      const part = { from: asked.length === 0 ? from : 0, count: most, match, type };
      const answer = keyspace.page(first + i, part);
      answer.catch(() => {}); // Those that no page reaches are never awaited.
      asked.push({ answer, partition: first + i, atMs: host.elapsed(), atWrite: writes.now });
    }
  };

  const start = partition;
  const end = Math.min(partitions, start + PAGE_PARTITIONS);
  let left = limit === 0 && from === 0 ? 0 : count;
  const given = left;
  while (partition < end && left > 0 && page.bytes < pageBytes(keyspace.host)) {
    if (partition > start && left < keyspace.density / 2) break;
    if (asked.length === 0 && left <= count / 2) break;
    if (asked.length === 0) askFor(left);
    const { keys, found, examined, next } = await (asked.shift() as Asked).answer;
    page.keys.push(keys);
    page.bytes += keys.length;
    page.found += found;
    if (found > 0) keyspace.keyBytes = page.bytes / page.found;
    left -= examined;
    if (next > 0) {
      keyspace.density = Math.max(keyspace.density, 2 * examined);
      page.cursor = partition * PARTITION_SPAN + next;
      keyspace.served(given - left);
      return page;
    }
    if (from === 0) keyspace.sawPartition(examined);
    partition++;
    from = 0;
  }
  keyspace.served(given - left);
  if (partition >= partitions) return page;

  page.cursor = partitionStart(partition * PARTITION_SPAN, host.random());
  if (!readAhead.hasRoom || limit < Infinity) return page;
  const pages = Math.floor(
    Math.min(streak, AT_ONCE.keys / count, pageBytes(keyspace.host) / (page.bytes + 1)),
  );
  if (pages > 0 && asked.length <= 2 * (partition - start)) askFor(pages * count);
  readAhead.keep(page.cursor, { terms, asked, streak: streak + 1 });
  return page;
}

/** One of the first few keys after a random place. Undefined if there is no key. */
export async function randomKey(
  keyspace: Keyspace,
  gathering: Gathering,
): Promise<Buffer | undefined> {
  const below = (end: number): number => Math.floor(keyspace.host.random() * end);
  let cursor = below(await keyspace.client.routing.partitions()) * PARTITION_SPAN + below(PLACES);
  for (let ends = 0; ends < 2; ends += Number(cursor === 0)) {
    const page = await scanKeys(keyspace, gathering, cursor, { count: RANDOM_COUNT });
    if (page.found > 0) return stringsOf(Buffer.concat(page.keys))[below(page.found)];
    ({ cursor } = page);
  }
  return undefined;
}
